//! `cpc16 manpage`: the manual pages, for the release archive and for packagers.

use std::path::PathBuf;

use clap::{Args, CommandFactory};

use super::Arguments;
use crate::host::files;
use crate::play::session::RunError;

/// Write a manual page for cpc16, and one for each command
#[derive(Args)]
pub struct Manpage {
    /// An existing folder
    folder: PathBuf,
}

impl Manpage {
    pub fn execute(self) -> Result<(), RunError> {
        let written = clap_mangen::generate_to(Arguments::command(), &self.folder);
        Ok(written.map_err(|error| files::cannot("write in", &self.folder, &error))?)
    }
}
