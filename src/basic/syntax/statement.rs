//! The grammar of simple statements.

use super::parser::{Parsed, Parser};
use super::token::{Keyword, Kind, Sign};
use super::tree::{Name, Operator, Stmt, StmtKind};
use crate::basic::diagnostic::Diagnostic;

impl Parser<'_> {
    /// Parses a statement, with any blocks in it, up to what ends it.
    pub fn statement(&mut self) -> Stmt {
        let start = self.at;
        if self.count_part().is_err() {
            return Stmt { kind: StmtKind::Broken(vec![]), clause: self.clause(start) };
        }
        if let Some(block) = self.block_statement() {
            return block;
        }
        let introduces_names =
            matches!(self.peek(), Kind::Keyword(Keyword::Dim | Keyword::Local | Keyword::Const));
        let parsed =
            self.simple_statement().and_then(|kind| self.end_of_statement().map(|()| kind));
        let kind = parsed.unwrap_or_else(|_| {
            self.at = self.at.max(start + usize::from(!self.is(Kind::EndOfFile)));
            self.skip_statement();
            let mut names = self.names_since(start);
            names.truncate(if introduces_names { usize::MAX } else { 1 });
            StmtKind::Broken(names)
        });
        Stmt { kind, clause: self.clause(start) }
    }

    pub fn end_of_statement(&mut self) -> Parsed<()> {
        if self.ends_statement(0) {
            return Ok(());
        }
        let help = match self.peek() {
            Kind::Sign(Sign::Semicolon) => "a statement needs no `;` after it",
            Kind::Sign(Sign::Close) => "this `)` has no `(`",
            Kind::Sign(Sign::CloseSquare) => "this `]` has no `[`",
            _ if self.is_word(0, "SHL") || self.is_word(0, "SHR") => "the shifts are `<<` and `>>`",
            _ if self.is_word(0, "DIV") => "write `\\` to divide whole numbers",
            _ => "is an operator missing, or a `:` between two statements?",
        };
        Err(self.expected("the end of the statement", Some(help)))
    }

    fn simple_statement(&mut self) -> Parsed<StmtKind> {
        let keyword = match self.peek() {
            Kind::Name => return self.named_statement(),
            Kind::AssetStart(kind) => return self.asset(kind),
            Kind::Keyword(keyword) if self.token(1).kind != Sign::Equal.into() => keyword,
            Kind::Keyword(_) => {
                return self.name("a name").map(|name| StmtKind::Broken(vec![name]));
            }
            Kind::Int(_) if self.starts_line() => {
                let help = "a cartridge has no line numbers, and a listing has one on every line";
                return Err(self.expected("a statement", Some(help)));
            }
            Kind::Sign(Sign::Hash | Sign::Minus) => {
                return Err(
                    self.expected("a statement", Some("a comment starts with an apostrophe (')"))
                );
            }
            _ => return Err(self.expected("a statement", None)),
        };
        let parse: fn(&mut Self, Keyword) -> Parsed<StmtKind> = match keyword {
            Keyword::Goto => |this, _| this.label().map(StmtKind::Goto),
            Keyword::Gosub => |this, _| this.label().map(StmtKind::Gosub),
            Keyword::Return => |this, _| {
                let value = if this.ends_statement(0) { None } else { Some(this.expression()?) };
                Ok(StmtKind::Return(value))
            },
            Keyword::End => |this, _| {
                this.last_end = Some(this.previous().span);
                Ok(StmtKind::End)
            },
            Keyword::Exit => |this, _| this.exit(),
            Keyword::Dim | Keyword::Local => Self::variables,
            Keyword::Const => |this, _| this.constants(),
            Keyword::Data => |this, _| Ok(this.data()),
            Keyword::DefInt | Keyword::DefReal | Keyword::DefStr => Self::default_type,
            Keyword::Include => |this, _| this.include(),
            _ => return Err(self.expected("a statement", None)),
        };
        self.advance();
        parse(self, keyword)
    }

    pub fn label(&mut self) -> Parsed<Name> {
        if let Kind::Int(_) = self.peek() {
            let help = "a cartridge has labels for line numbers: put `again:` on a line of its own";
            return Err(self.expected("a label", Some(help)));
        }
        self.name("a label")
    }

    fn exit(&mut self) -> Parsed<StmtKind> {
        use Keyword::*;
        let Kind::Keyword(what @ (For | Do | While | Sub | Function)) = self.peek() else {
            return Err(
                self.expected("FOR, DO, WHILE, SUB or FUNCTION", Some("END stops the program"))
            );
        };
        self.advance();
        Ok(StmtKind::Exit(what))
    }

    fn named_statement(&mut self) -> Parsed<StmtKind> {
        if self.starts_line() && self.token(1).kind == Sign::Colon.into() && self.ends_line(2) {
            return Ok(StmtKind::Label(self.any_word()));
        }
        if self.is_word(0, "LET") && self.token(1).kind == Kind::Name {
            self.advance();
            return self.assignment();
        }
        if self.is_assignment() {
            return self.assignment();
        }
        if self.is_word(0, "ON") && self.reaches(&[Keyword::Goto, Keyword::Gosub]) {
            return self.on();
        }
        if let [Kind::Sign(a @ (Sign::Plus | Sign::Minus)), Kind::Sign(b)] =
            [self.token(1).kind, self.token(2).kind]
            && a == b
            && self.ends_statement(3)
        {
            let help = format!("write `{} {}= 1`", self.source(self.span()), a.text());
            let mistake = Diagnostic::error(
                self.token(1).span.to(self.token(2).span),
                format!("`{0}{0}` is not BASIC", a.text()),
            );
            return Err(self.report(mistake.help(help)));
        }
        self.command()
    }

    /// Whether the statement holds one of these words.
    fn reaches(&self, keywords: &[Keyword]) -> bool {
        let mut ahead = (0..).take_while(|&n| !self.ends_statement(n)).map(|n| self.token(n).kind);
        ahead.any(|kind| matches!(kind, Kind::Keyword(keyword) if keywords.contains(&keyword)))
    }

    /// The token after the `)` that closes the `(` at `open`.
    pub fn past_brackets(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        for ahead in (open..).take_while(|&n| !self.ends_statement(n)) {
            depth += i32::from(self.token(ahead).kind == Sign::Open.into());
            depth -= i32::from(self.token(ahead).kind == Sign::Close.into());
            if depth == 0 {
                return Some(ahead + 1);
            }
        }
        None
    }

    fn is_assignment(&self) -> bool {
        // `PRINT (a) = b` prints a comparison.
        if self.is_word(0, "PRINT")
            && self.token(1).kind == Sign::Open.into()
            && self.token(1).span.start > self.span().end
        {
            return false;
        }
        let mut ahead = 1;
        loop {
            ahead = match self.token(ahead).kind {
                Kind::Sign(Sign::Dot) => ahead + 2,
                Kind::Sign(Sign::Open) if let Some(past) = self.past_brackets(ahead) => past,
                Kind::Keyword(Keyword::And | Keyword::Or | Keyword::Xor | Keyword::Mod) => {
                    return self.token(ahead + 1).kind == Sign::Equal.into();
                }
                kind => return kind == Sign::Equal.into() || compound(kind).is_some(),
            }
        }
    }

    fn assignment(&mut self) -> Parsed<StmtKind> {
        self.links = 0;
        let target = self.designator()?;
        let operator = compound(self.peek());
        if operator.is_none() || matches!(self.peek(), Kind::Keyword(_)) {
            self.at += usize::from(operator.is_some());
            self.expect(Sign::Equal, "`=`", "an assignment is `name = value`")?;
        } else {
            self.advance();
        }
        Ok(StmtKind::Assign { target, operator, value: self.expression()? })
    }

    /// `ON` selector (`GOTO` | `GOSUB`) labels
    fn on(&mut self) -> Parsed<StmtKind> {
        if self.is_word(1, "ERROR") || self.is_word(1, "BREAK") {
            let mistake = Diagnostic::error(
                self.span().to(self.token(1).span),
                "only a listing can trap this",
            );
            return Err(self.report(
                mistake.help("in a cartridge an error stops the program, and Escape pauses it"),
            ));
        }
        self.advance();
        let selector = self.expression()?;
        let gosub = self.take(Keyword::Gosub);
        if !gosub {
            self.expect(Keyword::Goto, "GOTO or GOSUB", "write `ON n GOTO first, second`")?;
        }
        Ok(StmtKind::On { selector, gosub, labels: self.list(Self::label)? })
    }
}

/// The operator of `+=` or its kin. The words among them have their `=` as a token of its own.
pub fn compound(kind: Kind) -> Option<Operator> {
    Some(match kind {
        Kind::Sign(Sign::PlusIs) => Operator::Add,
        Kind::Sign(Sign::MinusIs) => Operator::Subtract,
        Kind::Sign(Sign::TimesIs) => Operator::Multiply,
        Kind::Sign(Sign::OverIs) => Operator::Divide,
        Kind::Sign(Sign::BackslashIs) => Operator::DivideWhole,
        Kind::Sign(Sign::PowerIs) => Operator::Power,
        Kind::Sign(Sign::ShiftLeftIs) => Operator::ShiftLeft,
        Kind::Sign(Sign::ShiftRightIs) => Operator::ShiftRight,
        Kind::Keyword(Keyword::And) => Operator::And,
        Kind::Keyword(Keyword::Or) => Operator::Or,
        Kind::Keyword(Keyword::Xor) => Operator::Xor,
        Kind::Keyword(Keyword::Mod) => Operator::Modulo,
        _ => return None,
    })
}
