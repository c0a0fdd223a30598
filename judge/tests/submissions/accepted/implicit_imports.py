class Solution:
    def twice(self, n: int) -> Optional[NotDefinedAnywhere]:
        assert pow(2, 10, 1000) == 24 and inf > maxsize and isinstance(pow(2, 3), int)
        assert list(pairwise(ascii_lowercase[:3])) == [("a", "b"), ("b", "c")]
        assert random.randint(1, 1) == randint(1, 1) == bisect.bisect_left([0, 1], 1)
        assert Counter("aab").most_common(1) == [("a", 2)] and eval("gcd(4, 6)") == 2
        assert datetime.date(2020, 1, 1) + timedelta(1) == date(2020, 1, 2)
        return reduce(add, nlargest(2, deque([n, n, 0])))
