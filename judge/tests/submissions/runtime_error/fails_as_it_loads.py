# problem: permutations
# says: fails_as_it_loads.py:3: NameError
LIMIT = undefined


class Solution:
    def permute(self, nums):
        return permutations(nums)
