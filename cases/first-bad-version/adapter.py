# Gives the submission `isBadVersion`, which answers from the case's `bad`.

_first_bad = 0


def isBadVersion(version: int) -> bool:
    return version >= _first_bad


def adapt(solution: type, n: int, bad: int) -> int:
    global _first_bad
    _first_bad = bad
    first: int = solution().firstBadVersion(n)
    return first
