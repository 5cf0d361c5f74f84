//! `PRINT`, `WRITE` and `INPUT`, which are lowered an item at a time.

use super::emit::{ask, int};
use super::variable::Target;
use super::{Lowered, Lowerer};
use crate::basic::ir::{Expr, Scalar};
use crate::listing::syntax::keyword::Keyword;
use crate::listing::syntax::names::VariableType;
use crate::listing::syntax::operation::Printing;
use crate::listing::syntax::pace;
use crate::listing::syntax::token::Token;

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
                new_line = self.using(&stream)?;
                continue;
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
    fn using(&mut self, stream: &Expr) -> Lowered<bool> {
        let format = self.expression()?.into_text()?;
        self.expect(';')?;
        self.perform(Printing::StartUsing, [format]);
        loop {
            let value = self.expression()?.expr;
            self.perform(Printing::UsingValue, [stream.clone(), value]);
            let separated = self.separator()?;
            if self.at_end() {
                self.perform(Printing::EndUsing, [stream.clone()]);
                return Ok(!separated);
            }
        }
    }

    pub(super) fn write(&mut self) -> Lowered {
        let stream = self.stream()?;
        let mut more = !self.at_end();
        while more {
            let value = self.expression()?.expr;
            self.perform(Printing::WriteValue, [stream.clone(), value]);
            more = self.separator()?;
            if more {
                self.perform(Printing::WriteComma, [stream.clone()]);
            }
        }
        self.perform(Printing::EndWrite, [stream]);
        Ok(())
    }

    /// Takes the `;` or `,` after a value. If there is none, the statement must be over.
    fn separator(&mut self) -> Lowered<bool> {
        if self.accept(';') || self.accept(',') {
            return Ok(true);
        }
        self.expect_end().map(|()| false)
    }

    /// `INPUT [#stream,] [;] ["prompt";] variable, ...`
    pub(super) fn input(&mut self) -> Lowered {
        let stream = self.stream()?;
        let question = self.question(&stream)?;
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
        let stream = self.stream()?;
        let question = self.question(&stream)?;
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

    fn question(&mut self, stream: &Expr) -> Lowered<Question> {
        let new_line = !self.accept(';');
        let mut prompt = Vec::new();
        if let Token::Quoted(text) = self.peek().token {
            self.take();
            prompt.extend(text);
            if self.accept(',') {
                return Ok(Question { prompt, new_line });
            }
            if !self.accept(';') {
                // A CPC has printed the prompt before it finds the mistake.
                self.perform(self.part(".PRINT_ITEM")?, [stream.clone(), Expr::Text(text.into())]);
                return Err(self.expected("`;`"));
            }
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
