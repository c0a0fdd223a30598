// problem: remove-duplicates-from-sorted-array
// wrong: - nums.begin() => - nums.begin() - 1
class Solution {
public:
    int removeDuplicates(vector<int>& nums) {
        return unique(nums.begin(), nums.end()) - nums.begin();
    }
};
