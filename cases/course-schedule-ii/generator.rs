// Distinct pairs of two different courses. Random pairs soon form a cycle, so most inputs follow
// a hidden order instead.

pub fn generate(random: &mut Random) -> (i32, Vec<Vec<i32>>) {
    let count = random.len(1, 10);
    let may_cycle = random.index(3) == 2;
    let picks = random.list(0, 20, |random| (random.index(count), random.index(count)));
    let mut order: Vec<i32> = (0..count as i32).collect();
    random.shuffle(&mut order);

    let mut prerequisites = Vec::new();
    for (a, b) in picks {
        let pair = if may_cycle {
            vec![order[a], order[b]]
        } else {
            vec![order[a.max(b)], order[a.min(b)]]
        };
        if a != b && !prerequisites.contains(&pair) {
            prerequisites.push(pair);
        }
    }
    (count as i32, prerequisites)
}
