class Solution:
    def twice(self, n):
        return "an earlier attempt"


class Base:
    def twice(self, n: str, factor=2) -> None:
        def twice(n):
            return Helper().twice(n, factor)

        return self._twice(twice(n))


class Helper:
    def twice(self, n, factor):
        return n * factor


class Solution(Base):
    _twice = lambda self, n: n
