// C++ types to and from a call.
#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "description.hpp"
#include "ffi.hpp"

namespace judge_ {

// Where `T` is supported, this also has `take` and `put`.
template <class T, class = void>
struct Codec {
    static constexpr void describe(Description_& out) {
        out.is_supported = false;
        out.add('?');
        out.add(spelling<T>());
    }
};

template <char Letter>
struct Lettered {
    static constexpr void describe(Description_& out) { out.add(Letter); }
};

template <>
struct Codec<void> : Lettered<'v'> {};

template <>
struct Codec<bool> : Lettered<'b'> {
    static bool take(Call_* call) { return judge_take_bool(call); }
    static void put(Call_* call, bool flag) { judge_put_bool(call, flag); }
};

template <>
struct Codec<char> : Lettered<'c'> {
    static char take(Call_* call) { return static_cast<char>(judge_take_char(call)); }
    static void put(Call_* call, char letter) { judge_put_text(call, &letter, 1); }
};

template <class T>
struct Codec<T, std::enable_if_t<std::is_integral_v<T>>> {
    static constexpr void describe(Description_& out) {
        out.add(std::is_signed_v<T> ? 'i' : 'u');
        out.add(static_cast<char>('0' + sizeof(T)));
    }

    static T take(Call_* call) { return static_cast<T>(judge_take_int(call)); }

    static void put(Call_* call, T number) {
        if constexpr (std::is_signed_v<T>) {
            judge_put_int(call, number);
        } else {
            judge_put_unsigned(call, number);
        }
    }
};

template <class T>
struct Codec<T, std::enable_if_t<std::is_floating_point_v<T>>>
    : Lettered<std::is_same_v<T, float> ? 'f' : 'd'> {
    static T take(Call_* call) { return static_cast<T>(judge_take_float(call)); }
    static void put(Call_* call, T number) { judge_put_float(call, static_cast<double>(number)); }
};

// A view points into the request, which outlives the call.
template <class T>
struct Codec<T, std::enable_if_t<std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>>>
    : Lettered<'s'> {
    static T take(Call_* call) {
        std::size_t len = 0;
        const char* bytes = judge_take_text(call, &len);
        return T(bytes, len);
    }

    static void put(Call_* call, const T& text) {
        judge_put_text(call, text.empty() ? "" : text.data(), text.size());
    }
};

template <class T>
struct Codec<std::vector<T>> {
    static constexpr void describe(Description_& out) {
        out.add('[');
        Codec<T>::describe(out);
    }

    // With no spare capacity, the sanitizer sees an access just past the end.
    static std::vector<T> take(Call_* call) {
        std::vector<T> items(judge_take_len(call));
        for (std::size_t at = 0; at < items.size(); ++at) items[at] = Codec<T>::take(call);
        return items;
    }

    static void put(Call_* call, const std::vector<T>& items) {
        judge_put_len(call, items.size());
        for (std::size_t at = 0; at < items.size(); ++at) Codec<T>::put(call, items[at]);
    }
};

}  // namespace judge_
