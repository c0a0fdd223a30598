# flags: --memory-limit 64
# only: linux
class Solution:
    def twice(self, n: int) -> int:
        len(b"x" * (80 << 20 if n == 2 else 0))
        return 2 * n
