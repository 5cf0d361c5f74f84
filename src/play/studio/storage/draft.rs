//! Unsaved work as bytes. Each file comes with the version that it was made from, so that it can
//! be merged with whatever has been stored since.

use std::sync::Arc;

use crate::cartridge::archive::MOST_FILES;
use crate::cartridge::seal::{Format, Unreadable, put_field, take_field};
use crate::play::studio::FileChange;

const FORMAT: Format = Format { kind: "draft", version: 1 };

const PRESENT: &[u8] = b"+";
const ABSENT: &[u8] = b"-";

pub fn to_bytes(changes: &[FileChange]) -> Vec<u8> {
    let mut fields = Vec::new();
    for change in changes {
        put_field(&mut fields, change.path.as_bytes());
        for version in [&change.expected, &change.bytes] {
            put_field(&mut fields, if version.is_some() { PRESENT } else { ABSENT });
            put_field(&mut fields, version.as_deref().unwrap_or_default());
        }
    }
    FORMAT.seal(&fields)
}

pub fn from_bytes(bytes: &[u8]) -> Result<Vec<FileChange>, Unreadable> {
    let fields = &mut FORMAT.unseal(bytes)?;
    let mut changes = Vec::new();
    while !fields.is_empty() {
        let path =
            String::from_utf8(take_field(fields)?.into()).map_err(|_| Unreadable::Damaged)?;
        changes.push(FileChange { path, expected: version(fields)?, bytes: version(fields)? });
        if changes.len() > 2 * MOST_FILES {
            return Err(Unreadable::Damaged);
        }
    }
    Ok(changes)
}

pub fn is_readable_draft(bytes: &[u8]) -> bool {
    from_bytes(bytes).is_ok()
}

fn version(fields: &mut &[u8]) -> Result<Option<Arc<[u8]>>, Unreadable> {
    match (take_field(fields)?, take_field(fields)?) {
        (PRESENT, bytes) => Ok(Some(bytes.into())),
        (ABSENT, _) => Ok(None),
        _ => Err(Unreadable::Damaged),
    }
}
