//! The languages. Each reads an outline, writes a driver and names a compiler call; no other
//! part of the judge knows which one ran.

pub mod cpp;
pub mod rust;
mod source;

use std::path::Path;

use crate::build::{BuildContext, Built, Profile, Program};
use crate::error::{Error, Result};
use crate::model::{Shape, Type, paths};
use crate::problem::Problem;
use crate::submission::Outline;

/// Code to be judged, read once: a later save does not change it.
pub trait Submission: Send + Sync {
    fn path(&self) -> &Path;

    fn outline(&self) -> &Outline;

    /// The extensions of the adapters that it can be built with.
    fn adapter_extensions(&self) -> &'static [&'static str];

    /// Compiles it with no driver. Where the judge cannot make sense of a submission, the
    /// compiler's diagnostics are the better explanation.
    fn check(&self, context: &BuildContext) -> Built<()>;

    fn build(&self, context: &BuildContext, order: Order) -> Built<Program>;
}

/// What to build.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub entry: &'a Shape,
    pub adapter: Option<&'a Path>,
    pub profile: Profile,
}

/// As [`open`], for one of a problem's `solutions`.
pub fn open_solution(
    path: &Path,
    problem: &Problem,
    context: &BuildContext,
) -> Result<Box<dyn Submission>> {
    if !path.exists() {
        let message = format!(
            "`solutions` leads to {}, which does not exist; paths are relative to this file",
            path.display()
        );
        return Err(Error::input(message).in_file(&problem.file()));
    }
    open(path, context)
}

/// Reads a submission in whichever language its path implies.
pub fn open(path: &Path, context: &BuildContext) -> Result<Box<dyn Submission>> {
    let path = &paths::for_display(path);
    match paths::extension(path).as_str() {
        _ if path.is_dir() => Ok(Box::new(rust::Crate::open(path, context)?)),
        "rs" => Ok(Box::new(rust::File::open(path)?)),
        extension if cpp::EXTENSIONS.contains(&extension) => Ok(Box::new(cpp::File::open(path)?)),
        _ if !path.exists() => {
            Err(Error::input("there is no such file or folder; check the path").in_file(path))
        }
        _ => Err(Error::input(
            "a submission is a .rs file, a .cpp file or a Cargo crate's folder; rename it, or name one of those",
        )
        .in_file(path)),
    }
}

/// Refuses a function of a problem's own file, such as an adapter, whose types no case can hold.
fn check_supported<'a>(
    function: &str,
    mut types: impl Iterator<Item = &'a Type>,
    path: &Path,
) -> Result<()> {
    let Some(kind) = types.find(|kind| !kind.is_supported()) else { return Ok(()) };
    let message = format!(
        "`{function}` uses the type `{kind}`, which a case cannot hold; use the types that submissions use"
    );
    Err(Error::input(message).in_file(path))
}
