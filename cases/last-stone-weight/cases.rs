pub fn cases(cases: &mut Cases) {
    cases.all("every-small", all_lists(1, 3, &[1, 2, 5]));
    cases.family("light", 4..=30, |random, n| random.ints(n, 1, 10));
    cases.family("few-heavy", 0..20, |random, n| random.ints(3 + n / 3, 1, 1_000));
    cases.family("all-heavy", 15..=30, |random, n| random.ints(n, 700, 1_000));
    cases.family("equal", [29, 30], |_, n| vec![1_000; n]);
    cases.add("one-boulder", |random| [random.ints(29, 1, 30), vec![1_000]].concat());
}

pub fn generate(random: &mut Random) -> Vec<i32> {
    random.list(1, 8, |random| random.int(1, 30))
}
