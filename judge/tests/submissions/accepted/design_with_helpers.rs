// problem: lru-cache
use std::cell::RefCell;
use std::collections::VecDeque;

struct Entry(i32, i32);

impl Entry {
    fn new(key: i32, value: i32) -> Self {
        Self(key, value)
    }
}

struct LRUCache {
    capacity: usize,
    entries: RefCell<VecDeque<Entry>>,
}

impl LRUCache {
    fn remove(&self, is_it: impl Fn(&Entry) -> bool) -> Option<Entry> {
        let at = self.entries.borrow().iter().position(is_it)?;
        self.entries.borrow_mut().remove(at)
    }

    fn new(capacity: i32) -> Self {
        Self { capacity: capacity as usize, entries: RefCell::default() }
    }

    fn get(&self, key: i32) -> i32 {
        let Some(entry) = self.remove(|entry| entry.0 == key) else { return -1 };
        let value = entry.1;
        self.entries.borrow_mut().push_front(entry);
        value
    }

    fn put(&mut self, key: i32, value: i32) {
        self.remove(|entry| entry.0 == key);
        self.entries.get_mut().push_front(Entry::new(key, value));
        self.entries.get_mut().truncate(self.capacity);
    }
}

/**
 * A design snippet ends in a doc comment like this one, with no item after it.
 */
