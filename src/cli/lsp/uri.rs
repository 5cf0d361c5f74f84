//! Paths as `file:` URIs, and back.

use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::protocol::Uri;
use crate::host::project::real_path;

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

/// A document that is not a file, such as a new buffer, gets a path that leads nowhere.
pub fn to_path(uri: &Uri) -> PathBuf {
    let Some(rest) = uri.0.strip_prefix("file:") else {
        let name = utf8_percent_encode(&uri.0, NON_ALPHANUMERIC);
        return Path::new("/unsaved").join(name.to_string()).join("main.bas");
    };
    let rest = rest.strip_prefix("//localhost").unwrap_or(rest);
    let path = percent_decode_str(rest).decode_utf8_lossy();
    let path = path.strip_prefix("//").filter(|it| it.starts_with('/')).unwrap_or(&path);
    let has_drive = cfg!(windows) && path.as_bytes().get(2) == Some(&b':');
    real_path(Path::new(&path[usize::from(has_drive)..]))
}

/// A path that may be written as a `file:` URI.
pub fn resolve(path: &Path) -> PathBuf {
    let uri = path.to_str().filter(|text| text.starts_with("file:/"));
    uri.map_or_else(|| path.into(), |text| to_path(&Uri(text.into())))
}

pub fn from_path(path: &Path) -> Option<Uri> {
    let mut path = path.to_str()?.to_owned();
    if cfg!(windows) {
        let plain = path.replace(r"\\?\UNC", r"\").replace(r"\\?\", "/");
        path = plain.replace('\\', "/");
    }
    let slashes = if path.starts_with("//") {
        ""
    } else if path.starts_with('/') {
        "//"
    } else {
        "///"
    };
    Some(Uri(format!("file:{slashes}{}", utf8_percent_encode(&path, ESCAPED))))
}
