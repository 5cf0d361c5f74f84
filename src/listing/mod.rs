//! Locomotive BASIC 1.1: the interpreter for a CPC's own listings.

mod file;
mod machine_code;
pub mod runtime;
pub mod syntax;
pub mod text;

pub use file::ListingFile;
