//! Why a submission cannot be called.

#[derive(Debug, PartialEq)]
pub enum NoEntry {
    /// It lacks what the problem calls, which on LeetCode is a compile error.
    Missing(String),
    /// It lacks a method that the input at this index calls.
    MissingMethod { input: usize, call: usize, message: String },
    /// The judge cannot tell what to call, or cannot call it. A slip in typing may be the cause.
    Refused(String),
    /// It takes or returns a type that no case can hold, and that is no slip.
    Unsupported(String),
}
