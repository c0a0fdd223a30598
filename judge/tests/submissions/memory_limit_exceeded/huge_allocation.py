# says: more memory than the system would give
class Solution:
    def twice(self, n: int) -> int:
        return 2 * n + len([0] * (10**17 if n == 2 else 0))
