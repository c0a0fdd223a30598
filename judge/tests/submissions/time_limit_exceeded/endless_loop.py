# flags: --time-limit 200
# says: limit of 200 ms
# says: before the loop
class Solution:
    def twice(self, n: int) -> int:
        print("before the loop")
        for _ in range(10**10 if n == 2 else 0):
            pass
        return 2 * n
