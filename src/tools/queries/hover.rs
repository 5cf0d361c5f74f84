//! What is said of a word: its entries in the reference, or its definition and comment.

use super::names::{self, Named};
use super::{Place, listing, words};
use crate::basic::check::Meaning;
use crate::basic::ir::{Scalar, Type};
use crate::basic::source::Span;
use crate::basic::syntax::token::{Kind, Token};
use crate::dialect::Dialect;
use crate::tools::reference::Entry;

pub enum Explanation {
    Reference(Vec<&'static Entry>),
    /// One of the program's own names, or the line that a listing jumps to. The two remarks may
    /// be empty.
    Definition {
        code: String,
        nature: String,
        comment: String,
    },
}

/// The word at the cursor, and what it means.
pub fn explain(place: Place) -> Option<(Span, Explanation)> {
    if place.model.index().is_none() {
        return explain_in_listing(place);
    }
    if let Some((span, named)) = names::at(place) {
        return Some((span, describe(named)));
    }
    let word = |token: Token| {
        matches!(token.kind, Kind::Name | Kind::Keyword(_) | Kind::AssetStart(_) | Kind::AssetEnd)
            .then(|| (token.span, place.text(token.span)))
    };
    let line: Vec<_> = place.tokens().into_iter().map(word).collect();
    let (span, entries) = words::at(place, &line, Dialect::Cartridge)?;
    Some((span, Explanation::Reference(entries)))
}

fn explain_in_listing(place: Place) -> Option<(Span, Explanation)> {
    if let Some((span, target)) = listing::jump(place) {
        let (code, nature, comment) = (place.text(target).into(), String::new(), String::new());
        return Some((span, Explanation::Definition { code, nature, comment }));
    }
    listing::word(place).map(|(span, entries)| (span, Explanation::Reference(entries)))
}

fn describe(named: Named) -> Explanation {
    let mut code = named.heading();
    if let Meaning::Type(_) = named.symbol.meaning {
        code.extend(named.own_fields().iter().map(|field| format!("\n  {}", field.heading())));
        code += "\nEND TYPE";
    }
    Explanation::Definition { code, nature: nature(named), comment: named.comment() }
}

/// What a definition does not show, for the type may come from a `DEFINT`.
fn nature(named: Named) -> String {
    let ty = named.symbol.ty.clone().or(named.symbol.scalar.map(Type::Scalar));
    let Some(ty) = ty else { return String::new() };
    let noun = |ty: &Type| match ty {
        Type::Scalar(Scalar::Int) => "integer",
        Type::Scalar(Scalar::Real) => "real",
        Type::Scalar(Scalar::Text) => "string",
        Type::Routine(_) => "routine",
        _ => "record",
    };
    let scalar = noun(ty.element());
    let whole = match ty {
        Type::List(_) => format!("list of {scalar}s"),
        Type::Dictionary { key, .. } => {
            format!("dictionary of {scalar}s by {}", noun(&Type::Scalar(key)))
        }
        _ if ty.has_elements() => format!("array of {scalar}s"),
        _ => scalar.into(),
    };
    let scope = if named.symbol.within.is_some() { "local" } else { "global" };
    match named.symbol.meaning {
        Meaning::Variable(_) if matches!(ty, Type::Cursor(_)) => format!("each {scalar} in turn"),
        Meaning::Variable(_) | Meaning::Array(_) => format!("{scope} {whole}"),
        Meaning::Parameter(_) => format!("{scalar} parameter"),
        Meaning::Field(_) => format!("{whole} field"),
        Meaning::Function(_) => format!("{scalar} result"),
        Meaning::Constant(_) | Meaning::LateConstant(_) => format!("{scalar} constant"),
        _ => String::new(),
    }
}
