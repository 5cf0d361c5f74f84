//! Sprites, maps and tunes as the compiler sees them: named text that something else understands.

use super::source::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssetKind {
    Sprite,
    Map,
    Tune,
}

impl AssetKind {
    pub const ALL: [Self; 3] = [Self::Sprite, Self::Map, Self::Tune];

    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Sprite => "SPRITE",
            Self::Map => "MAP",
            Self::Tune => "TUNE",
        }
    }
}

/// `SPRITE name options`, some lines, `END SPRITE`; or the one line `SPRITE name FROM "file" options`.
///
/// In the program the name is an integer constant, its `number`.
#[derive(Clone, Debug)]
pub struct Asset {
    pub kind: AssetKind,
    /// From 1, in the order of the text, unless a running game knows it by another. Set by `check`.
    pub number: usize,
    /// In lower case.
    pub name: String,
    pub name_span: Span,
    /// The file after `FROM`, as a path within the cartridge.
    pub file: Option<(String, Span)>,
    /// The rest of the opening line, without its comment.
    pub options: Span,
    /// The lines in between, untouched.
    pub body: Span,
}
