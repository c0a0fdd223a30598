// Reports undefined behaviour and misuse of the library. Only a sanitized worker has this file.

#include "checks.hpp"

#include <unwind.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <mutex>

extern "C" {
void __sanitizer_symbolize_pc(void* address, const char* format, char* out, size_t len);
// GCC 8 lacks this, and never calls `__ubsan_on_report`.
[[gnu::weak]] void __ubsan_get_current_report_data(const char** kind, const char** message,
                                                   const char** file, unsigned* line,
                                                   unsigned* column, char** address);
}

namespace {

constexpr char submission[] = "__submission__.cpp";

struct Text {
    char bytes[400];
};

struct Stack {
    std::uintptr_t frames[48];
    size_t len;
};

// Finding a line is slow, so a misuse waits here until the stopwatch has stopped.
struct Misuse {
    const void* site;
    Text what;
    Stack stack;
    Text place;
};

Misuse misuses[8];
size_t recorded, printed;
std::mutex misuses_lock;

bool holds(const char* text, const char* part) { return std::strstr(text, part) != nullptr; }

template <class... Values>
Text format(const char* pattern, Values... values) {
    Text text;
    std::snprintf(text.bytes, sizeof text.bytes, pattern, values...);
    return text;
}

Stack current_stack() {
    Stack found{};
    const auto add = [](_Unwind_Context* frame, void* to) {
        Stack& stack = *static_cast<Stack*>(to);
        stack.frames[stack.len++] = _Unwind_GetIP(frame);
        return stack.len * sizeof *stack.frames < sizeof stack.frames ? _URC_NO_REASON : _URC_END_OF_STACK;
    };
    _Unwind_Backtrace(add, &found);
    return found;
}

// The innermost `file:line` in `file`, or nothing.
Text place_in(const Stack& stack, const char* file) {
    for (size_t at = 0; at < stack.len; ++at) {
        // One string for each inlined call, then an empty one.
        char places[1 << 13] = {};
        __sanitizer_symbolize_pc(reinterpret_cast<void*>(stack.frames[at]), "%s:%l", places, sizeof places - 2);
        for (const char* place = places; *place != 0; place += std::strlen(place) + 1) {
            const char* found = std::strstr(place, file);
            if (found != nullptr && !holds(found, ":0")) return format("%s", found);
        }
    }
    return {};
}

[[noreturn]] void die(const char* kind, const Text& what, Text place = {}) {
    if (judge_::is_replay) {
        std::fprintf(stderr, "undefined behaviour: %s\n", what.bytes);
        std::abort();
    }
    const Stack stack = current_stack();
    if (*place.bytes == 0) place = place_in(stack, submission);
    if (*place.bytes == 0) place = place_in(stack, "codec.hpp");
    judge_::say_last_words("undefined");
    std::fprintf(stderr, "%s %s\njudge-frame %s\n", kind, what.bytes, place.bytes);
    std::fflush(stderr);
    judge_::print_calls();
    std::_Exit(1);
}

// `describe` is called only for the first misuse at a site, since a loop may repeat it.
template <class Describe>
void record(const void* site, Describe describe) {
    const std::lock_guard<std::mutex> turn(misuses_lock);
    for (size_t at = 0; at < recorded; ++at) {
        if (misuses[at].site == site) return;
    }
    if (recorded < sizeof misuses / sizeof *misuses) misuses[recorded++] = {site, describe(), current_stack(), {}};
}

const char* container_in(const char* header) {
    const char* const name = std::strrchr(header, '/') ? std::strrchr(header, '/') : header;
    for (const char* kind : {"vector", "string", "stack", "queue", "deque", "list", "array", "span"}) {
        if (holds(name, kind)) return kind;
    }
    return "container";
}

Text one_of(const char* header) {
    const char* container = container_in(header);
    return format("%s %s", *container == 'a' ? "an" : "a", container);
}

// The misuse that this case has made at `place`, if there is one.
const Misuse* misuse_at(const Text& place) {
    for (size_t at = printed; at < recorded && *place.bytes != 0; ++at) {
        if (std::strcmp(place_in(misuses[at].stack, submission).bytes, place.bytes) == 0) return &misuses[at];
    }
    return nullptr;
}

bool is_negative(size_t index) { return static_cast<std::ptrdiff_t>(index) < 0; }

}  // namespace

void judge_::on_misuse(const char* header, const char* function, const char* condition,
                       size_t position) noexcept {
    const bool is_empty = *condition == '!' && holds(condition, "empty()");
    const auto describe = [=] {
        const char* container = container_in(header);
        if (is_empty) return format("`%s()` of an empty %s", function, container);
        if (holds(function, "[]")) return format("an index is past the end of the %s", container);
        return format("the library's `%s` requires `%s`", function, condition);
    };
    // These reach before the container's start, which GCC's sanitizer misses and clang's finds.
    const bool reaches_back = holds(header, "string") ? holds(function, "back")
                                                      : holds(header, "stl_vector") && std::strcmp(function, "back") == 0;
    if (is_empty && reaches_back) die("library", describe());
    if (is_negative(position) && holds(function, "[]")) on_bad_index(header, position, 0, 0);
    record(__builtin_return_address(0), describe);
}

void judge_::on_bad_index(const char* header, size_t index, size_t size, size_t room) noexcept {
    const auto describe = [=] {
        return format("index %zu in %s of size %zu", index, one_of(header).bytes, size);
    };
    if (is_negative(index)) {
        die("library", format("negative index %td in %s", static_cast<std::ptrdiff_t>(index), one_of(header).bytes));
    }
    // AddressSanitizer would find this too, but not once the optimiser has dropped the access.
    if (index >= room && !takes_addresses) die("index", describe());
    record(__builtin_return_address(0), describe);
}

void judge_::print_warnings() {
    const std::lock_guard<std::mutex> turn(misuses_lock);
    for (; printed < recorded; ++printed) {
        Misuse& misuse = misuses[printed];
        misuse.place = place_in(misuse.stack, submission);
        // A stack's `top()` goes on to misuse the deque in it.
        bool is_new = true;
        for (size_t at = 0; at < printed; ++at) is_new &= std::strcmp(misuses[at].place.bytes, misuse.place.bytes) != 0;
        if (!is_new) continue;
        std::fprintf(stderr, "\n\x7fwarning %s: %s; this is undefined behaviour, though LeetCode may let it pass\n",
                     *misuse.place.bytes != 0 ? misuse.place.bytes : submission, misuse.what.bytes);
    }
    std::fflush(stderr);
}

// UndefinedBehaviorSanitizer calls this before it prints its report.
extern "C" void __ubsan_on_report() {
    const char *kind, *message, *file;
    unsigned line, column;
    char* address;
    __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
    if (holds(file, submission)) die(kind, format("%s", message), format("%s:%u", submission, line));
    // A bad pointer inside the library says less than the misuse that led to it.
    const Text place = place_in(current_stack(), submission);
    const Misuse* cause = holds(message, "pointer") || holds(message, "address") ? misuse_at(place) : nullptr;
    if (cause != nullptr) die("library", cause->what, place);
    die(kind, format("%s", message), place);
}
