// says: stack overflow
class Solution {
    void visit(Map<Integer, List<Integer>> graph, int node) {
        for (int next : graph.get(node)) visit(graph, next);
    }

    public int twice(int n) {
        if (n == 2) {
            visit(new HashMap<>(Map.of(0, List.of(1), 1, List.of(0))), 0);
        }
        return n * 2;
    }
}
