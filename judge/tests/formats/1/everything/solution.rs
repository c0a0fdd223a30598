impl Solution {
    pub fn keep_large(least: f64, items: &mut Vec<f64>) -> i32 {
        items.sort_by(|one, other| other.total_cmp(one));
        items.iter().filter(|&&item| item >= least).count() as i32
    }
}
