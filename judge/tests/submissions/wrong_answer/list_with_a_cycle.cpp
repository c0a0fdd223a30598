// problem: merge-k-sorted-lists
// says: the linked list has a cycle
class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        ListNode* node = new ListNode(lists.size());
        return node->next = node;
    }
};
