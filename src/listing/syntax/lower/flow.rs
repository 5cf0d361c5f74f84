//! Branches, jumps, subroutines, loops and handlers.
//!
//! Where a loop goes is fixed here. Whether it is live is for the run-time's stack to say, which
//! knows it by the address of its opening token.

use super::emit::{ask, equals, int};
use super::expression::{Kind, Operand};
use super::scan::{Lexeme, end_of_statement};
use super::{Lowered, Lowerer, Statement};
use crate::basic::fault::ErrorCode;
use crate::basic::ir::{Expr, Scalar, Stmt};
use crate::listing::syntax::keyword::Keyword;
use crate::listing::syntax::names::{VariableId, VariableType};
use crate::listing::syntax::operation::{Arithmetic, ErrorHandling, Flow, Step, Storage};
use crate::listing::syntax::pace;
use crate::listing::syntax::token::Token;

impl Lowerer<'_> {
    fn next_line(&self) -> u16 {
        self.tokens[self.tokens.len() - 1].address()
    }

    /// A CPC reads through all that lies between here and that address.
    fn search_up_to(&mut self, address: u16) {
        self.spend(pace::SEARCH * u32::from(address.saturating_sub(self.peek().location.start)));
    }

    /// A CPC looks for a jump's line the first time only, and from here if that is further on.
    fn jump_target(&mut self) -> Lowered<u16> {
        let reference = self.peek();
        let (here, line) = (reference.location.start, self.line_address()?);
        let passed_here = if line > here { self.lines_before(here) } else { 0 };
        let micros = pace::line_search(self.lines_before(line) - passed_here);
        if micros > 0 && matches!(reference.token, Token::LineNumber(_)) {
            self.perform(Step::FindLine, [int(micros), int(here)]);
        }
        Ok(line)
    }

    pub(super) fn lines_before(&self, address: u16) -> usize {
        self.listed.partition_point(|&line| line < address)
    }

    /// `IF condition THEN`, or up to `GOTO`. Gives whether a statement follows.
    pub(super) fn if_part(&mut self) -> Lowered<bool> {
        let keyword = self.take();
        self.spend(pace::IF);
        let value = self.expression()?;
        if !self.sees(Keyword::Goto) {
            self.expect(Keyword::Then)?;
        }
        let condition = Self::condition(value)?;
        let otherwise = self.pairs.partner(keyword).map(|tokens| tokens[0].address());
        let otherwise = otherwise.unwrap_or(self.next_line());
        let taken = self.labels.fresh();
        self.body.push(Stmt::GotoIf { condition, when: true, target: taken });
        self.begin(Step::Charge, Statement::default());
        self.search_up_to(otherwise);
        self.jump(otherwise);
        self.body.push(Stmt::Label(taken));
        self.branch()
    }

    /// Only its own `IF` gets past an `ELSE`. Gives whether a statement follows.
    pub(super) fn else_part(&mut self) -> Lowered<bool> {
        let keyword = self.take();
        self.search_up_to(self.next_line());
        self.jump(self.next_line());
        self.place_checkpoint(keyword.address());
        self.branch()
    }

    fn branch(&mut self) -> Lowered<bool> {
        self.begin_clause();
        if self.sees_line_number() {
            self.goto()?;
        }
        Ok(!self.at_end())
    }

    pub(super) fn goto(&mut self) -> Lowered {
        self.spend(pace::JUMP);
        let line = self.jump_target()?;
        self.expect_end()?;
        self.jump(line);
        Ok(())
    }

    pub(super) fn gosub(&mut self) -> Lowered {
        self.spend(pace::GOSUB);
        let line = self.jump_target()?;
        self.perform(Flow::Gosub, [int(self.after()?)]);
        self.jump(line);
        Ok(())
    }

    /// `ON choice GOTO line, ...`, the same with `GOSUB`, or `ON ERROR GOTO line`.
    pub(super) fn on(&mut self) -> Lowered {
        if self.accept(Keyword::Error) {
            self.expect(Keyword::Goto)?;
            let line = self.line_address()?;
            self.perform(ErrorHandling::OnErrorGoto, [int(line)]);
            return Ok(());
        }
        self.spend(pace::OTHER);
        let choice = ask(Arithmetic::ToByte, Scalar::Int, [self.integer_expression()?]);
        let choice = self.remember(choice);
        let comes_back = !self.accept(Keyword::Goto);
        if comes_back {
            self.expect(Keyword::Gosub)?;
        }
        let after = end_of_statement(self.tokens).address();
        for number in 1.. {
            if !self.sees_line_number() {
                return Err(self.expected("a line number"));
            }
            let other = self.skip_unless(equals(choice.clone(), int(number)));
            match self.jump_target() {
                Ok(line) => {
                    if comes_back {
                        self.perform(Flow::Gosub, [int(after)]);
                    }
                    self.jump(line);
                }
                Err(mistake) => self.raise(ErrorHandling::LocatedFault, mistake),
            }
            self.body.push(Stmt::Label(other));
            if !self.accept(',') {
                break;
            }
        }
        Ok(())
    }

    /// `FOR counter = start TO limit [STEP step]`, whose limit and step see the old counter.
    pub(super) fn for_loop(&mut self, keyword: Lexeme) -> Lowered {
        let name = self.peek();
        let counter = self.name()?;
        let exit = self.exit_of_for(keyword, counter)?;
        let ty = counter.ty();
        self.spend(pace::FOR[usize::from(ty == VariableType::Real)]);
        if ty == VariableType::Text {
            return Err(name.location.mistake(ErrorCode::TYPE_MISMATCH, "a string cannot count"));
        }
        self.expect(Keyword::Equal)?;
        let start = self.loop_value(ty)?;
        self.expect(Keyword::To)?;
        let limit = self.loop_value(ty)?;
        let step = if self.accept(Keyword::Step) { self.loop_value(ty)? } else { Expr::Real(1.0) };
        self.expect_end()?;
        self.search_up_to(exit);
        let place = ask(Storage::Place, Scalar::Int, [int(counter.0)]);
        let arguments = [int(keyword.address()), int(ty as u8), place, start, limit, step];
        self.jump_if(ask(Flow::For, Scalar::Int, arguments), false, exit);
        Ok(())
    }

    /// The address just after the part of a `NEXT` that closes this loop.
    fn exit_of_for(&mut self, keyword: Lexeme, counter: VariableId) -> Lowered<u16> {
        let missing = || keyword.location.mistake(ErrorCode::NEXT_MISSING, "");
        let closing = self.pairs.partner(keyword).ok_or_else(missing)?;
        match self.id_of(closing[1].token) {
            None => Ok(closing[1].address()),
            Some(named) if named == counter => Ok(closing[2].address()),
            Some(_) => {
                let detail = format!("the open loop counts with {}", self.names.describe(counter));
                Err(closing[1].location.mistake(ErrorCode::UNEXPECTED_NEXT, detail))
            }
        }
    }

    fn loop_value(&mut self, ty: VariableType) -> Lowered<Expr> {
        let value = self.expression()?;
        let location = value.location;
        let expr = self.converted(value, ty)?;
        Operand { expr, kind: Kind::from(ty.scalar()), location }.into_real()
    }

    /// `NEXT [counter, ...]`
    pub(super) fn next(&mut self, mut closing: Lexeme) -> Lowered {
        loop {
            let unpaired = || closing.location.mistake(ErrorCode::UNEXPECTED_NEXT, "");
            let opening = self.pairs.partner(closing).ok_or_else(unpaired)?;
            let real = self.id_of(opening[1].token).is_some_and(|id| id.ty() == VariableType::Real);
            self.spend(pace::NEXT[usize::from(real)]);
            let again = ask(Flow::Next, Scalar::Int, [int(opening[0].address())]);
            self.jump_if(again, true, end_of_statement(opening).address());
            if !matches!(self.peek().token, Token::Variable(..)) {
                return Ok(());
            }
            self.take();
            if !self.sees(',') {
                return Ok(());
            }
            let comma = self.take();
            self.place_checkpoint(comma.address());
            self.begin_clause();
            closing = Lexeme { token: Token::Keyword(Keyword::Next), location: comma.location };
        }
    }

    pub(super) fn while_loop(&mut self, keyword: Lexeme) -> Lowered {
        let missing = || keyword.location.mistake(ErrorCode::WEND_MISSING, "");
        let closing = self.pairs.partner(keyword).ok_or_else(missing)?;
        self.spend(pace::WHILE);
        self.search_up_to(closing[0].address());
        self.perform(Flow::While, [int(keyword.address())]);
        self.place_checkpoint(keyword.address());
        self.begin_clause();
        let condition = Self::condition(self.expression()?)?;
        // Stray words after the condition are an error only if it is true.
        let body = if self.at_end() { self.labels.at(self.after()?) } else { self.labels.fresh() };
        self.body.push(Stmt::GotoIf { condition, when: true, target: body });
        self.perform(Flow::LeaveWhile, []);
        self.jump(closing[1].address());
        if !self.at_end() {
            self.body.push(Stmt::Label(body));
        }
        Ok(())
    }

    pub(super) fn wend(&mut self, keyword: Lexeme) -> Lowered {
        self.expect_end()?;
        let unpaired = || keyword.location.mistake(ErrorCode::UNEXPECTED_WEND, "");
        let key = self.pairs.partner(keyword).ok_or_else(unpaired)?[0].address();
        self.spend(pace::WEND);
        self.perform(Flow::Wend, [int(key)]);
        self.jump(key);
        Ok(())
    }

    /// `RESUME`, `RESUME NEXT` or `RESUME line`
    pub(super) fn resume(&mut self) -> Lowered {
        let (operation, line) = if self.at_end() {
            (ErrorHandling::Resume, None)
        } else if self.accept(Keyword::Next) {
            (ErrorHandling::ResumeNext, None)
        } else {
            (ErrorHandling::ResumeAt, Some(int(self.line_address()?)))
        };
        self.expect_end()?;
        self.perform(operation, line);
        Ok(())
    }

    /// `AFTER delay [, timer] GOSUB line`, or the same with `EVERY`.
    pub(super) fn timer(&mut self, part: &str) -> Lowered {
        let delay = self.integer_expression()?;
        let timer = if self.accept(',') { self.integer_expression()? } else { int(0) };
        let handler = self.handler()?;
        self.perform(self.part(part)?, [delay, timer, handler]);
        Ok(())
    }

    /// `ON SQ(channel) GOSUB line`
    pub(super) fn on_sound(&mut self) -> Lowered {
        let channel = self.bracketed()?;
        let arguments = [self.integer(channel)?, self.handler()?];
        self.perform(Step::OnSoundGosub, arguments);
        Ok(())
    }

    /// `ON BREAK CONT`, `ON BREAK STOP` or `ON BREAK GOSUB line`
    pub(super) fn on_break(&mut self) -> Lowered {
        if self.accept(Keyword::Cont) {
            self.perform(Step::OnBreakContinue, []);
        } else if self.accept(Keyword::Stop) {
            self.perform(Step::OnBreakStop, []);
        } else {
            let handler = self.handler()?;
            self.perform(Step::OnBreakGosub, [handler]);
        }
        Ok(())
    }

    fn handler(&mut self) -> Lowered<Expr> {
        self.expect(Keyword::Gosub)?;
        self.line_address().map(int)
    }
}
