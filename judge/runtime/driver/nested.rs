// Part of a driver whose signature has a `NestedInteger`.

use judge_runtime::{Call, Put, Take};

use super::{Driver, NestedInteger};

impl Take<Driver> for NestedInteger {
    fn take(call: &mut Call) -> Self {
        match call.is_list_next() {
            true => Self::List(Take::<Driver>::take(call)),
            false => Self::Int(Take::<Driver>::take(call)),
        }
    }
}

impl Put<Driver> for NestedInteger {
    fn put(&self, call: &mut Call) {
        match self {
            Self::Int(int) => Put::<Driver>::put(int, call),
            Self::List(items) => Put::<Driver>::put(items, call),
        }
    }
}
