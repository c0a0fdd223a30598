// The entry's types as text, which the compiler works out and the judge reads from the binary.
#pragma once

#include <cstddef>

namespace judge_ {

// Each function has a line per parameter, then one for its result. `types.rs` reads them.
struct Description_ {
    char text[8192] = "\x7fjudge types\n";
    std::size_t len = 13;
    bool is_supported = true;

    constexpr void add(char letter) { text[len++] = letter; }

    constexpr void add(const char* letters) {
        while (*letters) add(*letters++);
    }
};

// A text with the name of `T` in it.
template <class T>
constexpr const char* spelling() {
    return __PRETTY_FUNCTION__;
}

}  // namespace judge_
