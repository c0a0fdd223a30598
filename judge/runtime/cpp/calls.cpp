// Prints the submission's own calls as a worker dies. Only a sanitized worker has this file.

#include <unwind.h>

#include <cctype>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string_view>

#include "checks.hpp"

extern "C" {
void __sanitizer_symbolize_pc(void* address, const char* format, char* out, size_t len);
void __sanitizer_set_death_callback(void (*callback)());
}

namespace {

// A deeper stack takes too long to walk, and part of one would give wrong counts.
constexpr size_t max_depth = size_t{1} << 19;

struct Site {
    std::uintptr_t address;
    size_t times;
};

// These are static, because a signal handler has little stack.
Site sites[256];
size_t site_count, depth;
char places[1 << 16];

// Ends the walk by setting `depth` past its limit, where the stack cannot be told whole.
_Unwind_Reason_Code count(_Unwind_Context* frame, void*) {
    int is_at_fault = 0;
    std::uintptr_t address = _Unwind_GetIPInfo(frame, &is_at_fault);
    // The sanitizer takes every address for one to return to, and looks just before it.
    if (is_at_fault) ++address;
    size_t at = 0;
    while (at < site_count && sites[at].address != address) ++at;
    if (at == sizeof sites / sizeof *sites) depth = max_depth;
    if (++depth > max_depth) return _URC_END_OF_STACK;
    if (at == site_count) sites[site_count++] = {address, 0};
    ++sites[at].times;
    return _URC_NO_REASON;
}

// The last name in a declaration that is inside no brackets.
std::string_view bare_name(std::string_view declaration) {
    std::string_view name = "?";
    int nesting = 0;
    for (size_t at = 0; at < declaration.size(); ++at) {
        size_t end = at;
        while (end < declaration.size() &&
               (std::isalnum(static_cast<unsigned char>(declaration[end])) || std::strchr("_~", declaration[end]))) {
            ++end;
        }
        const std::string_view word = declaration.substr(at, end - at);
        if (nesting == 0 && word == "operator") {
            const size_t stop = declaration.substr(end, 2) == "()" ? end + 2 : declaration.find_first_of("( ", end + 1);
            return declaration.substr(at, stop - at);
        }
        if (nesting == 0 && !word.empty() && word != "const" && word != "volatile") name = word;
        if (!word.empty()) at = end - 1;
        if (std::strchr("<([{", declaration[at])) ++nesting;
        if (std::strchr(">)]}", declaration[at])) --nesting;
    }
    return name;
}

// `place` is a function, a line and a file, with tabs between them.
void print(const char* place, size_t times) {
    const char* const line = std::strchr(place, '\t');
    if (line == nullptr || std::atoi(line) == 0) return;
    if (!std::strstr(line, "__submission__.cpp") && !std::strstr(line, "__adapter__.cpp")) return;
    const std::string_view name = bare_name({place, static_cast<size_t>(line - place)});
    std::fprintf(stderr, "\n\x7f" "call %zu\t%.*s%s\n", times, static_cast<int>(name.size()), name.data(), line);
}

// The sanitizer's own report holds only the innermost calls.
[[gnu::constructor(102)]] void print_after_reports() { __sanitizer_set_death_callback(judge_::print_calls); }

}  // namespace

void judge_::print_calls() {
    if (is_replay || depth > 0) return;
    _Unwind_Backtrace(count, nullptr);
    for (size_t at = 0; at < site_count && depth <= max_depth; ++at) {
        // One string for each inlined call, then an empty one.
        std::memset(places, 0, sizeof places);
        __sanitizer_symbolize_pc(reinterpret_cast<void*>(sites[at].address), "%f\t%l\t%s", places, sizeof places - 2);
        for (const char* place = places; *place != 0; place += std::strlen(place) + 1) print(place, sites[at].times);
    }
    std::fflush(stderr);
}
