// A worker's `main`, and what it prints as it dies. It is compiled once, without the sanitizer.

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "checks.hpp"
#include "ffi.hpp"

long judge_::step = -1;
bool judge_::is_replay;

using judge_::say_last_words;

namespace {

// The stack's size, then the inherited files.
std::size_t numbers[8];

// `cout` has a buffer of its own after `sync_with_stdio(false)`.
void flush_output() {
    std::cout.flush();
    std::clog.flush();
    std::fflush(stdout);
    std::fflush(stderr);
}

// Runs before the submission's static initialisers. From here on, a death is the submission's.
[[gnu::constructor(101)]] void mark_beginning() {
    if (std::FILE* mark = std::fopen("begun", "w")) std::fclose(mark);
}

#ifdef _WIN32
void watch_for_crashes() {}
#else
std::uintptr_t stack_top;

void on_crash(int signal, siginfo_t* about, void*) {
    // A frame that overflows can start well beyond the end of the stack.
    const std::size_t reach = numbers[0] + (std::size_t{16} << 20);
    const bool is_in_stack = stack_top - reinterpret_cast<std::uintptr_t>(about->si_addr) < reach;
    say_last_words(signal == SIGABRT  ? "ABRT"
                   : signal == SIGFPE ? "FPE"
                   : signal == SIGILL ? "ILL"
                   : is_in_stack      ? "stack-overflow"
                                      : "SEGV");
    std::raise(signal);
}

// Handles the signals that no sanitizer does. It must run on the thread that serves.
void watch_for_crashes() {
    if (stack_top != 0) return;
    stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    static char spare[1 << 17];
    stack_t stack{};
    if (sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE)) {
        stack.ss_sp = spare;
        stack.ss_size = sizeof spare;
        stack.ss_flags = 0;
        sigaltstack(&stack, nullptr);
    }
    for (const int signal : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV}) {
        struct sigaction action {};
        if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_DFL) {
            action.sa_sigaction = on_crash;
            action.sa_flags = static_cast<int>(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND);
            sigaction(signal, &action, nullptr);
        }
    }
}
#endif

void handle(judge_::Call_* call) noexcept {
    if (!judge_::is_replay) watch_for_crashes();
    judge_handle(call);
    flush_output();
#ifdef JUDGE_SANITIZED
    if (!judge_::is_replay) judge_::print_warnings();
#endif
}

}  // namespace

void judge_::say_last_words(const char* cause) {
    flush_output();
    if (!is_replay) std::fprintf(stderr, "\n\x7fjudge %ld %s\n", step, cause);
}

// The sanitizer calls this before it prints its report.
extern "C" void __asan_on_error() { say_last_words("sanitizer"); }

int main(int count, char** arguments) {
    // Whole lines then survive a time-out.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    std::size_t len = 0;
    for (int at = 1; at < count && len < sizeof numbers / sizeof *numbers; ++at) {
        numbers[len++] = std::strtoull(arguments[at], nullptr, 10);
    }
    judge_::is_replay = len == 1;
    judge_::judge_serve(numbers, len, handle);
}
