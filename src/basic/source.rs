//! The text of a program's files, and places in it.

/// An index into [`Sources`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(pub u32);

/// A range of bytes in one file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(file: FileId, range: std::ops::Range<usize>) -> Self {
        Self { file, start: range.start as u32, end: range.end as u32 }
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }

    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Span) -> Span {
        Span { end: last.end.max(self.end), ..self }
    }
}

/// One file, decoded, with line feeds as its only line ends.
#[derive(Clone, Debug)]
pub struct SourceFile {
    /// The path within the cartridge, such as `main.bas` or `lib/menu.bas`.
    pub path: String,
    /// The name that messages give it: a path that the user can open, where there is one.
    pub name: String,
    pub text: String,
    line_starts: Vec<u32>,
}

impl SourceFile {
    pub fn new(path: String, name: String, text: String) -> Self {
        let after_line_feeds = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at as u32 + 1);
        let line_starts = std::iter::once(0).chain(after_line_feeds).collect();
        Self { path, name, text, line_starts }
    }

    /// The line that holds this byte, counting from 1.
    pub fn line_of(&self, offset: u32) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// The column of this byte in characters, counting from 1.
    pub fn column_of(&self, offset: u32) -> usize {
        let start = self.line_range(self.line_of(offset)).start;
        self.text.get(start..offset as usize).map_or(0, |before| before.chars().count()) + 1
    }

    /// The bytes of a line without its line feed; empty past the end of the file.
    pub fn line_range(&self, line: usize) -> std::ops::Range<usize> {
        let start_of = |line: usize| self.line_starts.get(line.max(1) - 1).map(|&at| at as usize);
        let end = self.text.len();
        start_of(line).unwrap_or(end)..start_of(line + 1).map_or(end, |next| next - 1)
    }

    pub fn line_text(&self, line: usize) -> &str {
        &self.text[self.line_range(line)]
    }
}

/// Every file of one program. The first is the main one.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    files: Vec<SourceFile>,
}

impl Sources {
    pub fn add(&mut self, file: SourceFile) -> FileId {
        self.files.push(file);
        FileId(self.files.len() as u32 - 1)
    }

    pub fn iter(&self) -> impl Iterator<Item = (FileId, &SourceFile)> {
        (0..).map(FileId).zip(&self.files)
    }

    pub fn text(&self, span: Span) -> &str {
        &self[span.file].text[span.range()]
    }

    /// `file:line:column`.
    pub fn place(&self, span: Span) -> String {
        let file = &self[span.file];
        format!("{}:{}:{}", file.name, file.line_of(span.start), file.column_of(span.start))
    }
}

impl std::ops::Index<FileId> for Sources {
    type Output = SourceFile;

    fn index(&self, id: FileId) -> &SourceFile {
        &self.files[id.0 as usize]
    }
}
