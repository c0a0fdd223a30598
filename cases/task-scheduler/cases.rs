pub fn cases(cases: &mut Cases) {
    cases.family("small", 0..60, |random, n| {
        (random.chars(2 + n / 3, &"AZMAB"[..2 + n % 4]), random.int(0, 4))
    });
    cases.family("ties", 1..=20, |random, n| {
        let mut tasks: Vec<char> = UPPERCASE[..n].repeat(random.len(2, 5)).chars().collect();
        tasks.extend(random.chars(n % 4, "XYZ"));
        random.shuffle(&mut tasks);
        (tasks, n as i32 + random.int(-1, 3))
    });
    cases.family("middling", 1..=20, |random, n| (random.chars(30 * n, UPPERCASE), 8 + n));
    cases.family("largest", [0, 24, 26, 100], |random, gap| (random.chars(10_000, UPPERCASE), gap));
    // Equal counts above 127 are different objects in Java, and above 256 in Python.
    cases.family("high-ties", [128, 257, 3_000], |random, count| {
        let mut tasks: Vec<char> = "AMZ".repeat(count).chars().collect();
        random.shuffle(&mut tasks);
        (tasks, 5)
    });
    cases.add("one-letter", |_| (vec!['Q'; 2_000], 100));
    cases.add("largest-one-letter", |_| (vec!['Q'; 10_000], 7));
}

pub fn generate(random: &mut Random) -> (Vec<char>, i32) {
    let len = random.len(1, 12);
    (random.chars(len, "AABCD"), random.int(0, 4))
}
