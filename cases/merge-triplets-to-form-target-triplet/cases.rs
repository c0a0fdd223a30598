type Puzzle = (Vec<Vec<i32>>, Vec<i32>);

pub fn cases(cases: &mut Cases) {
    cases.family("small", 1..=70, |random, n| around(random, 3 + n / 6, 3, 6));
    cases.family("middling", 1..=10, |random, n| around(random, 10 * n, 20, 999));
    cases.family("spoilt", 0..6, |random, n| spoilt(random, 20, n % 3, (n % 3 + 1 + n / 3) % 3));
    cases.add("large-spoilt", |random| spoilt(random, 100_000, 2, 0));
    cases.add("large-completed-last", |random| {
        let (mut triplets, target) = spoilt(random, 80_000, 1, 2);
        triplets.push(vec![1, target[1], 1]);
        (triplets, target)
    });
}

pub fn generate(random: &mut Random) -> Puzzle {
    let count = random.len(1, 8);
    around(random, count, 2, 6)
}

/// Each number is from `spread - 1` below the target's to one above it, and the target's own is
/// twice as likely.
fn around(random: &mut Random, count: usize, spread: i32, largest: i32) -> Puzzle {
    let target = random.ints(3, spread, largest);
    let mut near = |&goal: &i32| match random.int(1 - spread, 2) {
        2 => goal,
        offset => goal + offset,
    };
    ((0..count).map(|_| target.iter().map(&mut near).collect()).collect(), target)
}

/// Whatever matches the target at `place` exceeds it at `excess`.
fn spoilt(random: &mut Random, count: usize, place: usize, excess: usize) -> Puzzle {
    let (mut triplets, target) = around(random, count, if count > 100 { 500 } else { 3 }, 999);
    for triplet in &mut triplets {
        if triplet[place] == target[place] {
            triplet[excess] = target[excess] + 1;
        }
    }
    (triplets, target)
}
