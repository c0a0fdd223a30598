// problem: min-stack
public class Problem155 {
    public static void main(String[] args) {
        new Problem155().new MinStack().push(1);
    }

    class MinStack {
        record Item(int val, int least) {}

        private final Deque<Item> items = new ArrayDeque<>();

        public void push(int val) {
            items.push(new Item(val, items.isEmpty() ? val : Math.min(val, getMin())));
        }

        public void pop() {
            items.pop();
        }

        public int top() {
            return items.peek().val;
        }

        public int getMin() {
            return items.peek().least;
        }
    }
}
