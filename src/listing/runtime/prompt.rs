//! The `Ready` prompt. A numbered line goes into the program, and any other is a command.
//!
//! The program is copied to the saves whenever it changes, so closing the window loses nothing.

use super::interpreter::{Interpreter, NextStep};
use super::is_error;
use crate::basic::fault::{ErrorCode, Fault};
use crate::listing::syntax::{LONGEST_COMMAND, Location, split_line_number, tokenise};
use crate::machine::input::{Control, Key};

/// The name in the saves, which no file on the disc can have. The value is a tokenised program.
const KEPT_PROGRAM: &str = "the prompt's program";

const GREETING: &[u8] = b"\r\n cpc16  BASIC 1.1\r\n\r\n";
const WELCOME_BACK: &[u8] = b" Your program is still here: LIST it.\r\n\r\n";

#[derive(Clone, Default)]
pub struct Prompt {
    /// What the next line starts with.
    preset: Vec<u8>,
    /// The line that `AUTO` is offering, and its step.
    auto: Option<(u16, u16)>,
}

impl Prompt {
    pub fn open(basic: &mut Interpreter) -> Self {
        basic.machine.write(0, GREETING);
        let kept = basic.machine.saves.file(KEPT_PROGRAM).map(<[u8]>::to_vec);
        if kept.is_some_and(|image| basic.replace_program(&image).is_ok()) {
            basic.machine.write(0, WELCOME_BACK);
        }
        ready(basic);
        Self::default()
    }

    /// Takes over from a program or a command that has stopped.
    pub fn resume(&mut self, basic: &mut Interpreter, next_step: NextStep) {
        (basic.state.events.break_due, basic.state.events.ignores_escape) = (false, false);
        basic.machine.begin_message();
        keep_program(basic);
        match next_step {
            NextStep::Edit(number) => self.offer(basic, number),
            NextStep::Auto { first, step } => {
                self.auto = Some((first, step));
                self.offer(basic, first);
            }
            // As on a CPC, a line with a syntax error is offered for mending.
            NextStep::Failed(mistake) if is_error(&mistake.fault, ErrorCode::SYNTAX) => {
                match mistake.location.number {
                    Some(number) => self.offer(basic, number),
                    None => ready(basic),
                }
            }
            _ => ready(basic),
        }
    }

    /// Lets the user type for one frame, and gives whether there is now a command to run.
    pub fn take_command(&mut self, basic: &mut Interpreter) -> bool {
        if basic.machine.controls.take_press(Control::Key(Key::Escape)) {
            basic.machine.abandon_line();
            basic.machine.write(0, b"*Break*\r\n");
            if std::mem::take(self).auto.is_some() {
                ready(basic);
            }
        }
        while let Some(line) = basic.machine.edit_line(0, &std::mem::take(&mut self.preset)) {
            basic.machine.write(0, b"\r\n");
            basic.state.location = Location::default();
            match self.enter(basic, &line) {
                Ok(false) => {}
                Ok(true) => return true,
                Err(fault) => {
                    self.auto = None;
                    basic.show_error(&fault);
                    ready(basic);
                }
            }
        }
        false
    }

    /// Gives whether the line is a command.
    fn enter(&mut self, basic: &mut Interpreter, line: &[u8]) -> Result<bool, Fault> {
        let Some((number, text)) = split_line_number(line) else {
            self.auto = None;
            let tokens = tokenise(line.trim_ascii_start()).bytes;
            if tokens.len() > LONGEST_COMMAND {
                return Err(ErrorCode::LINE_TOO_LONG.into());
            }
            let is_command = !tokens.is_empty();
            basic.state.compiler.set_command(tokens);
            return Ok(is_command);
        };
        let mut program = basic.program();
        program.enter(number, text);
        basic.replace_program(&program.image())?;
        keep_program(basic);
        self.auto = self.auto.and_then(|(offered, step)| Some((offered.checked_add(step)?, step)));
        if let Some((next, _)) = self.auto {
            self.offer(basic, next);
        }
        Ok(false)
    }

    fn offer(&mut self, basic: &Interpreter, number: u16) {
        let listed = basic.program().list(number..=number).next();
        self.preset = listed.unwrap_or_else(|| format!("{number} ").into());
    }
}

fn ready(basic: &mut Interpreter) {
    basic.machine.begin_message();
    basic.machine.write(0, b"Ready\r\n");
}

fn keep_program(basic: &mut Interpreter) {
    let (program, saves) = (basic.program(), &mut basic.machine.saves);
    let image = program.image();
    if program.is_empty() {
        saves.delete_file(KEPT_PROGRAM);
    } else if saves.file(KEPT_PROGRAM) != Some(&image)
        && let Err(refusal) = saves.write_file(KEPT_PROGRAM, image)
    {
        basic.machine.write(0, format!("The program cannot be kept. {refusal}\r\n").as_bytes());
    }
}
