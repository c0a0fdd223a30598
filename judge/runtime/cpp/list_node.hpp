// LeetCode's list node, for a submission that does not define its own.
#pragma once

struct ListNode {
    int val;
    ListNode* next;

    ListNode(int value = 0, ListNode* rest = nullptr) : val(value), next(rest) {}
};
