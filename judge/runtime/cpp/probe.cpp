// Compiles only where the compiler has what the macro asks for.

#ifdef PROBE_LIBRARY
#include <string_view>
static_assert(std::string_view("C++17").size() == 5);
#endif

#if defined(PROBE_CLANG) && !defined(__clang__)
#error "this is not clang"
#endif

#ifdef PROBE_EXPLICIT_THIS
auto lambda = [](this auto&&) {};
#endif

int main() {}
