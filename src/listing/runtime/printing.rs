//! `PRINT USING` and `WRITE`, a value at a time: those before one that fails are still printed.

use super::interpreter::Interpreter;
use crate::basic::service::{Call, Cost, Outcome, Reply};
use crate::basic::using;
use crate::dialect::Dialect;
use crate::firmware::print::{NEW_LINE, Output, as_written, values_from};
use crate::listing::syntax::operation::Printing;

const USING: Cost = Cost::new(10, 2000);
const WRITE: Cost = Cost::new(10, 1500);

/// The format of the `PRINT USING` under way, and how far it has got.
#[derive(Clone, Default)]
pub struct Format {
    text: Vec<u8>,
    at: usize,
}

impl Interpreter<'_> {
    pub(super) fn printing(&mut self, operation: Printing, call: &mut Call) -> Outcome {
        let Format { text: format, at } = &mut self.state.format;
        let (mut text, mut outcome) = (Vec::new(), Ok(Reply::Done));
        match operation {
            Printing::StartUsing => {
                call.charge(USING);
                (*format, *at) = (call.text(0).into(), 0);
                return outcome;
            }
            Printing::UsingValue => {
                for value in values_from(call, 1) {
                    match using::format_next(format, *at, value, Dialect::Listing, &mut text) {
                        Ok(next) => *at = next,
                        Err(fault) => outcome = Err(fault),
                    }
                }
            }
            Printing::EndUsing => using::finish(format, *at, &mut text),
            Printing::WriteValue => {
                text.extend(values_from(call, 1).into_iter().flat_map(as_written));
            }
            Printing::WriteComma => text.push(b','),
            Printing::EndWrite => {
                call.charge(WRITE);
                text.extend(NEW_LINE);
            }
        }
        Output::named(call)?.send(self.machine, call, &text).and(outcome)
    }
}
