//! `judge completions SHELL`

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, reporting};
use crate::Status;
use crate::report::{Format, Outputs, Script};

const EXAMPLES: &str = "\
Examples:
  source <(judge completions bash)              in ~/.bashrc
  source <(judge completions zsh)               in ~/.zshrc, after compinit
  judge completions fish > ~/.config/fish/completions/judge.fish
  judge completions powershell | Out-String | Invoke-Expression";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell that is to read the script
    shell: Shell,

    /// The form of the report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> Status {
    reporting(Outputs { format: args.format, ..Outputs::default() }, |report| {
        let mut script = Vec::new();
        clap_complete::generate(args.shell, &mut Cli::command(), "judge", &mut script);
        report.show(&Script(&String::from_utf8_lossy(&script)));
        Ok(())
    })
}
