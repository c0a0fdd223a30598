type Journey = (usize, Vec<Vec<i32>>, i32, i32, usize);

pub fn cases(cases: &mut Cases) {
    cases.family("small", 1..=30, |random, n| {
        let cities = 3 + n % 5;
        any(random, cities, cities * (cities - 1) / 2, n % 3)
    });
    cases.family("middling", 1..=15, |random, n| any(random, 10 + n, 30 + 5 * n, 1 + n % 5));
    cases
        .family("limit-matters", 1..=45, |random, n| road(random, 6 + n / 3, 4, 1 + n / 7 + n % 3));
    cases.family("long-road", [18, 19, 40, 70], |random, k| road(random, 100, 5, k));
    cases.family("dearest", [97, 98, 99], |_, k| {
        (100, (0..99).rev().map(|city| [city, city + 1, 10_000]).collect::<Vec<_>>(), 0, 99, k)
    });
    cases.family("dense", [2, 99], |random, k| any(random, 100, 4_950, k));
    // No price is ever found, so a search has nothing to cut its paths short with.
    cases.family("cut-off", [13, 99], |random, cities| {
        (cities + 1, any(random, cities, 6 * cities, 0).1, 0, cities, cities)
    });
}

pub fn generate(random: &mut Random) -> Journey {
    let cities = random.len(2, 7);
    let (count, k) = (random.len(0, cities * (cities - 1) / 2), random.index(cities));
    if random.flag() { road(random, cities, 3, k) } else { any(random, cities, count, k) }
}

fn any(random: &mut Random, cities: usize, count: usize, k: usize) -> Journey {
    let mut flights = random.digraph(cities, count);
    for flight in &mut flights {
        flight.push(random.int(1, if cities < 10 { 20 } else { 10_000 }));
    }
    let ends = random.distinct(2, 0, cities as i32 - 1);
    (cities, flights, ends[0], ends[1], k)
}

/// Cities in a row, where a long flight costs more than the short ones that it spans.
fn road(random: &mut Random, cities: usize, reach: usize, k: usize) -> Journey {
    let names = random.permutation(cities);
    let mut flights = Vec::new();
    for from in 0..cities {
        for to in from + 1..cities.min(from + reach + 1) {
            let span = (to - from) as i32;
            if span == 1 || cities == 100 || random.chance(70) {
                flights.push(vec![names[from], names[to], span * span * random.int(3, 9)]);
            }
        }
    }
    random.shuffle(&mut flights);
    (cities, flights, names[0], names[cities - 1], k)
}
