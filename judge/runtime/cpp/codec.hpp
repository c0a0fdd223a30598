// C++ types to and from a call.
#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "description.hpp"
#include "ffi.hpp"

// The submission may define these itself, so only templates look inside them.
struct ListNode;
struct TreeNode;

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

// Nodes are never freed, because the submission may have deleted them or kept them.
template <class N>
N* new_node(int value) {
    N* node;
    if constexpr (std::is_constructible_v<N, int>) {
        node = new N(value);
    } else {
        node = new N();
    }
    node->val = value;
    return node;
}

template <class N>
struct Codec<N*, std::enable_if_t<std::is_same_v<std::remove_const_t<N>, ListNode>>> : Lettered<'l'> {
    using Owned = std::remove_const_t<N>;

    static N* take(Call_* call) {
        Owned* head = nullptr;
        Owned** tail = &head;
        for (std::size_t left = judge_take_len(call); left > 0; --left) {
            *tail = new_node<Owned>(static_cast<int>(judge_take_int(call)));
            tail = &(*tail)->next;
        }
        *tail = nullptr;
        return head;
    }

    static void put(Call_* call, const N* head) {
        judge_put_list(call, head, [](const void* address) {
            const N* node = static_cast<const N*>(address);
            return Node{node->val, {node->next, nullptr}};
        });
    }
};

template <class N>
struct Codec<N*, std::enable_if_t<std::is_same_v<std::remove_const_t<N>, TreeNode>>> : Lettered<'t'> {
    using Owned = std::remove_const_t<N>;

    static N* take(Call_* call) {
        Owned* root = nullptr;
        judge_take_tree(call, &root, [](void* tree, const TreeSlot* slots, std::size_t len) {
            // Position 0 stands for no child, and is filled last.
            Owned** built = new Owned*[len + 1]();
            while (len-- > 0) {
                Owned* node = new_node<Owned>(slots[len].value);
                node->left = built[slots[len].children[0]];
                node->right = built[slots[len].children[1]];
                built[len] = node;
            }
            *static_cast<Owned**>(tree) = built[0];
            delete[] built;
        });
        return root;
    }

    static void put(Call_* call, const N* root) {
        judge_put_tree(call, root, [](const void* address) {
            const N* node = static_cast<const N*>(address);
            return Node{node->val, {node->left, node->right}};
        });
    }
};

}  // namespace judge_
