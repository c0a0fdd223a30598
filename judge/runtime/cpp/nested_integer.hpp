// LeetCode's integer or list, for a submission that does not define its own.
#pragma once

class NestedInteger {
public:
    NestedInteger() = default;
    NestedInteger(int value) : is_integer_(true), value_(value) {}

    bool isInteger() const { return is_integer_; }
    int getInteger() const { return value_; }
    const std::vector<NestedInteger>& getList() const { return items_; }
    std::vector<NestedInteger>& getList() { return items_; }

    void setInteger(int value) { *this = NestedInteger(value); }

    void add(const NestedInteger& item) {
        is_integer_ = false;
        items_.push_back(item);
    }

private:
    bool is_integer_ = false;
    int value_ = 0;
    std::vector<NestedInteger> items_;
};
