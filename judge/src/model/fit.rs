//! Checks a value against a type, and gives it the one spelling that workers and comparison use.

use std::borrow::Cow;

pub use super::misfit::Misfit;
use super::{IntType, Type, Value};

/// Up to here every integer has a float of its own, so `4.0` can only mean 4.
const EXACT_FLOATS: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// `value` as a `kind`: `4.0` as an integer is 4, 4 as a float is `4.0`, and a tree has no
/// trailing nulls.
pub fn fit<'a>(value: &'a Value, kind: &Type) -> Result<Cow<'a, Value>, Misfit> {
    match (kind, value) {
        (Type::Any, _)
        | (Type::Unit, Value::Null)
        | (Type::Bool, Value::Bool(_))
        | (Type::Str, Value::Str(_))
        | (Type::F64, Value::Float(_)) => Ok(Cow::Borrowed(value)),
        (Type::F32, Value::Float(float)) => Ok(Cow::Owned(Value::Float(shortest_f32(*float)))),
        (Type::Char, Value::Str(text)) if text.parse::<char>().is_ok() => Ok(Cow::Borrowed(value)),
        (Type::Int(int), Value::Int(number)) if int.holds(*number) => Ok(Cow::Borrowed(value)),
        (Type::Int(int), Value::Float(float))
            if float.fract() == 0.0 && float.abs() < EXACT_FLOATS && int.holds(*float as i128) =>
        {
            Ok(Cow::Owned(Value::Int(*float as i128)))
        }
        (Type::F32, Value::Int(int)) => Ok(Cow::Owned(Value::Float(shortest_f32(*int as f64)))),
        (Type::F64, Value::Int(int)) => Ok(Cow::Owned(Value::Float(*int as f64))),
        (Type::Node(structure), _) => {
            let fitted = structure.fit(value)?;
            Ok(if fitted == *value { Cow::Borrowed(value) } else { Cow::Owned(fitted) })
        }
        (Type::Vec(_), Value::List(items)) => fit_items(value, items, |index| kind.item(index)),
        (Type::Results(results), Value::List(items)) if results.len() == items.len() => {
            fit_items(value, items, |index| kind.item(index))
        }
        _ => Err(Misfit {
            path: Vec::new(),
            reason: format!("wanted {}, found {}", describe(kind), value.abridged(40)),
        }),
    }
}

/// The shortest decimal that gives the same `f32`, so that its 0.1 is 0.1 and not 0.10000000149.
pub fn shortest_f32(float: f64) -> f64 {
    let narrow = float as f32;
    if narrow.is_finite() { narrow.to_string().parse().unwrap_or(float) } else { float }
}

/// Copies the list only if an item changes.
fn fit_items<'a, 'k>(
    whole: &'a Value,
    items: &[Value],
    kind_at: impl Fn(usize) -> &'k Type,
) -> Result<Cow<'a, Value>, Misfit> {
    let mut changed: Option<Vec<Value>> = None;
    for (index, item) in items.iter().enumerate() {
        let fitted = fit(item, kind_at(index)).map_err(|misfit| misfit.inside(index))?;
        if let Cow::Owned(fitted) = fitted {
            changed.get_or_insert_with(|| items.to_vec())[index] = fitted;
        }
    }
    Ok(changed.map_or(Cow::Borrowed(whole), |items| Cow::Owned(Value::List(items))))
}

/// A path as people write it: `[1532][2]`.
pub fn subscripts(path: &[usize]) -> String {
    path.iter().map(|index| format!("[{index}]")).collect()
}

fn describe(kind: &Type) -> String {
    match kind {
        Type::Unit => "null, as the call returns nothing".into(),
        Type::Bool => "true or false".into(),
        Type::Int(IntType { bits: 128, .. }) => {
            format!("an integer ({kind}; a case holds up to 64 bits)")
        }
        Type::Int(int) => {
            format!("an integer from {} to {} ({kind})", int.range().start(), int.range().end())
        }
        Type::F32 | Type::F64 => "a number".into(),
        Type::Char => "a string of one character".into(),
        Type::Str => "a string".into(),
        Type::Node(structure) => structure.description.into(),
        Type::Results(results) => format!("an array of {} results, one per call", results.len()),
        Type::Vec(_) => format!("an array ({kind})"),
        Type::Any | Type::Unsupported(_) => format!("a `{kind}`"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(json: &str, kind: &Type) -> Result<String, Vec<usize>> {
        let value = serde_json::from_str(json).unwrap();
        fit(&value, kind).map(|value| value.to_string()).map_err(|misfit| misfit.path)
    }

    #[test]
    fn numbers_change_spelling_only_where_it_is_exact() {
        let long = Type::Int(IntType { signed: true, bits: 64 });
        assert_eq!(check("[1, 4.0, 1e3]", &Type::vec(Type::I32)), Ok("[1,4,1000]".into()));
        assert_eq!(check("2", &Type::F64), Ok("2.0".into()));
        assert_eq!(check("[1, 4.5]", &Type::vec(Type::I32)), Err(vec![1]));
        assert_eq!(check("2147483648", &Type::I32), Err(vec![]));
        assert_eq!(check("9007199254740993", &long), Ok("9007199254740993".into()));
        assert_eq!(check("9007199254740993.0", &long), Err(vec![]));
    }

    #[test]
    fn trees_lose_trailing_nulls_and_refuse_orphans() {
        assert_eq!(check("[1,null,2,null,null,null]", &Type::TREE), Ok("[1,null,2]".into()));
        assert_eq!(check("[null]", &Type::TREE), Ok("[]".into()));
        assert_eq!(check("[1,null,null,2]", &Type::TREE), Err(vec![3]));
        assert_eq!(check("[null,1]", &Type::TREE), Err(vec![1]));
    }
}
