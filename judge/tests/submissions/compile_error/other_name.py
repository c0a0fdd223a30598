# says: the problem calls `twice`
class Solution:
    def double(self, n):
        return 2 * n
