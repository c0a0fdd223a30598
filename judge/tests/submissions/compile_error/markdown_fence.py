# says: Markdown fence
```python
class Solution:
    def twice(self, n):
        return 2 * n
```
