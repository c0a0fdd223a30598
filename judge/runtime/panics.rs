//! Remembers the latest panic, so that it reaches the judge as a reply and not as printed text.

use std::backtrace::Backtrace;
use std::panic::{self, PanicHookInfo};
use std::sync::{Mutex, PoisonError};
use std::thread;

use crate::value::Value;
use crate::wire;

/// The most of a message that is worth sending.
const MAX_MESSAGE_CHARS: usize = 2000;

static LATEST: Mutex<Option<[Value; 3]>> = Mutex::new(None);

/// Records panics from now on. Those of other threads than this one are also printed as usual.
pub fn record() {
    let (serving, print) = (thread::current().id(), panic::take_hook());
    panic::set_hook(Box::new(move |info| {
        if thread::current().id() != serving {
            print(info);
        }
        *LATEST.lock().unwrap_or_else(PoisonError::into_inner) = Some(describe(info));
    }));
}

/// Writes the payload of a `Panicked` reply.
pub fn write_latest(out: &mut Vec<u8>, step: Option<usize>) {
    let latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner).take();
    let step = step.map_or(Value::Null, |step| Value::Int(step as i128));
    for value in
        latest.unwrap_or(["explicit panic".into(), Value::Null, Value::Null]).iter().chain([&step])
    {
        wire::write_value(out, value);
    }
}

fn describe(info: &PanicHookInfo) -> [Value; 3] {
    let payload = info.payload();
    let message = payload
        .downcast_ref::<&str>()
        .copied()
        .or_else(|| payload.downcast_ref::<String>().map(String::as_str));
    let message: String =
        message.unwrap_or("explicit panic").chars().take(MAX_MESSAGE_CHARS).collect();
    let place = match info.location() {
        Some(at) if !is_library(at.file()) => Some((at.file().to_owned(), at.line())),
        _ => first_frame_outside_library(),
    };
    match place {
        Some((file, line)) => [message.into(), file.into(), Value::Int(line.into())],
        None => [message.into(), Value::Null, Value::Null],
    }
}

/// Whether a file is the standard library's or the judge's, and so no use to the user as a place.
fn is_library(file: &str) -> bool {
    let file = file.replace('\\', "/");
    file.starts_with("/rustc/")
        || file.starts_with("/rust/deps/")
        || file.contains("<judge>/")
        || file.ends_with("__driver__.rs")
        || ["core", "alloc", "std"]
            .iter()
            .any(|name| file.contains(&format!("library/{name}/src/")))
}

/// Finds the caller of a library function that panicked. It needs a build with line tables, for
/// which the judge sets `RUST_LIB_BACKTRACE`.
fn first_frame_outside_library() -> Option<(String, u32)> {
    Backtrace::capture().to_string().lines().find_map(|frame| {
        let (place, _column) = frame.trim_start().strip_prefix("at ")?.rsplit_once(':')?;
        let (file, line) = place.rsplit_once(':')?;
        (file.ends_with(".rs") && !is_library(file))
            .then_some((file.to_owned(), line.parse().ok()?))
    })
}
