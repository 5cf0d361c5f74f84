//! A game as one executable: a copy of the console, then an archive, its length and a mark.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use super::files;
use super::open::LARGEST_FILE;
use crate::cartridge::archive::Archive;
use crate::cartridge::{Cartridge, Origin};
use crate::share::windows;

const MARK: &[u8; 16] = b"\0cpc16 program\0\n";
const TRAILER_SIZE: i64 = 4 + MARK.len() as i64;

pub fn write(path: &Path, archive: &Archive) -> Result<(), String> {
    let console = std::env::current_exe().and_then(fs::read);
    let mut console =
        console.map_err(|error| format!("cannot copy cpc16: {}", files::cause(&error)))?;
    windows::open_no_console(&mut console);
    let archive = archive.to_bytes();
    let length = (archive.len() as u32).to_le_bytes();
    let program = [&console, &archive, &length[..], MARK].concat();
    // A new file takes the name, since the old one may be running, or linked to from elsewhere.
    let real = path.canonicalize().unwrap_or_else(|_| path.into());
    let written =
        if real.is_file() { files::replace(&real, &program) } else { fs::write(path, program) };
    written
        .and_then(|()| make_executable(path))
        .map_err(|error| files::cannot("write", path, &error))
}

/// The game inside the running executable, if it is an exported one.
pub fn own_cartridge() -> Option<Result<Cartridge, String>> {
    let path = std::env::current_exe().ok()?;
    let archive = Archive::from_bytes(&payload(&path)?);
    let archive = archive.map_err(|reason| format!("cannot start this game: {reason}"));
    Some(archive.and_then(|archive| archive.open(Origin::Packed(path))))
}

pub fn is_program(path: &Path) -> bool {
    payload(path).is_some()
}

/// `None` without the mark. With it, whatever can be read: the archive checks itself.
fn payload(path: &Path) -> Option<Vec<u8>> {
    let mut file = File::open(path).ok()?;
    let mut trailer = [0; TRAILER_SIZE as usize];
    file.seek(SeekFrom::End(-TRAILER_SIZE)).and_then(|_| file.read_exact(&mut trailer)).ok()?;
    let length = u32::from_le_bytes(trailer.strip_suffix(MARK)?.try_into().ok()?);
    let mut bytes = vec![0; (length as usize).min(LARGEST_FILE)];
    let start = SeekFrom::End(-TRAILER_SIZE - i64::from(length));
    Some(file.seek(start).and_then(|_| file.read_exact(&mut bytes)).map_or(Vec::new(), |()| bytes))
}

#[cfg(unix)]
fn make_executable(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    let metadata = path.metadata()?;
    let mode = metadata.permissions().mode();
    let wherever_readable = fs::Permissions::from_mode(mode | (mode & 0o444) >> 2);
    if metadata.is_file() { fs::set_permissions(path, wherever_readable) } else { Ok(()) }
}

#[cfg(not(unix))]
fn make_executable(_: &Path) -> io::Result<()> {
    Ok(())
}
