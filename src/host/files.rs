//! Reading and writing whole files, with limits and with messages that name the file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// How long the other end of a named pipe has to open it.
const PIPE_TIMEOUT: Duration = Duration::from_secs(1);

/// Reads a file of at most `limit` bytes. A larger one is refused without being read to its end.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    read_open(File::open(path)?, limit)
}

/// Like [`read`], but gives up on a pipe that nothing is writing to, where that would wait for ever.
pub fn read_promptly(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    if path.metadata()?.is_file() {
        return read(path, limit);
    }
    let ((sender, opened), path) = (mpsc::channel(), path.to_owned());
    thread::spawn(move || sender.send(File::open(path)));
    let silent = |_| io::Error::other("it is not an ordinary file, and nothing is writing to it");
    read_open(opened.recv_timeout(PIPE_TIMEOUT).map_err(silent)??, limit)
}

fn read_open(file: File, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        let message = format!("it is larger than the limit of {} MiB", limit >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}

/// Replaces a file so that a kill at any moment leaves the old one or the new one.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = path.as_os_str().to_owned();
    draft.push(".draft");
    // A draft that was left behind may be a link, which must not be written through.
    let _ = fs::remove_file(&draft);
    let write = |mut file: File| file.write_all(bytes).and_then(|()| file.sync_all());
    File::create_new(&draft).and_then(write).and_then(|()| fs::rename(&draft, path)).inspect_err(
        |_| {
            // The first error is the one to report.
            let _ = fs::remove_file(&draft);
        },
    )
}

/// Replaces a file at a stroke, and keeps its permissions.
#[cfg(feature = "cli")]
pub fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = fs::metadata(path)?.permissions();
    if permissions.readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    draft.write_all(bytes)?;
    draft.as_file().set_permissions(permissions)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// `STEM-N.EXTENSION` in a folder, with the lowest N that is free.
pub fn unused_name(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let mut number = 1;
    loop {
        let path = folder.join(format!("{stem}-{number}.{extension}"));
        if !path.exists() {
            return path;
        }
        number += 1;
    }
}

/// Any name as one that is a single ordinary file on every platform.
pub fn plain_name(name: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    let name: String = name.replace(|c| !is_plain(c), "_").chars().take(64).collect();
    let name = name.trim_matches('.');
    let stem = name.split('.').next().unwrap_or_default().to_ascii_lowercase();
    let device = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_reserved =
        name.is_empty() || ["con", "prn", "aux", "nul", "com", "lpt"].contains(&device);
    if is_reserved { format!("_{name}") } else { name.into() }
}

/// `cannot VERB PATH: CAUSE`.
pub fn cannot(verb: &str, path: &Path, error: &io::Error) -> String {
    format!("cannot {verb} {}: {}", path.display(), cause(error))
}

/// The system's words for an error, without its number.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().into()
}

/// Whether two paths lead to one ordinary file.
pub fn is_same(one: &Path, other: &Path) -> bool {
    one.is_file() && one.canonicalize().ok() == other.canonicalize().ok()
}
