const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz0123456789";

pub fn cases(cases: &mut Cases) {
    cases.family("every-time", 1..=10, |_, sets| {
        let mut calls = Calls::new("TimeMap", ());
        for i in 1..=sets {
            calls.call("set", ("key", (100 - i).to_string(), 3 * i));
        }
        for time in 1..=3 * sets + 2 {
            calls.call("get", ("key", time));
        }
        calls
    });
    cases.family("small", 1..=45, |random, n| workload(random, 5 + n, 1 + n % 3, 3, 1_000));
    cases.family("middling", 1..=15, |random, n| workload(random, 60 * n, n, 8, 10_000));
    cases.add("long-words", |random| workload(random, 200, 5, 100, 1_000));
    cases.add("longest-words", |random| {
        let (key, mut calls) = (random.string(100, ALPHABET), Calls::new("TimeMap", ()));
        calls.call("set", (key.as_str(), random.string(100, ALPHABET), 1));
        calls.call("get", (&key[..99], 2));
        calls.call("get", (key, 2));
        calls
    });
    cases.add("many-keys", |random| workload(random, 20_000, 5_000, 6, 500));
    // One long history, for a `get` that copies it or reads it from the start.
    cases.add("large-one-key", |random| workload(random, 200_000, 1, 2, 20));
    // For a `get` that counts down through every time until it meets a `set`.
    cases.add("long-after-the-last-set", |_| {
        let mut calls = Calls::new("TimeMap", ());
        calls.call("set", ("key", "old", 1));
        calls.call("set", ("key", "new", 2));
        for earlier in 0..10_000 {
            calls.call("get", ("key", 10_000_000 - earlier));
        }
        calls
    });
}

pub fn generate(random: &mut Random) -> Calls {
    let count = random.len(1, 20);
    workload(random, count, 2, 2, 100)
}

/// Each `get` asks about a time at most `reach` before the latest `set`.
fn workload(random: &mut Random, count: usize, keys: usize, longest: usize, reach: i32) -> Calls {
    let keys = random.words(keys, 1, longest, ALPHABET);
    let (mut calls, mut now) = (Calls::new("TimeMap", ()), 0);
    for _ in 0..count {
        let key = random.pick(&keys).as_str();
        if random.flag() {
            now += random.int(1, 3);
            let len = random.len(1, longest);
            calls.call("set", (key, random.string(len, ALPHABET), now));
        } else {
            calls.call("get", (key, random.int(1.max(now - reach), now + 3)));
        }
    }
    calls
}
