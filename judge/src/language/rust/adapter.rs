//! The driver for a submission's entry, or for the adapter that stands before it.

use super::driver::{self, ADAPTER_FILE};
use super::functions::{read_function, signature};
use super::rustc::Unit;
use super::syntax::{self, reads_files};
use crate::build::Built;
use crate::language::source::Source;
use crate::language::{Order, check_supported, missing_function};
use crate::model::Shape;

/// Appends to `unit` the driver that `order` needs, and gives what its requests call.
pub fn add_driver(unit: &mut Unit, order: Order) -> Built<Shape> {
    let Some(path) = order.adapter else {
        unit.driver += &driver::for_entry(order.entry);
        return Ok(order.entry.served());
    };
    let source = Source::read(path, &super::Rust)?;
    let wanted = "pub fn adapt(<a case's arguments>) -> T";
    let adapt = syntax::parse(&source.text, |file| read_function(file, "adapt", signature))
        .map_err(|unparsed| unparsed.error(path, ""))?
        .ok_or_else(|| missing_function("adapt", wanted, path))?;
    check_supported(&adapt.name, adapt.types(), path)?;
    unit.driver += &driver::for_adapter(&adapt);
    unit.modules.push((ADAPTER_FILE, format!("{}\nuse super::*;\n", source.text)));
    if reads_files(&source) {
        unit.key = unit.key.clone().never_reused();
    }
    unit.names = unit.names.clone().with(ADAPTER_FILE, path);
    Ok(Shape::Function(adapt))
}
