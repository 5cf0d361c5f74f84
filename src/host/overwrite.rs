//! Keeps an output from replacing somebody's work, as when its name is forgotten and the
//! cartridge's is taken for it. A file is judged by what it holds, whatever is being run.

use std::fmt;
use std::path::{Path, PathBuf};

use super::folder::{DiskFolder, names_in};
use super::open::LARGEST_FILE;
use super::{executable, files};
use crate::cartridge::archive::Archive;
use crate::cartridge::{Cartridge, LARGEST, Origin, text};
use crate::machine::disc::File;
use crate::machine::screen::ROWS;
use crate::play::recording;
use crate::play::session::RunError;
use crate::share::cassette;
use crate::{basic, console};

/// How many folders above a picture, and how many programs in each, are searched for its user.
const FOLDERS_SEARCHED: usize = 3;
const PROGRAMS_SEARCHED: usize = 256;

/// What is about to be written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    ScreenText,
    Recording,
    Cassette,
    Executable,
    /// A screenshot, a GIF, a WAV, the stats or a page: nothing that could pass for work.
    Other,
}

#[derive(Clone, Copy)]
enum Work {
    Program,
    Disc,
    Cassette,
    Recording,
    Art,
}

pub struct WouldReplace {
    path: PathBuf,
    work: Work,
}

impl fmt::Display for WouldReplace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let work = match self.work {
            Work::Program => "a program",
            Work::Disc => "a disc, a tape or a file from one",
            Work::Cassette => "a packed cartridge",
            Work::Recording => "a recording",
            Work::Art => "a cartridge's art",
        };
        write!(f, "{} is {work}, and was not replaced; choose another output", self.path.display())
    }
}

impl From<WouldReplace> for RunError {
    fn from(error: WouldReplace) -> Self {
        Self::Usage(error.to_string())
    }
}

/// An empty file, a device and an earlier output may be replaced.
pub fn check(path: &Path, output: Output) -> Result<(), WouldReplace> {
    let bytes = path.is_file().then(|| files::read(path, LARGEST_FILE).ok()).flatten();
    match bytes.filter(|bytes| !bytes.is_empty()).and_then(|it| work_in(path, &it, output)) {
        Some(work) => Err(WouldReplace { path: path.into(), work }),
        None => Ok(()),
    }
}

fn work_in(path: &Path, bytes: &[u8], output: Output) -> Option<Work> {
    let real = path.canonicalize().ok()?;
    let is_named = |wanted: &str| [path, &real].into_iter().any(|it| has_extension(it, wanted));
    let starts = |marks: &[&[u8]]| marks.iter().any(|mark| bytes.starts_with(mark));
    let unless = |same: Output, work: Work| (output != same).then_some(work);
    if cassette::is_png(bytes) {
        match cassette::read(bytes) {
            _ if is_art(&real) => Some(Work::Art),
            Ok(_) => unless(Output::Cassette, Work::Cassette),
            Err(_) => None,
        }
    } else if recording::is_recording(bytes) {
        unless(Output::Recording, Work::Recording)
    } else if starts(&[b"\x7fELF"]) || executable::is_program(path) {
        unless(Output::Executable, Work::Program)
    } else if starts(&[b"GIF8", b"RIFF"]) {
        None
    } else if is_named("bas") {
        Some(Work::Program)
    } else if ["dsk", "cdt", "m3u", "zip"].into_iter().any(is_named) || is_from_a_cpc(bytes) {
        Some(Work::Disc)
    } else {
        is_program(bytes, output).then_some(Work::Program)
    }
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn is_from_a_cpc(bytes: &[u8]) -> bool {
    let marks: [&[u8]; 3] = [b"MV - CPC", b"EXTENDED CPC", b"ZXTape!"];
    marks.iter().any(|mark| bytes.starts_with(mark)) || File::has_header(bytes)
}

/// Whether a file under any other name would run.
fn is_program(bytes: &[u8], output: Output) -> bool {
    let Ok(cartridge) = Archive::of_one_file("file", bytes).open(Origin::Memory) else {
        return false;
    };
    let source = text::decode(bytes);
    if source.contains('\0') || cartridge.header().title != "file" && cartridge.listing().is_none()
    {
        return true;
    }
    // A screen that says `END` or `X = 5` is a program too, but only by chance.
    let could_be_screen = output == Output::ScreenText && source.lines().count() <= ROWS;
    let has_words = source.contains(|it: char| it.is_ascii_alphabetic());
    has_words && (cartridge.listing().is_some() || !could_be_screen) && is_sound(&cartridge)
}

fn is_sound(cartridge: &Cartridge) -> bool {
    console::check(cartridge).diagnostics.is_empty()
        || cartridge.listing().is_none()
            && console::Console::new(cartridge, Default::default()).is_ok()
}

/// Whether a program nearby mentions this picture.
fn is_art(picture: &Path) -> bool {
    let folders = || picture.ancestors().skip(1).take(FOLDERS_SEARCHED);
    let mentions = folders().flat_map(|folder| {
        let programs = names_in(folder).into_iter().filter(|it| has_extension(it.as_ref(), "bas"));
        let programs = programs.filter(move |it| folder.join(it).is_file()).take(PROGRAMS_SEARCHED);
        programs.flat_map(move |name| {
            let source =
                text::decode(&files::read(&folder.join(&name), LARGEST).unwrap_or_default());
            basic::mentioned_files(&name, &source)
        })
    });
    let roots: Vec<DiskFolder> = folders().map(DiskFolder::new).collect();
    let mut pictures = mentions.filter(|path| !has_extension(path.as_ref(), "bas"));
    pictures.any(|path| roots.iter().any(|root| files::is_same(&root.locate(&path), picture)))
}
