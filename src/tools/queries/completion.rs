//! What could be written at the cursor. The editor narrows it down by what has been typed.

use std::collections::HashSet;

use super::names::{self, Named};
use super::{Place, words};
use crate::basic::check::Meaning;
use crate::basic::source::Span;
use crate::basic::syntax::token::{Keyword, Kind, Piece, Sign, Token};
use crate::cartridge::roms;
use crate::dialect::Dialect;
use crate::firmware::signatures;
use crate::tools::reference::{self, Entry};

/// Something that could be written. What is said of it is worked out only when it is asked for.
pub struct Candidate<'a> {
    pub label: &'a str,
    subject: Subject<'a>,
}

enum Subject<'a> {
    Own(Named<'a>),
    /// There is at least one entry.
    Word(Vec<&'static Entry>),
    File,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CandidateKind {
    Routine,
    Type,
    Field,
    Label,
    Constant,
    Variable,
    Keyword,
    File,
}

/// The text that a candidate would replace, and the candidates. `beside` has the names of the
/// other BASIC files in the folder of the cursor's.
pub fn complete<'a>(place: Place<'a>, beside: &'a [String]) -> Option<(Span, Vec<Candidate<'a>>)> {
    place.model.index()?;
    let mut tokens = place.tokens();
    tokens.retain(|token| token.span.start < place.offset);
    let current = tokens.pop_if(|token| {
        place.touches(token.span)
            && !matches!(token.kind, Kind::Sign(_) | Kind::Template(Piece::First | Piece::Middle))
    });
    let previous = tokens.last().map_or(Kind::Newline, |token| token.kind);
    let (start, mut items) = match current {
        None => (place.offset, choices(place, &tokens)),
        Some(Token { kind: Kind::Name | Kind::Keyword(_), span }) => {
            (span.start, choices(place, &tokens))
        }
        Some(Token { span, .. })
            if previous == Keyword::Include.into() && place.text(span).starts_with('"') =>
        {
            (span.start + 1, files(beside))
        }
        Some(_) => return None,
    };
    let mut seen = HashSet::new();
    items.retain(|item| seen.insert(item.label.to_ascii_lowercase()));
    Some((Span { file: place.file, start, end: place.offset }, items))
}

/// What can follow these tokens.
fn choices<'a>(place: Place<'a>, before: &[Token]) -> Vec<Candidate<'a>> {
    if let Some(brace) = open_brace(before) {
        return names::fields(place, &before[..=brace]).into_iter().map(Candidate::own).collect();
    }
    let wanted: fn(&Meaning) -> bool = match before.last().map(|token| (token.kind, token.span)) {
        Some((Kind::Sign(Sign::Dot), _)) => {
            return names::fields(place, before).into_iter().map(Candidate::own).collect();
        }
        Some((Kind::Name, span)) if place.text(span).eq_ignore_ascii_case("BY") => {
            return names::fields(place, before).into_iter().map(Candidate::own).collect();
        }
        Some((Kind::Sign(Sign::At), _)) => {
            |it| matches!(it, Meaning::Sub(_) | Meaning::Function(_))
        }
        Some((Kind::Keyword(Keyword::As), _)) => |it| matches!(it, Meaning::Type(_)),
        Some((kind, span))
            if matches!(kind, Kind::Keyword(Keyword::Goto | Keyword::Gosub))
                || place.text(span).eq_ignore_ascii_case("RESTORE") =>
        {
            |it| matches!(it, Meaning::Label(_))
        }
        _ => {
            let is_value = |it: &Named| !matches!(it.symbol.meaning, Meaning::Label(_));
            let values = names::visible(place).into_iter().filter(is_value);
            return values.map(Candidate::own).chain(language()).collect();
        }
    };
    let fitting = names::visible(place).into_iter().filter(|it| wanted(&it.symbol.meaning));
    fitting.map(Candidate::own).collect()
}

/// The index of a record's `{`, if the name of one of its fields comes after these tokens.
fn open_brace(before: &[Token]) -> Option<usize> {
    before.last().filter(|last| matches!(last.kind, Kind::Sign(Sign::OpenBrace | Sign::Comma)))?;
    let mut depth = 0;
    let opening = before.iter().rposition(|token| {
        depth += names::nesting(token);
        depth > 0
    });
    opening.filter(|&index| before[index].kind == Sign::OpenBrace.into())
}

fn language<'a>() -> impl Iterator<Item = Candidate<'a>> {
    let names = reference::entries().iter().flat_map(|entry| &entry.names);
    names.filter(|name| name.starts_with(|c: char| c.is_ascii_uppercase())).filter_map(|label| {
        let entries = words::entries(label, Dialect::Cartridge);
        (!entries.is_empty()).then_some(Candidate { label, subject: Subject::Word(entries) })
    })
}

/// The files beside this one, and the library's.
fn files(beside: &[String]) -> Vec<Candidate<'_>> {
    let all = beside.iter().map(String::as_str).chain(roms::library().map(|(path, _)| path));
    all.map(|label| Candidate { label, subject: Subject::File }).collect()
}

impl<'a> Candidate<'a> {
    fn own(named: Named<'a>) -> Self {
        Self { label: named.name(), subject: Subject::Own(named) }
    }

    pub fn kind(&self) -> CandidateKind {
        match self.subject {
            Subject::Own(named) => match named.symbol.meaning {
                Meaning::Sub(_) | Meaning::Function(_) => CandidateKind::Routine,
                Meaning::Type(_) => CandidateKind::Type,
                Meaning::Field(_) => CandidateKind::Field,
                Meaning::Label(_) => CandidateKind::Label,
                Meaning::Constant(_) | Meaning::LateConstant(_) | Meaning::Asset(..) => {
                    CandidateKind::Constant
                }
                _ => CandidateKind::Variable,
            },
            Subject::Word(_) if signatures(Dialect::Cartridge).named(self.label).is_empty() => {
                CandidateKind::Keyword
            }
            Subject::Word(_) => CandidateKind::Routine,
            Subject::File => CandidateKind::File,
        }
    }

    /// Its definition or its usage, in one line.
    pub fn detail(&self) -> Option<String> {
        match &self.subject {
            Subject::Own(named) => Some(named.heading()),
            Subject::Word(entries) => entries[0].usage.lines().next().map(String::from),
            Subject::File => None,
        }
    }

    /// What the author wrote about one of the program's own names.
    pub fn comment(&self) -> Option<String> {
        let Subject::Own(named) = self.subject else { return None };
        Some(named.comment()).filter(|comment| !comment.is_empty())
    }

    /// What the reference says of one of the language's words.
    pub fn entries(&self) -> &[&'static Entry] {
        match &self.subject {
            Subject::Word(entries) => entries,
            _ => &[],
        }
    }
}
