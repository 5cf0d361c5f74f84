//! `READ` and `RESTORE`. Items are read from the program in memory, when they are wanted.

use super::arithmetic::to_integer;
use super::interpreter::{Interpreter, word};
use super::storage::{set_number, variable_type};
use super::workspace::Workspace;
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::number;
use crate::basic::service::{Call, Cost, Outcome, Reply};
use crate::dialect::Dialect;
use crate::listing::syntax::operation::Data;
use crate::listing::syntax::{Location, VariableType, pace, unclosed_string};

const READING: Cost = Cost::units(20);

impl Interpreter<'_> {
    pub(super) fn data(&mut self, operation: Data, call: &mut Call) -> Outcome {
        self.state.data = match operation {
            Data::Restore => word(call, 0),
            Data::Read => {
                call.charge(READING);
                self.read(variable_type(call, 0), word(call, 1), call)?
            }
        };
        Ok(Reply::Done)
    }

    /// Gives the address after the item's comma.
    fn read(&mut self, ty: VariableType, place: u16, call: &mut Call) -> Result<u16, Fault> {
        let (statements, next) = (&self.state.compiler.outline.data, self.state.data);
        let statement = statements.get(statements.partition_point(|text| text.end < next));
        let statement = *statement.ok_or(ErrorCode::DATA_EXHAUSTED)?;
        self.charge_for_search(pace::data_search(statement.start.saturating_sub(next)), call);
        let start = self.skip_blanks(next.max(statement.start), statement);
        let memory = &mut self.machine.memory;
        let text = &*memory.bytes(start, (statement.end - start).into());
        let taken = if ty == VariableType::Text {
            let (characters, taken) = string_item(text);
            let address = start + characters.start as u16;
            Workspace::point_string(memory, place, address, characters.len())?;
            taken
        } else {
            let (value, taken) = number_item(text)?;
            let value = if ty == VariableType::Integer { to_integer(value)?.into() } else { value };
            set_number(memory, ty, place, value);
            taken
        };
        let end = self.skip_blanks(start + taken as u16, statement);
        if end < statement.end && self.machine.memory.byte(end) != b',' {
            self.state.location = Location { start, ..statement };
            let wanted =
                if ty == VariableType::Text { "a comma after the string" } else { "a number" };
            return Err(Fault::new(ErrorCode::SYNTAX, format!("READ expected {wanted}")));
        }
        Ok(end + 1)
    }

    fn skip_blanks(&self, from: u16, statement: Location) -> u16 {
        let is_blank = |address| self.machine.memory.byte(address).is_ascii_whitespace();
        (from..statement.end).find(|&address| !is_blank(address)).unwrap_or(statement.end)
    }
}

/// Where the characters are, and how many bytes the item takes.
fn string_item(text: &[u8]) -> (std::ops::Range<usize>, usize) {
    let find =
        |wanted, from| (from..text.len()).find(|&at| text[at] == wanted).unwrap_or(text.len());
    if text.starts_with(b"\"") {
        let closing = find(b'"', 1);
        if closing == text.len() {
            return (1..unclosed_string(text).len(), closing);
        }
        return (1..closing, closing + 1);
    }
    let length = text[..find(b',', 0)].trim_ascii_end().len();
    (0..length, length)
}

/// What does not even start like a number is 0, and takes no bytes.
fn number_item(text: &[u8]) -> Result<(f64, usize), ErrorCode> {
    if !text.first().is_some_and(|first| b"+-.&0123456789".contains(first)) {
        return Ok((0.0, 0));
    }
    number::leading(text, Dialect::Listing).map(|(number, taken)| (number.real(), taken))
}
