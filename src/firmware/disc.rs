//! Builtins for a listing's files.

use crate::basic::fault::{ErrorCode, Fault};
use crate::firmware::Builtin;
use crate::machine::disc::DiscError;

pub const BUILTINS: &[Builtin] = &[];

impl From<DiscError> for Fault {
    fn from(error: DiscError) -> Self {
        match error {
            DiscError::NotOpen => ErrorCode::FILE_NOT_OPEN.into(),
            DiscError::EndOfFile => ErrorCode::END_OF_FILE.into(),
            DiscError::Full => Self::new(ErrorCode::BROKEN_IN, "Disc full"),
        }
    }
}
