# problem: merge-k-sorted-lists
class ListNode:
    def __init__(self, x):
        self.val, self.next = x, None

    def __lt__(self, other):
        return self.val < other.val


class Solution:
    def mergeKLists(self, lists):
        heap = sorted(filter(None, lists))
        before = last = ListNode(0)
        while heap:
            last.next = last = heappop(heap)
            if last.next:
                heappush(heap, last.next)
        return before.next
