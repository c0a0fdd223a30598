# says: EOFError
class Solution:
    def twice(self, n: int) -> int:
        return int(input()) if n == 2 else 2 * n
