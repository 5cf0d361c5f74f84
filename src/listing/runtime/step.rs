//! What happens between statements: the pace, Escape, timers, sound events and the trace.

use std::mem::take;

use super::flow::Caller;
use super::interpreter::{Interpreter, NextStep, word};
use crate::basic::fault::Fault;
use crate::basic::service::{Call, Cost, Outcome, Reply, Waiting};
use crate::listing::syntax::operation::Step;
use crate::machine::input::{Control, Key};
use crate::machine::timers::Priority;
use crate::machine::{Edition, Machine};

/// The bits that name the sound channels.
const CHANNELS: [i64; 3] = [1, 2, 4];

#[derive(Clone, Default)]
pub struct Events {
    /// The line of `ON BREAK GOSUB`.
    pub on_break: Option<u16>,
    pub ignores_escape: bool,
    /// Escape has been pressed, and nothing has been done about it yet.
    pub break_due: bool,
    /// The line of `ON SQ` for each channel.
    on_sound: [Option<u16>; CHANNELS.len()],
}

impl Events {
    /// Gives whether Escape has just been pressed, and is heeded.
    pub fn notice_escape(&mut self, machine: &mut Machine) -> bool {
        let pressed =
            !self.ignores_escape && machine.controls.take_press(Control::Key(Key::Escape));
        self.break_due |= pressed;
        pressed
    }

    pub fn disarm_sound(&mut self, channels: i64) {
        for (handler, bit) in self.on_sound.iter_mut().zip(CHANNELS) {
            handler.take_if(|_| channels & bit != 0);
        }
    }

    /// The line of a handler that is to run now.
    #[inline]
    fn take_due(&mut self, machine: &mut Machine) -> Option<u16> {
        if let Some(handler) = self.on_break
            && take(&mut self.break_due)
            && machine.timers.interrupt(Priority::BREAK)
        {
            return Some(handler);
        }
        let timer = machine.timers.take_due(&machine.clock).map(|handler| handler as u16);
        timer.or_else(|| {
            self.on_sound.iter_mut().enumerate().find_map(|(channel, handler)| {
                handler.take_if(|_| {
                    machine.sound.has_room(channel) && machine.timers.interrupt(Priority::SOUND)
                })
            })
        })
    }
}

impl Interpreter<'_> {
    #[inline]
    pub(super) fn step(&mut self, operation: Step, call: &mut Call) -> Outcome {
        let (statements, events) =
            (&self.state.compiler.outline.statements, &mut self.state.events);
        let index = call.int(0) as usize;
        match operation {
            Step::Statement => {
                self.state.statement = statements[index];
                return self.start_statement(call);
            }
            Step::Clause => {
                self.state.location = statements[index].location;
                call.charge(statements[index].cost);
            }
            Step::Charge => call.charge(statements[index].cost),
            Step::FindLine if !self.state.compiler.is_first_search(word(call, 1)) => {}
            Step::FindLine | Step::Search => self.charge_for_search(call.int(0) as u32, call),
            Step::Trace => self.state.tracing = call.int(0) != 0,
            Step::OnBreakContinue => events.ignores_escape = true,
            Step::OnBreakStop => (events.on_break, events.ignores_escape) = (None, false),
            Step::OnBreakGosub => {
                (events.on_break, events.ignores_escape) = (Some(word(call, 0)), false);
            }
            Step::OnSoundGosub => {
                let channel = CHANNELS.iter().position(|&bit| bit == call.int(0));
                let channel =
                    channel.ok_or_else(|| Fault::improper("the channel must be 1, 2 or 4"))?;
                events.on_sound[channel] = Some(word(call, 1));
            }
        }
        Ok(Reply::Done)
    }

    #[inline]
    fn start_statement(&mut self, call: &mut Call) -> Outcome {
        let statement = self.state.statement;
        self.state.location = statement.location;
        call.charge(take(&mut self.state.compiler.unpaid));
        call.charge(take(&mut self.state.workspace.unpaid));
        if self.state.compiler.is_stale() {
            return self.leave(NextStep::Go(statement.address));
        }
        if let Some(number) = statement.location.number {
            if let Some(handler) = self.state.events.take_due(self.machine) {
                return self.interrupt(handler);
            }
            if self.state.tracing && statement.starts_line {
                self.say(&format!("[{number}]"), call);
            }
        } else {
            self.drop_missed_ticks();
        }
        if self.state.events.break_due {
            return self.break_off(statement.address);
        }
        call.charge(statement.cost);
        if self.state.single_steps {
            self.state.at_statement = true;
            return Ok(Reply::Halt);
        }
        if self.is_interrupted(call) { self.leave(NextStep::Code) } else { Ok(Reply::Done) }
    }

    pub(super) fn charge_for_search(&self, micros: u32, call: &mut Call) {
        if self.machine.edition != Edition::First {
            call.charge(Cost::new(0, micros.into()));
        }
    }

    /// A `SOUND` that waits for room gives way to a handler.
    pub(super) fn wait_for_sound(&mut self, waiting: Waiting) -> Outcome {
        let in_program = self.state.statement.location.number.is_some();
        match in_program.then(|| self.state.events.take_due(self.machine)).flatten() {
            Some(handler) => self.interrupt(handler),
            None => Ok(Reply::Wait(waiting)),
        }
    }

    /// The statement under way is run afresh when the handler returns.
    fn interrupt(&mut self, handler: u16) -> Outcome {
        self.state.stack.gosub(self.state.statement.address, Caller::Event)?;
        self.jump(handler)
    }

    /// Timers go on at the prompt, but `CONT` must not bring a flood of them.
    fn drop_missed_ticks(&mut self) {
        while self.machine.timers.take_due(&self.machine.clock).is_some() {
            self.machine.timers.finish();
        }
    }
}
