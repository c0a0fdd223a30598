use itertools::Itertools;
use rand::Rng;

impl Solution {
    pub fn twice(n: i32) -> i32 {
        let two = rand::thread_rng().gen_range(2..3);
        let text = [n, two].iter().join(" times ");
        let numbers = regex::Regex::new(r"\d+").unwrap();
        numbers.find_iter(&text).map(|number| number.as_str().parse::<i32>().unwrap()).product()
    }
}
