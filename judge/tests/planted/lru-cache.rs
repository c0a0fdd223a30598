// Bug: overwriting a key does not count as a use of it.

use std::collections::VecDeque;

struct LRUCache {
    capacity: usize,
    entries: VecDeque<(i32, i32)>,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        Self {
            capacity: capacity as usize,
            entries: VecDeque::new(),
        }
    }

    fn get(&mut self, key: i32) -> i32 {
        let index = self.entries.iter().position(|entry| entry.0 == key);
        let Some((_, value)) = index.and_then(|index| self.entries.remove(index)) else {
            return -1;
        };
        self.entries.push_back((key, value));
        value
    }

    fn put(&mut self, key: i32, value: i32) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.0 == key) {
            entry.1 = value;
            return;
        }
        if self.entries.len() == self.capacity {
            self.entries.pop_front();
        }
        self.entries.push_back((key, value));
    }
}
