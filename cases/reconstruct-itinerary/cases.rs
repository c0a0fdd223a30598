use std::collections::{HashMap, HashSet};

type Tickets = Vec<Vec<String>>;

pub fn cases(cases: &mut Cases) {
    cases.family("small", 1..=60, |random, n| trip(random, 2 + n / 5, 2 + n % 4));
    cases.family("middling", 1..=25, |random, n| trip(random, 12 + n, 4 + n % 12));
    cases.family("large", [1, 9, 60, 5_000], |random, others| trip(random, 300, others));
    // The earliest first flight never leads back, and a search learns that only after it has tried
    // every order of the round trips beyond it.
    cases.add("hub-without-return", |random| {
        let mut route = ["JFK", "ZRH", "JFK", "HUB"].map(String::from).to_vec();
        for spoke in random.distinct_words(40, 3, 3, "ABCDEFG") {
            route.extend([spoke, "HUB".to_owned()]);
        }
        tickets_for(random, &route)
    });
}

pub fn generate(random: &mut Random) -> Tickets {
    let (flights, others) = (random.len(1, 10), random.len(1, 4));
    trip(random, flights, others)
}

/// The tickets of a random walk among JFK and some other airports.
fn trip(random: &mut Random, flights: usize, others: usize) -> Tickets {
    let alphabet = if others < 20 { "AJKZ" } else { UPPERCASE };
    let mut airports = random.distinct_words(others, 3, 3, alphabet);
    airports.retain(|airport| airport != "JFK");
    airports.insert(0, "JFK".to_owned());
    let (mut route, mut at) = (vec![airports[0].clone()], 0);
    for _ in 0..flights {
        at = (at + 1 + random.index(airports.len() - 1)) % airports.len();
        route.push(airports[at].clone());
    }
    tickets_for(random, &route)
}

fn tickets_for(random: &mut Random, route: &[String]) -> Tickets {
    let mut tickets: Tickets = route.windows(2).map(Vec::from).collect();
    random.shuffle(&mut tickets);
    tickets
}

pub fn validate(tickets: &[Vec<String>]) -> Result<(), String> {
    // The start counts as an arrival, so no airport may be left more often than it is reached.
    let mut arrivals = HashMap::from([("JFK", 1)]);
    let mut reached = HashSet::from(["JFK"]);
    for ticket in tickets {
        *arrivals.entry(&ticket[0]).or_default() -= 1;
        *arrivals.entry(&ticket[1]).or_default() += 1;
    }
    let mut pending = vec!["JFK"];
    while let Some(airport) = pending.pop() {
        for ticket in tickets {
            if ticket[0] == airport && reached.insert(&ticket[1]) {
                pending.push(&ticket[1]);
            }
        }
    }
    let possible = reached.len() == arrivals.len() && arrivals.values().all(|&left| left >= 0);
    require(possible, "no trip from JFK uses every ticket once")
}
