//! Makes a disc of the files beside a listing.
//!
//! What is read goes into recordings and packs, and a listing may sit among a user's downloads. So
//! only a program that uses files gets any: those that it names, and those that look like a CPC's.

use std::collections::BTreeMap;
use std::sync::Arc;

use memchr::memmem;

use super::computed::ComputedNames;
use super::{ListingFile, characters, headerless};
use crate::cartridge::archive::MOST_FILES;
use crate::cartridge::{Folder, LARGEST};
use crate::machine::disc::{CAPACITY, END_MARK, File, Files, Kind, Name};

/// How much is read: for a listing, and for the prompt, which gets nearly all that a cartridge holds.
const BESIDE_A_LISTING: Room = Room { files: 128, bytes: 2 << 20 };
const AT_THE_PROMPT: Room = Room { files: MOST_FILES - 1, bytes: LARGEST * 3 / 4 };

#[derive(Clone, Copy)]
struct Room {
    files: usize,
    bytes: usize,
}

/// A full disc, and the end mark.
const LARGEST_FILE: usize = CAPACITY + 1;
/// On a real disc.
const LONGEST_STEM: usize = 8;
const CPC_EXTENSIONS: [&str; 4] = ["BAS", "BIN", "DAT", "SCR"];

/// The firmware's entry with which machine code opens a file.
const CAS_IN_OPEN: u16 = 0xBC77;

/// The words that read the disc, and their tokens.
const FILE_WORDS: [(&str, u8); 7] = [
    ("CAT", 0x84),
    ("CHAIN", 0x85),
    ("LOAD", 0xA8),
    ("MERGE", 0xAB),
    ("OPENIN", 0xB6),
    ("RUN", 0xCA),
    ("|", 0x7C),
];

pub fn gather(main: &str, program: &File, folder: &dyn Folder) -> Files {
    if !uses_files(program) {
        return Files::default();
    }
    let mut unread = names(folder);
    let mut disc = Gathered::new(folder, BESIDE_A_LISTING);
    let mut computed = ComputedNames::default();
    let mut programs = vec![program.clone()];
    while let Some(program) = programs.pop() {
        computed.study(&program);
        let words = program.bytes.to_ascii_uppercase();
        let is_wanted = |(name, path): &mut (Name, String)| {
            path == main
                || is_named(name, &words)
                || computed.could_make(name.stem()) && has_plain_extension(name)
        };
        for (name, path) in unread.extract_if(.., is_wanted) {
            programs.extend(disc.add(name, &path).filter(|_| path != main));
        }
    }
    unread.sort_by_key(|(name, _)| name.extension().is_empty());
    for (name, path) in unread {
        let could_be_typed = computed.may_be_anything && is_one_word(&name);
        let looks_right = CPC_EXTENSIONS.contains(&name.extension()) || could_be_typed;
        if looks_right && name.stem().len() <= LONGEST_STEM {
            disc.add(name, &path);
        }
    }
    Arc::new(disc.files)
}

/// For the prompt, where any file may be asked for. Programs come first, in case room runs out.
pub fn gather_all(folder: &dyn Folder) -> Files {
    let mut names = names(folder);
    names.retain(|(name, _)| name.extension() != "PNG");
    names.sort_by_key(|(name, _)| name.extension() != "BAS");
    let mut disc = Gathered::new(folder, AT_THE_PROMPT);
    for (name, path) in names {
        disc.add(name, &path);
    }
    Arc::new(disc.files)
}

/// The files that a CPC could name, with their own names.
fn names(folder: &dyn Folder) -> Vec<(Name, String)> {
    let paths = folder.names().into_iter();
    paths.filter_map(|path| Some((Name::parse(path.as_bytes()).ok()?, path))).collect()
}

fn uses_files(program: &File) -> bool {
    match program.kind {
        Kind::Basic => return FILE_WORDS.iter().any(|(_, token)| program.bytes.contains(token)),
        Kind::Binary => return memmem::find(&program.bytes, &CAS_IN_OPEN.to_le_bytes()).is_some(),
        Kind::Text => {}
    }
    let text = program.bytes.to_ascii_uppercase();
    let mut words = text.split(|byte| !byte.is_ascii_alphabetic());
    text.contains(&b'|')
        || words.any(|word| FILE_WORDS.iter().any(|(name, _)| word == name.as_bytes()))
}

/// Whether a program, in capitals, has the name in it, or the extension to put after one.
fn is_named(name: &Name, program: &[u8]) -> bool {
    let has = |text: String| memmem::find(program, text.as_bytes()).is_some();
    let (stem, extension) = (name.stem(), name.extension());
    match extension {
        "" | "BAS" | "BIN" => {
            has(format!("{stem}\"")) || has(format!("{stem}.")) || has(format!("\"{stem}"))
        }
        _ => {
            has(name.to_string())
                || has(format!("\"{stem}.\""))
                || has(format!("\".{extension}"))
                || has(format!("*.{extension}"))
        }
    }
}

/// None, a number or a CPC's: a document's would have to be named.
fn has_plain_extension(name: &Name) -> bool {
    let extension = name.extension();
    CPC_EXTENSIONS.contains(&extension) || extension.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_one_word(name: &Name) -> bool {
    name.to_string().bytes().all(|byte| byte.is_ascii_alphanumeric())
}

struct Gathered<'a> {
    folder: &'a dyn Folder,
    files: BTreeMap<Name, Option<Arc<[u8]>>>,
    size: usize,
    room: Room,
}

impl<'a> Gathered<'a> {
    fn new(folder: &'a dyn Folder, room: Room) -> Self {
        Self { folder, files: BTreeMap::new(), size: 0, room }
    }

    /// Gives the file's program, if it is one, for that may name more files.
    fn add(&mut self, name: Name, path: &str) -> Option<File> {
        if self.files.len() >= self.room.files || self.size >= self.room.bytes {
            return None;
        }
        // Whatever is read is recorded, so one that cannot fit is not even read.
        self.folder.size(path).filter(|&size| size <= LARGEST_FILE)?;
        let mut bytes = self.folder.read(path).ok()?;
        self.size += bytes.len();
        let program;
        if File::has_header(&bytes) {
            program = File::decode(&bytes).filter(|file| file.kind == Kind::Basic);
        } else if let Some(tokenised) = headerless::program(&bytes) {
            bytes = tokenised.encode(&name).into();
            program = Some(tokenised);
        } else {
            let text = characters::decode(&bytes);
            program = ListingFile::of_text(&text).map(|listing| listing.program);
            let is_typed_in = program.is_some()
                && name.extension() == "BAS"
                && !bytes.is_ascii()
                && !bytes.ends_with(&[END_MARK]);
            if is_typed_in || characters::is_from_editor(&bytes) {
                bytes = text.into();
            }
        }
        self.files.insert(name, Some(bytes));
        program
    }
}
