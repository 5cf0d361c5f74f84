//! `cpc16 pack`: a whole cartridge as one picture of a cassette.

use std::fs;
use std::path::PathBuf;

use clap::Args;

use super::check;
use crate::cartridge::path;
use crate::host::overwrite::{self, Output};
use crate::host::package::Package;
use crate::host::{files, terminal};
use crate::play::session::RunError;
use crate::share::{cassette, cassette_picture};

/// Pack a cartridge into one PNG that a friend can run
#[derive(Args)]
pub struct Pack {
    /// A path if there is one, or else the name of a bundled game
    cart: PathBuf,
    /// The picture to write
    #[arg(short, long, value_name = "F.png")]
    output: PathBuf,
    /// The frame of the game that the label shows
    #[arg(long, value_name = "N", default_value_t = cassette_picture::USUAL_FRAME)]
    frames: u32,
}

impl Pack {
    pub fn execute(self) -> Result<(), RunError> {
        let package = Package::open(&self.cart)?;
        let Package { cartridge, archive } = &package;
        check::refuse_errors(cartridge)?;
        let output = &self.output;
        package.protect(output)?;
        overwrite::check(output, Output::Cassette)?;
        if let Some(name) = archive.files.keys().find(|name| path::is_hidden(name)) {
            return Err(
                format!("{name} is hidden, and `unpack` would leave it out; rename it").into()
            );
        }
        let label = cassette_picture::of(cartridge, self.frames).map_err(check::failure)?;
        let png = cassette::write(&label, archive)?;
        fs::write(output, png).map_err(|error| files::cannot("write", output, &error))?;
        let names: String = archive.files.keys().map(|name| format!("  {name}\n")).collect();
        terminal::print(&format!("Packed into {}:\n{names}", output.display()));
        Ok(())
    }
}
