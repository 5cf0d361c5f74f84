//! `PRINT`, `WRITE` and `INPUT`, which are lowered to the table's parts for them.

use super::emit::{ask, int};
use super::variable::Target;
use super::{Lowered, Lowerer};
use crate::basic::ir::{Expr, Scalar};
use crate::basic::listing::keyword::Keyword;
use crate::basic::listing::names::VariableType;
use crate::basic::listing::pace;
use crate::basic::listing::token::Token;

use super::builtin::MOST_ARGUMENTS;

impl Lowerer<'_> {
    /// `#stream,` if it is there.
    pub(super) fn given_stream(&mut self) -> Lowered<Option<Expr>> {
        if !self.accept('#') {
            return Ok(None);
        }
        self.spend(pace::STREAM);
        let stream = self.integer_expression()?;
        if !self.at_end() {
            self.expect(',')?;
        }
        Ok(Some(stream))
    }

    /// The same, to be used any number of times.
    pub(super) fn stream(&mut self) -> Lowered<Expr> {
        let stream = self.given_stream()?.unwrap_or(int(0));
        Ok(self.remember(stream))
    }

    pub(super) fn print(&mut self) -> Lowered {
        let stream = self.stream()?;
        let mut new_line = true;
        while !self.at_end() {
            new_line = false;
            let (part, arguments) = if self.accept(';') {
                continue;
            } else if self.accept(',') {
                (".PRINT_ZONE", Vec::new())
            } else if self.accept(Keyword::Tab) {
                (".PRINT_TAB", vec![self.bracketed_integer()?])
            } else if self.accept(Keyword::Spc) {
                (".PRINT_SPC", vec![self.bracketed_integer()?])
            } else if self.accept(Keyword::Using) {
                let mut arguments = vec![self.expression()?.into_text()?];
                self.expect(';')?;
                new_line = self.values(&mut arguments)?;
                (".PRINT_USING", arguments)
            } else {
                new_line = true;
                (".PRINT_ITEM", vec![self.expression()?.expr])
            };
            self.perform(self.part(part)?, std::iter::once(stream.clone()).chain(arguments));
        }
        if new_line {
            self.perform(self.part(".PRINT_LINE")?, [stream]);
        }
        Ok(())
    }

    fn bracketed_integer(&mut self) -> Lowered<Expr> {
        let operand = self.bracketed()?;
        self.integer(operand)
    }

    /// The rest of the statement. Gives whether it ends in a value, and not in a separator.
    fn values(&mut self, values: &mut Vec<Expr>) -> Lowered<bool> {
        loop {
            values.push(self.expression()?.expr);
            if self.at_end() {
                return Ok(true);
            }
            if values.len() + 1 == MOST_ARGUMENTS || !self.accept(';') && !self.accept(',') {
                return Err(self.expected("the end of the statement"));
            }
            if self.at_end() {
                return Ok(false);
            }
        }
    }

    pub(super) fn write(&mut self) -> Lowered {
        let mut arguments = vec![self.stream()?];
        if !self.at_end() && !self.values(&mut arguments)? {
            // A separator promises another value, and this reports that it is missing.
            self.expression()?;
        }
        self.perform(self.part(".WRITE")?, arguments);
        Ok(())
    }

    /// `INPUT [#stream,] [;] ["prompt";] variable, ...`
    pub(super) fn input(&mut self) -> Lowered {
        let (stream, question) = (self.stream()?, self.question()?);
        let mut targets = vec![self.target()?];
        while self.accept(',') {
            targets.push(self.target()?);
        }
        let kinds: Vec<_> = targets.iter().map(|target| target.ty.suffix()).collect();
        self.put_question(stream, question, &kinds)?;
        targets.into_iter().try_for_each(|target| self.store_reply(target))
    }

    pub(super) fn line_input(&mut self) -> Lowered {
        self.expect(Keyword::Input)?;
        let (stream, question) = (self.stream()?, self.question()?);
        let target = self.text_target()?;
        self.put_question(stream, question, b"L")?;
        self.store_reply(target)
    }

    /// `RANDOMIZE` on its own.
    pub(super) fn ask_for_seed(&mut self) -> Lowered {
        let question = Question { prompt: b"Random number seed ? ".into(), new_line: true };
        self.put_question(int(0), question, b"!")?;
        let seed = ask(self.part(".INPUT_REAL")?, Scalar::Real, []);
        self.perform(self.part("RANDOMIZE")?, [seed]);
        Ok(())
    }

    fn question(&mut self) -> Lowered<Question> {
        let new_line = !self.accept(';');
        let mut prompt = Vec::new();
        if let Token::Quoted(text) = self.peek().token {
            self.take();
            prompt.extend(text);
            if self.accept(',') {
                return Ok(Question { prompt, new_line });
            }
            self.expect(';')?;
        }
        prompt.extend(b"? ");
        Ok(Question { prompt, new_line })
    }

    fn put_question(&mut self, stream: Expr, question: Question, kinds: &[u8]) -> Lowered {
        let (prompt, kinds) = (Expr::Text(question.prompt.into()), Expr::Text(kinds.into()));
        self.perform(self.part(".INPUT")?, [stream, prompt, kinds, int(question.new_line)]);
        Ok(())
    }

    fn store_reply(&mut self, target: Target) -> Lowered {
        let part = match target.ty {
            VariableType::Integer => ".INPUT_INTEGER",
            VariableType::Real => ".INPUT_REAL",
            VariableType::Text => ".INPUT_TEXT$",
        };
        let reply = ask(self.part(part)?, target.ty.scalar(), []);
        self.store(target, reply);
        Ok(())
    }
}

struct Question {
    prompt: Vec<u8>,
    /// Whether the cursor goes to the next line after the reply.
    new_line: bool,
}
