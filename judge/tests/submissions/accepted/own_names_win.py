from math import pow

inf = 2


def count(n):
    return n * inf


class SortedList:
    pass


class Solution:
    def twice(self, n):
        assert isinstance(pow(2, 2), float) and not hasattr(SortedList, "add")
        return count(n)


if __name__ == "__main__":
    exit(input())
