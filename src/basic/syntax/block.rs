//! The grammar of blocks.

use super::closing::{Closer, Open};
use super::expression::comparison;
use super::parser::{MAX_NESTING, Parsed, Parser};
use super::token::{Keyword, Kind, Sign};
use super::tree::{
    Arm, Block, Case, Clause, Expr, For, ForEach, Loop, Name, Routine, Stmt, StmtKind, Test,
};
use crate::basic::diagnostic::Diagnostic;
use crate::basic::ir::Comparison;

impl Parser<'_> {
    /// Parses statements up to the words that close any open block, or to the end of the file.
    pub fn block(&mut self) -> Block {
        let mut block = Vec::new();
        loop {
            self.give_up_if_swamped();
            let in_one_line = self.open.iter().any(|open| open.one_line);
            while !self.next_goes_on
                && (self.take(Sign::Colon) || (!in_one_line && self.take(Kind::Newline)))
            {
            }
            let starts_top_level = matches!(
                self.peek(),
                Kind::Keyword(Keyword::Sub | Keyword::Function | Keyword::Type)
            ) && self.token(1).kind == Kind::Name;
            if self.ends_line(0) || (starts_top_level && !self.open.is_empty()) {
                return block;
            }
            match self.closer() {
                None => block.push(self.statement()),
                Some(closer) if self.is_awaited(closer) => return block,
                Some(closer) => self.stray(closer),
            }
        }
    }

    /// The statement, if one that opens a block comes next.
    pub fn block_statement(&mut self) -> Option<Stmt> {
        let Kind::Keyword(keyword) = self.peek() else { return None };
        let parse: fn(&mut Self, usize) -> Stmt = match keyword {
            _ if self.token(1).kind == Sign::Equal.into() => return None,
            Keyword::If => Self::conditional,
            Keyword::For if self.is_word(1, "EACH") && self.token(2).kind == Kind::Name => {
                Self::for_each
            }
            Keyword::For => Self::for_loop,
            Keyword::While | Keyword::Do => Self::plain_loop,
            Keyword::Select => Self::select,
            Keyword::Sub | Keyword::Function => Self::routine,
            Keyword::Type => Self::record_type,
            _ => return None,
        };
        let start = self.at;
        if self.open.len() >= MAX_NESTING {
            let mistake = Diagnostic::error(
                self.span(),
                format!("blocks are nested more than {MAX_NESTING} deep"),
            );
            self.give_up(mistake.help("move the inner ones into a SUB"));
            return Some(Stmt { kind: StmtKind::Broken(vec![]), clause: self.clause(start) });
        }
        let span = self.advance();
        self.open.push(Open { keyword, span, one_line: false });
        let stmt = parse(self, start);
        self.open.pop();
        if !self.next_goes_on && self.closer().is_none() && !self.starts_line() {
            self.rest_of_clause(|_| Ok(()));
        }
        Some(stmt)
    }

    /// Parses to the end of the statement, or skips there after a mistake.
    fn rest_of_clause<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Option<T> {
        let parsed = parse(self).and_then(|it| self.end_of_statement().map(|()| it));
        self.skip_statement();
        parsed.ok()
    }

    /// Closes the innermost block, and gives the clause that does.
    fn closing_clause(&mut self, rest: impl FnOnce(&mut Self)) -> Clause {
        let start = self.at;
        if self.close() {
            rest(self);
        }
        self.clause(start)
    }

    /// `IF` condition `THEN` ..., in one line or as a block.
    fn conditional(&mut self, start: usize) -> Stmt {
        let condition = self.condition();
        let clause = self.clause(start);
        let one_line = !self.ends_line(0);
        self.open.last_mut().expect("the IF is open").one_line = one_line;
        let mut arms = vec![Arm { clause, condition, body: self.block() }];
        while !one_line && let Some(closer) = self.else_if() {
            let start = self.at;
            self.take_closer(closer);
            let condition = self.condition();
            arms.push(Arm { clause: self.clause(start), condition, body: self.block() });
        }
        let otherwise = if self.take(Keyword::Else) { self.block() } else { vec![] };
        if !one_line {
            self.close();
        }
        Stmt { kind: StmtKind::If { arms, otherwise }, clause }
    }

    fn else_if(&self) -> Option<Closer> {
        let closer = self.closer().filter(|closer| closer.of == Keyword::If && closer.divides)?;
        if !self.is(Keyword::Else) {
            return Some(closer);
        }
        let in_two_words = self.token(1).kind == Keyword::If.into() && self.line_ends_in_then();
        in_two_words.then_some(Closer { tokens: 2, foreign: true, ..closer })
    }

    /// Takes the `THEN` too.
    fn condition(&mut self) -> Option<Expr> {
        let condition = self.expression().and_then(|condition| {
            if !self.is(Keyword::Goto) {
                self.expect(Keyword::Then, "THEN", "write `IF condition THEN`")?;
            }
            Ok(condition)
        });
        while condition.is_err() && !self.ends_line(0) && !self.take(Keyword::Then) {
            self.advance();
        }
        condition.ok()
    }

    /// `FOR` counter `=` start `TO` limit [ `STEP` step ] ... `NEXT` [ counter, ... ]
    fn for_loop(&mut self, start: usize) -> Stmt {
        const FORM: &str = "write `FOR i = 1 TO 10`, perhaps with `STEP 2`";
        let mut counter = None;
        let range = self.rest_of_clause(|this| {
            counter = Some(this.name("the name of a counter")?);
            this.expect(Sign::Equal, "`=`", FORM)?;
            let first = this.expression()?;
            this.expect(Keyword::To, "TO", FORM)?;
            let limit = this.expression()?;
            let step = if this.take(Keyword::Step) { Some(this.expression()?) } else { None };
            Ok((first, limit, step))
        });
        let clause = self.clause(start);
        let body = self.block();
        let (next, next_name) = self.next();
        Stmt { kind: StmtKind::For(For { counter, range, body, next, next_name }.into()), clause }
    }

    /// `FOR EACH` name `IN` list ... `NEXT` [ name, ... ]
    fn for_each(&mut self, start: usize) -> Stmt {
        self.advance();
        let variable = self.any_word();
        let over = self.rest_of_clause(|this| {
            if !this.is_word(0, "IN") {
                return Err(this.expected("IN", Some("write `FOR EACH foe IN foes`")));
            }
            this.advance();
            this.expression()
        });
        let clause = self.clause(start);
        let body = self.block();
        let (next, next_name) = self.next();
        Stmt {
            kind: StmtKind::ForEach(ForEach { variable, over, body, next, next_name }.into()),
            clause,
        }
    }

    fn next(&mut self) -> (Clause, Option<Name>) {
        let mut name = None;
        let clause = self.closing_clause(|this| {
            name = this.is(Kind::Name).then(|| this.any_word());
            this.next_goes_on = name.is_some() && this.is(Sign::Comma);
        });
        (clause, name)
    }

    /// `WHILE` condition ... `WEND`, or `DO` [ test ] ... `LOOP` [ test ]
    fn plain_loop(&mut self, start: usize) -> Stmt {
        let keyword =
            if self.previous().kind == Keyword::Do.into() { Keyword::Do } else { Keyword::While };
        // `WHILE` is both the loop's word and its test's.
        self.at -= usize::from(keyword == Keyword::While);
        let before = self.test();
        let clause = self.clause(start);
        let body = self.block();
        let mut after = None;
        let closing = self
            .closing_clause(|this| after = if keyword == Keyword::Do { this.test() } else { None });
        Stmt { kind: StmtKind::Loop(Loop { keyword, before, body, after, closing }.into()), clause }
    }

    fn test(&mut self) -> Option<Test> {
        let goes_on_when = self.take(Keyword::While);
        let has_test = goes_on_when || self.take(Keyword::Until);
        let condition = self.rest_of_clause(|this| has_test.then(|| this.expression()).transpose());
        Some(Test { condition: condition??, goes_on_when })
    }

    /// `SELECT CASE` subject { `CASE` patterns ... } [ `CASE ELSE` ... ] `END SELECT`
    fn select(&mut self, start: usize) -> Stmt {
        let subject = self.rest_of_clause(|this| {
            this.expect(Keyword::Case, "CASE", "write `SELECT CASE value`")?;
            this.expression()
        });
        let clause = self.clause(start);
        if let Some(early) = self.block().first() {
            let mistake = Diagnostic::error(early.clause.span, "this statement is in no CASE");
            self.report(mistake.help("move it above SELECT CASE, or below a CASE"));
        }
        let (mut cases, mut otherwise) = (vec![], vec![]);
        while self.is(Keyword::Case) {
            let start = self.at;
            self.advance();
            if self.take(Keyword::Else) {
                otherwise = self.block();
                break;
            }
            let patterns = self.rest_of_clause(|this| this.list(Self::pattern)).unwrap_or_default();
            cases.push(Case { clause: self.clause(start), patterns, body: self.block() });
        }
        self.close();
        Stmt { kind: StmtKind::Select { subject, cases, otherwise }, clause }
    }

    /// value | value `TO` value | [ `IS` ] comparison value
    fn pattern(&mut self) -> Parsed<Vec<(Comparison, Expr)>> {
        self.at += usize::from(self.is_word(0, "IS") && comparison(self.token(1).kind).is_some());
        if let Some(comparison) = comparison(self.peek()) {
            self.advance();
            return Ok(vec![(comparison, self.expression()?)]);
        }
        let value = self.expression()?;
        if self.take(Keyword::To) {
            return Ok(vec![
                (Comparison::GreaterOrEqual, value),
                (Comparison::LessOrEqual, self.expression()?),
            ]);
        }
        Ok(vec![(Comparison::Equal, value)])
    }

    /// (`SUB` | `FUNCTION`) name heading ... `END SUB`
    fn routine(&mut self, start: usize) -> Stmt {
        let is_function = self.previous().kind == Keyword::Function.into();
        let mut name = None;
        let heading = self.rest_of_clause(|this| {
            name = Some(this.name("the routine's name")?);
            this.heading(is_function)
        });
        let clause = self.clause(start);
        let body = self.block();
        let closing = self.closing_clause(|_| {});
        let routine =
            |name| StmtKind::Routine(Routine { name, is_function, heading, body, closing }.into());
        Stmt { kind: name.map_or(StmtKind::Broken(vec![]), routine), clause }
    }

    /// `TYPE` name { fields } `END TYPE`. A field may be named by a reserved word.
    fn record_type(&mut self, start: usize) -> Stmt {
        let name = self.rest_of_clause(|this| this.name("the type's name"));
        let clause = self.clause(start);
        let mut fields = Vec::new();
        loop {
            while self.take(Sign::Colon) || self.take(Kind::Newline) {}
            let is_field = match (self.peek(), self.token(1).kind) {
                (Kind::Name, _) => self.closer().is_none(),
                (Kind::Keyword(Keyword::Else | Keyword::End | Keyword::Data), _) => false,
                (Kind::Keyword(_), next) => {
                    self.ends_statement(1)
                        || matches!(
                            next,
                            Kind::Sign(Sign::Comma | Sign::Open) | Kind::Keyword(Keyword::As)
                        )
                }
                _ => false,
            };
            if !is_field {
                break;
            }
            let field = |this: &mut Self| {
                let name = if let Kind::Keyword(_) = this.peek() {
                    this.any_word()
                } else {
                    this.name("a field")?
                };
                this.declaration(name)
            };
            fields.extend(self.rest_of_clause(|this| this.list(field)).unwrap_or_default());
        }
        self.close();
        Stmt {
            kind: name.map_or(StmtKind::Broken(vec![]), |name| StmtKind::Type { name, fields }),
            clause,
        }
    }
}
