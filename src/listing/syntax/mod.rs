//! The front end: from text to tokens to the checked program.
//!
//! The tokenised form is the CPC's own, byte for byte, and it is what gets parsed. A place in a
//! program is therefore an address in the CPC's memory, which outlives any one lowering.

mod hidden;
mod keyword;
mod list;
mod lower;
mod names;
pub mod operation;
pub mod pace;
mod program;
mod token;
mod tokenise;

pub use hidden::lines_as_run;
pub use keyword::Keyword;
pub use lower::{
    DIRECT_COMMAND, LONGEST_COMMAND, LocatedFault, Location, Outline, Source, Statement, lower,
};
pub use names::{DefaultTypes, Names, VariableId, VariableType};
pub use program::{Line, PROGRAM_START, TokenisedProgram, lines_of};
pub use token::{Token, tokens, unclosed_string, unspaced_tokens};
pub use tokenise::{split_line_number, tokenise};
