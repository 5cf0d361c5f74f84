//! `cpc16 unpack`: the files inside a cassette.

use std::path::PathBuf;

use clap::Args;

use crate::cartridge::path::is_hidden;
use crate::host::{package, terminal};
use crate::play::session::RunError;

/// Write out the files of a packed cartridge, without overwriting any
#[derive(Args)]
pub struct Unpack {
    #[arg(value_name = "F.png")]
    cassette: PathBuf,
    /// The folder to write them in
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
}

impl Unpack {
    pub fn execute(self) -> Result<(), RunError> {
        let cannot_open = |reason| format!("cannot open {}: {reason}", self.cassette.display());
        let mut files = package::read_cassette(&self.cassette).map_err(cannot_open)?.files;
        for (name, _) in files.extract_if(.., |name, _| is_hidden(name)) {
            terminal::warn(format_args!("{name} is a hidden file, so it is left out"));
        }
        package::extract(&files, &self.output)?;
        let names: String = files.keys().map(|name| format!("  {name}\n")).collect();
        terminal::print(&format!("Unpacked into {}:\n{names}", self.output.display()));
        Ok(())
    }
}
