# flags: --memory-limit 100
class Solution:
    def twice(self, n: int) -> int:
        cycle = [b"x" * (60 << 20)]
        cycle.append(cycle)
        return 2 * n
