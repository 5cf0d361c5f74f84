//! The commands that show and change the program: `LIST`, `DELETE`, `RENUM`, `AUTO`, `EDIT`, `NEW`.

use std::ops::RangeInclusive;

use super::interpreter::{Interpreter, NextStep, word};
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::service::{Call, Outcome, Reply};
use crate::firmware::print::Output;
use crate::listing::syntax::TokenisedProgram;
use crate::listing::syntax::operation::Editing;

/// The control code that makes the next one appear as a character.
const SHOW_NEXT: u8 = 1;
const LAST_WINDOW: i64 = 7;

/// The lines that `LIST` has yet to show. It takes one at a time, so that Escape can stop it.
pub type Lister = std::vec::IntoIter<Vec<u8>>;

/// The range in two arguments.
pub fn line_range(call: &Call, first: usize) -> RangeInclusive<u16> {
    word(call, first)..=word(call, first + 1)
}

impl Interpreter<'_> {
    pub(super) fn program(&self) -> TokenisedProgram {
        TokenisedProgram::from_image(self.state.workspace.program(&self.machine.memory))
    }

    pub(super) fn editing(&mut self, operation: Editing, call: &mut Call) -> Outcome {
        match operation {
            Editing::StartList => {
                let lines: Vec<_> = self.program().list(line_range(call, 0)).collect();
                self.state.lister = lines.into_iter();
                return Ok(Reply::Done);
            }
            Editing::ListLine => return self.list_line(call),
            Editing::Auto => {
                return self.leave(NextStep::Auto { first: word(call, 0), step: word(call, 1) });
            }
            Editing::Edit => {
                let number = word(call, 0);
                if !self.state.compiler.outline.lines.contains_key(&number) {
                    return Err(Fault::new(ErrorCode::NO_SUCH_LINE, number.to_string()));
                }
                return self.leave(NextStep::Edit(number));
            }
            Editing::New => self.new_program()?,
            Editing::Delete => {
                let mut program = self.program();
                program.delete(line_range(call, 0));
                self.replace_program(&program.image())?;
            }
            Editing::Renumber => {
                let mut program = self.program();
                for (missing, line) in
                    program.renumber(word(call, 0), word(call, 1), word(call, 2))?
                {
                    self.say(&format!("Undefined line {missing} in {line}\r\n"), call);
                }
                self.replace_program(&program.image())?;
            }
        }
        self.leave(NextStep::Ready)
    }

    fn list_line(&mut self, call: &mut Call) -> Outcome {
        let Some(line) = self.state.lister.next().filter(|_| !self.state.events.break_due) else {
            self.state.lister = Lister::default();
            return Ok(false.into());
        };
        let on_screen = call.int(0) <= LAST_WINDOW;
        let shown =
            |byte: u8| (on_screen && byte < b' ').then_some(SHOW_NEXT).into_iter().chain([byte]);
        let bytes: Vec<_> = line.into_iter().flat_map(shown).chain(*b"\r\n").collect();
        Output::named(call)?.send(self.machine, call, &bytes)?;
        Ok(true.into())
    }
}
