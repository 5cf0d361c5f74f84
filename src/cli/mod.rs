//! The command line, with one file for each command.
//!
//! The exit status is 0 when all is well, 1 when the program has an error or fails its script, and
//! 2 for wrong usage or a file that cannot be read or written.

mod check;
mod completions;
mod dap;
mod edit;
mod export;
mod fmt;
pub mod framing;
mod help;
mod import;
mod list;
mod lsp;
mod manpage;
mod new;
mod pack;
mod prompt;
mod run;
mod test;
mod unpack;

use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::host::{executable, interrupt, terminal};
use crate::play::session::RunError;
use crate::wording::nearest;

/// A fantasy console in the manner of the Amstrad CPC.
///
/// With no arguments it opens the launcher. `cpc16 CART` is short for `cpc16 run CART`.
#[derive(Parser)]
#[command(name = "cpc16", version, args_conflicts_with_subcommands = true)]
#[command(disable_help_subcommand = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    run: run::Run,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Run),
    List(list::List),
    New(new::New),
    Edit(edit::Edit),
    Check(check::Check),
    Test(test::Test),
    Pack(pack::Pack),
    Unpack(unpack::Unpack),
    Export(export::Export),
    Import(import::Import),
    Fmt(fmt::Fmt),
    Prompt(prompt::Prompt),
    Help(help::Help),
    Lsp(lsp::Lsp),
    Dap(dap::Dap),
    Completions(completions::Completions),
    #[command(hide = true)]
    Manpage(manpage::Manpage),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let outcome = execute();
    interrupt::give_way();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(RunError::Program) => ExitCode::from(1),
        Err(RunError::Usage(message)) => {
            terminal::tell(format_args!("error: {message}"));
            ExitCode::from(2)
        }
    }
}

fn execute() -> Result<(), RunError> {
    if let Some(cartridge) = executable::own_cartridge() {
        return export::run_own(cartridge?);
    }
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return Err(misspelt_command().unwrap_or_else(|| error.exit()).into()),
    };
    match arguments.command.unwrap_or(Command::Run(arguments.run)) {
        Command::Run(command) => command.execute(),
        Command::List(command) => command.execute(),
        Command::New(command) => command.execute(),
        Command::Edit(command) => command.execute(),
        Command::Check(command) => command.execute(),
        Command::Test(command) => command.execute(),
        Command::Pack(command) => command.execute(),
        Command::Unpack(command) => command.execute(),
        Command::Export(command) => command.execute(),
        Command::Import(command) => command.execute(),
        Command::Fmt(command) => command.execute(),
        Command::Prompt(command) => command.execute(),
        Command::Help(command) => command.execute(),
        Command::Lsp(command) => command.execute(),
        Command::Dap(command) => command.execute(),
        Command::Completions(command) => command.execute(),
        Command::Manpage(command) => command.execute(),
    }
}

/// The parser takes such a word for a cartridge, and would blame the words after it.
fn misspelt_command() -> Option<String> {
    let word = std::env::args_os().nth(1)?.into_string().ok()?;
    let console = Arguments::command();
    let meant = nearest(&word, console.get_subcommands().map(|it| it.get_name()), 1)?;
    let is_slip = meant != word && !Path::new(&word).exists();
    is_slip.then(|| format!("there is no command `{word}`; did you mean `{meant}`?"))
}
