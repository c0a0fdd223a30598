// LeetCode's structures to and from a call. The judge says what their fields are.
#pragma once

#include "codec.hpp"

namespace judge_ {

enum class Form { none, linked, record, record_by_pointer, nested };

// For a structure, this also has `key`, `count`, and `each`, which visits a node's fields.
template <class T>
struct Fields {
    static constexpr Form form = Form::none;
};

template <class T, Form Wanted>
using IfForm = std::enable_if_t<Fields<std::remove_const_t<T>>::form == Wanted>;

template <class T>
struct Keyed {
    using Own = std::remove_const_t<T>;

    static constexpr void describe(Description_& out) {
        out.add('n');
        out.add(Fields<Own>::key);
    }

    // It is never freed, because the submission may have deleted it or kept it.
    static Own* blank() {
        if constexpr (std::is_constructible_v<Own, int>) {
            return new Own(0);
        } else {
            return new Own();
        }
    }

    static void take_fields(Call_* call, Own& node) {
        Fields<Own>::each(node, [call](auto& field) { take_field(call, field); });
    }

    static void put_fields(Call_* call, const Own& node) {
        Fields<Own>::each(node, [call](const auto& field) { put_field(call, field); });
    }

    template <class Field>
    static void take_field(Call_* call, Field& field) {
        if constexpr (std::is_same_v<Field, Own*>) {
            field = static_cast<Own*>(judge_take_link(call));
        } else if constexpr (std::is_same_v<Field, std::vector<Own*>>) {
            field = Field(judge_take_len(call));
            for (Own*& link : field) take_field(call, link);
        } else {
            field = Codec<Field>::take(call);
        }
    }

    template <class Field>
    static void put_field(Call_* call, const Field& field) {
        if constexpr (std::is_same_v<Field, Own*>) {
            judge_put_link(call, field);
        } else if constexpr (std::is_same_v<Field, std::vector<Own*>>) {
            judge_put_len(call, field.size());
            for (Own* link : field) put_field(call, link);
        } else {
            Codec<Field>::put(call, field);
        }
    }
};

template <class N>
struct Codec<N*, IfForm<N, Form::linked>> : Keyed<N> {
    using Own = std::remove_const_t<N>;

    static N* take(Call_* call) {
        return static_cast<Own*>(judge_take_nodes(
            call, []() -> void* { return Keyed<N>::blank(); },
            [](Call_* call, void* node) { Keyed<N>::take_fields(call, *static_cast<Own*>(node)); }));
    }

    static void put(Call_* call, const N* root) {
        judge_put_nodes(call, root, Fields<Own>::count, [](Call_* call, const void* node) {
            Keyed<N>::put_fields(call, *static_cast<const Own*>(node));
        });
    }
};

template <class N>
struct Codec<N*, IfForm<N, Form::record_by_pointer>> : Keyed<N> {
    static N* take(Call_* call) {
        auto* record = Keyed<N>::blank();
        judge_take_len(call);
        Keyed<N>::take_fields(call, *record);
        return record;
    }

    static void put(Call_* call, const N* record) {
        if (!record) return judge_put_null(call);
        judge_put_len(call, Fields<std::remove_const_t<N>>::count);
        Keyed<N>::put_fields(call, *record);
    }
};

template <class T>
struct Codec<T, IfForm<T, Form::record>> : Keyed<T> {
    static T take(Call_* call) {
        T record{};
        judge_take_len(call);
        Keyed<T>::take_fields(call, record);
        return record;
    }

    static void put(Call_* call, const T& record) {
        judge_put_len(call, Fields<T>::count);
        Keyed<T>::put_fields(call, record);
    }
};

template <class T>
struct Codec<T, IfForm<T, Form::nested>> : Keyed<T> {
    static T take(Call_* call) {
        if (!judge_is_list_next(call)) return T(Codec<int>::take(call));
        T list;
        for (std::size_t left = judge_take_len(call); left > 0; --left) list.add(take(call));
        return list;
    }

    static void put(Call_* call, const T& nested) {
        if (nested.isInteger()) return Codec<int>::put(call, nested.getInteger());
        Codec<std::vector<T>>::put(call, nested.getList());
    }
};

}  // namespace judge_
