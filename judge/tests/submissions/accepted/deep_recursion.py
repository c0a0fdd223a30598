class Solution:
    def twice(self, n: int) -> int:
        def plain(depth):
            return plain(depth - 1) + 1 if depth else 0

        @cache
        def cached(depth):
            return max(map(cached, [depth - 1])) + 1 if depth else 0

        depth = 100_000 if n == 2 else 1
        return n * (plain(depth) + cached(depth)) // depth
