//! Calls of builtins, checked against their signatures in the table.

use super::command::{Command, SPECIAL_FUNCTIONS};
use super::expression::Typed;
use super::scope::Usage;
use super::{Checker, Meaning, Target, constant};
use crate::basic::asset::AssetKind;
use crate::basic::diagnostic::Diagnostic;
use crate::basic::ir::{Expr, Scalar, ServiceCall};
use crate::basic::signature::{Parameter, Signature};
use crate::basic::source::Span;
use crate::basic::support::Support;
use crate::basic::syntax::tree::{Argument, ExprKind, Name, Prefix, Separator};
use crate::dialect::Dialect;

/// A service call marks its arguments in the bits of one word.
pub const MOST_ARGUMENTS: usize = 64;

/// The arguments as they were written; `None` is one that was left out.
struct Given {
    stream: Option<Typed>,
    values: Vec<Option<Typed>>,
    marked: u64,
}

impl Given {
    /// In the order of a signature's parameters, if there are the right number of them.
    fn arranged(&self, signature: &Signature) -> Option<Vec<Option<&Typed>>> {
        let takes_stream = signature.parameters.first().is_some_and(|first| first.stream);
        let stream = takes_stream.then_some(self.stream.as_ref());
        let all: Vec<_> =
            stream.into_iter().chain(self.values.iter().map(Option::as_ref)).collect();
        let is_given = |index: usize| all.get(index).is_some_and(Option::is_some);
        let none_missing = (0..all.len().max(signature.parameters.len())).all(|index| {
            signature.parameter(index).is_some_and(|it| it.optional || is_given(index))
        });
        (none_missing && (takes_stream || self.stream.is_none())).then_some(all)
    }

    /// Whether a signature takes the arguments, each type being judged by `accepts`.
    fn suit(&self, signature: &Signature, accepts: fn(Scalar, Scalar) -> bool) -> bool {
        self.arranged(signature).is_some_and(|all| {
            all.iter().enumerate().all(|(index, value)| {
                let wanted = signature.parameter(index).and_then(|parameter| parameter.scalar);
                value.is_none_or(|value| {
                    value.scalar().is_some_and(|given| wanted.is_none_or(|it| accepts(it, given)))
                })
            })
        })
    }
}

