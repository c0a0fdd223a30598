//! Tests of the runtime together with the files that drivers are made of.

use std::cell::RefCell;
use std::rc::Rc;

use crate::os::MemoryMeter;
use crate::{Call, Put, Random, Take, Value, wire};

#[path = "driver/list.rs"]
mod list;
#[allow(dead_code, reason = "only a submission uses `Solution`")]
#[path = "driver/prelude.rs"]
mod prelude;
#[path = "driver/tree.rs"]
mod tree;

use prelude::{ListNode, TreeNode};

struct Driver;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn answer(request: &Value, handler: impl FnOnce(&mut Call)) -> Result<Value, &'static str> {
    let (mut bytes, mut meter) = (Vec::new(), MemoryMeter::new(None));
    wire::write_value(&mut bytes, request);
    let mut call = Call::new(&bytes, Vec::new(), &mut meter);
    handler(&mut call);
    match call.flaw {
        Some(flaw) => Err(flaw),
        None if call.is_full() => Err("too large"),
        None => Ok(wire::read_value(&mut call.answer.as_slice()).unwrap()),
    }
}

fn written(tree: &Tree) -> Result<Value, &'static str> {
    answer(&Value::Null, |call| Put::<Driver>::put(tree, call))
}

fn doubled(levels: i32) -> Tree {
    (0..levels).fold(None, |below, val| {
        Some(Rc::new(RefCell::new(TreeNode { val, left: below.clone(), right: below })))
    })
}

#[test]
fn a_tree_is_built_in_level_order() {
    let flat = Value::List(vec![1.into(), Value::Null, 2.into(), 3.into()]);
    let back = answer(&flat, |call| {
        let tree: Tree = Take::<Driver>::take(call);
        let root = tree.as_ref().unwrap().borrow();
        assert_eq!(root.left, None);
        assert_eq!(
            *root.right.as_ref().unwrap().borrow().left.as_ref().unwrap().borrow(),
            TreeNode::new(3)
        );
        Put::<Driver>::put(&tree, call);
    });
    assert_eq!(back, Ok(flat));
}

#[test]
fn a_list_keeps_its_order() {
    let back = answer(&vec![7, 8].into(), |call| {
        let list: Option<Box<ListNode>> = Take::<Driver>::take(call);
        assert_eq!(list.as_ref().unwrap().next, Some(Box::new(ListNode::new(8))));
        Put::<Driver>::put(&list, call);
    });
    assert_eq!(back, Ok(vec![7, 8].into()));
}

#[test]
fn shared_subtrees_are_unfolded_while_they_fit() {
    assert_eq!(written(&doubled(3)), Ok(vec![2, 1, 1, 0, 0, 0, 0].into()));
    assert_eq!(written(&doubled(200)), Err("too large"));
}

#[test]
fn a_cycle_in_a_tree_is_a_flaw() {
    let tree = doubled(2);
    tree.as_ref().unwrap().borrow().left.as_ref().unwrap().borrow_mut().right = tree.clone();
    assert_eq!(written(&tree), Err("the tree has a cycle"));
}

#[test]
fn recorded_choices_replay_to_the_same_input_within_bounds() {
    let make = |random: &mut Random| {
        random.list(1, 9, |random| (random.long(i64::MIN, i64::MAX), random.int(-7, -2)))
    };
    for seed in 0..500 {
        let mut random = Random::fresh(seed, seed % 20);
        let input = make(&mut random);
        assert!(
            (1..=9).contains(&input.len())
                && input.iter().all(|(_, small)| (-7..=-2).contains(small))
        );
        assert_eq!(make(&mut Random::replay(random.into_choices())), input);
    }
    assert_eq!(make(&mut Random::replay(Vec::new())), [(0, -2)]);
}

#[test]
fn damaged_bytes_are_refused_or_read_as_a_whole_value() {
    let value = Value::List(vec![Value::Int(i128::MIN), "é".into(), 0.5.into(), vec![true].into()]);
    let mut bytes = Vec::new();
    wire::write_value(&mut bytes, &value);
    assert_eq!(wire::read_value(&mut bytes.as_slice()), Ok(value));
    assert!((0..bytes.len()).all(|len| wire::read_value(&mut &bytes[..len]).is_err()));
    for (at, byte) in (0..bytes.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
        let damaged = [&bytes[..at], &[byte], &bytes[at + 1..]].concat();
        let mut rest = damaged.as_slice();
        assert!(wire::read_value(&mut rest).is_err() || rest.len() < damaged.len());
    }
    assert!(wire::read_value(&mut [6, 1].repeat(100_000).as_slice()).is_err());
}
