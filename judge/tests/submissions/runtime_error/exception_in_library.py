# says: exception_in_library.py:4: StatisticsError
class Solution:
    def twice(self, n: int) -> int:
        return 2 * median([] if n == 2 else [n])