impl Checker<'_> {
    /// As the table would spell it.
    pub(super) fn builtin_name(&self, name: &Name) -> String {
        name.base.to_ascii_uppercase()
            + name.suffix.map_or("", |_| &self.text(name.span)[name.base.len()..])
    }

    pub(super) fn signatures(&self, name: &Name) -> &'static [Signature] {
        (self.builtins)(Dialect::Cartridge).named(&self.builtin_name(name))
    }

    pub(super) fn builtin_function(
        &mut self,
        name: &Name,
        usage: Usage,
        arguments: &[Argument],
        span: Span,
    ) -> Option<Typed> {
        let written = self.builtin_name(name);
        if let Some((word, lower)) = SPECIAL_FUNCTIONS
            .iter()
            .find(|(word, _)| usage == Usage::WithBrackets && *word == written)
        {
            self.index.references.push((name.span, Target::Builtin(word)));
            return lower(self, Command { name, arguments, span });
        }
        let all = self.signatures(name);
        let is_meant = |it: &&Signature| {
            it.result.is_some()
                && (usage == Usage::WithBrackets || it.parameters.iter().all(|it| it.optional))
        };
        let functions: Vec<&Signature> = all.iter().filter(is_meant).collect();
        match all.first() {
            _ if !functions.is_empty() => {
                let (expr, result) = self.builtin_call(name, &functions, arguments, span)?;
                Some(Typed::new(expr, result?, span))
            }
            Some(command) if usage == Usage::WithBrackets && !self.is_excused(name) => self
                .mistake(
                    name.span,
                    format!("{} is a command, and has no value", command.name),
                    format!("it is a statement: `{}`", command.usage),
                ),
            _ => {
                self.unknown::<()>(name, usage);
                self.plain_arguments(arguments).and(None)
            }
        }
    }

    /// Gives the call and the type of its result.
    pub(super) fn builtin_call(
        &mut self,
        name: &Name,
        overloads: &[&Signature],
        arguments: &[Argument],
        span: Span,
    ) -> Option<(Expr, Option<Scalar>)> {
        self.index.references.push((name.span, Target::Builtin(overloads[0].name)));
        let given = self.given(arguments)?;
        let as_they_are = |wanted, given| wanted == given;
        let converted = |wanted, given| (wanted == Scalar::Text) == (given == Scalar::Text);
        let first = |accepts: fn(Scalar, Scalar) -> bool| {
            overloads.iter().find(|it| given.suit(it, accepts))
        };
        let Some(signature) = first(as_they_are)
            .or_else(|| first(converted))
            .or_else(|| overloads.iter().find(|it| given.arranged(it).is_some()))
        else {
            let usages: Vec<String> =
                overloads.iter().map(|it| format!("`{}`", it.usage)).collect();
            let message =
                format!("{} does not take these {} arguments", overloads[0].name, arguments.len());
            let message = if arguments.len() > 1 {
                message
            } else {
                format!("wrong number of arguments for {}", overloads[0].name)
            };
            return self.mistake(span, message, format!("write {}", usages.join(" or ")));
        };

        let reported = self.mistakes.len();
        for (argument, parameter) in arguments.iter().zip(&signature.parameters) {
            self.check_asset(argument, parameter);
        }
        let mut values = Vec::new();
        for (index, value) in given.arranged(signature)?.into_iter().enumerate() {
            let wanted = signature.parameter(index)?.scalar;
            values.push(value.and_then(|value| {
                self.convert(value.clone(), wanted.or(value.scalar()).unwrap_or(Scalar::Real))
            }));
        }
        if self.mistakes.len() > reported {
            let advice =
                self.mistakes[reported].help.take().map_or(String::new(), |it| format!("; {it}"));
            self.mistakes[reported].help = Some(format!("write `{}`{advice}", signature.usage));
            return None;
        }
        self.lint_call(signature, given.values.first().and_then(Option::as_ref));
        let call = match signature.intrinsic {
            Some(intrinsic) => {
                constant::intrinsic(intrinsic, values.into_iter().flatten().collect())
            }
            None => Expr::Service(Box::new(ServiceCall {
                service: signature.service,
                arguments: values,
                marked: given.marked,
                result: signature.result,
            })),
        };
        (!self.is_swamped()).then_some((call, signature.result))
    }

    /// An asset is a number, but one that is named outright must be of the kind that is wanted.
    fn check_asset(&mut self, argument: &Argument, parameter: &Parameter) -> Option<()> {
        let ExprKind::Name(name) = &argument.value.as_ref()?.kind else { return None };
        let Meaning::Asset(kind, _) = self.index[self.find(name, Usage::Alone)?].meaning else {
            return None;
        };
        let noun = parameter.name.trim_end_matches(['1', '2', '%']);
        let wanted = AssetKind::ALL
            .into_iter()
            .find(|it| it.keyword().eq_ignore_ascii_case(noun) && *it != kind)?;
        self.report(Diagnostic::error(
            name.span,
            format!("expected a {}, but this is a {}", wanted.keyword(), kind.keyword()),
        ))
    }

    fn given(&mut self, arguments: &[Argument]) -> Option<Given> {
        if let Some(extra) = arguments.get(MOST_ARGUMENTS - 1) {
            return self.mistake(
                extra.span,
                format!("a builtin takes at most {} arguments", MOST_ARGUMENTS - 1),
                "use several calls",
            );
        }
        let mut given = Given { stream: None, values: vec![], marked: 0 };
        let mut sound = true;
        for (index, argument) in arguments.iter().enumerate() {
            let value = argument.value.as_ref().map(|value| self.expression(value));
            sound &= !matches!(value, Some(None));
            match argument.prefix {
                _ if argument.separator == Some(Separator::Semicolon) => {
                    sound &= self.plain(argument).is_some()
                }
                Some(Prefix::Hash) if index == 0 => given.stream = value.flatten(),
                None | Some(Prefix::Equal) => {
                    given.marked |= u64::from(argument.prefix.is_some()) << index;
                    given.values.push(value.flatten());
                }
                _ => sound &= self.plain(argument).is_some(),
            }
        }
        sound.then_some(given)
    }

    /// A call of one of the table's parts, whose arguments have the right types already.
    pub(super) fn part(&self, name: &str, arguments: Vec<Expr>) -> Expr {
        let part = &(self.builtins)(Dialect::Cartridge).named(name)[0];
        service(part.service, arguments, part.result)
    }
}

pub fn support(which: Support, arguments: Vec<Expr>, result: Option<Scalar>) -> Expr {
    service(which.service(), arguments, result)
}

fn service(service: u32, arguments: Vec<Expr>, result: Option<Scalar>) -> Expr {
    let arguments = arguments.into_iter().map(Some).collect();
    Expr::Service(Box::new(ServiceCall { service, arguments, marked: 0, result }))
}
