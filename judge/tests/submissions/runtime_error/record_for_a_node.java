// problem: reverse-linked-list
// flags: --case examples
// says: make this record a class
record ListNode(int val, ListNode next) {}

class Solution {
    public ListNode reverseList(ListNode head) {
        return head;
    }
}
