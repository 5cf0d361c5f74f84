//! `cpc16 completions`: teaches a shell the commands and flags.

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Arguments;
use crate::host::terminal;
use crate::play::session::RunError;

/// Print a script that completes cpc16's commands and flags in a shell
#[derive(Args)]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn execute(self) -> Result<(), RunError> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "cpc16", &mut script);
        terminal::print(&String::from_utf8_lossy(&script));
        Ok(())
    }
}
