# says: syntax_error.py:5: SyntaxError
# says: 5 |         if n > 0
class Solution:
    def twice(self, n):
        if n > 0
            return 2 * n
