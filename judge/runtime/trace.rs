//! The submission's own calls at a crash. They can be found only in a build with line tables, for
//! which the judge sets `RUST_LIB_BACKTRACE`.

use std::alloc::{GlobalAlloc, Layout, System};
use std::backtrace::Backtrace;
use std::hint::black_box;
use std::io::{self, Write};
use std::mem::MaybeUninit;

use crate::os;
use crate::protocol::CALL_MARK;

/// A line that is being run, and how often it is on the stack.
pub struct Frame {
    pub function: String,
    pub file: String,
    pub line: u32,
    pub times: usize,
}

/// The frames outside the libraries, innermost first.
pub fn own_frames() -> Vec<Frame> {
    read(&Backtrace::capture().to_string())
}

/// Tells the judge of them.
pub fn print(frames: &[Frame]) {
    for Frame { function, file, line, times } in frames {
        // A submission may have closed the stream, and its crash is reported all the same.
        let _ = writeln!(io::stderr(), "{CALL_MARK}{times}\t{function}\t{line}\t{file}");
    }
}

/// Has this thread's frames printed at an abort, which is how a stack overflow ends.
pub fn print_at_abort() {
    extern "C" fn on_abort(_signal: i32) {
        print(&own_frames());
    }
    if std::env::var_os("RUST_LIB_BACKTRACE").is_some() {
        os::handle_abort(on_abort);
    }
}

/// Whether a file is the standard library's or the judge's, and so no use to the user as a place.
pub fn is_library(file: &str) -> bool {
    let file = file.replace('\\', "/");
    file.starts_with("/rustc/")
        || file.starts_with("/rust/deps/")
        || file.contains("<judge>/")
        || file.ends_with("__driver__.rs")
        || ["core", "alloc", "std"]
            .iter()
            .any(|name| file.contains(&format!("library/{name}/src/")))
}

/// A backtrace has a line for each function, and then one for its place if that is known.
fn read(backtrace: &str) -> Vec<Frame> {
    let (mut frames, mut function) = (Vec::<Frame>::new(), "");
    for text in backtrace.lines().map(str::trim_start) {
        let Some((file, line)) = place(text) else {
            function = text;
            continue;
        };
        let name = bare_name(function);
        let is_same = |it: &&mut Frame| it.line == line && it.file == file && it.function == name;
        if let Some(frame) = frames.iter_mut().find(is_same) {
            frame.times += 1;
        } else if file.ends_with(".rs") && !is_library(file) && !is_downloaded(file) {
            frames.push(Frame { function: name.into(), file: file.into(), line, times: 1 });
        }
    }
    frames
}

fn place(text: &str) -> Option<(&str, u32)> {
    let (place, _column) = text.strip_prefix("at ")?.rsplit_once(':')?;
    let (file, line) = place.rsplit_once(':')?;
    Some((file, line.parse().ok()?))
}

fn is_downloaded(file: &str) -> bool {
    file.replace('\\', "/").contains("/registry/src/")
}

/// The last name in a path that is not inside angle brackets.
fn bare_name(path: &str) -> &str {
    let (mut depth, mut name) = (0, "");
    for part in path.split_inclusive(['<', '>', ':', ' ']) {
        let word = part.trim_end_matches(['<', '>', ':', ' ']);
        if depth == 0 && !word.is_empty() {
            name = word;
        }
        depth += i32::from(part.ends_with('<'));
        depth -= i32::from(part.ends_with('>') && !part.ends_with("->"));
    }
    if name.starts_with('{') { "a closure" } else { name }
}

/// The system's allocator, except that the stack overflows just before a call of it, and not
/// inside one. Finding the frames allocates, and would wait for ever for the allocator's lock.
pub struct ProbingAllocator;

#[inline(never)]
fn probe_stack() {
    black_box(&mut MaybeUninit::<[u8; 16 << 10]>::uninit());
}

// SAFETY: every call is passed on to the system's allocator as it is.
unsafe impl GlobalAlloc for ProbingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        probe_stack();
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        probe_stack();
        // SAFETY: the caller's promise.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        probe_stack();
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(block, layout) }
    }
}

#[test]
fn a_function_goes_by_its_last_name() {
    for (path, name) in [
        ("12: worker::<impl worker::__prelude::Solution>::two_sum", "two_sum"),
        ("<worker::Trie as core::ops::Drop>::drop", "drop"),
        ("3: walk<alloc::vec::Vec<i32>, fn(i32) -> bool>", "walk"),
        ("worker::walk::<i32>", "walk"),
        ("4: worker::walk::{{closure}}", "a closure"),
        ("{closure#0}<i32>", "a closure"),
    ] {
        assert_eq!(bare_name(path), name);
    }
}
