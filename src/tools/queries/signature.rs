//! The parameters of the call that the cursor is in, and which of them it is at.

use std::ops::Range;

use super::{Place, names, words};
use crate::basic::check::Meaning;
use crate::basic::ir::Type;
use crate::basic::signature::Signature;
use crate::basic::syntax::MAX_NESTING;
use crate::basic::syntax::token::{Keyword, Kind, Sign, Token};
use crate::dialect::Dialect;
use crate::firmware::signatures;
use crate::tools::reference::Entry;

pub struct CallHelp {
    /// There is at least one.
    pub forms: Vec<Form>,
    /// The first that has room for the arguments so far.
    pub fitting: usize,
}

/// One way to call something.
pub struct Form {
    pub label: String,
    /// Bytes of the label.
    pub parameters: Vec<Range<usize>>,
    /// The parameter that the cursor is at, which may be past the last.
    pub active: usize,
    pub summary: String,
}

/// A name and its arguments so far.
struct Call {
    /// How many tokens there are up to its arguments, or up to their bracket.
    head: usize,
    commas: usize,
    has_stream: bool,
}

pub fn call_help(place: Place) -> Option<CallHelp> {
    place.model.index()?;
    let mut tokens = place.tokens();
    tokens.retain(|token| token.span.start < place.offset);
    let ends_statement = |token: &Token| {
        matches!(
            token.kind,
            Kind::Comment | Kind::Sign(Sign::Colon) | Kind::Keyword(Keyword::Then | Keyword::Else)
        )
    };
    let statement = tokens.rsplit(ends_statement).next()?;
    let calls = open_calls(place, statement);
    let mut forms = calls
        .iter()
        .rev()
        .take(MAX_NESTING)
        .map(|call| forms(place, &statement[..call.head], call));
    let forms = forms.find(|forms| !forms.is_empty())?;
    let fitting = forms.iter().position(|form| form.active < form.parameters.len()).unwrap_or(0);
    Some(CallHelp { forms, fitting })
}

/// The statement itself, then each bracket that is still open.
fn open_calls(place: Place, statement: &[Token]) -> Vec<Call> {
    let has_two_words = statement.len() >= 2
        && statement[0].kind == Kind::Name
        && !words::entries(&name(place, &statement[..2]), Dialect::Cartridge).is_empty();
    let head = 1 + usize::from(has_two_words);
    let is_command = statement.get(head - 1).is_some_and(|last| last.span.end < place.offset)
        && statement.get(head).is_none_or(|next| next.kind != Sign::Equal.into());
    let mut calls =
        vec![Call { head: if is_command { head } else { 0 }, commas: 0, has_stream: false }];
    for (index, token) in statement.iter().enumerate() {
        let last = calls.len() - 1;
        match token.kind {
            Kind::Sign(Sign::Open) => {
                calls.push(Call { head: index, commas: 0, has_stream: false })
            }
            kind if kind.opens_bracket() => {
                calls.push(Call { head: 0, commas: 0, has_stream: false })
            }
            kind if kind.closes_bracket() && last > 0 => calls.truncate(last),
            Kind::Sign(Sign::Comma) => calls[last].commas += 1,
            Kind::Sign(Sign::Hash) => calls[last].has_stream = true,
            _ => {}
        }
    }
    calls
}

fn name(place: Place, tokens: &[Token]) -> String {
    tokens.iter().map(|word| place.text(word.span)).collect::<Vec<_>>().join(" ")
}

/// The ways to call what these tokens end by naming.
fn forms(place: Place, head: &[Token], call: &Call) -> Vec<Form> {
    if let Some(named) = names::resolve(place, head) {
        let holds_routine = matches!(named.symbol.ty, Some(Type::Routine(_)));
        if !holds_routine && !matches!(named.symbol.meaning, Meaning::Sub(_) | Meaning::Function(_))
        {
            return vec![];
        }
        let label = named.heading();
        let parameters = parameters_of(&label);
        let start = label.find('(').unwrap_or(0);
        let comment = named.comment();
        return vec![form(&label, start, &parameters, call.commas, comment)];
    }
    if head.is_empty() {
        return vec![];
    }
    let spellings =
        [head.len().saturating_sub(2), head.len() - 1].map(|from| name(place, &head[from..]));
    let all = spellings.iter().map(|name| words::entries(name, Dialect::Cartridge));
    let entries = all.into_iter().find(|entries| !entries.is_empty()).unwrap_or_default();
    let mut forms: Vec<_> = entries.iter().filter_map(|entry| builtin(entry, call)).collect();
    // A word that the compiler handles itself has a usage, but no list of parameters.
    if forms.is_empty() && head[head.len() - 1].kind == Kind::Name {
        forms.extend(entries.first().map(|it| form(&it.usage, 0, &[], 0, it.summary.clone())));
    }
    forms
}

/// What lies between the commas in a heading's first brackets. A parameter may have its own.
fn parameters_of(heading: &str) -> Vec<&str> {
    let mut depth = 0;
    let pieces = heading.split_once('(').map_or("", |(_, rest)| rest).split_inclusive(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        (c == ',' && depth == 0) || depth < 0
    });
    let mut parameters = Vec::new();
    for piece in pieces {
        parameters.push(piece.strip_suffix([',', ')']).unwrap_or(piece).trim());
        if !piece.ends_with(',') {
            break;
        }
    }
    parameters.retain(|parameter| !parameter.is_empty());
    parameters
}

fn builtin(entry: &Entry, call: &Call) -> Option<Form> {
    let all = signatures(Dialect::Cartridge).named(entry.name());
    let Signature { usage, name, parameters, repeats, .. } =
        all.iter().find(|it| it.usage == entry.usage)?;
    let skips_stream =
        !call.has_stream && parameters.first().is_some_and(|it| it.stream && it.optional);
    let mut active = call.commas + usize::from(skips_stream);
    if *repeats {
        active = active.min(parameters.len().saturating_sub(1));
    }
    let names: Vec<_> = parameters.iter().map(|parameter| parameter.name).collect();
    Some(form(usage, name.len(), &names, active, entry.summary.clone()))
}

/// The parameters are found in the label, in order, from the byte `start` on.
fn form(
    label: &str,
    mut start: usize,
    parameters: &[&str],
    active: usize,
    summary: String,
) -> Form {
    let locate = |parameter: &&str| {
        let found = start + label[start..].find(parameter)?;
        start = found + parameter.len();
        Some(found..start)
    };
    let parameters = parameters.iter().filter_map(locate).collect();
    Form { label: label.into(), parameters, active, summary }
}
