//! The colour of each part of a text, from the compiler's own tokens.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::basic::asset::AssetKind;
use crate::basic::source::FileId;
use crate::basic::syntax::lex;
use crate::basic::syntax::token::{Kind, Sign};
use crate::play::studio::ui::theme;
use crate::tools::reference::{self, LIBRARY};

pub const KEYWORD: u8 = 24;
pub const BUILTIN: u8 = 20;
pub const NUMBER: u8 = 17;
const STRING: u8 = 22;
const COMMENT: u8 = 14;
const DATA: u8 = 25;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Ink(u8),
    /// A sprite's rows, whose digits are shown on their colours.
    Pixels,
}

/// Where each style starts, in order.
#[derive(Default)]
pub struct Colouring(Vec<(u32, Style)>);

/// In capitals.
static BUILTINS: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
    let entries = reference::entries().iter().filter(|entry| entry.topic != LIBRARY);
    let entries = entries.filter(|entry| entry.dialects.has(crate::dialect::Dialect::Cartridge));
    entries.flat_map(|entry| &entry.names).filter_map(|name| name.split(' ').next()).collect()
});

impl Colouring {
    pub fn of(text: &str) -> Self {
        let (mut styles, mut previous, mut asset) = (Vec::new(), Kind::Newline, None);
        for token in lex(FileId(0), text).0 {
            let is_builtin =
                || BUILTINS.contains(text[token.span.range()].to_ascii_uppercase().as_str());
            let is_own = previous == Sign::Dot.into() || matches!(previous, Kind::AssetStart(_));
            let style = match token.kind {
                Kind::Raw if previous == Kind::Newline && asset == Some(AssetKind::Sprite) => {
                    Style::Pixels
                }
                Kind::Raw => Style::Ink(DATA),
                Kind::Keyword(_) | Kind::AssetStart(_) | Kind::AssetEnd => Style::Ink(KEYWORD),
                Kind::Name if !is_own && is_builtin() => Style::Ink(BUILTIN),
                Kind::Int(_) | Kind::Real(_) => Style::Ink(NUMBER),
                Kind::Text | Kind::Template(_) => Style::Ink(STRING),
                Kind::Comment => Style::Ink(COMMENT),
                Kind::Mistake => Style::Ink(theme::ERROR),
                _ => Style::Ink(theme::TEXT),
            };
            if let Kind::AssetStart(kind) = token.kind {
                asset = Some(kind);
            }
            styles.push((token.span.start, style));
            previous = token.kind;
        }
        Self(styles)
    }

    pub fn at(&self, offset: usize) -> Style {
        let index = self.0.partition_point(|&(start, _)| start as usize <= offset);
        index.checked_sub(1).map_or(Style::Ink(theme::TEXT), |index| self.0[index].1)
    }
}
