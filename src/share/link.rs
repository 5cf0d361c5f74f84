//! A small cartridge in the fragment of a link, which no server ever sees.

use std::fmt;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;

use crate::cartridge::archive::Archive;
use crate::cartridge::seal::Unreadable;

/// The archive after it has a version of its own.
const PREFIX: &str = "#cartridge=";

/// Browsers take far more, but chat programs and mail do not.
const LONGEST: usize = 64_000;

#[derive(Debug)]
pub enum LinkError {
    TooLong(usize),
    Unreadable(Unreadable),
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLong(length) => {
                write!(f, "the link has {length} characters, and {LONGEST} is the most")
            }
            Self::Unreadable(Unreadable::Damaged) => {
                f.write_str("the link is damaged or cut short")
            }
            Self::Unreadable(reason) => reason.fmt(f),
        }
    }
}

/// What to put after the address of the whole console's page.
pub fn fragment(archive: &Archive) -> Result<String, LinkError> {
    let data = BASE64.encode(archive.to_bytes());
    check_length(&data).map(|()| format!("{PREFIX}{data}"))
}

/// `None` if the link holds no cartridge.
pub fn read(link: &str) -> Option<Result<Archive, LinkError>> {
    let (_, data) = link.split_once(PREFIX)?;
    let unpack = |()| {
        Archive::from_bytes(&BASE64.decode(data).unwrap_or_default()).map_err(LinkError::Unreadable)
    };
    Some(check_length(data).and_then(unpack))
}

fn check_length(data: &str) -> Result<(), LinkError> {
    if data.len() > LONGEST { Err(LinkError::TooLong(data.len())) } else { Ok(()) }
}
