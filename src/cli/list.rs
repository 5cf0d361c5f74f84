//! `cpc16 list`: the cartridges that the launcher shows.

use std::path::PathBuf;

use clap::Args;

use crate::cartridge::{Cartridge, MAIN, Origin};
use crate::host::places::Places;
use crate::host::{open, terminal};
use crate::play::session::RunError;

/// List the bundled games and your own cartridges
#[derive(Args)]
pub struct List {
    /// Look for your own cartridges in this folder's `cartridges`
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl List {
    pub fn execute(self) -> Result<(), RunError> {
        terminal::print(&table(&open::bundled_games()));
        let places = Places::find(self.data_dir.as_deref());
        terminal::print(&table(
            &places.map(|it| open::all_in(&it.cartridges())).unwrap_or_default(),
        ));
        Ok(())
    }
}

/// A line each, starting with what `cpc16 run` takes.
fn table(cartridges: &[Cartridge]) -> String {
    let names: Vec<_> = cartridges.iter().map(argument).collect();
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let line = |(name, cartridge): (&String, &Cartridge)| match &*cartridge.header().description {
        "" => format!("{name:width$}  {}\n", cartridge.title()),
        description => format!("{name:width$}  {}: {description}\n", cartridge.title()),
    };
    names.iter().zip(cartridges).map(line).collect()
}

fn argument(cartridge: &Cartridge) -> String {
    match cartridge.origin() {
        Origin::Source(main) if main.ends_with(MAIN) => cartridge.origin().prefix(),
        Origin::Source(path) | Origin::Packed(path) => path.display().to_string(),
        _ => cartridge.name(),
    }
}
