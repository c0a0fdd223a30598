//! A design problem's input: the names of its calls, and a list of arguments for each.

use super::Input;
use crate::model::Value;

pub struct Calls<'a> {
    pub names: &'a [Value],
    pub arguments: &'a [Value],
}

impl<'a> Calls<'a> {
    /// The input as calls, if it is two lists.
    pub fn of(input: &'a Input) -> Option<Self> {
        let Input::Ordered(lists) = input else { return None };
        let [names, arguments] = lists.as_slice() else { return None };
        Self::of_lists(names, arguments)
    }

    pub fn of_lists(names: &'a Value, arguments: &'a Value) -> Option<Self> {
        Some(Self { names: names.as_list()?, arguments: arguments.as_list()? })
    }

    /// The name in the first call. Two arrays could also be a function's arguments, but hardly a
    /// name and then a list.
    pub fn class(&self) -> Option<&'a str> {
        self.arguments.first()?.as_list().and(self.names.first()?.as_str())
    }

    /// Whether these are calls beyond doubt, where nothing else says that the problem has a class.
    pub fn are_evident(&self) -> bool {
        self.class().is_some_and(|class| class.starts_with(char::is_uppercase))
            && self.names.len() == self.arguments.len()
            && self.names.iter().all(|name| name.as_str().is_some())
            && self.arguments.iter().all(|list| list.as_list().is_some())
    }

    /// One call's arguments, if they can be those of a method that takes `count`.
    pub fn arguments_for(written: &Value, count: usize) -> Option<&[Value]> {
        match written {
            // Some statements write a call with no arguments in these ways.
            Value::Null if count == 0 => Some(&[]),
            Value::List(arguments) if count == 0 && arguments[..] == [Value::Null] => Some(&[]),
            _ => written.as_list().filter(|arguments| arguments.len() == count),
        }
    }
}
