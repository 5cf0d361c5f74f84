//! `cpc16 edit`: opens a cartridge in the studio.

use std::path::{Path, PathBuf};

use clap::Args;

use super::new::title_of;
use super::run::Flags;
use crate::cartridge::{LARGEST, MAIN};
use crate::host::driver::seed_or_random;
use crate::host::folder::{DiskFolder, names_in};
use crate::host::studio::Subject;
use crate::host::{files, open, package};
use crate::play::recording;
use crate::play::session::RunError;
use crate::play::studio::{NewCartridge, is_text};

/// Draw, map, compose and code in the studio
#[derive(Args)]
pub struct Edit {
    /// A folder or a .bas file. A bundled game or a cassette is first copied to your cartridges;
    /// an empty folder, or no CART, starts a blank one
    cart: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags,
}

impl Edit {
    pub fn execute(self) -> Result<(), RunError> {
        let subject = match &self.cart {
            Some(cart) => subject(cart)?,
            None => Subject::New(NewCartridge::blank()),
        };
        self.flags.edit(subject)
    }
}

/// Source is not loaded as a cartridge first, for it must open whatever is wrong with it.
fn subject(path: &Path) -> Result<Subject, String> {
    if path.is_dir() && names_in(path).is_empty() {
        let mut blank = NewCartridge::blank();
        blank.title = title_of(path);
        package::extract(&blank.files(seed_or_random(None)), path)?;
    }
    let main = match path.is_dir() {
        true => path.join(DiskFolder::new(path).locate(MAIN).file_name().unwrap_or_default()),
        false => path.into(),
    };
    let bytes = main.is_file().then(|| files::read(&main, LARGEST).ok()).flatten();
    if bytes.is_some_and(|bytes| is_text(&bytes) && !recording::is_recording(&bytes)) {
        return Ok(Subject::Source(main));
    }
    let cartridge = open::open(path, None)?.cartridge;
    if !cartridge.archive().files.get(cartridge.main()).is_some_and(|main| is_text(main)) {
        return Err(format!(
            "cannot edit {}: it is a disc or a tokenised program, not text",
            path.display()
        ));
    }
    Ok(Subject::New(NewCartridge::copy_of(&cartridge)))
}
