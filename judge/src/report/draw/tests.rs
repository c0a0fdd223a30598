use proptest::collection::vec;
use proptest::prelude::*;

use super::Canvas;
use crate::compare::Rule;
use crate::model::fit::fit;
use crate::model::{Type, Value};
use crate::problem::Compare;
use crate::report::Tone;
use crate::testing::seeded;

fn values(kind: &Type) -> BoxedStrategy<Value> {
    match kind {
        Type::Str => vec(proptest::sample::select(&['a', '"', '\n', '界', '\u{301}'][..]), 0..3)
            .prop_map(|letters| String::from_iter(letters).into())
            .boxed(),
        _ if *kind == Type::TREE => {
            vec(prop_oneof![1 => Just(Value::Null), 4 => values(&Type::I32)], 0..70)
                .prop_map(|slots| {
                    (0..=slots.len())
                        .rev()
                        .find_map(|len| {
                            Some(
                                fit(&Value::List(slots[..len].into()), &Type::TREE)
                                    .ok()?
                                    .into_owned(),
                            )
                        })
                        .unwrap()
                })
                .boxed()
        }
        Type::Vec(_) | Type::Node(_) => {
            prop_oneof![vec(values(kind.item(0)), 2), vec(values(kind.item(0)), 0..20)]
                .prop_map(Value::List)
                .boxed()
        }
        _ => prop_oneof![9 => 0..2, 1 => any::<i32>()].prop_map(Value::from).boxed(),
    }
}

fn pairs() -> impl Strategy<Value = (Type, Value, Value)> {
    let kinds = [Type::I32, Type::Str, Type::LIST, Type::TREE]
        .into_iter()
        .flat_map(|kind| [Type::vec(Type::vec(kind.clone())), Type::vec(kind.clone()), kind]);
    proptest::sample::select(
        kinds.filter(|kind| *kind != Type::vec(Type::vec(Type::TREE))).collect::<Vec<_>>(),
    )
    .prop_flat_map(|kind| {
        (values(&kind), values(&kind)).prop_map(move |(one, other)| (kind.clone(), one, other))
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_value_and_any_difference_fit_the_canvas((kind, one, other) in pairs(), width in 20..90_usize) {
        let canvas = Canvas { width };
        let mut drawings = vec![canvas.value(&one, &kind), canvas.argument(&one, &kind)];
        if let Some(mismatch) = (Rule { compare: Compare::Exact, tolerance: 0.0 }).mismatch(&one, &other, &kind) {
            drawings.push(canvas.difference(&one, &other, &kind, &mismatch.path, Tone::Bad));
        }
        for lines in drawings {
            prop_assert!((1..=30).contains(&lines.len()) && lines.iter().all(|line| line.width() <= width), "{:#?}", lines);
        }
    }
}
