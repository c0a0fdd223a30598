//! Builds the workers of many problems' own files in one call of the compiler, which takes a third
//! of the time that a call for each does.
//!
//! Each worker becomes a module of one program. That program is then put into the cache as each of
//! the workers, and learns which one to be from the name of the entry that it was started in. It is
//! still a process of its own, under its own limits.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use super::cases_file::{self, Role};
use super::file::File;
use super::rustc::{ROOT_FILE, Unit, WARNINGS, WORKER, joined};
use super::toolchain::Toolchain;
use super::{outside, runtime};
use crate::build::{BuildContext, BuildRecipe, Built, Profile, executable};
use crate::error::While;
use crate::language::{Order, Submission, adapter};
use crate::problem::{Input, Problem};
use crate::submission;

/// A larger bundle is hardly quicker for each member, and every member's cache entry holds all of it.
const MAX_MEMBERS: usize = 40;
/// With these words a file can reach past its own module: it can replace the allocator, or export a
/// symbol that stands in for the C library's.
const FAR_REACHING_WORDS: [&str; 2] = ["global_allocator", "unsafe"];

const MAIN: &str = r#"fn main() {
    let program = std::path::PathBuf::from(std::env::args_os().next().unwrap());
    let entry = program.parent().and_then(|entry| entry.file_name()).unwrap();
    MEMBERS.iter().find(|(name, _)| entry == *name).unwrap().1()
}
"#;

/// A worker that can be built in a bundle.
pub struct Member(Unit);

impl Member {
    /// The worker that makes the generated cases of this file.
    pub fn of_generator(path: &Path) -> Option<Self> {
        let (file, plan) = cases_file::open(rust_file(path)?, Role::Cases).ok()?;
        plan.filter(|_| can_join(&file)).map(|plan| Self(plan.unit(&file)))
    }

    /// The worker of the problem's reference, for inputs such as these.
    pub fn of_reference(problem: &Problem, inputs: &[&Input]) -> Option<Self> {
        let file = File::open(rust_file(problem.settings.reference()?)?).ok().filter(can_join)?;
        let order = Order {
            entry: &submission::entry(file.outline(), problem, inputs).ok()?,
            adapter: adapter(file.language(), problem),
            profile: Profile::Standard,
            limits: problem.settings.limits,
        };
        file.unit_for(order).ok().map(|(unit, _)| Self(unit))
    }
}

fn rust_file(path: &Path) -> Option<&Path> {
    path.extension().is_some_and(|extension| extension == "rs").then_some(path)
}

/// A file that uses an outside crate must be built alone.
fn can_join(file: &File) -> bool {
    outside::used_by(&file.source).is_empty()
}

/// The recipes of workers that are compiled with the same flags.
pub struct Bundle(Vec<BuildRecipe>);

impl Bundle {
    /// Shares out the members that the cache lacks.
    pub fn share_out(context: &BuildContext, members: &[Member]) -> Built<Vec<Self>> {
        let (toolchain, mut bundles) = (Toolchain::in_use(context)?, Vec::new());
        for is_optimised in [true, false] {
            let recipes: Vec<BuildRecipe> = (members.iter().map(|Member(unit)| unit))
                .filter(|unit| unit.is_optimised == is_optimised && keeps_to_itself(unit))
                .map(|unit| unit.worker_recipe(context, &toolchain))
                .filter(|recipe| !recipe.place(context).exists())
                .collect();
            bundles.extend(recipes.chunks(MAX_MEMBERS).map(|recipes| Self(recipes.to_vec())));
        }
        Ok(bundles)
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// Puts every member into the cache, or none if one of them does not compile.
    pub fn build(&self, context: &BuildContext) -> Built<()> {
        runtime::rlib(&Toolchain::in_use(context)?).build_own(context)?;
        // Other bundles keep the cores busy, so splitting this one's code would only add work.
        let mut rustc = self.0[0].steps()[0].clone().arg("-Ccodegen-units=1");
        let mut root = String::new();
        let (folder, mut table) = (context.cache.scratch()?, String::new());
        for (index, recipe) in self.0.iter().enumerate() {
            let name = recipe.key().name();
            recipe.write_files(context, &folder.path().join(index.to_string()))?;
            // A panic then names a file of the cache, whose folder no report shows. The folders
            // must differ: the compiler takes files with the same name for one.
            rustc =
                rustc.arg(joined(&format!("--remap-path-prefix={index}="), &recipe.place(context)));
            let _ = writeln!(root, "#[path = \"{index}/{ROOT_FILE}\"] mod member{index};");
            let _ = writeln!(table, "({name:?}, member{index}::main),");
        }
        let _ = write!(root, "const MEMBERS: &[(&str, fn())] = &[\n{table}];\n{MAIN}");
        context.cache.write(&folder.path().join(ROOT_FILE), root)?;
        rustc.run(context, folder.path())?.or_compile_error()?;

        let worker = executable(WORKER);
        let fill = |entry: &Path| {
            fs::hard_link(folder.path().join(&worker), entry.join(&worker))
                .while_trying("put a worker into the cache")?;
            Ok(context.cache.write(&entry.join(WARNINGS), "")?)
        };
        self.0.iter().try_for_each(|recipe| recipe.build_with(context, fill).map(drop))
    }
}

fn keeps_to_itself(unit: &Unit) -> bool {
    let mut texts = unit.modules.iter().map(|(_, text)| text).chain([&unit.root]);
    !texts.any(|text| FAR_REACHING_WORDS.iter().any(|word| text.contains(word)))
}
