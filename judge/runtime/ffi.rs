//! The runtime as C functions, for C++ drivers. `cpp/ffi.hpp` declares them.

use std::sync::OnceLock;

use crate::call::{Call, unexpected};
use crate::nodes::{Address, Given};
use crate::wire::Token;

type Visit = extern "C" fn(&mut Call, Address);

/// Exports functions whose first argument is the call that the handler was given.
macro_rules! export {
    ($(fn $name:ident($call:ident $(, $argument:ident: $type:ty)*) $(-> $result:ty)? $body:block)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($call: &mut Call $(, $argument: $type)*) $(-> $result)? $body
    )*};
}

export! {
    fn judge_begin_function(call) { call.begin_function() }
    fn judge_wants(call, index: usize) -> bool { call.wants(index) }
    fn judge_begin_class(call) -> usize { call.begin_class() }
    fn judge_next_method(call) -> usize { call.next_method() }
    fn judge_start(call) { call.start() }
    fn judge_stop(call) { call.stop() }

    fn judge_take_len(call) -> usize { call.take_len() }
    fn judge_take_bool(call) -> bool { call.take_bool() }
    // An unsigned number keeps its bits, and the driver casts it back.
    fn judge_take_int(call) -> i64 { call.take_int() as i64 }
    fn judge_take_float(call) -> f64 { call.take_float() }
    fn judge_take_char(call) -> u8 {
        let bytes = call.take_text().as_bytes();
        if bytes.len() > 1 {
            call.flaw = Some("the input has a character that is not ASCII, which a `char` cannot hold");
        }
        bytes.first().copied().unwrap_or_else(|| unexpected("a character"))
    }
    fn judge_take_text(call, len: &mut usize) -> *const u8 {
        let text = call.take_text();
        *len = text.len();
        text.as_ptr()
    }
    fn judge_is_list_next(call) -> bool { call.is_list_next() }
    fn judge_take_nodes(call, create: extern "C" fn() -> Address, fill: Visit) -> Address {
        let mut chosen = std::ptr::null();
        call.take_nodes(
            &|| Given { address: create(), owner: None },
            &|call, node| {
                let address = call.nodes.given[node].address;
                fill(call, address);
            },
            &mut |node| chosen = node.address,
        );
        chosen
    }
    fn judge_take_link(call) -> Address {
        call.take_link().map_or(std::ptr::null(), |node| node.address)
    }

    fn judge_put_null(call) { call.put_null() }
    fn judge_put_len(call, len: usize) { call.put_len(len) }
    fn judge_put_bool(call, flag: bool) { call.put_token(Token::Bool(flag)) }
    fn judge_put_int(call, int: i64) { call.put_token(Token::Int(int.into())) }
    fn judge_put_unsigned(call, int: u64) { call.put_token(Token::Int(int.into())) }
    fn judge_put_float(call, float: f64) { call.put_token(Token::Float(float)) }
    fn judge_put_nodes(call, root: Address, fields: usize, put: Visit) {
        call.put_nodes(root, fields, &|call, node| put(call, node));
    }
    fn judge_put_link(call, to: Address) { call.put_link(to) }
}

/// # Safety
///
/// `bytes` is not null, and `len` bytes can be read there.
#[unsafe(no_mangle)]
unsafe extern "C" fn judge_put_text(call: &mut Call, bytes: *const u8, len: usize) {
    // SAFETY: the caller's promise.
    call.put_token(Token::Text(unsafe { std::slice::from_raw_parts(bytes, len) }));
}

/// As [`crate::serve`]. A library cannot see the process's arguments on every system, so the
/// caller passes them in.
///
/// # Safety
///
/// `numbers` is not null, and `len` of them can be read there.
#[unsafe(no_mangle)]
unsafe extern "C" fn judge_serve(
    numbers: *const usize,
    len: usize,
    handler: extern "C" fn(&mut Call),
) -> ! {
    static HANDLER: OnceLock<extern "C" fn(&mut Call)> = OnceLock::new();
    HANDLER.get_or_init(|| handler);
    // SAFETY: the caller's promise.
    let numbers = unsafe { std::slice::from_raw_parts(numbers, len) };
    crate::serve::serve_with(numbers, |call| HANDLER.wait()(call))
}
