// problem: median-of-two-sorted-arrays
// says: got NaN
impl Solution {
    pub fn find_median_sorted_arrays(_: Vec<i32>, _: Vec<i32>) -> f64 {
        f64::NAN
    }
}
