//! A submission that is one `.rs` file, exactly as it would be pasted into LeetCode.

use std::path::Path;

use super::rustc::{ROOT_FILE, Unit};
use super::syntax::{self, Unparsed};
use super::toolchain::Toolchain;
use super::{adapter, debugger, driver, outline, outside};
use crate::build::{BuildContext, Built, Key, Profile, Program, SourceNames};
use crate::error::{Error, Place, Result};
use crate::language::source::Source;
use crate::language::{Launch, Order, Session, Submission};
use crate::model::Shape;
use crate::model::variety::{self, Variety};
use crate::submission::Outline;

pub struct File {
    pub(super) source: Source,
    outline: Outline,
    unparsed: Option<Unparsed>,
}

impl File {
    pub fn open(path: &Path) -> Result<Self> {
        Ok(Self::open_and_find(path, |_| None::<()>)?.0)
    }

    /// Also gives what `find` finds in the file's syntax, so that it is parsed only once.
    pub(super) fn open_and_find<T: Send>(
        path: &Path,
        find: impl FnOnce(&syn::File) -> Option<T> + Send,
    ) -> Result<(Self, Option<T>)> {
        let mut source = Source::read(path, &super::Rust)?;
        let read = |file: &syn::File| (outline::of_file(file), syntax::own_mains(file), find(file));
        let (mut outline, unparsed, found) = match syntax::parse(&source.text, read) {
            Ok((outline, mains, found)) => {
                mains.into_iter().for_each(|name| source.retire_main(name.start));
                (outline, None, found)
            }
            Err(unparsed) => {
                let words = source.words().map(|(word, _)| word.to_owned()).collect();
                let naming = outline::empty().naming;
                (Outline { words, naming, ..Outline::default() }, Some(unparsed), None)
            }
        };
        outline.variety = Variety::in_text(&source.text);
        Ok((Self { source, outline, unparsed }, found))
    }

    pub(super) fn unit(&self, driver: &str, profile: Profile) -> Unit {
        let key = Key::new("file");
        Unit {
            root: self.source.text.clone(),
            driver: driver.into(),
            modules: Vec::new(),
            names: SourceNames::default().with(ROOT_FILE, &self.source.path),
            profile,
            is_optimised: true,
            libraries: Vec::new(),
            key: if syntax::reads_files(&self.source) { key.never_reused() } else { key },
        }
    }

    /// The file with the driver that `order` needs, and what that worker's requests call.
    pub(super) fn unit_for(&self, order: Order) -> Built<(Unit, Shape)> {
        let mut unit = self.unit("", order.profile);
        let shape = adapter::add_driver(&mut unit, order)?;
        unit.driver +=
            &driver::prelude("", &[order.entry.structures(), shape.structures()].concat());
        Ok((unit, shape))
    }

    pub(super) fn build_unit(
        &self,
        context: &BuildContext,
        unit: Unit,
        shape: Shape,
    ) -> Built<Program> {
        let (unit, toolchain) = self.with_libraries(context, unit)?;
        unit.build(context, &toolchain, shape).map_err(|it| self.source.rewrites.undo_in(it))
    }

    /// `unit` with the crates that the file uses, and the compiler for it.
    fn with_libraries(&self, context: &BuildContext, unit: Unit) -> Built<(Unit, Toolchain)> {
        self.source.check()?;
        let (used, toolchain) = (outside::used_by(&self.source), Toolchain::in_use(context)?);
        let libraries = used.iter().map(|used| used.library(context, &toolchain)).collect();
        Ok((Unit { libraries, ..unit }, toolchain))
    }

    /// As [`Submission::check`], with more in the prelude.
    pub(super) fn check_with(&self, context: &BuildContext, imports: &str) -> Built<()> {
        let prelude = driver::prelude(imports, &variety::shown_in(&self.source.text));
        let (unit, toolchain) =
            self.with_libraries(context, self.unit(&prelude, Profile::Standard))?;
        unit.check(context, &toolchain).map_err(|it| self.source.rewrites.undo_in(it))?;
        self.unparsed.as_ref().map_or(Ok(()), |unparsed| {
            let message = format!("the compiler accepts this, but the judge cannot read it ({}); write it another way", unparsed.message);
            Err(Error::input(message).at(Place::line(&self.source.path, unparsed.line)).into())
        })
    }
}

impl Submission for File {
    fn source(&self) -> &Source {
        &self.source
    }

    fn outline(&self) -> &Outline {
        &self.outline
    }

    fn check(&self, context: &BuildContext) -> Built<()> {
        self.check_with(context, "")
    }

    fn build(&self, context: &BuildContext, order: Order) -> Built<Program> {
        let (unit, shape) = self.unit_for(order)?;
        self.build_unit(context, unit, shape)
    }

    fn debug(&self, context: &BuildContext, session: Session) -> Result<Launch> {
        debugger::native(self.path(), &Toolchain::in_use(context)?, session)
            .launch(context, session)
    }
}
