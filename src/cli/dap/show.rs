//! Values as one short line of text each.

use crate::basic::ir::{Scalar, Type};
use crate::basic::number::Number;
use crate::basic::vm::{Contents, ElementsKind};
use crate::charset;
use crate::console::Console;

const LONGEST_TEXT: usize = 1000;
/// An array or a record shows its first parts, until there is this much.
const PREVIEW_WIDTH: usize = 60;

pub fn value(console: &Console, contents: &Contents) -> String {
    match contents {
        &Contents::Record { record, address } => {
            let field =
                |(name, contents)| format!("{name}: {}", brief(console, &contents, PREVIEW_WIDTH));
            format!("{{{}}}", preview(console.vm().fields(record, address).map(field)))
        }
        Contents::Array(elements) if elements.lengths.is_empty() => "(no DIM yet)".into(),
        Contents::Array(elements) => {
            let element = |(key, value): (Vec<Contents>, Contents)| match elements.kind {
                ElementsKind::Dictionary { .. } => format!(
                    "{}: {}",
                    brief(console, &key[0], PREVIEW_WIDTH),
                    brief(console, &value, PREVIEW_WIDTH)
                ),
                ElementsKind::Array | ElementsKind::List => brief(console, &value, PREVIEW_WIDTH),
            };
            format!("[{}]", preview(console.elements(elements, 0).map(element)))
        }
        scalar => brief(console, scalar, LONGEST_TEXT),
    }
}

pub fn type_of(console: &Console, contents: &Contents) -> String {
    let ty = match contents {
        Contents::Int(_) => Type::Scalar(Scalar::Int),
        Contents::Real(_) => Type::Scalar(Scalar::Real),
        Contents::Text(_) => Type::Scalar(Scalar::Text),
        &Contents::Record { record, .. } => Type::Record(record),
        Contents::Routine(_) => return "routine".into(),
        Contents::Array(elements) => {
            let bounds =
                elements.lengths.iter().map(|&length| Contents::Int(i64::from(length) - 1));
            let brackets = match elements.kind {
                ElementsKind::Array => subscripts(console, &Vec::from_iter(bounds)),
                ElementsKind::List => "()".into(),
                ElementsKind::Dictionary { key: Scalar::Text } => "($)".into(),
                ElementsKind::Dictionary { .. } => "(%)".into(),
            };
            return name_of(console, &elements.ty).to_owned() + &brackets;
        }
    };
    name_of(console, &ty).into()
}

pub fn subscripts(console: &Console, subscripts: &[Contents]) -> String {
    let subscripts: Vec<String> =
        subscripts.iter().map(|it| brief(console, it, LONGEST_TEXT)).collect();
    format!("({})", subscripts.join(", "))
}

fn name_of<'a>(console: &'a Console, ty: &Type) -> &'a str {
    match ty {
        Type::Scalar(Scalar::Int) => "integer",
        Type::Scalar(Scalar::Real) => "real",
        Type::Scalar(Scalar::Text) => "string",
        Type::Record(record) => &console.vm().code().records[*record].name,
        Type::Routine(_) => "routine",
        _ => name_of(console, ty.element()),
    }
}

fn brief(console: &Console, contents: &Contents, width: usize) -> String {
    match contents {
        &Contents::Int(value) => value.to_string(),
        &Contents::Real(value) => Number::Real(value).to_string(),
        Contents::Text(text) if text.len() > width => {
            format!("{}... ({} characters)", quoted(&text[..width]), text.len())
        }
        Contents::Text(text) => quoted(text),
        Contents::Routine(None) => "(no routine)".into(),
        &Contents::Routine(Some(routine)) => {
            format!("@{}", console.vm().code().routines[routine].name)
        }
        Contents::Record { .. } => "{...}".into(),
        Contents::Array(_) => "[...]".into(),
    }
}

/// A control code is shown as its number, as in screen text.
fn quoted(text: &[u8]) -> String {
    let shown = |&code: &u8| match charset::decode(code) {
        character if code >= b' ' && charset::encode(character) == Some(code) => character.into(),
        _ => format!("{{{code:03}}}"),
    };
    format!("\"{}\"", text.iter().map(shown).collect::<String>())
}

fn preview(parts: impl Iterator<Item = String>) -> String {
    let mut line = String::new();
    for part in parts {
        if line.len() > PREVIEW_WIDTH {
            return line + ", ...";
        }
        line += if line.is_empty() { "" } else { ", " };
        line += &part;
    }
    line
}
