//! `cpc16 check`: every mistake in a program, without running it.

use std::path::PathBuf;

use clap::Args;

use crate::basic::diagnostic::Report;
use crate::cartridge::Cartridge;
use crate::console;
use crate::host::{open, terminal};
use crate::play::session::RunError;

/// Report the mistakes in a cartridge or listing without running it
#[derive(Args)]
pub struct Check {
    /// A path if there is one, or else the name of a bundled game
    cart: PathBuf,
    /// The file to check, on a disc image
    #[arg(long, value_name = "FILE-ON-DISC", allow_hyphen_values = true)]
    start: Option<String>,
}

impl Check {
    pub fn execute(self) -> Result<(), RunError> {
        let report = console::check(&open::open(&self.cart, self.start.as_deref())?.cartridge);
        if !report.diagnostics.is_empty() {
            terminal::tell(&report);
        }
        if report.has_errors() { Err(RunError::Program) } else { Ok(()) }
    }
}

/// Fails for a cartridge that cannot start. A listing can, whatever its mistakes.
pub fn refuse_errors(cartridge: &Cartridge) -> Result<(), RunError> {
    let report = cartridge.listing().is_none().then(|| console::check(cartridge));
    report.filter(Report::has_errors).map(failure).map_or(Ok(()), Err)
}

pub fn failure(report: Report) -> RunError {
    terminal::tell(report);
    RunError::Program
}
