// Sends the assertions of GCC's library to `checks.cpp`, which ends the process only for some.
// It must come before every standard header.
#pragma once

#if defined(JUDGE_SANITIZED) && __has_include(<debug/assertions.h>)

#ifndef _GLIBCXX_ASSERTIONS
#define _GLIBCXX_ASSERTIONS 1
#endif

#include <bits/c++config.h>
#include <debug/assertions.h>

#include "checks.hpp"

// A string's `operator[]` has a parameter of this name. Every other assertion finds this one.
constexpr bool __pos = false;

namespace judge_ {

constexpr std::size_t position(const std::size_t* index) { return *index; }
constexpr std::size_t position(const volatile void*) { return 0; }

template <class Container>
auto room(const Container* container, int) -> decltype(container->capacity()) {
    return container->capacity();
}
constexpr std::size_t room(const void*, long) { return unknown_room; }

}  // namespace judge_

#undef __glibcxx_assert
#define __glibcxx_assert(condition)                                                             \
    do {                                                                                        \
        if (__builtin_expect(!bool(condition), false))                                          \
            ::judge_::on_misuse(__FILE__, __func__, #condition, ::judge_::position(&__pos));    \
    } while (false)

#undef __glibcxx_requires_subscript
#define __glibcxx_requires_subscript(index)                                                     \
    do {                                                                                        \
        if (__builtin_expect(index >= this->size(), false))                                     \
            ::judge_::on_bad_index(__FILE__, index, this->size(), ::judge_::room(this, 0));     \
    } while (false)

#endif
