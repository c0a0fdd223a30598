# says: exception.py:6: IndexError: pop from empty list
# says:   in down at exception.py:6, 40 calls deep
# says:   in twice at exception.py:10
class Solution:
    def down(self, depth):
        return self.down(depth - 1) if depth else [].pop()

    def twice(self, n: int) -> int:
        if n == 2:
            self.down(39)
        return 2 * n
