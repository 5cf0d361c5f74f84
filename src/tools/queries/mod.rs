//! An editor's questions about a program, for the language server and the studio alike.
//!
//! Places are bytes of the text that the compiler read. Nothing here knows of a protocol or a disk.

mod completion;
mod format;
mod hover;
mod listing;
mod model;
mod names;
mod navigation;
mod rename;
mod signature;
mod words;

pub use completion::{Candidate, CandidateKind, complete};
pub use format::{FormatError, format};
pub use hover::{Explanation, explain};
pub use model::{Model, Place};
pub use navigation::{definition, mentions, outline};
pub use rename::{RenameError, renamable, rename};
pub use signature::{CallHelp, Form, call_help};
