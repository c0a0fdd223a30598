//! Values of every type survive the trip through a real worker.
//!
//! An echo alone would hide a fault that decoding and encoding share, so the submission also says
//! what it was given, in `Debug` form, and that must be what the test made.

use std::fmt::Debug;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde::Serialize;
use serde_json::{Value, json};

use crate::project::Project;

/// One design problem with two methods per type, so that a single build serves them all.
#[derive(Default)]
struct Trip {
    methods: String,
    calls: Vec<Value>,
    arguments: Vec<Value>,
    results: Vec<Value>,
}

impl Trip {
    fn add<T: Debug + Serialize>(&mut self, kind: &str, values: impl Strategy<Value = T>) {
        self.add_shown(kind, "x", values.prop_map(|value| (json!(value), format!("{value:?}"))));
    }

    /// `shown` is an expression of `x` whose `Debug` form is the second half of each sample.
    fn add_shown(
        &mut self,
        kind: &str,
        shown: &str,
        samples: impl Strategy<Value = (Value, String)>,
    ) {
        let id = self.calls.len();
        self.methods += &format!(
            "fn echo{id}<'a>(&self, x: {kind}) -> {kind} {{ x }}\nfn show{id}<'a>(&self, x: {kind}) -> String {{ format!(\"{{:?}}\", {shown}) }}\n"
        );
        let mut runner = TestRunner::deterministic();
        for _ in 0..40 {
            let (value, debug) = samples.new_tree(&mut runner).unwrap().current();
            self.calls.extend([json!(format!("echo{id}")), json!(format!("show{id}"))]);
            self.arguments.extend([json!([value]), json!([value])]);
            self.results.extend([value, json!(debug)]);
        }
    }
}

/// A tree's level order and its in-order.
fn tree() -> impl Strategy<Value = (Value, String)> {
    vec(proptest::option::weighted(0.7, any::<i32>()), 0..20).prop_map(|candidates| {
        let mut slots: Vec<Option<i32>> = Vec::new();
        for candidate in candidates {
            if slots.len() <= 2 * slots.iter().flatten().count() {
                slots.push(candidate);
            }
        }
        fn in_order(slots: &[Option<i32>], at: usize) -> Vec<i32> {
            let Some(&Some(value)) = slots.get(at) else { return Vec::new() };
            let rank = slots[..at].iter().flatten().count();
            [in_order(slots, 2 * rank + 1), vec![value], in_order(slots, 2 * rank + 2)].concat()
        }
        (json!(slots), format!("{:?}", in_order(&slots, 0)))
    })
}

const WALKS: &str = "
    type Tree = Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>;
    fn in_order(tree: &Tree) -> Vec<i32> {
        tree.iter().map(|node| node.borrow()).flat_map(|node| [in_order(&node.left), vec![node.val], in_order(&node.right)].concat()).collect()
    }
    fn items(list: &Option<Box<ListNode>>) -> Vec<i32> {
        std::iter::successors(list.as_ref(), |node| node.next.as_ref()).map(|node| node.val).collect()
    }";

#[test]
fn values_of_every_type_survive() {
    let mut trip = Trip::default();
    macro_rules! integers {
        ($($kind:ty),*) => {$(
            trip.add(stringify!($kind), prop_oneof![any::<$kind>(), Just(<$kind>::MIN), Just(<$kind>::MAX)]);
        )*};
    }
    integers!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);
    let text = || vec(any::<char>(), 0..12).prop_map(String::from_iter);
    trip.add("i128", any::<i64>());
    trip.add("u128", any::<u64>());
    trip.add(
        "f32",
        proptest::num::f32::NORMAL | proptest::num::f32::NEGATIVE | proptest::num::f32::POSITIVE,
    );
    trip.add(
        "f64",
        proptest::num::f64::NORMAL
            | proptest::num::f64::SUBNORMAL
            | proptest::num::f64::NEGATIVE
            | proptest::num::f64::POSITIVE,
    );
    trip.add("bool", any::<bool>());
    trip.add("char", any::<char>());
    trip.add("String", text());
    trip.add("&'a str", text());
    trip.add("&'a [i64]", vec(any::<i64>(), 0..200));
    trip.add("&'a mut [char]", vec(any::<char>(), 0..5));
    trip.add("&'a mut i32", any::<i32>());
    trip.add("&'a Vec<&'a str>", vec(text(), 0..5));
    trip.add("Vec<Vec<Vec<String>>>", vec(vec(vec(text(), 0..3), 0..3), 0..3));
    let lists =
        vec(vec(any::<i32>(), 0..6), 0..4).prop_map(|lists| (json!(lists), format!("{lists:?}")));
    trip.add_shown("Vec<Option<Box<ListNode>>>", "x.iter().map(items).collect::<Vec<_>>()", lists);
    trip.add_shown("Tree", "in_order(&x)", tree());
    trip.add_shown("&'a mut Tree", "in_order(x)", tree());

    let after = |first: Value, rest: Vec<Value>| [vec![first], rest].concat();
    let case = json!({"input": [after(json!("Trip"), trip.calls), after(json!([]), trip.arguments)], "expected": after(json!(null), trip.results)});
    let project = Project::new();
    project
        .write("cases/trip/problem.json", r#"{"tolerance": 0}"#)
        .write("cases/trip/all.json", case.to_string());
    project.write(
        "trip.rs",
        format!(
            "{WALKS}\nstruct Trip;\nimpl Trip {{\nfn new() -> Self {{ Self }}\n{}}}",
            trip.methods
        ),
    );
    project.judge(&["trip.rs"]).exits(0);
}
