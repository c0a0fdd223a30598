// says: markdown_fence.rs:2: this is a Markdown fence
```rust
impl Solution {
    pub fn twice(n: i32) -> i32 {
        n * 2
    }
}
```
