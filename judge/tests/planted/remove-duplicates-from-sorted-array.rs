// Bug: -1 stands for "no number yet", so a leading -1 is lost.

impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        let mut previous = -1;
        nums.retain(|&number| std::mem::replace(&mut previous, number) != number);
        nums.len() as i32
    }
}
