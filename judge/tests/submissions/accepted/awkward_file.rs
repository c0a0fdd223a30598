#![allow(unused)]
#![deny(warnings)]
//! Everything that people leave in a file.

use std::collections::*;

pub struct Solution {}
struct ListNode(u8);
struct Result;
type Number = i32;

impl Solution {
    pub fn add(seen: &mut HashSet<(i32, i32)>, a: Number, b: Number) -> Number {
        a + b
    }
}

impl Solution {
    fn twice(mut renamed: Number) -> Number {
        renamed = Self::add(&mut HashSet::new(), renamed, renamed);
        crate::same(renamed)
    }
}

fn same<T>(value: T) -> T {
    value
}

fn main() {
    panic!("ünïcode, and a main that must not run");
}

#[cfg(test)]
mod tests {
    impl super::Solution {
        pub fn twice() {}
    }
}
// no final newline