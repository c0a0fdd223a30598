/// How often to post, read, follow and unfollow.
type Mix = [usize; 4];

pub fn cases(cases: &mut Cases) {
    cases.family("small", 1..=35, |random, n| workload(random, 5 + 2 * n, 2 + n % 3, [3, 3, 2, 1]));
    cases.family("full-feeds", 1..=25, |random, n| {
        workload(random, 40 + 6 * n, 2 + n % 5, [6, 2, 1, 1])
    });
    cases.family("many-followed", 1..=12, |random, n| {
        workload(random, 80 * n, 12 + n, [3, 1, 6, 1])
    });
    cases.add("most-calls", |random| workload(random, 30_000, 500, [2, 1, 30, 10]));
    cases.add("most-tweets", |random| workload(random, 10_600, 20, [100, 1, 2, 1]));
    // The only tweet in the feed lies behind all the others.
    cases.add("old-tweet", |_| {
        let mut calls = Calls::new("Twitter", ());
        calls.call("postTweet", (1, 5_000));
        (0..2_000).for_each(|id| calls.call("postTweet", (2, id)));
        for method in ["follow", "unfollow"] {
            calls.call(method, (1, 2));
            calls.call("getNewsFeed", 1);
        }
        calls
    });
}

pub fn generate(random: &mut Random) -> Calls {
    let count = random.len(1, 40);
    workload(random, count, 3, [5, 2, 2, 1])
}

fn workload(random: &mut Random, count: usize, users: usize, mix: Mix) -> Calls {
    let users = random.distinct(users, 1, 500);
    let mut ids = random.distinct(count.min(10_001), 0, 10_000);
    let methods: Vec<usize> = (0..4).flat_map(|method| vec![method; mix[method]]).collect();
    let mut calls = Calls::new("Twitter", ());
    for _ in 1..count {
        let at = random.index(users.len());
        let (user, other) =
            (users[at], users[(at + 1 + random.index(users.len() - 1)) % users.len()]);
        match *random.pick(&methods) {
            0 if !ids.is_empty() => calls.call("postTweet", (user, ids.pop())),
            2 => calls.call("follow", (user, other)),
            3 => calls.call("unfollow", (user, other)),
            _ => calls.call("getNewsFeed", user),
        }
    }
    calls.call("getNewsFeed", users[0]);
    calls
}
