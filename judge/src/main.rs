//! The `judge` command.

#[global_allocator]
static ALLOCATOR: judge::Allocator = judge::Allocator;

fn main() {
    // Without a handler Ctrl-C still ends the judge, and its guardian then cleans up.
    let _ = ctrlc::set_handler(judge::interrupt);
    judge::exit(judge::run(std::env::args_os().skip(1)))
}
