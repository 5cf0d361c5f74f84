//! Breaks text into lines of a width.

use super::{LINE_FEED, Typeface};

impl Typeface<'_> {
    /// A line ends at a line feed, or at the last space that leaves it no wider than `room`.
    /// A word that is too wide by itself is cut, but every line takes at least one character.
    pub fn wrap<'t>(&self, text: &'t [u8], room: u64) -> impl Iterator<Item = &'t [u8]> {
        text.split(|&code| code == LINE_FEED).flat_map(move |paragraph| {
            let mut rest = Some(paragraph.strip_suffix(b"\r").unwrap_or(paragraph));
            std::iter::from_fn(move || {
                let (line, after) = self.first_line(rest?, room);
                rest = Some(after).filter(|after| !after.is_empty());
                Some(line)
            })
        })
    }

    /// The spaces at the break belong to neither part.
    fn first_line<'t>(&self, text: &'t [u8], room: u64) -> (&'t [u8], &'t [u8]) {
        let fitting = self.fitting(text, room).0.max(1);
        if fitting >= text.len() {
            return (text, &[]);
        }
        let ends_word = |&at: &usize| text[at] == b' ' && text[at - 1] != b' ';
        let (line, rest) = text.split_at((1..=fitting).rfind(ends_word).unwrap_or(fitting));
        (line, &rest[rest.iter().take_while(|&&code| code == b' ').count()..])
    }
}
