//! `cpc16 export`: a game as a web page or a program of its own, and that program's command line.

use std::env::consts::{EXE_EXTENSION, OS};
use std::path::{Path, PathBuf};

use clap::{Args, Command, FromArgMatches};

use super::check;
use super::run::Flags;
use crate::cartridge::archive::Archive;
use crate::cartridge::{Cartridge, Header, Origin, bundled, roms};
use crate::host::overwrite::{self, Output};
use crate::host::{executable, files, package, terminal};
use crate::play::session::RunError;
use crate::share::cassette_picture::{self, USUAL_FRAME};
use crate::share::page::{self, Contents};
use crate::web::engine;

/// Endings that promise a kind of file which `export` does not make, whatever the computer.
const OTHER_KINDS: &[&str] = &[
    "7z", "apk", "app", "appimage", "bas", "bat", "cdt", "cmd", "com", "deb", "dll", "dmg", "dsk",
    "gif", "gz", "ipa", "jar", "jpeg", "jpg", "js", "json", "md", "mp4", "msi", "p8", "pdf", "pkg",
    "png", "py", "rar", "rpm", "svg", "tar", "tgz", "tic", "txt", "wasm", "wav", "xhtml", "xz",
    "zip",
];

/// Make a web page, or an executable, that starts straight into a game
#[derive(Args)]
pub struct Export {
    /// A path if there is one, or else the name of a bundled game
    #[arg(required_unless_present = "console")]
    cart: Option<PathBuf>,
    /// Make a page of the whole console: the launcher, its games, the prompt and the studio
    #[arg(long, conflicts_with = "cart")]
    console: bool,
    /// A page, if the name ends in .html; else an executable for this kind of computer
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

enum Kind {
    Page,
    Executable,
}

impl Export {
    pub fn execute(self) -> Result<(), RunError> {
        let output = &self.output;
        match (&self.cart, kind_of(output)?) {
            (Some(cart), Kind::Page) => write_page(output, game_cover(self.open(cart)?)?)?,
            (Some(cart), Kind::Executable) => {
                let cartridge = self.open(cart)?;
                overwrite::check(output, Output::Executable)?;
                executable::write(output, cartridge.archive())?
            }
            (None, Kind::Page) => write_page(output, console_cover()?)?,
            (None, Kind::Executable) => {
                return Err(RunError::Usage("--console makes a page; use -o index.html".into()));
            }
        }
        terminal::print(&format!("Exported to {}\n", output.display()));
        Ok(())
    }

    fn open(&self, cart: &Path) -> Result<Cartridge, RunError> {
        let cartridge = Cartridge::open(cart)?;
        check::refuse_errors(&cartridge)?;
        package::protect_file(cart, &self.output)?;
        package::protect(&cartridge, &self.output)?;
        Ok(cartridge)
    }
}

fn kind_of(output: &Path) -> Result<Kind, String> {
    let extension = output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let remedy = match &*extension {
        "html" | "htm" => return Ok(Kind::Page),
        "exe" if extension != EXE_EXTENSION => {
            format!("a program for Windows, but this cpc16 makes them for {OS}")
        }
        "png" => "a cassette, which `cpc16 pack` makes".into(),
        other if OTHER_KINDS.contains(&other) => {
            format!("a .{other} file, which export does not make")
        }
        _ => return Ok(Kind::Executable),
    };
    let page = output.with_extension("html");
    Err(format!("{} would be {remedy}; {} plays on any computer", output.display(), page.display()))
}

fn game_cover(cartridge: Cartridge) -> Result<String, RunError> {
    let is_bundled = matches!(cartridge.origin(), Origin::Bundled(_));
    if cartridge.header().id.is_none() && cartridge.listing().is_none() && !is_bundled {
        terminal::warn(
            "without an `' id:` line, a page's saves last only until the game is changed",
        );
    }
    let label = cassette_picture::of(&cartridge, USUAL_FRAME).map_err(check::failure)?;
    Ok(page::cover(&cartridge.header().clone(), &label, &Contents::Game(cartridge)))
}

fn console_cover() -> Result<String, RunError> {
    let description = "A fantasy console in the manner of the Amstrad CPC. Play its games, make \
        your own, or drop a cassette, listing or disc on it.";
    let header = Header { description: description.into(), ..Header::titled("cpc16") };
    let flagship = bundled::open("solitaire").expect("Solitaire is bundled")?;
    let picture =
        cassette_picture::picture_after(&flagship, USUAL_FRAME).map_err(check::failure)?;
    let files = roms::all().iter().map(|&(path, bytes)| (path.into(), bytes.into())).collect();
    let contents = Contents::Console(Archive { files, ..Archive::default() });
    Ok(page::cover(&header, &cassette_picture::draw(&header, &picture), &contents))
}

fn write_page(path: &Path, cover: String) -> Result<(), String> {
    overwrite::check(path, Output::Other).map_err(|error| error.to_string())?;
    let page = cover + &engine::html();
    files::replace(path, page.as_bytes()).map_err(|error| files::cannot("write", path, &error))
}

/// Runs the game inside an exported program, which takes the flags of `run`.
pub fn run_own(cartridge: Cartridge) -> Result<(), RunError> {
    #[cfg(all(windows, feature = "desktop"))]
    crate::desktop::borrow_console();
    let command = Flags::augment_args(Command::new("cpc16")).about(cartridge.title().to_owned());
    let flags =
        Flags::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit());
    flags.run(Some(cartridge.into()))
}
