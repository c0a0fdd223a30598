# flags: --time-limit 200
class Solution:
    def twice(self, n: int) -> int:
        thread = threading.Thread(target=lambda: sum(1 for _ in range(10**9 if n == 2 else 0)))
        thread.start()
        thread.join()
        return 2 * n
