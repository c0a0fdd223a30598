# problem: permutations
class Solution:
    def permute(self, nums):
        return (deque(order) for order in permutations(nums))
