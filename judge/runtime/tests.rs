//! Tests of the runtime together with the files that drivers are made of.

use std::cell::RefCell;
use std::rc::Rc;

use crate::os::MemoryMeter;
use crate::{Call, Fields, Link, Put, Random, Take, Value, wire};

#[path = "driver/list.rs"]
mod list;
#[path = "driver/nested.rs"]
mod nested;

struct Driver;

struct ListNode {
    val: i32,
    next: Option<Box<Self>>,
}

enum NestedInteger {
    Int(i32),
    List(Vec<Self>),
}

struct Node {
    next: Option<Rc<RefCell<Self>>>,
}

impl Fields<Driver> for Node {
    const COUNT: usize = 1;

    fn blank() -> Self {
        Self { next: None }
    }

    fn fill(&mut self, call: &mut Call) {
        self.next = Link::take_link(call);
    }

    fn put_fields(&self, call: &mut Call) {
        self.next.put_link(call);
    }
}

/// Values written as the judge writes them, with one digit for a number.
fn value(text: &str) -> Value {
    let mut open = vec![Vec::new()];
    for letter in text.chars() {
        let item = match letter {
            '[' => {
                open.push(Vec::new());
                continue;
            }
            ']' => Value::List(open.pop().unwrap()),
            '_' => Value::Null,
            'y' | 'n' => Value::Bool(letter == 'y'),
            digit => digit.to_digit(10).unwrap().into(),
        };
        open.last_mut().unwrap().push(item);
    }
    open.remove(0).remove(0)
}

fn echoed<T: Take<Driver> + Put<Driver>>(request: &str) -> Value {
    let (mut bytes, mut meter) = (Vec::new(), MemoryMeter::new(None));
    wire::write_value(&mut bytes, &value(request));
    let mut call = Call::new(&bytes, Vec::new(), &mut meter);
    T::take(&mut call).put(&mut call);
    wire::read_value(&mut call.answer.as_slice()).unwrap()
}

#[test]
fn a_reply_says_which_nodes_were_tracked() {
    type Shared = Option<Rc<RefCell<Node>>>;
    assert_eq!(echoed::<Shared>("[1y[[1][2][1]]]"), value("[[11][20]]"));
    assert_eq!(echoed::<Shared>("[1n[[1][2][1]]]"), value("[[_1][_0]]"));
    assert_eq!(echoed::<Vec<Shared>>("[[0y[[1][_]]][1y[]]_]"), value("[[[01][1_]][[1_]]_]"));
}

#[test]
fn owned_structures_keep_their_order() {
    assert_eq!(echoed::<Option<Box<ListNode>>>("[0n[[71][8_]]]"), value("[[_71][_8_]]"));
    assert_eq!(echoed::<NestedInteger>("[1[2[]]]"), value("[1[2[]]]"));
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
