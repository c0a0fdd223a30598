# flags: --time-limit 200
# says: still waiting
import time


class Solution:
    def twice(self, n: int) -> int:
        time.sleep(30 if n == 2 else 0)
        return 2 * n
