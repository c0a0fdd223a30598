pub fn cases(cases: &mut Cases) {
    cases.all("every-small", all_lists(2, 4, &[-1, 1]));
    cases.family("small", 0..36, |random, n| random.ints(3 + n % 6, -2, 2));
    cases.family("wide", 0..12, |random, n| random.ints(5 + n / 2, -10, 10));
    cases.add("all-different", |random| random.distinct(10, -10, 10));
    cases.add("all-equal", |_| vec![10; 10]);
    // Written without separators, 1 and 0 look like 10.
    cases.add("same-digits", |_| vec![1, 0, 10, -1, 0, -10, 1]);
}

pub fn generate(random: &mut Random) -> Vec<i32> {
    random.list(1, 7, |random| random.int(-2, 2))
}
