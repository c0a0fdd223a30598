use std::collections::HashSet;

use super::*;

/// A uniform source, one that `stress` would give, and the simplest choices.
fn sources() -> impl Iterator<Item = Random> {
    (0..20)
        .flat_map(|seed| [Random::uniform(seed), Random::fresh(seed, seed)])
        .chain([Random::replay(Vec::new())])
}

fn define(cases: &mut Cases) {
    cases.add("numbers", |random| {
        let wide = random.long(i64::MIN, i64::MAX);
        (wide, random.len(3, 900), random.chance(50), random.float(-2.0, 2.0, 3), random.flag())
    });
    cases.add("arrays", |random| {
        let (ints, sorted) = (random.ints(4, -9, 9), random.sorted(4, 0, 99));
        let (distinct, both) = (random.distinct(4, -2, 2), random.sorted_distinct(3, 5, 500));
        let list = random.list(1, 5, |random| random.int(0, 9));
        (ints, sorted, distinct, both, random.permutation(5), list)
    });
    cases.add("text", |random| {
        let (words, distinct) =
            (random.words(2, 1, 4, LETTERS), random.distinct_words(3, 1, 2, "ab"));
        (random.string(9, PRINTABLE), words, distinct, random.char_grid(2, 2, DIGITS))
    });
    cases.add("rows", |random| (random.grid(2, 2, 0, 9), random.intervals(2, 0, 50, 1, 9)));
    cases.add("graphs", |random| {
        (random.graph(5, 3), random.connected_graph(4, 4), random.dag(5, 3), random.digraph(3, 3))
    });
    cases.family("tree", 0..7, |random, shape| random.tree(Shape::ALL[shape], &[1, 2, 3, 4, 5, 6]));
    cases.all("lists", all_lists(1, 2, &[0, 1]));
    cases.all("strings", all_strings(0, 1, "xy"));
    cases.all("trees", all_trees(3, 3));
    cases.add("calls", |_| {
        let mut calls = Calls::new("Cache", 2);
        calls.call("put", ("key", [1, 2]));
        calls.call("clear", ());
        calls
    });
}

fn written(value: &Value) -> String {
    match value {
        Value::Null => "null".into(),
        Value::Bool(flag) => flag.to_string(),
        Value::Int(int) => int.to_string(),
        Value::Float(float) => float.to_string(),
        Value::Str(text) => format!("{text:?}"),
        Value::List(items) => {
            format!("[{}]", items.iter().map(written).collect::<Vec<_>>().join(","))
        }
    }
}

/// Every problem's digests rest on these numbers. Mend the code, never the file.
#[test]
fn the_numbers_never_change() {
    let names = Cases::ask(define, None);
    let lines = names.items().iter().map(|name| {
        format!("{} {}\n", name.text(), written(&Cases::ask(define, Some(name.text()))))
    });
    assert_eq!(lines.collect::<String>(), include_str!("pinned.txt"));
}

#[test]
fn uniform_numbers_are_spread_evenly() {
    let mut counts = [0; 10];
    for number in Random::uniform(1).ints(10_000, -500_000_000, 499_999_999) {
        counts[(number + 500_000_000) as usize / 100_000_000] += 1;
    }
    assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
}

#[test]
fn distinct_numbers_differ_and_stay_in_range() {
    for mut random in sources() {
        assert_eq!(random.sorted_distinct(7, -3, 3), [-3, -2, -1, 0, 1, 2, 3]);
        assert_eq!(random.sorted_distinct(2, -9, -8), [-9, -8]);
        let wide = random.distinct(50, i32::MIN, i32::MAX);
        assert_eq!(wide.iter().collect::<HashSet<_>>().len(), 50);
    }
}

#[test]
fn trees_hold_their_values_from_left_to_right() {
    for (len, mut random) in (0..).zip(sources()) {
        let values: Vec<i32> = (0..len).collect();
        for shape in Shape::ALL {
            assert_eq!(random.tree(shape, &values).inorder(), values, "{shape:?}");
        }
        let complete = Value::from(random.tree(Shape::Complete, &values));
        assert_eq!(complete.items().len(), values.len());
    }
    let path: Vec<i32> = (0..100_000).collect();
    assert_eq!(Random::uniform(0).tree(Shape::Right, &path).preorder(), path);
    assert_eq!(all_trees(0, 4).len(), 1 + 1 + 2 + 5 + 14);
}

/// The nodes that can be reached from `start` by one edge or more.
fn reached(edges: &[Vec<i32>], start: i32) -> HashSet<i32> {
    let (mut seen, mut pending) = (HashSet::new(), vec![start]);
    while let Some(node) = pending.pop() {
        pending.extend(edges.iter().filter(|e| e[0] == node && seen.insert(e[1])).map(|e| e[1]));
    }
    seen
}

#[test]
fn graphs_are_what_they_are_called() {
    let both_ways = |edges: Vec<Vec<i32>>| -> Vec<Vec<i32>> {
        edges.iter().flat_map(|edge| [edge.clone(), vec![edge[1], edge[0]]]).collect()
    };
    let different = |edges: &[Vec<i32>]| {
        edges.iter().filter(|edge| edge[0] != edge[1]).collect::<HashSet<_>>().len()
    };
    for mut random in sources() {
        for edges in [5, 9, 15] {
            assert_eq!(different(&both_ways(random.graph(6, edges))), 2 * edges);
            assert_eq!(different(&random.digraph(6, 2 * edges)), 2 * edges);
            let connected = both_ways(random.connected_graph(6, edges));
            assert_eq!((different(&connected), reached(&connected, 0).len()), (2 * edges, 6));
            let dag = random.dag(6, edges);
            assert!((0..6).all(|node| !reached(&dag, node).contains(&node)), "{dag:?}");
        }
    }
}
