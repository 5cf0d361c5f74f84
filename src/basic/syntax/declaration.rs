//! The grammar of declarations.

use super::lexer::CURLY_QUOTES;
use super::parser::{Parsed, Parser, unquoted};
use super::token::{Keyword, Kind, Sign};
use super::tree::{Declaration, Heading, Name, StmtKind, TypeName};
use crate::basic::asset::{Asset, AssetKind};
use crate::basic::diagnostic::Diagnostic;
use crate::basic::ir::Scalar;
use crate::basic::source::Span;

impl Parser<'_> {
    pub fn variables(&mut self, keyword: Keyword) -> Parsed<StmtKind> {
        if self.is_word(0, "SHARED") && self.token(1).kind == Kind::Name {
            let mistake = Diagnostic::error(self.advance(), "SHARED is not needed");
            self.report(mistake.help("every routine can see what the top level DIMs"));
        }
        Ok(StmtKind::Declare { keyword, items: self.list(Self::variable)? })
    }

    pub fn variable(&mut self) -> Parsed<Declaration> {
        let name = self.name("a name")?;
        self.declaration(name)
    }

    /// name [ `(` bounds | `$` | `%` `)` ] [ `AS` type ] [ `=` value ]
    pub fn declaration(&mut self, name: Name) -> Parsed<Declaration> {
        let (mut bounds, mut key) = (None, None);
        if self.take(Sign::Open) {
            key = self.key();
            bounds = Some(if self.is(Sign::Close) { vec![] } else { self.list(Self::expression)? });
            self.expect(
                Sign::Close,
                "`)`",
                "give each dimension's highest subscript; the lowest is always 0",
            )?;
        }
        let of = self.type_name()?;
        let value = if self.take(Sign::Equal) { Some(self.expression()?) } else { None };
        Ok(Declaration { name, bounds, key, of, value })
    }

    /// Takes the `$` or the `%` of a dictionary.
    pub fn key(&mut self) -> Option<Scalar> {
        let key = [(Sign::Dollar, Scalar::Text), (Sign::Percent, Scalar::Int)]
            .into_iter()
            .find(|&(sign, _)| self.take(sign));
        key.map(|(_, scalar)| scalar)
    }

    /// [ `AS` name | `AS` (`SUB` | `FUNCTION`) heading ]
    fn type_name(&mut self) -> Parsed<Option<TypeName>> {
        if !self.take(Keyword::As) {
            return Ok(None);
        }
        let is_function = self.take(Keyword::Function);
        if is_function || self.take(Keyword::Sub) {
            let heading = self.nested(|this| this.heading(is_function))?;
            return Ok(Some(TypeName::Routine(heading.into())));
        }
        self.name("the name of a TYPE").map(|name| Some(TypeName::Record(name)))
    }

    /// [ `(` parameters `)` ] [ `AS` type ]
    pub fn heading(&mut self, is_function: bool) -> Parsed<Heading> {
        let mut parameters = vec![];
        if self.take(Sign::Open) && !self.take(Sign::Close) {
            parameters = self.list(Self::variable)?;
            self.expect(Sign::Close, "`)`", "write `SUB move(x, name$, scores%(), b AS Ball)`")?;
        }
        if !is_function && self.is(Keyword::As) {
            return Err(self.expected("the end of the line", Some("only a FUNCTION has a result")));
        }
        Ok(Heading { is_function, parameters, result: self.type_name()? })
    }

    pub fn constants(&mut self) -> Parsed<StmtKind> {
        let constant = |this: &mut Self| {
            let name = this.name("the name of a constant")?;
            this.expect(Sign::Equal, "`=`", "write `CONST lives% = 3`")?;
            Ok((name, this.expression()?))
        };
        self.list(constant).map(StmtKind::Const)
    }

    pub fn data(&mut self) -> StmtKind {
        let all = self.advance();
        let is_quote = |c: char| c == '"' || CURLY_QUOTES.contains(&c);
        let mut quoted = false;
        let mut start = all.start as usize;
        let mut items = Vec::new();
        for piece in self.source(all).split(|c| {
            quoted ^= is_quote(c);
            c == ',' && !quoted
        }) {
            let first = start + piece.len() - piece.trim_start().len();
            let item = piece.trim();
            let span = Span::new(all.file, first..first + item.len());
            let in_quotes =
                item.strip_prefix(is_quote).is_some_and(|rest| rest.ends_with(is_quote));
            let text = self.encode(if in_quotes { unquoted(self.text, span) } else { span });
            items.push(text);
            start += piece.len() + 1;
        }
        StmtKind::Data(items)
    }

    /// `DEFINT` letter [ `-` letter ], ...
    pub fn default_type(&mut self, keyword: Keyword) -> Parsed<StmtKind> {
        let ranges = self.list(|this| {
            let first = this.letter()?;
            let last = if this.take(Sign::Minus) { this.letter()? } else { first };
            Ok((first.min(last)..=first.max(last)).fold(0, |letters, letter| letters | 1 << letter))
        })?;
        let scalar = match keyword {
            Keyword::DefInt => Scalar::Int,
            Keyword::DefReal => Scalar::Real,
            _ => Scalar::Text,
        };
        Ok(StmtKind::Default {
            scalar,
            letters: ranges.into_iter().fold(0, |all, range: u32| all | range),
        })
    }

    fn letter(&mut self) -> Parsed<u8> {
        match self.source(self.span()).as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                self.advance();
                Ok(letter.to_ascii_lowercase() - b'a')
            }
            _ => Err(self.expected("a letter", Some("write `DEFINT a-z`"))),
        }
    }

    pub fn include(&mut self) -> Parsed<StmtKind> {
        let (path, span) = self.file_name("write `INCLUDE \"lib/menu.bas\"`")?;
        Ok(StmtKind::Include { path, span })
    }

    fn file_name(&mut self, help: &str) -> Parsed<(String, Span)> {
        let span = self.span();
        self.expect(Kind::Text, "a file's name in quotes", help)?;
        Ok((self.source(unquoted(self.text, span)).into(), span))
    }

    /// The lexer has found the parts.
    pub fn asset(&mut self, kind: AssetKind) -> Parsed<StmtKind> {
        self.advance();
        let name = self.any_word();
        let mut file = None;
        if self.take(Kind::Name) {
            file = Some(self.file_name("write `SPRITE hero FROM \"hero.png\"`")?);
        }
        let options = self.advance();
        let mut body = Span { start: options.end, ..options };
        if self.token(1).kind == Kind::Raw {
            self.advance();
            body = self.advance();
            self.advance();
        }
        Ok(StmtKind::Asset(Asset {
            kind,
            number: 0,
            name: name.base,
            name_span: name.span,
            file,
            options,
            body,
        }))
    }
}
