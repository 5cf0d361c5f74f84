//! Errors: `ON ERROR`, `RESUME`, and the message for one that is not trapped.

use super::interpreter::{Interpreter, NextStep, word};
use super::is_error;
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::service::{Call, Outcome, Reply};
use crate::dialect::Dialect;
use crate::listing::syntax::operation::ErrorHandling;
use crate::listing::syntax::{LocatedFault, Location, Statement};
use crate::machine::Machine;
use crate::machine::text::Symbols;

/// `DERR` has this bit when the drive has shown the error itself.
const SHOWN_BY_DRIVE: u8 = 0x80;

#[derive(Clone, Default)]
pub struct Errors {
    /// The line of `ON ERROR GOTO`.
    handler: Option<u16>,
    /// The error that the handler has, until `RESUME`, and the statement that it broke off.
    in_hand: Option<(LocatedFault, Statement)>,
    /// `ERR` and `ERL`.
    number: u8,
    line: u16,
}

impl Errors {
    pub fn are_trapped(&self) -> bool {
        self.handler.is_some()
    }

    pub fn is_handling(&self) -> bool {
        self.in_hand.is_some()
    }

    pub fn forget_handler(&mut self) {
        (self.handler, self.in_hand) = (None, None);
    }
}

/// As a CPC words it.
pub fn headline(message: &str, location: Location) -> String {
    location.number.map_or(message.into(), |number| format!("{message} in {number}"))
}

impl Interpreter<'_> {
    pub(super) fn errors(&mut self, operation: ErrorHandling, call: &mut Call) -> Outcome {
        let errors = &mut self.state.errors;
        match operation {
            ErrorHandling::LocatedFault | ErrorHandling::MistakeInFormula => {
                let mistake = &self.state.compiler.outline.mistakes[call.int(0) as usize];
                if operation == ErrorHandling::LocatedFault {
                    self.state.location = mistake.location;
                }
                Err(mistake.fault.clone())
            }
            ErrorHandling::Raise => {
                Err(ErrorCode(call.int_in(0, "the error", 1..=255)? as u8).into())
            }
            ErrorHandling::OnErrorGoto => {
                errors.handler = Some(word(call, 0));
                Ok(Reply::Done)
            }
            ErrorHandling::OnErrorOff => {
                errors.handler = None;
                let Some((mistake, statement)) = errors.in_hand.take() else {
                    return Ok(Reply::Done);
                };
                (self.state.location, self.state.statement) = (mistake.location, statement);
                Err(mistake.fault)
            }
            ErrorHandling::Resume => self.resume(|failed| failed.address),
            ErrorHandling::ResumeNext => self.resume(|failed| failed.after),
            ErrorHandling::ResumeAt => self.resume(|_| word(call, 0)),
            ErrorHandling::ErrorNumber => Ok(Reply::Int(errors.number.into())),
            ErrorHandling::ErrorLine => Ok(Reply::Int(errors.line.into())),
        }
    }

    fn resume(&mut self, address: impl FnOnce(Statement) -> u16) -> Outcome {
        let (_, failed) = self.state.errors.in_hand.take().ok_or(ErrorCode::UNEXPECTED_RESUME)?;
        self.state.errors.number = 0;
        self.jump(address(failed))
    }

    /// Hands an error to the program, if it will have it.
    pub(super) fn trap(&mut self, fault: Fault) -> NextStep {
        let (errors, location) = (&mut self.state.errors, self.state.location);
        let Fault::Numbered(code, _) = fault else { return self.give_up(fault) };
        (errors.number, errors.line) = (code.0, location.number.unwrap_or(0));
        match errors.handler {
            Some(handler) if location.number.is_some() && !errors.is_handling() => {
                errors.in_hand = Some((LocatedFault { location, fault }, self.state.statement));
                NextStep::Go(handler)
            }
            _ => self.give_up(fault),
        }
    }

    /// Stops the program with a message.
    pub(super) fn give_up(&mut self, fault: Fault) -> NextStep {
        self.state.errors.in_hand = None;
        self.allow_continuing(self.state.statement.address);
        self.show_error(&fault);
        NextStep::Failed(LocatedFault { location: self.state.location, fault })
    }

    pub(super) fn show_error(&mut self, fault: &Fault) {
        let shown = self.machine.disc.latest_error & SHOWN_BY_DRIVE != 0;
        match fault {
            _ if shown && is_error(fault, ErrorCode::BROKEN_IN) => {}
            Fault::Numbered(code, _) => self.announce(code.message()),
            Fault::Fatal(message) => self.announce_legibly(message),
        }
    }

    /// The console's own messages are for the player, whatever the game did to letters and inks.
    fn announce_legibly(&mut self, message: &str) {
        let Machine { screen, text, .. } = &mut *self.machine;
        let symbols = std::mem::replace(&mut text.symbols, Symbols::new(Dialect::Listing));
        let stream = &mut text.streams[0];
        stream.transparent = false;
        if screen.colour_of(stream.pen()) == screen.colour_of(stream.paper()) {
            screen.reset_inks();
            stream.set_pen(screen.mode(), 1);
            stream.set_paper(screen.mode(), 0);
        }
        self.announce(message);
        self.machine.text.symbols = symbols;
    }

    /// Shows a message and the line's number, on a line of their own.
    pub(super) fn announce(&mut self, message: &str) {
        self.machine.begin_message();
        self.machine.write(0, headline(message, self.state.location).as_bytes());
    }
}
