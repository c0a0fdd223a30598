pub fn cases(cases: &mut Cases) {
    cases.all("every-small", all_lists(2, 3, &[0, 1, 4]));
    cases.family("small", 1..=35, |random, n| random.ints(3 + n / 5, 0, 9));
    cases.family("middling", 1..=12, |random, n| random.ints(8 + 4 * n, 0, 100));
    cases.add("large", |random| random.ints(300, 0, 100));
    cases.add("largest", |_| vec![100; 300]);
    cases.add("zeros", |_| vec![0; 10]);
}

pub fn generate(random: &mut Random) -> Vec<i32> {
    let len = random.len(1, 7);
    random.ints(len, 0, 9)
}
