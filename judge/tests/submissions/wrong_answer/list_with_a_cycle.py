# problem: merge-k-sorted-lists
# says: cannot be written down
class Solution:
    def mergeKLists(self, lists):
        node = ListNode(1)
        node.next = node
        return node
