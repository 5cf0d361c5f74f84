//! `cpc16 test`: runs each of a cartridge's `tests/*.txt` on a console of its own.

use std::path::PathBuf;

use clap::Args;

use super::check;
use crate::cartridge::archive::Files;
use crate::cartridge::{Cartridge, Origin, text};
use crate::host::driver::{Driver, DriverOptions};
use crate::host::folder::DiskFolder;
use crate::host::outputs::{OutputPaths, Shots};
use crate::host::package::Package;
use crate::host::terminal;
use crate::play::script::Script;
use crate::play::session::{RunError, SessionOptions};

const FOLDER: &str = "tests";

/// Run a cartridge's input scripts, tests/*.txt, with a fixed seed and empty saves
#[derive(Args)]
pub struct Test {
    /// A path if there is one, or else the name of a bundled game
    cart: PathBuf,
    /// Run only the scripts whose names contain this
    filter: Option<String>,
    /// The seed of RND in every test
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Test {
    pub fn execute(self) -> Result<(), RunError> {
        let cartridge = Cartridge::open(&self.cart)?;
        check::refuse_errors(&cartridge)?;
        let scripts = self.scripts(&cartridge)?;
        let mut failed = 0;
        for (path, bytes) in &scripts {
            let outcome = self.run(&cartridge, path, bytes);
            if let Err(RunError::Usage(message)) = &outcome {
                terminal::tell(format_args!("error: {message}"));
            }
            terminal::print(&format!(
                "{} {path}\n",
                if outcome.is_ok() { "ok    " } else { "FAILED" }
            ));
            failed += usize::from(outcome.is_err());
        }
        terminal::print(&format!("{} passed, {failed} failed\n", scripts.len() - failed));
        if failed == 0 { Ok(()) } else { Err(RunError::Program) }
    }

    fn scripts(&self, cartridge: &Cartridge) -> Result<Files, String> {
        let filter = self.filter.as_deref().unwrap_or_default();
        let is_wanted = |path: &str| {
            let name = path.strip_prefix(FOLDER).and_then(|rest| rest.strip_prefix('/'));
            name.is_some_and(|it| !it.contains('/') && it.ends_with(".txt") && it.contains(filter))
        };
        let mut scripts = match cartridge.origin() {
            Origin::Source(main) => {
                DiskFolder::beside(main).read_all(&format!("{FOLDER}/"), is_wanted)?
            }
            _ => Package::open(&self.cart)?.archive.files,
        };
        scripts.retain(|path, _| is_wanted(path));
        if scripts.is_empty() {
            let folder = cartridge.origin().prefix() + FOLDER;
            let named = self.filter.as_ref().map(|it| format!(" with `{it}` in their names"));
            return Err(format!("{folder} has no .txt scripts{}", named.unwrap_or_default()));
        }
        Ok(scripts)
    }

    fn run(&self, cartridge: &Cartridge, path: &str, script: &[u8]) -> Result<(), RunError> {
        let script = Script::parse(&(cartridge.origin().prefix() + path), &text::decode(script))?;
        let shots = match cartridge.origin() {
            Origin::Source(main) => Shots::Within(main.with_file_name(FOLDER)),
            _ => Shots::Nowhere,
        };
        let options = DriverOptions {
            session: SessionOptions { script: Some(script), ..SessionOptions::default() },
            seed: Some(self.seed),
            outputs: OutputPaths { shots, ..OutputPaths::default() },
            ..DriverOptions::default()
        };
        let mut driver = Driver::new(options, Some(cartridge.clone()))?;
        driver.run_headless();
        driver.finish()
    }
}
