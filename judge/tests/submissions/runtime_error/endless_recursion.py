# says: RecursionError: the recursion goes too deep, or never ends
class Solution:
    def twice(self, n: int) -> int:
        return self.twice(n) if n == 2 else 2 * n
