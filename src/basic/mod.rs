//! The language: source, tokens, syntax tree, checked program, code, VM. It knows of no device.

pub mod asset;
pub mod check;
pub mod compile;
pub mod diagnostic;
pub mod fault;
pub mod format;
mod generate;
pub mod ir;
mod load;
pub mod number;
pub mod outline;
pub mod render;
pub mod service;
pub mod signature;
pub mod source;
pub mod support;
pub mod syntax;
pub mod using;
pub mod vm;

pub use load::{Files, Loaded, load, mentioned_files};
