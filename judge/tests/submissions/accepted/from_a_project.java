// problem: reverse-linked-list
package org.practice.lists;

import static org.practice.lists.Links.prepend;

import org.practice.common.ListNode;

class Links {
    static ListNode prepend(int val, ListNode rest) {
        return new ListNode(val, rest);
    }
}

public class Solution {
    public ListNode reverseList(ListNode head) {
        ListNode reversed = null;
        for (; head != null; head = head.next) {
            reversed = prepend(head.val, reversed);
        }
        return reversed;
    }
}
