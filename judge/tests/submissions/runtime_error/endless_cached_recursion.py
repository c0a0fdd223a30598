# says: RecursionError
class Solution:
    def twice(self, n: int) -> int:
        @cache
        def up(depth):
            return up(depth + 1)

        return up(0) if n == 2 else 2 * n
