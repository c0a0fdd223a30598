// Only GCC's library has this header. Elsewhere the prelude stands in for it.

#if __has_include_next(<bits/stdc++.h>)
// On LeetCode the library comes before the submission's `#define int long long`.
#pragma push_macro("int")
#pragma push_macro("double")
#pragma push_macro("endl")
#pragma push_macro("max")
#pragma push_macro("min")
#undef int
#undef double
#undef endl
#undef max
#undef min
#include_next <bits/stdc++.h>
#pragma pop_macro("int")
#pragma pop_macro("double")
#pragma pop_macro("endl")
#pragma pop_macro("max")
#pragma pop_macro("min")
#endif
