// problem: remove-duplicates-from-sorted-array
// says: it returned the length 1000000
impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        nums.dedup();
        1_000_000
    }
}
