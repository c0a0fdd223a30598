//! The functions of a problem's own Rust files.

use super::aliases::Aliases;
use super::syntax;
use crate::model::{Signature, Type};

/// What `read` makes of the file's free function `name`, if it has one.
pub fn read_function<T>(
    file: &syn::File,
    name: &str,
    read: impl FnOnce(&syn::Signature, &Aliases) -> T,
) -> Option<T> {
    Some(read(syntax::free_functions(file, name).next()?, &Aliases::of(&file.items)))
}

pub fn signature(syntax: &syn::Signature, aliases: &Aliases) -> Signature {
    let mut signature = aliases.signature(syntax);
    for kind in
        signature.params.iter_mut().map(|param| &mut param.kind).chain([&mut signature.returns])
    {
        *kind = with_values(kind.clone());
    }
    signature
}

/// In these files `Value` and `Tree` are the library's. In a submission they would be the user's own.
pub fn with_values(kind: Type) -> Type {
    match kind {
        Type::Vec(item) => Type::vec(with_values(*item)),
        _ if is_named(&kind, "Value") || is_named(&kind, "Tree") => Type::Any,
        other => other,
    }
}

/// Whether this is the library's type of that name.
pub fn is_named(kind: &Type, name: &str) -> bool {
    matches!(kind, Type::Unsupported(path) if path.rsplit("::").next() == Some(name))
}
