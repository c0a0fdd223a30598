/** An integer or a list, for a submission that does not define its own. */
class NestedInteger {
    private Integer value;
    private final java.util.List<NestedInteger> items = new java.util.ArrayList<>();

    public NestedInteger() {}

    public NestedInteger(int value) {
        this.value = value;
    }

    public boolean isInteger() {
        return value != null;
    }

    public Integer getInteger() {
        return value;
    }

    public java.util.List<NestedInteger> getList() {
        return items;
    }

    public void setInteger(int value) {
        this.value = value;
        items.clear();
    }

    public void add(NestedInteger item) {
        value = null;
        items.add(item);
    }
}
