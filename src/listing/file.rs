//! A listing as it was opened.

use crate::machine::disc::{File, Files};

/// A program in the listing dialect, and the disc that is in the drive when it starts.
#[derive(Clone)]
pub struct ListingFile {
    /// Tokenised, or numbered lines that each end with 13 and 10, in the order that they came.
    pub program: File,
    /// For messages: each of a text's lines is on the row where it starts in the file.
    /// Empty for a tokenised program.
    pub text: String,
    /// The rows of that text, from 1, that are no part of the program.
    pub stray_rows: Vec<usize>,
    pub title: Option<String>,
    pub files: Files,
}
