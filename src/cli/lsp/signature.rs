//! The parameters of the call that the cursor is in, and which of them it is at.

use lsp_types::{
    Documentation, ParameterInformation, ParameterLabel, SignatureHelp, SignatureInformation,
};

use super::program::Place;
use super::{hover, names, text};
use crate::basic::check::Meaning;
use crate::basic::signature::Signature;
use crate::basic::syntax::MAX_NESTING;
use crate::basic::syntax::token::{Keyword, Kind, Sign, Token};
use crate::dialect::Dialect;
use crate::firmware::signatures;
use crate::tools::reference::Entry;

/// A name and its arguments so far.
struct Call {
    /// How many tokens there are up to its arguments, or up to their bracket.
    head: usize,
    commas: usize,
    has_stream: bool,
}

pub fn help(place: Place) -> Option<SignatureHelp> {
    place.program.index()?;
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
    let signatures = forms.find(|forms| !forms.is_empty())?;
    let fits = |it: &SignatureInformation| {
        it.active_parameter < it.parameters.as_ref().map(|it| it.len() as u32)
    };
    let active = signatures.iter().position(fits).unwrap_or(0);
    let active_parameter = signatures[active].active_parameter;
    Some(SignatureHelp { signatures, active_signature: Some(active as u32), active_parameter })
}

/// The statement itself, then each bracket that is still open.
fn open_calls(place: Place, statement: &[Token]) -> Vec<Call> {
    let has_two_words = statement.len() >= 2
        && statement[0].kind == Kind::Name
        && !hover::entries(&name(place, &statement[..2]), Dialect::Cartridge).is_empty();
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
            Kind::Sign(Sign::Close) if last > 0 => calls.truncate(last),
            Kind::Sign(Sign::Comma) => calls[last].commas += 1,
            Kind::Sign(Sign::Hash) => calls[last].has_stream = true,
            _ => {}
        }
    }
    calls
}

fn name(place: Place, words: &[Token]) -> String {
    words.iter().map(|word| place.text(word.span)).collect::<Vec<_>>().join(" ")
}

/// The ways to call what these tokens end by naming.
fn forms(place: Place, head: &[Token], call: &Call) -> Vec<SignatureInformation> {
    if let Some(named) = names::resolve(place, head) {
        if !matches!(named.symbol.meaning, Meaning::Sub(_) | Meaning::Function(_)) {
            return vec![];
        }
        let label = named.heading();
        let list =
            label.split_once('(').map_or("", |(_, rest)| rest.strip_suffix(')').unwrap_or(rest));
        let parameters: Vec<_> =
            list.split(',').map(str::trim).filter(|it| !it.is_empty()).collect();
        let start = label.find('(').unwrap_or(0);
        let comment = hover::comment(place.program, named);
        return vec![information(&label, start, &parameters, call.commas, comment)];
    }
    if head.is_empty() {
        return vec![];
    }
    let spellings =
        [head.len().saturating_sub(2), head.len() - 1].map(|from| name(place, &head[from..]));
    let all = spellings.iter().map(|name| hover::entries(name, Dialect::Cartridge));
    let entries = all.into_iter().find(|entries| !entries.is_empty()).unwrap_or_default();
    let mut forms: Vec<_> = entries.iter().filter_map(|entry| builtin(entry, call)).collect();
    // A word that the compiler handles itself has a usage, but no list of parameters.
    if forms.is_empty() && head[head.len() - 1].kind == Kind::Name {
        forms.extend(
            entries.first().map(|it| information(&it.usage, 0, &[], 0, it.summary.clone())),
        );
    }
    forms
}

fn builtin(entry: &Entry, call: &Call) -> Option<SignatureInformation> {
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
    Some(information(usage, name.len(), &names, active, entry.summary.clone()))
}

/// The parameters are found in the label, in order, from the byte `start` on.
fn information(
    label: &str,
    mut start: usize,
    parameters: &[&str],
    active: usize,
    summary: String,
) -> SignatureInformation {
    let locate = |parameter: &&str| {
        let found = start + label[start..].find(parameter)?;
        start = found + parameter.len();
        let offsets = [found, start].map(|at| text::units(&label[..at]));
        Some(ParameterInformation {
            label: ParameterLabel::LabelOffsets(offsets),
            documentation: None,
        })
    };
    SignatureInformation {
        label: label.into(),
        parameters: Some(parameters.iter().filter_map(locate).collect()),
        active_parameter: Some(active as u32),
        documentation: (!summary.is_empty()).then_some(Documentation::String(summary)),
    }
}
