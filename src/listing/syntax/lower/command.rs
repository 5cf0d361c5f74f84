//! The commands that act on a whole program.

use super::emit::{ask, int};
use super::{Lowered, Lowerer};
use crate::basic::fault::ErrorCode;
use crate::basic::ir::{Expr, Scalar, Stmt};
use crate::listing::syntax::keyword::Keyword;
use crate::listing::syntax::operation::{Editing, Filing, Session};
use crate::listing::syntax::token::Token;

impl Lowerer<'_> {
    /// `RUN`, `RUN line` or `RUN file`
    pub(super) fn run(&mut self) -> Lowered {
        if !self.at_end() && !self.sees_line_number() {
            return self.with_file(Filing::Run);
        }
        let line = self.line_address_or_start()?;
        self.finish(Session::Run, vec![int(line)])
    }

    /// `LIST [range] [, #stream]`
    pub(super) fn list(&mut self) -> Lowered {
        let range = self.line_range()?;
        self.accept(',');
        let stream = self.stream()?;
        self.finish(Editing::StartList, range.into())?;
        let again = self.labels.fresh();
        let condition = ask(Editing::ListLine, Scalar::Int, [stream]);
        self.body.push(Stmt::Checkpoint(again));
        self.body.push(Stmt::GotoIf { condition, when: true, target: again });
        self.finish(Session::EndOfCommand, Vec::new())
    }

    pub(super) fn delete(&mut self) -> Lowered {
        let range = self.line_range()?;
        self.finish(Editing::Delete, range.into())
    }

    pub(super) fn edit(&mut self) -> Lowered {
        let number = self.line_number()?;
        self.finish(Editing::Edit, vec![int(number)])
    }

    /// A list of line numbers, any of which may be left out.
    pub(super) fn with_line_numbers(&mut self, operation: Editing, defaults: &[u16]) -> Lowered {
        let mut numbers = Vec::new();
        for &default in defaults {
            numbers.push(int(self.line_number_or(default)?));
            self.accept(',');
        }
        self.finish(operation, numbers)
    }

    fn line_number_or(&mut self, default: u16) -> Lowered<u16> {
        if self.sees_line_number() { self.line_number() } else { Ok(default) }
    }

    /// `[first] [- [last]]`
    fn line_range(&mut self) -> Lowered<[Expr; 2]> {
        let (start, one_given) = (self.peek(), self.sees_line_number());
        let first = self.line_number_or(0)?;
        let last = match (self.accept(Keyword::Minus), one_given) {
            (false, true) => first,
            _ => self.line_number_or(u16::MAX)?,
        };
        if last < first {
            let detail = "the range runs backwards";
            return Err(self.since(start).mistake(ErrorCode::IMPROPER_ARGUMENT, detail));
        }
        Ok([int(first), int(last)])
    }

    pub(super) fn with_file(&mut self, operation: Filing) -> Lowered {
        let file = self.expression()?.into_text()?;
        self.finish(operation, vec![file])
    }

    /// `LOAD file [, address]`
    pub(super) fn load(&mut self) -> Lowered {
        let mut arguments = vec![self.expression()?.into_text()?];
        if self.accept(',') {
            arguments.push(self.address_expression()?);
        }
        self.finish(Filing::Load, arguments)
    }

    /// `CHAIN [MERGE] file [, [line] [, DELETE range]]`
    pub(super) fn chain(&mut self) -> Lowered {
        let merges = self.accept(Keyword::Merge);
        let file = self.expression()?.into_text()?;
        let line_given = self.accept(',') && !self.sees(',');
        let line = if line_given { self.address_expression()? } else { int(0) };
        let mut deleted = [int(1), int(0)];
        if self.accept(',') {
            self.expect(Keyword::Delete)?;
            deleted = self.line_range()?;
        }
        if !merges {
            return self.finish(Filing::Chain, vec![file, line]);
        }
        self.finish(Filing::ChainMerge, [file, line].into_iter().chain(deleted).collect())
    }

    /// `SAVE file`, with `, A`, `, P` or `, B, address, length [, entry]`
    pub(super) fn save(&mut self) -> Lowered {
        let mut arguments = vec![self.expression()?.into_text()?];
        if !self.accept(',') {
            return self.finish(Filing::Save, arguments);
        }
        let letter = match self.peek().token {
            Token::Variable(name, None) => name.in_capitals(),
            _ => String::new(),
        };
        let operation = match letter.as_str() {
            "A" => Filing::SaveText,
            "B" => Filing::SaveBinary,
            "P" => Filing::SaveProtected,
            _ => return Err(self.expected("A, B or P")),
        };
        self.take();
        while operation == Filing::SaveBinary
            && (arguments.len() < 3 || arguments.len() == 3 && self.sees(','))
        {
            self.expect(',')?;
            arguments.push(self.address_expression()?);
        }
        self.finish(operation, arguments)
    }

    /// A command does nothing unless all of it is right.
    pub(super) fn finish(&mut self, operation: impl Into<u32>, arguments: Vec<Expr>) -> Lowered {
        self.expect_end()?;
        self.perform(operation, arguments);
        Ok(())
    }
}
