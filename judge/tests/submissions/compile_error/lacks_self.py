# says: the problem passes 1 argument (`n`), but `twice` takes 0 after `self`
class Solution:
    def twice(n):
        return 2 * n
