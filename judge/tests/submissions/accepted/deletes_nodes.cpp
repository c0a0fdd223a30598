// problem: merge-k-sorted-lists
// wrong: greater<int> => less<int>
#ifndef ONLINE_JUDGE
struct ListNode {
    int val;
    ListNode* next;
};
#endif

class Solution {
public:
    static ListNode* mergeKLists(const vector<ListNode*>& lists) {
        multiset<int, greater<int>> values;
        for (ListNode* node : lists) {
            while (node) {
                values.insert(node->val);
                delete exchange(node, node->next);
            }
        }
        ListNode* head = nullptr;
        for (int value : values) head = new ListNode{value, head};
        return head;
    }
};
