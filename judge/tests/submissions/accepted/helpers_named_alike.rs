// problem: lru-cache
type LRUCache = Recent;

struct Recent(usize, Vec<(i32, i32)>);

impl Recent {
    fn new(capacity: i32) -> Self {
        Self(capacity as usize, Vec::new())
    }

    fn _put(&mut self, key: i32, value: i32) {
        self.1.insert(0, (key, value));
    }

    fn get_(&mut self, key: i32) -> i32 {
        self.1.iter().position(|entry| entry.0 == key).map_or(-1, |at| self.1.remove(at).1)
    }

    fn get(&mut self, key: i32) -> i32 {
        let value = self.get_(key);
        if value >= 0 {
            self._put(key, value);
        }
        value
    }

    fn put(&mut self, key: i32, value: i32) {
        self.get_(key);
        self._put(key, value);
        self.1.truncate(self.0);
    }
}
