pub fn cases(cases: &mut Cases) {
    cases.family("small", 1..=40, |random, n| workload(random, 8 + n, &[-1, 0, 1, 2]));
    cases.family("extreme", 1..=15, |random, _| {
        workload(random, 40, &[i32::MIN, i32::MIN + 1, -1, 0, i32::MAX - 1, i32::MAX])
    });
    cases.family("middling", (1..=20).map(|n| 25 * n).chain([30_000]), |random, count| {
        let values = random.ints(count / 10, i32::MIN, i32::MAX);
        workload(random, count, &values)
    });
    cases.family("down-and-up", [20, 3_000], |_, depth| {
        let mut calls = Calls::new("MinStack", ());
        for i in 0..depth as i32 {
            calls.call("push", -i / 2);
        }
        for _ in 0..depth {
            calls.call("getMin", ());
            calls.call("pop", ());
        }
        calls
    });
    cases.add("deepest", |random| {
        let mut calls = Calls::new("MinStack", ());
        for i in 0..29_997 {
            calls.call("push", random.int(0, 9) - i);
        }
        for method in ["pop", "getMin", "top"] {
            calls.call(method, ());
        }
        calls
    });
}

pub fn generate(random: &mut Random) -> Calls {
    let (count, values) = (random.len(1, 30), random.ints(4, i32::MIN, i32::MAX));
    workload(random, count, &values)
}

pub fn validate(calls: Calls) -> Result<(), String> {
    let mut depth = 0;
    for (method, _) in calls.methods() {
        require(depth > 0 || method == "push", "only push may be called on an empty stack")?;
        depth += i32::from(method == "push") - i32::from(method == "pop");
    }
    Ok(())
}

fn workload(random: &mut Random, count: usize, values: &[i32]) -> Calls {
    let (mut calls, mut depth) = (Calls::new("MinStack", ()), 0);
    for _ in 0..count {
        let method = *random.pick(&["getMin", "getMin", "top", "push", "push", "pop", "pop"]);
        if depth == 0 || method == "push" {
            calls.call("push", *random.pick(values));
            depth += 1;
        } else {
            calls.call(method, ());
            depth -= i32::from(method == "pop");
        }
    }
    calls
}
