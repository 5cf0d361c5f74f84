//! What can go wrong in the drive, in AMSDOS's words.

use std::fmt;

use super::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiscError {
    NotOpen,
    AlreadyOpen,
    EndOfFile,
    WrongKind,
    BadCommand,
    NotFound(Name),
    AlreadyExists(Name),
    ReadOnly(Name),
    Damaged(Name),
    Full,
}

impl DiscError {
    /// The file that the message starts with.
    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::NotFound(name)
            | Self::AlreadyExists(name)
            | Self::ReadOnly(name)
            | Self::Damaged(name) => Some(name),
            _ => None,
        }
    }

    /// What `DERR` gives, for the errors that are the drive's own.
    pub fn number(&self) -> Option<u8> {
        match self {
            Self::NotOpen | Self::AlreadyOpen | Self::EndOfFile | Self::WrongKind => None,
            Self::BadCommand => Some(144),
            Self::AlreadyExists(_) => Some(145),
            Self::NotFound(_) => Some(146),
            Self::Full => Some(148),
            Self::ReadOnly(_) => Some(150),
            Self::Damaged(_) => Some(196),
        }
    }
}

impl fmt::Display for DiscError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotOpen => f.write_str("File not open"),
            Self::AlreadyOpen => f.write_str("File already open"),
            Self::EndOfFile => f.write_str("EOF met"),
            Self::WrongKind => f.write_str("File type error"),
            Self::BadCommand => f.write_str("Bad command"),
            Self::NotFound(name) => write!(f, "{} not found", name.padded()),
            Self::AlreadyExists(name) => write!(f, "{} already exists", name.padded()),
            Self::ReadOnly(name) => write!(f, "{} is read only", name.padded()),
            Self::Damaged(name) => write!(f, "{} is damaged", name.padded()),
            Self::Full => f.write_str("Drive A: disc full"),
        }
    }
}
