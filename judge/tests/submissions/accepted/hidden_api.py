# problem: first-bad-version
class Solution:
    def firstBadVersion(self, n: int) -> int:
        good, bad = 0, n
        while bad - good > 1:
            middle = (good + bad) // 2
            good, bad = (good, middle) if isBadVersion(middle) else (middle, bad)
        return bad
