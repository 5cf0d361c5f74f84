//! Paths as `file:` URIs, and back.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::Value;

use crate::host::project::real_path;

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

thread_local! {
    /// The editor's own spelling of each URI that had to be escaped.
    static SPELLINGS: RefCell<HashMap<String, String>> = RefCell::default();
}

/// Some editors leave brackets, spaces or accents in a document's URI unescaped.
pub fn made_strict(mut params: Value) -> Value {
    const LEFT_RAW: &AsciiSet = &ESCAPED.remove(b':').remove(b'%');
    if let Some(Value::String(uri)) = params.pointer_mut("/textDocument/uri")
        && uri.parse::<Uri>().is_err()
    {
        let strict = utf8_percent_encode(uri, LEFT_RAW).to_string();
        SPELLINGS.with_borrow_mut(|all| all.insert(strict.clone(), std::mem::replace(uri, strict)));
    }
    params
}

/// Undoes [`made_strict`] throughout a message, as an editor knows a document by its own spelling.
pub fn as_spelt(message: Value) -> Value {
    let spelt = |text: String| SPELLINGS.with_borrow(|all| all.get(&text).cloned()).unwrap_or(text);
    match message {
        _ if SPELLINGS.with_borrow(HashMap::is_empty) => message,
        Value::String(text) => spelt(text).into(),
        Value::Array(items) => items.into_iter().map(as_spelt).collect(),
        Value::Object(fields) => {
            fields.into_iter().map(|(key, it)| (spelt(key), as_spelt(it))).collect()
        }
        other => other,
    }
}

/// A document that is not a file, such as a new buffer, gets a path that leads nowhere.
pub fn to_path(uri: &Uri) -> PathBuf {
    let Some(rest) = uri.as_str().strip_prefix("file:") else {
        let name = utf8_percent_encode(uri.as_str(), NON_ALPHANUMERIC);
        return Path::new("/unsaved").join(name.to_string()).join("main.bas");
    };
    let rest = rest.strip_prefix("//localhost").unwrap_or(rest);
    let path = percent_decode_str(rest).decode_utf8_lossy();
    let path = path.strip_prefix("//").filter(|it| it.starts_with('/')).unwrap_or(&path);
    let has_drive = cfg!(windows) && path.as_bytes().get(2) == Some(&b':');
    real_path(Path::new(&path[usize::from(has_drive)..]))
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
    format!("file:{slashes}{}", utf8_percent_encode(&path, ESCAPED)).parse().ok()
}
