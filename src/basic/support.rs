//! The services that the language itself needs: `READ`, `RESTORE`, numbers in `$"..."`, and failing on purpose.

use std::sync::Arc;

use super::fault::{ErrorCode, Fault};
use super::number::{self, Number};
use super::service::{Call, Cost, Outcome, Reply};
use super::syntax::tree::Datum;
use crate::charset;

/// They are numbered downward from the top, out of the way of the builtins.
#[derive(Clone, Copy, Debug)]
pub enum Support {
    /// `file%`
    ReadNumber,
    /// `file%`
    ReadText,
    /// `file%, item%`
    Restore,
    /// `message$`
    FailAssertion,
    FailReturn,
    /// `frames%`
    FailFrames,
    /// `number`
    NumberText,
}

impl Support {
    pub fn service(self) -> u32 {
        u32::MAX - self as u32
    }

    pub fn of(service: u32) -> Option<Self> {
        use Support::*;
        [ReadNumber, ReadText, Restore, FailAssertion, FailReturn, FailFrames, NumberText]
            .into_iter()
            .find(|it| it.service() == service)
    }
}

/// Each file's `DATA`, and how far it has been read.
#[derive(Clone, Default)]
pub struct Data {
    items: Arc<[Vec<Datum>]>,
    next: Vec<usize>,
}

impl Data {
    pub fn new(items: Vec<Vec<Datum>>) -> Self {
        Self { next: vec![0; items.len()], items: items.into() }
    }

    pub fn serve(&mut self, service: Support, call: &mut Call) -> Outcome {
        let file = call.int(0) as usize;
        match service {
            Support::ReadText => self.read(file, call).map(|text| Reply::Text(text.to_vec())),
            Support::ReadNumber => {
                let text = self.read(file, call)?;
                match number::parse(text, call.dialect) {
                    Ok(Number::Int(value)) => Ok(Reply::Int(value)),
                    Ok(Number::Real(value)) => Ok(Reply::Real(value)),
                    Err(code) => Err(Fault::new(
                        code,
                        format!("READ wants a number, but the item is \"{}\"", shown(text)),
                    )),
                }
            }
            Support::Restore => {
                self.next[file] = call.int(1) as usize;
                Ok(Reply::Done)
            }
            Support::FailAssertion => Err(Fault::Fatal(match call.text(0) {
                [] => "Assertion failed".into(),
                message => format!("Assertion failed: {}", shown(message)),
            })),
            Support::FailFrames => Err(Fault::improper(format!(
                "the number of frames is {}, but must be 0 or more",
                call.int(0)
            ))),
            Support::NumberText => {
                let number = call.value(0).and_then(Number::of).unwrap_or(Number::Int(0));
                // As much as `STR$` costs.
                call.charge(Cost::units(if let Number::Int(_) = number { 8 } else { 30 }));
                Ok(Reply::Text(number.to_string().into()))
            }
            Support::FailReturn => {
                Err(Fault::new(ErrorCode::UNEXPECTED_RETURN, "no GOSUB is under way"))
            }
        }
    }

    fn read(&mut self, file: usize, call: &mut Call) -> Result<&[u8], Fault> {
        let items = &self.items[file];
        let exhausted = || {
            Fault::new(
                ErrorCode::DATA_EXHAUSTED,
                format!("all {} items of this file have been read", items.len()),
            )
        };
        let item = items.get(self.next[file]).ok_or_else(exhausted)?;
        self.next[file] += 1;
        call.charge(Cost::units(4 + item.len() as u64 / 4));
        Ok(item)
    }
}

fn shown(text: &[u8]) -> String {
    text.iter().take(200).map(|&code| charset::decode(code)).collect()
}
