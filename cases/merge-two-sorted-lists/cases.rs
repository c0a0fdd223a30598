pub fn cases(cases: &mut Cases) {
    // Every way to deal up to four different values to the two lists.
    cases.all(
        "every-small",
        all_lists(1, 4, &[0, 1]).into_iter().map(|sides| {
            let part = |side| {
                (-1..)
                    .zip(&sides)
                    .filter(|(_, to)| **to == side)
                    .map(|(value, _)| value)
                    .collect::<Vec<i32>>()
            };
            (part(0), part(1))
        }),
    );
    cases.family("small", 1..=40, |random, n| {
        (random.sorted(1 + n % 5, -4, 4), random.sorted(1 + n % 7, -4, 4))
    });
    cases.family("middling", (0..=50).step_by(5), |random, n| {
        (random.sorted(n, -100, 100), random.sorted(50 - n, -100, 100))
    });
    cases.family("large", [1, 10, 100], |random, limit| {
        let limit = limit as i32;
        (random.sorted(50, -limit, limit), random.sorted(50, -limit, limit))
    });
}

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<i32>) {
    let (first, second) = (random.len(0, 6), random.len(0, 6));
    (random.sorted(first, -9, 9), random.sorted(second, -9, 9))
}
