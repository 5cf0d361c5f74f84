//! What a cartridge's names mean, also in a line that is only half written.
//!
//! The checker's index is asked first. Where a mistake kept a name out of it, the name is looked
//! for by its spelling among those that can be seen from there.

use super::{Model, Place};
use crate::basic::asset::AssetKind;
use crate::basic::check::{Meaning, Symbol, SymbolId, Target};
use crate::basic::ir::Type;
use crate::basic::outline::{Sort, explanation, outline};
use crate::basic::source::Span;
use crate::basic::syntax::token::{Keyword, Kind, Sign, Token};
use crate::dialect::Dialect;
use crate::firmware::signatures;

/// One of a program's names.
#[derive(Clone, Copy)]
pub struct Named<'a> {
    model: &'a Model,
    id: SymbolId,
    pub symbol: &'a Symbol,
}

/// A name without its suffix.
pub fn stem(name: &str) -> &str {
    name.trim_end_matches(['%', '$', '!'])
}

fn all(model: &Model) -> impl Iterator<Item = Named<'_>> {
    let symbols = model.index().into_iter().flat_map(|index| index.symbols.iter().enumerate());
    let all = symbols.map(move |(id, symbol)| Named { model, id: SymbolId(id), symbol });
    all.filter(|named| !matches!(named.symbol.meaning, Meaning::Unknown))
}

/// The routine's names, then the program's, then the library's public ones.
pub fn visible(place: Place<'_>) -> Vec<Named<'_>> {
    let is_visible = |named: &Named| match named.symbol {
        Symbol { meaning: Meaning::Field(_), .. } => false,
        Symbol { within: Some(routine), .. } => place.touches(*routine),
        _ => !(named.is_built_in() && named.name().starts_with('_')),
    };
    let mut visible: Vec<_> = all(place.model).filter(is_visible).collect();
    visible.sort_by_key(|named| (named.symbol.within.is_none(), named.is_built_in()));
    visible
}

/// The name at the cursor, and where it is written.
pub fn at(place: Place<'_>) -> Option<(Span, Named<'_>)> {
    let tokens = place.tokens();
    let is_word = |token: &Token| matches!(token.kind, Kind::Name | Kind::Keyword(_) | Kind::Raw);
    let index = tokens.iter().rposition(|token| is_word(token) && place.touches(token.span))?;
    if tokens[index].kind == Kind::Raw {
        let span = legend_names(place.model).find(|&span| place.touches(span))?;
        return Some((span, all(place.model).find(|named| named.is_sprite_at(span))?));
    }
    Some((tokens[index].span, resolve(place, &tokens[..=index])?))
}

/// What the last of these tokens names.
pub fn resolve<'a>(place: Place<'a>, tokens: &[Token]) -> Option<Named<'a>> {
    let (last, before) = tokens.split_last()?;
    let references = &place.model.index()?.references;
    let covers = |span: &Span| {
        span.file == last.span.file && (span.start..span.end).contains(&last.span.start)
    };
    let candidates = match references.iter().find(|(span, _)| covers(span)) {
        Some((_, Target::Builtin(_))) => return None,
        Some(&(_, Target::Symbol(id)))
            if let Some(it) = all(place.model).find(|it| it.id == id) =>
        {
            return Some(it);
        }
        _ if last.kind != Kind::Name => return None,
        _ if before.last().is_some_and(|token| token.kind == Sign::Dot.into()) => {
            fields(place, before)
        }
        _ => visible(place),
    };
    let written = place.text(last.span);
    let spelled =
        |same: &dyn Fn(&str) -> bool| candidates.iter().copied().find(|it| same(it.name()));
    spelled(&|name| name.eq_ignore_ascii_case(written)).or_else(|| {
        spelled(&|name| name.eq_ignore_ascii_case(written.trim_end_matches(['%', '!'])))
    })
}

/// The fields of the record that these tokens name, of which the last is a dot, `{` or `BY`.
pub fn fields<'a>(place: Place<'a>, tokens: &[Token]) -> Vec<Named<'a>> {
    let (mut path, mut rest) = (Vec::new(), tokens);
    while let [before @ .., last] = rest
        && (last.kind == Sign::Dot.into() || path.is_empty())
        && let [earlier @ .., name] = without_subscripts(before)
    {
        path.push(place.text(name.span));
        rest = earlier;
    }
    let step = |candidates: Vec<Named<'a>>, name: &str| {
        let mut records = candidates.into_iter().filter(|it| it.name().eq_ignore_ascii_case(name));
        records.find_map(Named::fields)
    };
    path.into_iter().rev().try_fold(visible(place), step).unwrap_or_default()
}

fn without_subscripts(tokens: &[Token]) -> &[Token] {
    let mut depth = 0;
    let opening = tokens.iter().rposition(|token| {
        depth -= nesting(token);
        depth <= 0
    });
    match opening {
        Some(index) if index + 1 < tokens.len() => &tokens[..index],
        _ => tokens,
    }
}

/// How a token changes the depth of brackets.
pub fn nesting(token: &Token) -> i32 {
    i32::from(token.kind.opens_bracket()) - i32::from(token.kind.closes_bracket())
}

