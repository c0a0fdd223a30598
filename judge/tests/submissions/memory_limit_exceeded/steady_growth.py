# flags: --memory-limit 64
class Solution:
    def twice(self, n: int) -> int:
        kept = [b"x" * (1 << 20) for _ in range(1000 if n == 2 else 0)]
        return 2 * n + len(kept)
