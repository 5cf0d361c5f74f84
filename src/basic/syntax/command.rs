//! The grammar of commands, and of calls through a field or an element.

use super::parser::{Parsed, Parser};
use super::token::{Keyword, Kind, Sign};
use super::tree::{Argument, Expr, ExprKind, Prefix, Separator, StmtKind};
use crate::basic::diagnostic::Diagnostic;

impl Parser<'_> {
    pub fn command(&mut self) -> Parsed<StmtKind> {
        let is_print = self.is_word(0, "PRINT");
        let is_list = is_print || self.is_word(0, "READ") || self.is_word(0, "INPUT");
        self.links = 0;
        if !is_print && (self.token(1).kind == Sign::Dot.into() || self.opens_subscripts(1)) {
            return self.invocation();
        }
        self.refuse_enum_block()?;
        let mut name = self.any_word();
        if let Kind::Name | Kind::Keyword(_) = self.peek() {
            let both = format!("{} {}", name.base, self.source(self.span())).to_ascii_uppercase();
            let takes_second_word = both == "LINE INPUT"
                || !self.builtins.named(&both).is_empty()
                || matches!(both.strip_prefix("CONTINUE "), Some("FOR" | "DO" | "WHILE"));
            if takes_second_word && self.token(1).kind != Sign::Comma.into() {
                name.span = name.span.to(self.advance());
                name.base = both.to_ascii_lowercase();
            }
        }
        self.in_print = is_print;
        let arguments = self.command_arguments();
        self.in_print = false;
        let arguments = arguments?;
        // Each item of these is lowered to a statement of its own.
        if is_list {
            arguments.iter().try_for_each(|_| self.count_part())?;
        }
        Ok(StmtKind::Command { name, arguments })
    }

    /// Whether a `(` here belongs to what is called, since more follows its `)` than an argument could.
    fn opens_subscripts(&self, ahead: usize) -> bool {
        let past = (self.token(ahead).kind == Sign::Open.into()).then(|| self.past_brackets(ahead));
        past.flatten().is_some_and(|past| {
            matches!(
                self.token(past).kind,
                Kind::Name
                    | Kind::Int(_)
                    | Kind::Real(_)
                    | Kind::Text
                    | Kind::Template(_)
                    | Kind::Keyword(Keyword::True | Keyword::False | Keyword::Not | Keyword::If)
                    | Kind::Sign(Sign::Dot | Sign::Open | Sign::OpenSquare | Sign::At)
            ) && !self.is_word(past, "BY")
        })
    }

    /// name { `(` subscripts `)` | `.` name } arguments
    fn invocation(&mut self) -> Parsed<StmtKind> {
        let name = self.any_word();
        let mut routine = Expr { span: name.span, kind: ExprKind::Name(name) };
        loop {
            let start = routine.span;
            let kind = if self.take(Sign::Dot) {
                ExprKind::Field(routine.into(), self.name("the name of a field")?)
            } else if self.opens_subscripts(0) {
                ExprKind::Apply(routine.into(), self.bracketed_arguments()?)
            } else {
                return Ok(StmtKind::Invoke { routine, arguments: self.command_arguments()? });
            };
            self.link()?;
            routine = Expr { kind, span: start.to(self.previous().span) };
        }
    }

    /// `ENUM` ... `END ENUM` is one mistake, however many lines it has.
    fn refuse_enum_block(&mut self) -> Parsed<()> {
        if !self.is_word(0, "ENUM") {
            return Ok(());
        }
        let is_member = |&ahead: &usize| {
            let kind = self.token(ahead).kind;
            matches!(
                kind,
                Kind::Name | Kind::Int(_) | Kind::Newline | Kind::Sign(Sign::Comma | Sign::Equal)
            ) && !self.is_word(ahead, "ENUM")
        };
        let end = 1 + (1..).take_while(is_member).count();
        if self.token(end).kind != Keyword::End.into() || !self.is_word(end + 1, "ENUM") {
            return Ok(());
        }
        let mistake = Diagnostic::error(self.span(), "ENUM is not a block");
        self.at += end;
        Err(self.report(
            mistake.help(
                "list the constants after it, as in `ENUM slime, bat, boss`, with no END ENUM",
            ),
        ))
    }

    /// A looser grammar than any one command has, so that it serves all.
    fn command_arguments(&mut self) -> Parsed<Vec<Argument>> {
        // `jump(1, 2)` is as good as `jump 1, 2`.
        if self.is(Sign::Open)
            && self.past_brackets(0).is_some_and(|past| self.ends_statement(past))
        {
            return self.bracketed_arguments();
        }
        let mut arguments = Vec::new();
        while !self.ends_statement(0) {
            let mut argument = self.argument()?;
            if self.take(Sign::Comma) {
                argument.separator = Some(Separator::Comma);
            } else if self.take(Sign::Semicolon) {
                argument.separator = Some(Separator::Semicolon);
            } else if !self.in_print && self.is_word(0, "BY") {
                arguments.push(argument);
                argument = self.sort_field()?;
            } else if !self.needs_no_separator() {
                let what = if self.in_print { "`;` or `,`" } else { "`,`" };
                return Err(
                    self.expected(what, Some("put one between values, or `:` between statements"))
                );
            }
            arguments.push(argument);
        }
        arguments.shrink_to_fit();
        Ok(arguments)
    }

    fn needs_no_separator(&self) -> bool {
        let beside_text = matches!(self.peek(), Kind::Text | Kind::Template(_))
            || self.is_word(0, "USING")
            || matches!(
                self.previous().kind,
                Kind::Text | Kind::Template(_) | Kind::Sign(Sign::Close)
            );
        self.ends_statement(0) || self.is(Keyword::Gosub) || (self.in_print && beside_text)
    }

    /// `BY` field { `.` field }
    fn sort_field(&mut self) -> Parsed<Argument> {
        const FORM: &str = "write `SORT list BY field`, which sorts upwards by one field";
        let start = self.advance();
        if !matches!(self.peek(), Kind::Name | Kind::Keyword(_)) {
            return Err(self.expected("the name of a field", Some(FORM)));
        }
        let name = self.any_word();
        let field = self.selectors(Expr { span: name.span, kind: ExprKind::Name(name) })?;
        if !self.ends_statement(0) {
            return Err(self.expected("the end of the statement", Some(FORM)));
        }
        Ok(Argument {
            prefix: Some(Prefix::By),
            span: start.to(field.span),
            value: Some(field),
            separator: None,
        })
    }
}
