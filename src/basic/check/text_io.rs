//! `PRINT`, `WRITE` and `INPUT`, lowered to the parts that the table has for them.

use super::builtin::MOST_ARGUMENTS;
use super::command::Command;
use super::scope::Usage;
use super::{Checker, constant};
use crate::basic::ir::{Binary, Expr, Scalar, Stmt, Type};
use crate::basic::syntax::tree::{self, Argument, ExprKind, Prefix, Separator};

impl Checker<'_> {
    /// The stream, worked out once, and the arguments that follow it.
    fn stream<'t>(&mut self, arguments: &'t [Argument]) -> Option<(Expr, &'t [Argument])> {
        match arguments {
            [Argument { prefix: Some(Prefix::Hash), value: Some(stream), .. }, rest @ ..] => {
                let stream = self.value(stream, Scalar::Int)?;
                Some((self.kept(stream, Scalar::Int), rest))
            }
            _ => Some((Expr::Int(0), arguments)),
        }
    }

    fn run_part(&mut self, name: &str, arguments: Vec<Expr>) {
        self.emit(Stmt::Do(self.part(name, arguments)));
    }

    pub(super) fn print(&mut self, command: Command) -> Option<()> {
        let (stream, mut items) = self.stream(command.arguments)?;
        let mut ends_line = items.last().is_none_or(|last| last.separator.is_none());
        while let [item, rest @ ..] = items {
            items = rest;
            match (item.prefix, &item.value) {
                (None, None) => {}
                (None, Some(value)) => {
                    ends_line &=
                        !(self.print_item(&stream, value) == Some(Item::Spacing) && rest.is_empty())
                }
                (Some(Prefix::Using), Some(format)) if !rest.is_empty() => {
                    let format = self.value(format, Scalar::Text)?;
                    let values = self.values(rest, vec![stream.clone(), format])?;
                    self.run_part(".PRINT_USING", values);
                    break;
                }
                _ => {
                    return self.misused(
                        command,
                        "PRINT [#stream,] value; value, ... [USING format$; value, ...]",
                    );
                }
            }
            if item.separator == Some(Separator::Comma) {
                self.run_part(".PRINT_ZONE", vec![stream.clone()]);
            }
        }
        if ends_line {
            self.run_part(".PRINT_LINE", vec![stream.clone()]);
        }
        self.release(stream, Scalar::Int);
        Some(())
    }

    fn print_item(&mut self, stream: &Expr, item: &tree::Expr) -> Option<Item> {
        if let ExprKind::Apply(head, arguments) = &item.kind
            && let (ExprKind::Name(name), [amount]) = (&head.kind, &arguments[..])
            && let Some(part) = [("tab", ".PRINT_TAB"), ("spc", ".PRINT_SPC")]
                .iter()
                .find(|(word, _)| *word == name.base)
            && name.suffix.is_none()
            && self.find(name, Usage::WithBrackets).is_none()
        {
            let amount = self.plain(amount).and_then(|it| self.value(it, Scalar::Int))?;
            self.run_part(part.1, vec![stream.clone(), amount]);
            return Some(Item::Spacing);
        }
        let value = self.expression(item)?;
        if let (Type::Routine(_), ExprKind::Apply(..)) = (&value.ty, &item.kind) {
            let help =
                "here `a(i)(x)` is two items: put the whole call in brackets, as in `(a(i)(x))`";
            return self.mistake(item.span, "a routine cannot be printed", help);
        }
        let (value, _) = self.any_scalar(value)?;
        self.run_part(".PRINT_ITEM", vec![stream.clone(), value]);
        Some(Item::Value)
    }

    /// Adds the values of a list to a part's first arguments.
    fn values(&mut self, list: &[Argument], mut arguments: Vec<Expr>) -> Option<Vec<Expr>> {
        for argument in list {
            let (None, Some(value), ..MOST_ARGUMENTS) =
                (argument.prefix, &argument.value, arguments.len())
            else {
                return self.mistake(
                    argument.span,
                    "expected a value, in a list of at most 60",
                    "split the statement",
                );
            };
            arguments.push(self.scalar(value)?.0);
        }
        Some(arguments)
    }

    pub(super) fn write(&mut self, command: Command) -> Option<()> {
        let (stream, list) = self.stream(command.arguments)?;
        let arguments = self.values(list, vec![stream.clone()])?;
        self.run_part(".WRITE", arguments);
        self.release(stream, Scalar::Int);
        Some(())
    }

    /// `INPUT` [ `#` stream `,` ] [ `;` ] [ prompt (`;` | `,`) ] variables
    pub(super) fn input(&mut self, command: Command, whole_line: bool) -> Option<()> {
        let (stream, mut rest) = self.stream(command.arguments)?;
        let stays_on_line = take_first_if(&mut rest, |first| first.value.is_none()).is_some();
        let question = || Expr::Text(b"? "[..].into());
        let prompt = match take_first_if(&mut rest, is_prompt) {
            Some(Argument { value: Some(prompt), separator, .. }) => {
                let prompt = self.value(prompt, Scalar::Text)?;
                if *separator == Some(Separator::Comma) {
                    prompt
                } else {
                    constant::binary(Binary::Join, prompt, question())
                }
            }
            _ if whole_line => constant::zero(Scalar::Text),
            _ => question(),
        };
        let targets = rest.iter().map(|it| self.scalar_target(it)).collect::<Option<Vec<_>>>()?;
        let parts = targets.iter().map(|(_, scalar)| match scalar {
            Scalar::Int => (b'%', ".INPUT_INTEGER"),
            Scalar::Real => (b'!', ".INPUT_REAL"),
            Scalar::Text => (b'$', ".INPUT_TEXT$"),
        });
        let (kinds, parts): (Vec<u8>, Vec<&str>) = parts.unzip();
        let kinds = match (&kinds[..], whole_line) {
            (b"$", true) => b"L",
            (_, true) => return self.misused(command, "LINE INPUT [\"prompt\";] text$"),
            ([], _) => return self.misused(command, "INPUT [\"prompt\";] variable, ..."),
            (kinds, _) => kinds,
        };
        let newline = Expr::Int(-i64::from(!stays_on_line));
        self.run_part(".INPUT", vec![stream.clone(), prompt, Expr::Text(kinds.into()), newline]);
        for ((place, _), part) in targets.into_iter().zip(parts) {
            self.emit(Stmt::Assign(place, self.part(part, vec![])));
        }
        self.release(stream, Scalar::Int);
        Some(())
    }
}

#[derive(PartialEq)]
enum Item {
    Value,
    /// `TAB` or `SPC`, which at the end of the statement keeps the cursor on its line.
    Spacing,
}

/// Whether the first argument of an `INPUT` is its prompt, and not a variable.
pub fn is_prompt(argument: &Argument) -> bool {
    argument.separator == Some(Separator::Semicolon)
        || matches!(
            argument.value,
            Some(tree::Expr {
                kind: ExprKind::Text(_) | ExprKind::Template(_) | ExprKind::Binary(..),
                ..
            })
        )
}

fn take_first_if<'t>(
    list: &mut &'t [Argument],
    test: impl Fn(&Argument) -> bool,
) -> Option<&'t Argument> {
    list.first().filter(|first| test(first)).and_then(|_| list.split_off_first())
}
