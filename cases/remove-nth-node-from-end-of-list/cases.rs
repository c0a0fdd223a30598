pub fn cases(cases: &mut Cases) {
    cases.all(
        "every-small",
        (1..=9).flat_map(|len| (1..=len).map(move |n| ((11..11 + len).collect::<Vec<i32>>(), n))),
    );
    cases.family("repeats", 1..=20, |random, n| draw(random, 3 + n / 2, 2));
    cases.family("middling", 10..=29, |random, len| draw(random, len, 100));
    cases.family("longest", [1, 2, 15, 29, 30], |random, n| (random.distinct(30, 0, 100), n));
}

pub fn generate(random: &mut Random) -> (Vec<i32>, i32) {
    let len = random.len(1, 10);
    draw(random, len, 20)
}

fn draw(random: &mut Random, len: usize, largest: i32) -> (Vec<i32>, i32) {
    (random.ints(len, 0, largest), random.int(1, len as i32))
}
