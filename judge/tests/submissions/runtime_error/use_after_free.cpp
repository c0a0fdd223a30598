// problem: lru-cache
// flags: --case examples
// says: in call 2, put(
// says: use_after_free.cpp:15: use of memory after it was freed
class LRUCache {
    int* volatile last = new int(0);

public:
    LRUCache(int) {}

    int get(int) { return -1; }

    void put(int, int value) {
        delete last;
        *last = value;
    }
};
