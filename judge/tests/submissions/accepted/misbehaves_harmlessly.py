# says: printed 2
# says: to standard error
class Solution:
    def twice(self, n: int) -> int:
        print("printed", n, "\ud800", ListNode(1, ListNode(2)))
        print("to standard error", end="", file=sys.stderr)
        assert sys.stdin.read() == ""
        if n == 2:
            threading.Thread(target=lambda: sum(1 for _ in range(10**8))).start()
            sys.stdout.close()
        return 2 * n
