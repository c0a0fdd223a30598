# problem: lru-cache
# says: get(
# says: design_call_raises.py:9: KeyError
class LRUCache:
    def __init__(self, capacity):
        self.values = {}

    def get(self, key):
        return self.values[key]

    def put(self, key, value):
        pass
