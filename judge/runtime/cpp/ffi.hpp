// The functions of `ffi.rs`, and the few that join a driver to `main.cpp`.
//
// A name that a driver spells ends in `_` or starts with `judge_`, out of the way of macros.
#pragma once

#include <cstddef>
#include <cstdint>

namespace judge_ {

struct Call_;

// In a design problem, the index of the call under way. Otherwise it is negative.
extern long step;

#pragma GCC visibility push(default)
extern "C" {
[[noreturn]] void judge_serve(const std::size_t* numbers, std::size_t len, void (*handler)(Call_*));

void judge_begin_function(Call_*);
bool judge_wants(Call_*, std::size_t index);
std::size_t judge_begin_class(Call_*);
std::size_t judge_next_method(Call_*);
void judge_start(Call_*);
void judge_stop(Call_*);

std::size_t judge_take_len(Call_*);
bool judge_take_bool(Call_*);
std::int64_t judge_take_int(Call_*);
double judge_take_float(Call_*);
unsigned char judge_take_char(Call_*);
const char* judge_take_text(Call_*, std::size_t* len);
bool judge_is_list_next(Call_*);
void* judge_take_nodes(Call_*, void* (*create)(), void (*fill)(Call_*, void* node));
void* judge_take_link(Call_*);

void judge_put_null(Call_*);
void judge_put_len(Call_*, std::size_t);
void judge_put_bool(Call_*, bool);
void judge_put_int(Call_*, std::int64_t);
void judge_put_unsigned(Call_*, std::uint64_t);
void judge_put_float(Call_*, double);
void judge_put_text(Call_*, const char* bytes, std::size_t len);
void judge_put_nodes(Call_*, const void* root, std::size_t fields, void (*put)(Call_*, const void* node));
void judge_put_link(Call_*, const void* to);
}
#pragma GCC visibility pop

}  // namespace judge_

// Serves one request. The driver defines it.
void judge_handle(judge_::Call_*);
