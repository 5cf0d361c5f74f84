//! The grammar of lists, records, `$"..."` and `IF(...)`.

use super::parser::{Parsed, Parser};
use super::token::{Kind, Piece, Sign};
use super::tree::{Expr, ExprKind, Name};
use crate::basic::diagnostic::Diagnostic;
use crate::basic::source::Span;

impl Parser<'_> {
    /// `[` value, ... `]`
    pub fn list_literal(&mut self) -> Parsed<Expr> {
        let start = self.span();
        let kind = ExprKind::List(self.enclosed(Sign::CloseSquare, Self::expression)?);
        Ok(Expr { kind, span: start.to(self.previous().span) })
    }

    /// type `{` field `=` value, ... `}`
    pub fn record_literal(&mut self, name: Name) -> Parsed<Expr> {
        let fields = self.enclosed(Sign::CloseBrace, |this| {
            const FORM: &str = "name each field, as in `Point{x = 1, y = 2}`";
            if !matches!(this.peek(), Kind::Name | Kind::Keyword(_)) {
                return Err(this.expected("the name of a field", Some(FORM)));
            }
            let field = this.any_word();
            this.expect(Sign::Equal, "`=`", FORM)?;
            Ok((field, this.expression()?))
        })?;
        Ok(Expr { span: name.span.to(self.previous().span), kind: ExprKind::Record(name, fields) })
    }

    /// The items from an opening bracket to its closing one. A comma may follow the last.
    fn enclosed<T>(
        &mut self,
        closing: Sign,
        item: impl Fn(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let opening = self.advance();
        self.nested(|this| {
            let (mut items, links, mut most_links) = (Vec::new(), this.links, this.links);
            while !this.take(closing) {
                this.still_open(opening, closing)?;
                this.count_part()?;
                // The items stand side by side, so their operators do not add up.
                this.links = links;
                items.push(item(this)?);
                most_links = most_links.max(this.links);
                this.still_open(opening, closing)?;
                if !this.is(closing) {
                    let what = format!("`,` or `{}`", closing.text());
                    this.expect(Sign::Comma, &what, "is an operator or a comma missing?")?;
                }
            }
            this.links = most_links;
            Ok(items)
        })
    }

    pub fn still_open(&mut self, opening: Span, closing: Sign) -> Parsed<()> {
        if !self.ends_line(0) {
            return Ok(());
        }
        let message = format!("this `{}` is never closed", self.source(opening));
        Err(self.report(
            Diagnostic::error(opening, message).help(format!("add a `{}`", closing.text())),
        ))
    }

    /// `$"` text { `{` value `}` text } `"`
    pub fn template(&mut self) -> Parsed<Expr> {
        let (start, mut parts) = (self.span(), Vec::new());
        while let Kind::Template(piece) = self.peek() {
            let span = self.advance();
            let opening = if matches!(piece, Piece::Whole | Piece::First) { "$\"" } else { "}" };
            let inside =
                Span { start: span.start + opening.len() as u32, end: span.end - 1, ..span };
            parts.push(Expr { kind: ExprKind::Text(undoubled(&self.encode(inside))), span });
            if matches!(piece, Piece::Whole | Piece::Last) {
                break;
            }
            const HELP: &str = "put one value between braces; `{{` is a brace itself";
            let ends_value =
                |this: &Self| matches!(this.peek(), Kind::Template(Piece::Middle | Piece::Last));
            let brace = Span { start: span.end - 1, ..span };
            if ends_value(self) {
                return Err(
                    self.report(Diagnostic::error(brace, "there is no value here").help(HELP))
                );
            }
            self.link()?;
            self.link()?;
            parts.push(self.nested(Self::expression)?);
            self.still_open(brace, Sign::CloseBrace)?;
            if !ends_value(self) {
                return Err(self.expected("`}`", Some(HELP)));
            }
        }
        Ok(Expr { kind: ExprKind::Template(parts), span: start.to(self.previous().span) })
    }

    /// `IF(` test `,` value `,` value `)`
    pub fn choice(&mut self) -> Parsed<Expr> {
        const FORM: &str = "write `IF(test, a, b)`";
        let start = self.advance();
        let opening = self.advance();
        let parts = self.nested(|this| this.list(Self::expression))?;
        self.still_open(opening, Sign::Close)?;
        self.expect(Sign::Close, "`)`", FORM)?;
        let span = start.to(self.previous().span);
        match parts.try_into() {
            Ok(parts) => Ok(Expr { kind: ExprKind::Choose(parts), span }),
            Err(_) => {
                Err(self
                    .report(Diagnostic::error(span, "IF takes a test and two values").help(FORM)))
            }
        }
    }
}

/// `""`, `{{` and `}}` each stand for one.
fn undoubled(mut text: &[u8]) -> Vec<u8> {
    let mut single = Vec::with_capacity(text.len());
    while let [code, rest @ ..] = text {
        single.push(*code);
        text =
            if b"\"{}".contains(code) { rest.strip_prefix(&[*code]).unwrap_or(rest) } else { rest };
    }
    single
}
