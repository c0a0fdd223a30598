# says: indentation.py:4: IndentationError
class Solution:
    def twice(self, n):
    return 2 * n
