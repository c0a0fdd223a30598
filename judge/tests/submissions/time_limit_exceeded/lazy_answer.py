# problem: permutations
# flags: --time-limit 20 --case examples
class Solution:
    def permute(self, nums):
        sum(range(10**7))
        yield from permutations(nums)
