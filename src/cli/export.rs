//! `cpc16 export`: a game as a program of its own, and that program's command line.

use std::path::PathBuf;

use clap::{Args, Command, FromArgMatches};

use super::check;
use super::run::Flags;
use crate::cartridge::Cartridge;
use crate::host::{executable, package, terminal};
use crate::play::session::RunError;

/// Make one executable that starts straight into a game
#[derive(Args)]
pub struct Export {
    /// A path if there is one, or else the name of a bundled game
    cart: PathBuf,
    /// The executable to write, for this kind of computer
    #[arg(short, long, value_name = "PROGRAM")]
    output: PathBuf,
}

impl Export {
    pub fn execute(self) -> Result<(), RunError> {
        let cartridge = Cartridge::open(&self.cart)?;
        check::refuse_errors(&cartridge)?;
        package::protect_file(&self.cart, &self.output)?;
        package::protect(&cartridge, &self.output)?;
        executable::write(&self.output, cartridge.archive())?;
        terminal::print(&format!("Exported to {}\n", self.output.display()));
        Ok(())
    }
}

/// Runs the game inside an exported program, which takes the flags of `run`.
pub fn run_own(cartridge: Cartridge) -> Result<(), RunError> {
    let command = Flags::augment_args(Command::new("cpc16")).about(cartridge.title().to_owned());
    let flags =
        Flags::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit());
    flags.run(Some(cartridge.into()))
}
