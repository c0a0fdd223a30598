// Compiles only where the compiler has what the macro asks for.

#ifdef PROBE_IDENTITY
// Preprocessed, these show which C and C++ libraries the compiler uses.
#include <climits>
#endif

#ifdef PROBE_LIBRARY
#include <string_view>
static_assert(std::string_view("C++17").size() == 5);
#endif

#ifdef PROBE_EXPLICIT_THIS
auto lambda = [](this auto&&) {};
#endif

// The sum needs the sanitizer's library, where that is asked for.
int main(int count, char**) { return count + 1; }
