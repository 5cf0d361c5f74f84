//! Starting and stopping a program, and the three depths of forgetting: an edit, `CLEAR`, `NEW`.

use super::flow::Stack;
use super::interpreter::{Interpreter, NextStep, word};
use super::step::Events;
use super::workspace::NO_PROGRAM;
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::service::{Call, Cost, Outcome, Reply};
use crate::firmware::disc::drive;
use crate::listing::syntax::operation::Session;
use crate::listing::syntax::{DefaultTypes, PROGRAM_START};
use crate::machine::plotter::WriteMode;
use crate::machine::timers::Timers;

const CLEARING: Cost = Cost::new(200, 5000);
pub const USUAL_ZONE: u8 = 13;

impl Interpreter<'_> {
    pub(super) fn session(&mut self, operation: Session, call: &mut Call) -> Outcome {
        match operation {
            Session::Run => {
                call.charge(CLEARING);
                self.run_from(word(call, 0))
            }
            Session::Clear => {
                call.charge(CLEARING);
                self.clear();
                self.leave(NextStep::Go(word(call, 0)))
            }
            Session::End => {
                self.allow_continuing(word(call, 0));
                self.close_files()
            }
            Session::EndOfProgram => {
                self.state.continuation = None;
                if self.state.errors.is_handling() {
                    return Err(ErrorCode::RESUME_MISSING.into());
                }
                self.close_files()
            }
            Session::Stop => self.break_off(word(call, 0)),
            Session::Continue => {
                self.jump(self.state.continuation.ok_or(ErrorCode::CANNOT_CONTINUE)?)
            }
            Session::EndOfCommand => self.leave(NextStep::Ready),
            Session::Call => self.call(call),
            Session::HasCommand => Ok(self.own_command(call).is_some().into()),
            Session::FindCommand => {
                let name = || format!("|{}", String::from_utf8_lossy(call.text(0)));
                let unknown = || Fault::new(ErrorCode::UNKNOWN_COMMAND, name());
                Ok(Reply::Int(self.own_command(call).ok_or_else(unknown)?.into()))
            }
        }
    }

    pub(super) fn run_from(&mut self, line: u16) -> Outcome {
        self.clear();
        let plotter = &mut self.machine.plotter;
        (plotter.mask, plotter.draws_first_point) = (u8::MAX, true);
        (plotter.write_mode, plotter.transparent) = (WriteMode::Replace, false);
        self.leave(NextStep::Go(line))
    }

    /// What `STOP` and Escape do.
    pub(super) fn break_off(&mut self, continuation: u16) -> Outcome {
        self.allow_continuing(continuation);
        self.announce("Break");
        self.leave(NextStep::Ready)
    }

    /// A direct command leaves `CONT` as the program left it.
    pub(super) fn allow_continuing(&mut self, address: u16) {
        if self.state.location.number.is_some() {
            self.state.continuation = Some(address);
        }
    }

    fn close_files(&mut self) -> Outcome {
        self.machine.disc.close_input();
        drive(self.machine, |disc, saves| disc.close_output(saves))?;
        self.leave(NextStep::Ready)
    }

    /// Forgets every place in the program, as they are about to move.
    pub(super) fn forget_places(&mut self) {
        self.state.stack = Stack::default();
        self.state.events = Events::default();
        self.state.errors.forget_handler();
        self.state.workspace.forget_definitions();
        self.state.data = PROGRAM_START;
        self.state.continuation = None;
        self.machine.timers = Timers::default();
        self.machine.sound.reset();
    }

    pub(super) fn clear(&mut self) {
        self.forget_places();
        self.state.workspace.clear_variables();
        self.state.compiler.defaults = DefaultTypes::default();
        self.machine.disc.abandon_files();
        self.machine.degrees = false;
    }

    pub(super) fn new_program(&mut self) -> Result<(), Fault> {
        self.clear();
        self.state.tracing = false;
        self.machine.text.zone = USUAL_ZONE;
        self.replace_program(NO_PROGRAM)
    }

    /// The variables are kept. If the new program does not fit, so is the old one.
    pub(super) fn replace_program(&mut self, image: &[u8]) -> Result<(), Fault> {
        self.state.workspace.set_program(&mut self.machine.memory, image)?;
        self.state.compiler.program_changed();
        self.state.compiler.forget_searches();
        // The line that was running may be gone.
        self.state.location.number = None;
        self.forget_places();
        Ok(())
    }
}
