//! The reply to an `INPUT`, kept while its items are assigned one by one.

use std::collections::VecDeque;

#[derive(Clone)]
pub enum Answer {
    Items(VecDeque<Vec<u8>>),
    /// The items are still in the open file.
    File,
}

/// One of the things between the commas of a typed line.
#[derive(Debug, PartialEq, Eq)]
pub struct Item<'a> {
    pub text: &'a [u8],
    pub quoted: bool,
}

/// Splits a line at its commas. Gives `None` if anything follows a closing quote.
pub fn items(mut line: &[u8]) -> Option<Vec<Item<'_>>> {
    let mut items = Vec::new();
    loop {
        line = line.trim_ascii_start();
        let (text, quoted, rest) = match line.strip_prefix(b"\"") {
            Some(inside) => {
                let (text, rest) = split_before(inside, b'"');
                (text, true, rest.get(1..).unwrap_or_default().trim_ascii_start())
            }
            None => {
                let (text, rest) = split_before(line, b',');
                (text.trim_ascii_end(), false, rest)
            }
        };
        items.push(Item { text, quoted });
        if rest.is_empty() {
            return Some(items);
        }
        line = rest.strip_prefix(b",")?;
    }
}

fn split_before(text: &[u8], end: u8) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(|&byte| byte == end).unwrap_or(text.len()))
}
