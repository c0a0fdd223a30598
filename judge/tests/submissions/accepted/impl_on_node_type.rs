// problem: merge-k-sorted-lists
use std::cmp::Ordering;
use std::collections::BinaryHeap;

impl Ord for ListNode {
    fn cmp(&self, other: &Self) -> Ordering {
        other.val.cmp(&self.val)
    }
}

impl PartialOrd for ListNode {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Solution {
    pub fn merge_k_lists(lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        let mut heap: BinaryHeap<_> = lists.into_iter().flatten().collect();
        let mut head = None;
        let mut tail = &mut head;
        while let Some(mut node) = heap.pop() {
            heap.extend(node.next.take());
            tail = &mut tail.insert(node).next;
        }
        head
    }
}
