// says: the submission has  fn twice(n: i32) -> i64
using Answer = long long;

class Solution {
public:
    Answer twice(int n) { return n * 2; }
};
