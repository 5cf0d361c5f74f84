//! Tells one statement from another, and lowers those that are too short for a file of their own.

use super::emit::int;
use super::{Lowered, Lowerer};
use crate::listing::syntax::keyword::Keyword;
use crate::listing::syntax::names::VariableType;
use crate::listing::syntax::operation::{
    Change, Data, Editing, ErrorHandling, Filing, Flow, Session, Step,
};
use crate::listing::syntax::pace;
use crate::listing::syntax::token::Token;

impl Lowerer<'_> {
    /// Any statement but `IF` and `ELSE`.
    pub(super) fn simple_statement(&mut self) -> Lowered {
        let keyword = match self.peek().token {
            Token::Keyword(keyword) => keyword,
            Token::Variable(..) => return self.assignment(),
            Token::Bar(name) => return self.bar_command(name),
            _ => return Err(self.expected("a statement")),
        };
        let first = self.take();
        match keyword {
            Keyword::Rem | Keyword::Apostrophe | Keyword::Data => self.pass_over(),

            Keyword::Let => self.assignment(),
            Keyword::Mid => self.overwrite(),
            Keyword::Dim => self.each(Self::dimension),
            Keyword::Erase => self.each(Self::erase),
            Keyword::Defint => self.default_type(VariableType::Integer),
            Keyword::Defreal => self.default_type(VariableType::Real),
            Keyword::Defstr => self.default_type(VariableType::Text),
            Keyword::Def => self.definition(),
            Keyword::Memory => self.memory(),
            Keyword::Symbol if self.sees(Keyword::After) => self.symbol_after(),

            Keyword::Read => self.each(Self::read),
            Keyword::Restore => self.restore(),

            Keyword::Goto => self.goto(),
            Keyword::Gosub => self.gosub(),
            Keyword::Return => self.return_statement(),
            Keyword::On => self.on(),
            Keyword::For => self.for_loop(first),
            Keyword::Next => self.next(first),
            Keyword::While => self.while_loop(first),
            Keyword::Wend => self.wend(first),
            Keyword::End => self.leaving(Session::End),
            Keyword::Stop => self.leaving(Session::Stop),

            Keyword::After => self.timer(".AFTER"),
            Keyword::Every => self.timer(".EVERY"),
            Keyword::OnSq => self.on_sound(),
            Keyword::OnBreak => self.on_break(),
            Keyword::OnErrorOff => self.alone(ErrorHandling::OnErrorOff),
            Keyword::Error => self.error(),
            Keyword::Resume => self.resume(),
            Keyword::Tron | Keyword::Troff => self.trace(keyword == Keyword::Tron),

            Keyword::Print => self.print(),
            Keyword::Write => self.write(),
            Keyword::Input => self.input(),
            Keyword::Line => self.line_input(),
            Keyword::Randomize if self.at_end() => self.ask_for_seed(),

            Keyword::Run => self.run(),
            Keyword::Clear if !self.sees(Keyword::Input) => self.leaving(Session::Clear),
            Keyword::Cont => self.alone(Session::Continue),
            Keyword::Call => self.call(),
            Keyword::New => self.alone(Editing::New),
            Keyword::List => self.list(),
            Keyword::Delete => self.delete(),
            Keyword::Renum => self.with_line_numbers(Editing::Renumber, &[10, 0, 10]),
            Keyword::Auto => self.with_line_numbers(Editing::Auto, &[10, 10]),
            Keyword::Edit => self.edit(),
            Keyword::Load => self.load(),
            Keyword::Merge => self.with_file(Filing::Merge),
            Keyword::Chain => self.chain(),
            Keyword::Save => self.save(),

            _ => self.builtin_statement(keyword, first.location),
        }
    }

    /// One or more items, with commas between.
    fn each(&mut self, item: fn(&mut Self) -> Lowered) -> Lowered {
        item(self)?;
        while self.accept(',') {
            item(self)?;
        }
        Ok(())
    }

    /// A statement of one word.
    fn alone(&mut self, operation: impl Into<u32>) -> Lowered {
        self.expect_end()?;
        self.perform(operation, []);
        Ok(())
    }

    /// The same, for one that leaves the VM and so must say where to come back.
    fn leaving(&mut self, operation: Session) -> Lowered {
        self.perform(operation, [int(self.after()?)]);
        Ok(())
    }

    fn pass_over(&mut self) -> Lowered {
        self.spend(pace::REMARK);
        self.take();
        Ok(())
    }

    fn return_statement(&mut self) -> Lowered {
        self.spend(pace::GOSUB);
        self.alone(Flow::Return)
    }

    fn memory(&mut self) -> Lowered {
        let top = self.address_expression()?;
        self.perform(Change::SetTop, [top]);
        Ok(())
    }

    fn symbol_after(&mut self) -> Lowered {
        self.take();
        let first = self.integer_expression()?;
        self.perform(Change::SymbolsAfter, [first]);
        Ok(())
    }

    fn read(&mut self) -> Lowered {
        self.spend(pace::READ);
        let target = self.target()?;
        self.perform(Data::Read, [int(target.ty as u8), target.place]);
        Ok(())
    }

    fn restore(&mut self) -> Lowered {
        self.spend(pace::OTHER);
        let line = self.line_address_or_start()?;
        if let micros @ 1.. = pace::line_search(self.lines_before(line)) {
            self.perform(Step::Search, [int(micros)]);
        }
        self.perform(Data::Restore, [int(line)]);
        Ok(())
    }

    fn error(&mut self) -> Lowered {
        let number = self.integer_expression()?;
        self.expect_end()?;
        self.perform(ErrorHandling::Raise, [number]);
        Ok(())
    }

    fn trace(&mut self, on: bool) -> Lowered {
        self.perform(Step::Trace, [int(on)]);
        Ok(())
    }
}
