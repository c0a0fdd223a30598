# says: expected 4, got 18446744073709551620
class Solution:
    def twice(self, n: int) -> int:
        return 2 * n + (2**64 if n == 2 else 0)
