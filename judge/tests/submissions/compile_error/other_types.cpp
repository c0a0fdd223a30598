// says: the submission has  int twice(int16_t n)
using Narrow = short;

class Solution {
public:
    int twice(Narrow n) { return n * 2; }
};
