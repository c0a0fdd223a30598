// problem: lru-cache
// says: , get(
// says: design_call_panics.rs:12: panicked: not yet implemented
struct LRUCache;

impl LRUCache {
    fn new(_: i32) -> Self {
        Self
    }

    fn get(&self, _: i32) -> i32 {
        todo!()
    }

    fn put(&self, _: i32, _: i32) {}
}
