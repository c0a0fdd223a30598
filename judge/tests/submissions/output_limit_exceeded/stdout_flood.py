class Solution:
    def twice(self, n: int) -> int:
        for _ in range(100_000 if n == 2 else 0):
            print("flood" * 200)
        return 2 * n
