//! The names that the user's files are compiled under.

pub const ROOT_FILE: &str = "__submission__.cpp";
pub const ADAPTER_FILE: &str = "__adapter__.cpp";
pub const PREFACE_FILE: &str = "__preface__.hpp";
