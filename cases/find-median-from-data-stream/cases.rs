pub fn cases(cases: &mut Cases) {
    cases.family("small", 2..=36, |random, n| stream(&random.ints(n, -6, 6), 1));
    cases.family("seldom-asked", 1..=20, |random, n| {
        stream(&random.ints(7 * n, -50, 50), 2 + n % 6)
    });
    cases
        .family("middling", 1..=12, |random, n| stream(&random.ints(30 * n, -100_000, 100_000), 1));
    cases.family("percentages", 1..=4, |random, n| stream(&random.ints(100 * n, 0, 100), 1));
    cases.add("rising", |random| stream(&random.sorted(2_000, -100_000, 100_000), 1));
    cases.add("falling", |_| stream(&(-1_000..1_000).rev().collect::<Vec<i32>>(), 1));
    cases.add("most-questions", |random| stream(&random.ints(25_000, -100_000, 100_000), 1));
    cases.add("most-numbers", |random| stream(&random.ints(49_950, -100_000, 100_000), 999));
}

pub fn generate(random: &mut Random) -> Calls {
    stream(&random.list(1, 12, |random| random.int(-20, 20)), 1)
}

/// Asks for the median after every `period` numbers.
fn stream(numbers: &[i32], period: usize) -> Calls {
    let mut calls = Calls::new("MedianFinder", ());
    for batch in numbers.chunks(period) {
        for &number in batch {
            calls.call("addNum", number);
        }
        calls.call("findMedian", ());
    }
    calls
}

pub fn validate(calls: Calls) -> Result<(), String> {
    let adds_first = calls.methods().first().is_none_or(|(_, arguments)| arguments.len() == 1);
    require(adds_first, "findMedian is called before any number is added")
}
