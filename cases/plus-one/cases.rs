pub fn cases(cases: &mut Cases) {
    cases.all(
        "every-small",
        all_lists(1, 3, &[0, 8, 9]).into_iter().filter(|digits| digits[0] != 0),
    );
    cases.family("digit", 1..=7, |_, digit| vec![digit]);
    cases.family("any", 1..=25, |random, n| number(random, 4 * n, 0));
    cases.family("ends-in-nines", 1..=30, |random, n| number(random, 1 + n, 1 + n % 7));
    cases.family("all-nines", [10, 19, 20, 40, 100], |_, n| vec![9; n]);
    cases.add("longest-carry", |_| [vec![1], vec![9; 99]].concat());
}

pub fn generate(random: &mut Random) -> Vec<i32> {
    let (len, nines) = (random.len(1, 6), random.len(0, 3));
    number(random, len, nines)
}

/// `len` random digits, and then some nines.
fn number(random: &mut Random, len: usize, nines: usize) -> Vec<i32> {
    [random.ints(1, 1, 9), random.ints(len - 1, 0, 9), vec![9; nines]].concat()
}
