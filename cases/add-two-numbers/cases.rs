pub fn cases(cases: &mut Cases) {
    cases.family("small", 1..=40, |random, n| {
        (number(random, 1 + n % 4, DIGITS), number(random, 1 + n % 5, DIGITS))
    });
    cases.family("many-carries", 1..=25, |random, n| {
        (number(random, 1 + n % 7, "01999"), number(random, 1 + n % 6, "00199"))
    });
    // Just too long for integers of 32, 64 and 128 bits, and for a float.
    cases.family("long", [10, 11, 17, 19, 20, 21, 39, 40, 99, 100], |random, len| {
        (number(random, len, DIGITS), number(random, len, DIGITS))
    });
    cases.add("longest-carry-first", |_| (vec![9; 100], vec![1]));
    cases.add("longest-carry-second", |_| (vec![1], vec![9; 100]));
    cases.add("largest", |_| (vec![9; 100], vec![9; 100]));
    cases.add("mostly-zeros", |_| ([vec![0; 60], vec![1]].concat(), vec![3, 2, 1]));
}

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<i32>) {
    let (first, second) = (random.len(1, 6), random.len(1, 6));
    (number(random, first, DIGITS), number(random, second, DIGITS))
}

pub fn validate(l1: &[i32], l2: &[i32]) -> Result<(), String> {
    let is_padded = |digits: &[i32]| matches!(digits, [_, .., 0]);
    require(!is_padded(l1) && !is_padded(l2), "a number has a leading zero")
}

fn number(random: &mut Random, len: usize, digits: &str) -> Vec<i32> {
    let mut number: Vec<i32> =
        random.string(len, digits).bytes().map(|digit| i32::from(digit - b'0')).collect();
    if let [_, .., last @ 0] = &mut number[..] {
        *last = 1;
    }
    number
}
