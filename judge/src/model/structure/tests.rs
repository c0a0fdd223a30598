use super::*;
use crate::model::random::Random;
use crate::model::{Type, Value, nodes, wire};

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn fitted(key: &str, text: &str) -> Result<String, Vec<usize>> {
    let fitted = with_key(key).unwrap().fit(&json(text));
    fitted.map(|value| value.to_string()).map_err(|misfit| misfit.path)
}

#[test]
fn a_random_value_is_written_as_it_was_read() {
    for structure in ALL {
        for seed in 0..60 {
            let values: Vec<i64> = (0..seed % 20).map(|at| at * 7 % 11).collect();
            let value = (structure.random)(&mut Random::uniform(seed as u64), &values);
            assert_eq!(structure.fit(&value), Ok(value.clone()), "{structure:?}");
            if let (Drawing::Lines(draw), Some(items)) = (structure.drawing, value.as_list()) {
                assert!(draw(items, 8).len() <= 8, "{structure:?}");
            }
        }
    }
}

#[test]
fn a_value_has_one_spelling() {
    assert_eq!(fitted("graph", "[[3,2],[1],[1]]"), Ok("[[2,3],[1],[1]]".into()));
    assert_eq!(fitted("n-ary-tree", "[1,null,2,null,null]"), Ok("[1,null,2]".into()));
    assert_eq!(fitted("quad-tree", "[[0,0],[1,0],null]"), Ok("[[0,1],[1,0]]".into()));
    assert_eq!(
        fitted("multilevel-list", "[5,6,7,null,null,8,null]"),
        Ok("[5,6,7,null,null,8]".into())
    );
    assert_eq!(fitted("nested-integer", "[7.0,[8,[]]]"), Ok("[7,[8,[]]]".into()));
}

#[test]
fn a_malformed_value_is_refused_at_its_place() {
    for (key, text, path) in [
        ("graph", "[[2],[1,3]]", &[1, 1][..]),
        ("graph", "[[2],[1],[]]", &[2]),
        ("random-list", "[[4,null],[5,2]]", &[1, 1]),
        ("n-ary-tree", "[1,2]", &[1]),
        ("n-ary-tree", "[1,null,null,2]", &[3]),
        ("multilevel-list", "[1,2,null,null,null,3]", &[5]),
        ("quad-tree", "[[0,1],[1,2]]", &[1]),
        ("nested-integer", "[1,[\"2\"]]", &[1, 0]),
        ("employee", "[1,5,2]", &[2]),
        ("interval", "[1]", &[]),
    ] {
        assert_eq!(fitted(key, text), Err(path.to_vec()), "{key} {text}");
    }
}

#[test]
fn any_links_at_all_are_written_or_refused() {
    let answers = ALL.iter().map(|structure| structure.as_answer());
    for structure in ALL.iter().copied().chain(answers) {
        let Some(linked) = structure.linked() else { continue };
        let mut written = 0;
        for seed in 0..300 {
            let (mut random, mut arena) = (Random::uniform(seed), Arena::default());
            let len = random.len(0, 4);
            for val in 1..=len {
                let node = arena.push(val as i64);
                arena.nodes[node].list = vec![None; random.len(0, 1)];
                arena.nodes[node]
                    .all_links()
                    .for_each(|link| *link = random.index(3 * len).checked_sub(2 * len));
            }
            if let Ok(items) = (linked.write)(&arena) {
                // A reply holds only nodes that can be reached, so only here can a graph be in pieces.
                let read = (linked.read)(&items).map_err(|misfit| misfit.reason);
                assert!(
                    read.err().is_none_or(|it| it.contains("no path")),
                    "{structure:?} {items:?}"
                );
                written += 1;
            }
        }
        assert!((1..300).contains(&written), "{structure:?}");
    }
}

#[test]
fn shared_subtrees_are_unfolded_while_they_fit() {
    let doubled = |levels: usize| {
        let mut tree = Arena::default();
        for level in 0..levels {
            tree.push(level as i64);
            tree.nodes[level].links[..2].fill((level + 1 < levels).then_some(level + 1));
        }
        (TREE.linked().unwrap().write)(&tree).map(Value::List)
    };
    assert_eq!(doubled(3), Ok(json("[0,1,1,2,2,2,2]")));
    assert!(doubled(200).unwrap_err().contains("shares subtrees"));
}

#[test]
fn a_tree_travels_as_its_nodes() {
    let mut request = Vec::new();
    nodes::write(&mut request, &json("[5,null,6]"), &Type::TREE);
    assert_eq!(
        wire::read_value(&mut &request[..]),
        Ok(json("[0,false,[[5,null,1],[6,null,null]]]"))
    );
    let reply = |text| nodes::to_notation(json(text), &Type::TREE);
    assert_eq!(reply("[[null,5,null,1],[null,6,null,null]]"), Ok(json("[5,null,6]")));
    assert!(reply("[[null,5,null,2]]").is_err());
}
