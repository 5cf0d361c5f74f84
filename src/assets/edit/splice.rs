//! Changes to text, and the lines that they are made on. A line ends with a line feed alone.

use std::ops::Range;

/// Puts `text` in place of some bytes. The splices of one edit all count from the text before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn replace(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::replace(at..at, text)
    }

    pub fn delete(range: Range<usize>) -> Self {
        Self::replace(range, "")
    }
}

/// A text that is changed in several steps, and then gives the splices that they come to.
pub struct Draft {
    text: String,
    /// Where each byte was at first, unless it is new.
    origins: Vec<Option<usize>>,
    first_range: Range<usize>,
}

impl Draft {
    /// `start` is where the text stands in its file.
    pub fn new(text: &str, start: usize) -> Self {
        let first_range = start..start + text.len();
        Self { text: text.into(), origins: first_range.clone().map(Some).collect(), first_range }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The ranges are of [`Self::text`], and may overlap. Insertions at one place keep their order.
    pub fn apply(&mut self, mut splices: Vec<Splice>) {
        splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
        splices.push(Splice::insert(self.text.len(), ""));
        let (mut text, mut origins, mut done) = (String::new(), Vec::new(), 0);
        for splice in splices {
            let kept = done..splice.range.start.max(done);
            text.extend([&self.text[kept.clone()], &splice.text]);
            origins.extend_from_slice(&self.origins[kept]);
            origins.resize(text.len(), None);
            done = splice.range.end.max(done);
        }
        (self.text, self.origins) = (text, origins);
    }

    /// In the file, in order, and apart from one another.
    pub fn splices(&self) -> Vec<Splice> {
        let kept =
            self.origins.iter().enumerate().filter_map(|(at, origin)| Some((at, (*origin)?)));
        let (mut splices, mut next, mut next_origin) = (Vec::new(), 0, self.first_range.start);
        for (at, origin) in kept.chain([(self.text.len(), self.first_range.end)]) {
            if (at, origin) != (next, next_origin) {
                splices.push(Splice::replace(next_origin..origin, &self.text[next..at]));
            }
            (next, next_origin) = (at + 1, origin + 1);
        }
        splices
    }
}

/// The line that holds a byte, with its line feed.
pub fn line_at(text: &str, at: usize) -> Range<usize> {
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    start..text[at..].find('\n').map_or(text.len(), |end| at + end + 1)
}

/// The blanks that start the line which holds a byte.
pub fn indent_at(text: &str, at: usize) -> &str {
    let line = &text[line_at(text, at)];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// Adds lines at `at`, which is the start of a line or the end of the text.
pub fn insert_lines(
    text: &str,
    at: usize,
    indent: &str,
    lines: impl IntoIterator<Item = impl AsRef<str>>,
) -> Splice {
    let mut added = String::from(if at == 0 || text[..at].ends_with('\n') { "" } else { "\n" });
    for line in lines {
        let line = line.as_ref();
        added.extend([if line.is_empty() { "" } else { indent }, line, "\n"]);
    }
    Splice::insert(at, added)
}

/// Adds lines under the one that holds a byte, indented as it is.
pub fn insert_below(
    text: &str,
    at: usize,
    lines: impl IntoIterator<Item = impl AsRef<str>>,
) -> Splice {
    insert_lines(text, line_at(text, at).end, indent_at(text, at), lines)
}

/// Takes out the code on a line: the whole line, unless it has a comment to keep.
pub fn delete_code(text: &str, code: Range<usize>) -> Splice {
    let line = line_at(text, code.start);
    match text[code.end..line.end].trim_start() {
        "" => Splice::delete(line),
        comment => Splice::delete(code.start..line.end - comment.len()),
    }
}
