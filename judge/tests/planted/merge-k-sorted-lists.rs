// Bug: takes an empty list for the end of the lists, and loses those before it.

impl Solution {
    pub fn merge_k_lists(mut lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        let mut values = Vec::new();
        while let Some(mut node) = lists.pop().flatten() {
            values.push(node.val);
            if let Some(rest) = node.next.take() {
                lists.push(Some(rest));
            }
        }
        values.sort_unstable();
        values
            .into_iter()
            .rfold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}
