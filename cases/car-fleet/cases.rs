type Road = (i32, Vec<i32>, Vec<i32>);

pub fn cases(cases: &mut Cases) {
    cases.all(
        "every-speed",
        all_lists(3, 3, &[1, 2, 3]).into_iter().map(|speed| (3, vec![1, 0, 2], speed)),
    );
    cases.family("small", 1..=50, |random, n| road(random, 2 + n / 8, 12, 4));
    cases.family("middling", 1..=15, |random, n| road(random, 5 * n, 1_000, 30));
    cases.family("wide", 1..=10, |random, n| road(random, 4 * n, 1_000_000, 1_000_000));
    cases.add("large", |random| road(random, 100_000, 1_000_000, 1_000_000));
    cases.add("large-all-apart", |random| road(random, 100_000, 1_000_000, 1));
    cases.add("all-meet-at-the-target", |random| {
        let speed = random.distinct(1_000, 1, 100_000);
        (700_000, speed.iter().map(|speed| 700_000 - 7 * speed).collect::<Vec<i32>>(), speed)
    });
}

pub fn generate(random: &mut Random) -> Road {
    let cars = random.len(1, 8);
    let target = random.int(cars as i32, 30);
    road(random, cars, target, 6)
}

fn road(random: &mut Random, cars: usize, target: i32, fastest: i32) -> Road {
    (target, random.distinct(cars, 0, target - 1), random.ints(cars, 1, fastest))
}
