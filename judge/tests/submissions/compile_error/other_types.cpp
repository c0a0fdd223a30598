// says: the submission has  fn twice(n: i16) -> i32
using Narrow = short;

class Solution {
public:
    int twice(Narrow n) { return n * 2; }
};
