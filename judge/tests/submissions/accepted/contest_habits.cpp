// says: from n = 3
#pragma GCC optimize("O3")
#include <bits/stdc++.h>
using namespace std;

#define int long long
#define all(x) (x).begin(), \
               (x).end()
#define call 0
#define size(x) ((int)(x).size())
typedef int32_t i32;

int y1, index, mmap[4], poll, syscall_count, pthread_getattr_np_calls;
static const auto fast = [] {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    return "class Solution { /*";
}();

#if 0
class Solution { public: int twice(int n) { return 0; } };
#endif

class Solution final {
    i32 twice(double half) { return half * 4; }

public:
    i32 twice(i32 n, i32 extra) { return twice(n / 2.0) + extra + y1 + index + mmap[0] + poll; }
    [[nodiscard]] auto twice(const i32 n) noexcept -> i32;
};

auto Solution::twice(const i32 n) noexcept -> i32 {
    cout << "from n = " << n;
    return twice(n, call);
}

signed main() {
    cout << Solution().twice(21);
}
