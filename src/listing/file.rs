//! A listing as it was opened.

use crate::machine::disc::{Disc, File};

/// A program in the listing dialect, and the drive as it is when that starts.
#[derive(Clone)]
pub struct ListingFile {
    /// Tokenised, machine code, or numbered lines that each end with 13 and 10, as they came.
    pub program: File,
    /// For messages: each of a text's lines is on the row where it starts in the file.
    /// Empty for a tokenised program.
    pub text: String,
    /// Whether that is the text of the file that was opened, and not of one inside it.
    pub is_main_text: bool,
    /// The rows of that text, from 1, that are no part of the program.
    pub stray_rows: Vec<usize>,
    pub title: Option<String>,
    pub disc: Disc,
}
