pub fn cases(cases: &mut Cases) {
    let meetings = (0..=6).flat_map(|start| (start + 1..=6).map(move |end| [start, end]));
    cases.all("every-second", meetings.map(|other| vec![[2, 4], other]));
    cases.family("free", 1..=30, |random, n| day(random, 3 + n / 2, 4, false));
    cases.family("one-clash", 1..=30, |random, n| day(random, 3 + n / 2, 4, true));
    cases.family("large-free", [300, 10_000], |random, n| day(random, n, 50, false));
    cases.family("large-one-clash", [300, 10_000], |random, n| day(random, n, 50, true));
    // A comparison that calls equal items ordered makes a sort run off the array.
    cases.add("all-equal", |_| vec![[4, 7]; 200]);
}

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let (count, clash) = (random.len(0, 7), random.flag());
    day(random, count, 4, clash && count > 1)
}

/// Meetings in a random order, many of them back to back. With `clash`, one runs into the next by
/// one unit.
fn day(random: &mut Random, count: usize, longest: i32, clash: bool) -> Vec<Vec<i32>> {
    let (mut meetings, mut now) = (Vec::new(), 0);
    for _ in 0..count {
        let start = now + random.int(-longest / 2, longest).max(0);
        now = start + random.int(1, longest);
        meetings.push(vec![start, now]);
    }
    if clash {
        let late = random.index(count - 1);
        meetings[late][1] = meetings[late + 1][0] + 1;
    }
    random.shuffle(&mut meetings);
    meetings
}
