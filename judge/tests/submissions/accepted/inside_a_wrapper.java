// problem: reverse-linked-list
public class ReverseLinkedList {
    class ListNode {
        final int val;
        ListNode next;

        ListNode(int val, ListNode next) {
            this.val = val;
            this.next = next;
        }
    }

    class Solution {
        public ListNode reverseList(ListNode head) {
            ListNode reversed = null;
            for (; head != null; head = head.next) {
                reversed = new ListNode(head.val, reversed);
            }
            return reversed;
        }
    }
}
