# says: the answer is inf, but the problem wants an integer
class Solution:
    def twice(self, n: int) -> float:
        return inf if n == 2 else 2 * n
