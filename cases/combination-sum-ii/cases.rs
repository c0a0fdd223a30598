pub fn cases(cases: &mut Cases) {
    cases.family("small", 0..50, |random, n| (random.ints(2 + n / 5, 1, 6), random.int(2, 12)));
    cases.family("middling", 10..=30, |random, n| (random.ints(n, 1, 35), n));
    cases.family("largest", [12, 22, 30], |random, target| (random.ints(100, 1, 50), target));
    cases.add("all-different", |_| ((1..=30).rev().collect::<Vec<i32>>(), 30));
    // Few ways, but each can be picked from the items in very many.
    cases.add("only-ones", |_| (vec![1; 100], 30));
    cases.add("ones-and-twos", |random| (random.ints(100, 1, 2), 27));
    cases.add("never-odd", |_| (vec![2; 100], 29));
    cases.add("one-short", |_| (vec![1; 29], 30));
}

pub fn generate(random: &mut Random) -> (Vec<i32>, i32) {
    (random.list(1, 10, |random| random.int(1, 7)), random.int(1, 14))
}
