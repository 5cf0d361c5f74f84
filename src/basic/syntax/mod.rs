//! A cartridge's text as tokens and as a tree.
//!
//! Any text gives a tree and a list of mistakes, so that tools work on half-written files.

mod asset;
mod block;
mod brackets;
mod closing;
mod command;
mod continuation;
mod declaration;
mod expression;
mod lexer;
mod literal;
mod parser;
mod statement;
pub mod token;
pub mod tree;

pub use lexer::{code_words, lex};
pub use parser::{MAX_NESTING, MOST_PARTS, NO_CONTINUATION_MARK, parse, parse_counting, unquoted};