/// The sprites that maps name, in lines such as `# = brick`. The compiler does not read those.
fn legend_names(model: &Model) -> impl Iterator<Item = Span> {
    let assets = model.analysis.iter().flat_map(|analysis| &analysis.assets);
    assets.filter(|asset| asset.kind == AssetKind::Map).flat_map(|map| {
        let mut end = map.body.range().start;
        model.sources().text(map.body).split_inclusive('\n').filter_map(move |line| {
            end += line.len();
            let meaning = line.trim_start().get(1..)?.trim_start().strip_prefix('=')?.trim_start();
            let name = meaning.split(|c: char| c.is_whitespace() || c == '\'').next()?;
            let (start, is_entry) =
                (end - meaning.len(), line.trim().contains(char::is_whitespace));
            is_entry.then(|| Span::new(map.body.file, start..start + name.len()))
        })
    })
}

impl<'a> Named<'a> {
    pub fn name(self) -> &'a str {
        self.model.sources().text(self.symbol.span)
    }

    pub fn is_built_in(self) -> bool {
        !self.model.is_own(self.symbol.span.file)
    }

    fn is_sprite_at(self, span: Span) -> bool {
        matches!(self.symbol.meaning, Meaning::Asset(AssetKind::Sprite, _))
            && self.name().eq_ignore_ascii_case(self.model.sources().text(span))
    }

    /// Every place where it is written, in order.
    pub fn mentions(self) -> Vec<Span> {
        let references = self.model.index().into_iter().flat_map(|index| &index.references);
        let own =
            references.filter(|(_, target)| *target == Target::Symbol(self.id)).map(|it| it.0);
        let in_maps = legend_names(self.model).filter(|&span| self.is_sprite_at(span));
        let mut spans: Vec<_> = own.chain(in_maps).collect();
        spans.sort();
        spans.dedup();
        spans
    }

    /// The tokens of its definition: its name, and any brackets, type and constant value.
    pub fn definition(self) -> Vec<Token> {
        let Symbol { span, meaning, .. } = self.symbol;
        let has_value = matches!(meaning, Meaning::Constant(_) | Meaning::LateConstant(_));
        let mut tokens = self.model.tokens_from(span.file, span.start);
        let (mut depth, mut previous) = (0, Kind::Name);
        let length = tokens.iter().skip(1).position(|token| {
            let belongs = match token.kind {
                Kind::Comment => false,
                _ if depth > 0 => true,
                Kind::Sign(Sign::Comma | Sign::Colon | Sign::Close) => false,
                Kind::Sign(Sign::Open) | Kind::Keyword(Keyword::As) => true,
                _ => has_value || previous == Keyword::As.into(),
            };
            (depth, previous) = (depth + nesting(token), token.kind);
            !belongs
        });
        tokens.truncate(length.map_or(tokens.len(), |length| length + 1));
        tokens
    }

    /// Its definition as a line of BASIC.
    pub fn heading(self) -> String {
        let span =
            self.definition().iter().fold(self.symbol.span, |span, token| span.to(token.span));
        let lines = self.model.sources().text(span).lines();
        let text = lines.map(str::trim).collect::<Vec<_>>().join(" ");
        let keyword = match self.symbol.meaning {
            Meaning::Sub(_) => "SUB",
            Meaning::Function(_) => "FUNCTION",
            Meaning::Type(_) => "TYPE",
            Meaning::Constant(_) | Meaning::LateConstant(_) => "CONST",
            Meaning::Asset(kind, _) => kind.keyword(),
            Meaning::Label(_) => return format!("{text}:"),
            _ => return text,
        };
        format!("{keyword} {text}")
    }

    /// What its author wrote about it.
    pub fn comment(self) -> String {
        let span = self.symbol.span;
        let source = &self.model.sources()[span.file];
        // The comment on a routine's first line is about the routine, and not a parameter.
        let is_parameter =
            |routine: Span| source.line_of(routine.start) == source.line_of(span.start);
        if self.symbol.within.is_some_and(is_parameter) {
            String::new()
        } else {
            explanation(source, span.start)
        }
    }

    /// For a type, or anything that holds or gives records.
    fn fields(self) -> Option<Vec<Self>> {
        let record = match (&self.symbol.meaning, self.symbol.ty.as_ref().map(Type::element)) {
            (Meaning::Type(record), _) | (_, Some(Type::Record(record))) => *record,
            _ => return None,
        };
        let is_it =
            |named: &Self| matches!(named.symbol.meaning, Meaning::Type(it) if it == record);
        all(self.model).find(is_it).map(Self::own_fields)
    }

    /// For a type.
    pub fn own_fields(self) -> Vec<Self> {
        let span = self.symbol.span;
        let source = &self.model.sources()[span.file];
        let definitions = outline(span.file, source, signatures(Dialect::Cartridge));
        let own = definitions.iter().find(|it| it.sort == Sort::Type && it.name == span);
        let holds = |whole: Span, field: Span| {
            whole.file == field.file && (whole.start..whole.end).contains(&field.start)
        };
        let is_field = |named: &Self| {
            matches!(named.symbol.meaning, Meaning::Field(_))
                && own.is_some_and(|own| holds(own.whole, named.symbol.span))
        };
        all(self.model).filter(is_field).collect()
    }
}
