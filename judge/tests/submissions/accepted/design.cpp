// problem: lru-cache
// wrong: order.splice(order.begin(), order, found->second); => ;
class LRUCache {
    size_t capacity;
    list<pair<int, int>> order;
    unordered_map<int, list<pair<int, int>>::iterator> places;

public:
    explicit LRUCache(int capacity) : capacity(capacity) {}

    int get(int key) {
        auto found = places.find(key);
        if (found == places.end()) return -1;
        order.splice(order.begin(), order, found->second);
        return found->second->second;
    }

    void put(int key, int value) {
        if (places.count(key)) order.erase(places[key]);
        places[key] = order.emplace(order.begin(), key, value);
        if (order.size() > capacity) {
            places.erase(order.back().first);
            order.pop_back();
        }
    }
};
