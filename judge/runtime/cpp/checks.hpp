// What joins `checks.cpp` and `calls.cpp` to the library's assertions and to `main.cpp`.
#pragma once

#include <stddef.h>

namespace judge_ {

constexpr size_t unknown_room = ~size_t{0};

// The submission seems to take an item's address, as in `&items[n]`. The judge defines it.
extern const bool takes_addresses;

[[gnu::cold]] void on_misuse(const char* header, const char* function, const char* condition,
                             size_t position) noexcept;
[[gnu::cold]] void on_bad_index(const char* header, size_t index, size_t size, size_t room) noexcept;

// Prints the misuses since the last call.
void print_warnings();

// The worker runs under a debugger, and what it prints is for a person.
extern bool is_replay;

// Prints the submission's calls that are under way, in the form that `protocol.rs` gives.
void print_calls();

// `fault.rs` reads this. None of it is safe in a signal handler, but the process is lost anyway.
void say_last_words(const char* cause);

}  // namespace judge_
