# says: the answer is None, but the problem wants an integer
class Solution:
    def twice(self, n: int) -> int:
        if n != 2:
            return 2 * n
