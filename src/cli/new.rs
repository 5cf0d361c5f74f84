//! `cpc16 new`: a copy of the starter game or of a bundled one, under a title and id of its own.

use std::path::{Path, PathBuf};

use clap::Args;

use crate::cartridge::{Header, MAIN, bundled};
use crate::host::driver::seed_or_random;
use crate::host::{package, terminal};
use crate::play::session::RunError;
use crate::play::studio::NewCartridge;

const STARTER: &str = "examples/starter";

/// Start a cartridge: a small game with a sprite, a sound and a test
#[derive(Args)]
pub struct New {
    /// The folder to write it in; no file there is overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Start from a copy of a bundled game or example, such as snake or examples/maps
    #[arg(long, value_name = "GAME")]
    from: Option<String>,
}

impl New {
    pub fn execute(self) -> Result<(), RunError> {
        let model = self.from.as_deref().unwrap_or(STARTER);
        let archive = bundled::archive(model).ok_or_else(|| {
            let games = bundled::games().collect::<Vec<_>>().join(", ");
            format!("there is no bundled game \"{model}\"; the games are {games}")
        })?;
        let title = title_of(&self.folder);
        let files = NewCartridge::new(&title, archive).files(seed_or_random(None));
        package::extract(&files, &self.folder)?;

        let folder = shell_word(&self.folder);
        let mut advice = format!("Made \"{title}\" in {folder}. Next:\n");
        advice += &format!("  cpc16 edit {folder}   opens it in the studio\n");
        advice += &format!("  cpc16 run {folder}    plays it, and reloads when you save {MAIN}\n");
        advice += &format!("  cpc16 check {folder}  lists any mistakes\n");
        if files.keys().any(|name| name.starts_with("tests/")) {
            advice += &format!("  cpc16 test {folder}   runs the scripts in its tests folder\n");
        }
        terminal::print(&advice);
        Ok(())
    }
}

/// `moon-hop` gives `Moon Hop`.
pub fn title_of(folder: &Path) -> String {
    let folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let words = name.split(|it: char| it.is_whitespace() || "-_".contains(it));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).map(capitalised).collect();
    if words.is_empty() { "Untitled".into() } else { Header::titled(&words.join(" ")).title }
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The path as it would be typed.
fn shell_word(path: &Path) -> String {
    let path = path.display().to_string();
    let is_plain = path.chars().all(|it| it.is_alphanumeric() || "-_./\\:".contains(it));
    if is_plain { path } else { format!("\"{path}\"") }
}
