// Calls a submission's function or class. A driver only names them.
#pragma once

#include <tuple>
#include <type_traits>
#include <utility>

#include "nodes.hpp"

namespace judge_ {

template <class T>
using Bare = std::remove_cv_t<std::remove_reference_t<T>>;

// Keeps the optimiser from moving work on `value` to the other side of the stopwatch.
template <class T>
void pin(const T& value) {
    asm volatile("" : : "r"(&value) : "memory");
}

// Mutable, shared or owned.
template <class P>
constexpr char passing() {
    if (std::is_pointer_v<Bare<P>> || std::is_same_v<P, Bare<P>&>) return 'm';
    return std::is_lvalue_reference_v<P> ? 's' : 'o';
}

// One argument, for a parameter of type `P`.
template <std::size_t Index, class P>
struct Argument {
    Bare<P> value;

    void put_if_wanted([[maybe_unused]] Call_* call) const {
        if constexpr (passing<P>() == 'm') {
            if (judge_wants(call, Index)) Codec<Bare<P>>::put(call, value);
        }
    }
};

template <class Indices, class... P>
struct Arguments;

template <std::size_t... I, class... P>
struct Arguments<std::index_sequence<I...>, P...> : Argument<I, P>... {
    explicit Arguments([[maybe_unused]] Call_* call) : Argument<I, P>{Codec<Bare<P>>::take(call)}... {}

    template <class Caller, class Object>
    decltype(auto) pass(Object& object) {
        return Caller::call_(object, static_cast<P&&>(Argument<I, P>::value)...);
    }

    template <class Object>
    Object* construct() {
        return new Object(static_cast<P&&>(Argument<I, P>::value)...);
    }

    void put_wanted([[maybe_unused]] Call_* call) const { (Argument<I, P>::put_if_wanted(call), ...); }
};

template <class... P>
struct Params_ {
    using Taken = Arguments<std::index_sequence_for<P...>, P...>;

    template <class Caller, class Object>
    using Result = Bare<decltype(Caller::call_(std::declval<Object&>(), std::declval<P>()...))>;

    static constexpr void describe([[maybe_unused]] Description_& out) {
        ((out.add(passing<P>()), Codec<Bare<P>>::describe(out), out.add('\n')), ...);
    }
};

template <class... P, std::size_t... I>
Params_<std::tuple_element_t<I, std::tuple<P...>>...> pick(std::index_sequence<I...>);

// The first `N` parameters of a function. The others have defaults.
template <std::size_t N, class R, class... P>
auto first_(R (*)(P...)) -> decltype(pick<P...>(std::make_index_sequence<N>()));
template <std::size_t N, class R, class C, class... P>
auto first_(R (C::*)(P...)) -> decltype(pick<P...>(std::make_index_sequence<N>()));
template <std::size_t N, class R, class C, class... P>
auto first_(R (C::*)(P...) const) -> decltype(pick<P...>(std::make_index_sequence<N>()));

// `Caller::call_` makes the call, given an object and the arguments.
template <class Caller, class Params>
struct Method_ {
    using Taken = typename Params::Taken;

    template <class Object>
    using Result = typename Params::template Result<Caller, Object>;

    template <class Object>
    static constexpr void describe(Description_& out) {
        Params::describe(out);
        Codec<Result<Object>>::describe(out);
        out.add('\n');
    }

    // Puts the result. With `Stops`, the stopwatch stops before that.
    template <bool Stops, class Object>
    static void answer(Call_* call, Object& object, Taken& arguments) {
        if constexpr (std::is_void_v<Result<Object>>) {
            arguments.template pass<Caller>(object);
            if (Stops) judge_stop(call);
            judge_put_null(call);
        } else {
            auto&& result = arguments.template pass<Caller>(object);
            pin(result);
            if (Stops) judge_stop(call);
            Codec<Result<Object>>::put(call, result);
        }
    }

    template <class Object>
    static void serve(Call_* call, Object& object) {
        Taken arguments(call);
        answer<false>(call, object, arguments);
    }
};

// The object of a function that needs none.
struct Nothing_ {};

template <class Object, class Method>
struct Function_ {
    static constexpr void describe(Description_& out) { Method::template describe<Object>(out); }

    static void serve(Call_* call) {
        judge_begin_function(call);
        typename Method::Taken arguments(call);
        pin(arguments);
        judge_start(call);
        Object* object = new Object();
        Method::template answer<true>(call, *object, arguments);
        arguments.put_wanted(call);
        delete object;
    }
};

template <class Object, class Constructor, class... Method>
struct Class_ {
    static constexpr void describe(Description_& out) {
        Constructor::describe(out);
        out.add("v\n");
        (Method::template describe<Object>(out), ...);
    }

    static void serve(Call_* call) {
        void (*const methods[])(Call_*, Object&) = {&Method::template serve<Object>..., nullptr};
        const std::size_t calls = judge_begin_class(call);
        typename Constructor::Taken arguments(call);
        step = 0;
        judge_start(call);
        Object* object = arguments.template construct<Object>();
        while (static_cast<std::size_t>(step++) < calls) methods[judge_next_method(call)](call, *object);
        judge_stop(call);
        step = -1;
        delete object;
    }
};

template <class Entry>
constexpr Description_ describe_() {
    Description_ out;
    Entry::describe(out);
    return out;
}

// An entry with a type that no case can hold still compiles, so that the judge can name the type.
template <class Entry>
void handle_([[maybe_unused]] Call_* call) {
    if constexpr (describe_<Entry>().is_supported) Entry::serve(call);
}

}  // namespace judge_
