//! The VM's one door to the world: a call with arguments goes out, and a reply comes back.

use std::cell::Cell;
use std::ops::RangeInclusive;

use super::fault::Fault;
use super::ir::{Label, Scalar, ServiceCall};
use super::vm::Strings;
use crate::dialect::Dialect;

/// Whatever answers a program's service calls.
pub trait ServiceHandler {
    fn serve(&mut self, service: u32, call: &mut Call) -> Outcome;

    /// For a function of one real: what serving it would give and charge, with less ceremony.
    /// `None` leaves it to [`Self::serve`].
    fn shortcut(&self, _service: u32, _argument: f64) -> Option<(f64, u64)> {
        None
    }

    /// A task's turn begins or ends: exchanges the settings that each task has for itself.
    fn exchange_settings(&mut self, _: &mut TaskSettings) {}
}

/// What the handler keeps with a task. A new task's are zeros.
pub type TaskSettings = [u64; 2];

pub type Outcome = Result<Reply, Fault>;

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Done,
    /// A number is converted to the type that the call declares.
    Int(i64),
    Real(f64),
    Text(Vec<u8>),
    /// Done, and so is this frame.
    EndFrame,
    /// Not done: the frame ends, and the same call is made again in the next.
    Wait(Waiting),
    /// Abandons the statement and any routines under way, and goes on at a top-level checkpoint.
    Jump(Label),
    /// Done; `Vm::run` returns at once, so that its caller can act.
    Halt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// For the user. A headless run with no input left stops here.
    Input,
    /// For something that comes by itself, such as room in a sound queue.
    Time,
}

impl From<bool> for Reply {
    fn from(truth: bool) -> Self {
        Self::Int(-i64::from(truth))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value<'a> {
    Int(i64),
    Real(f64),
    Text(&'a [u8]),
}

/// The price of some work, in both currencies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    /// A simple statement is 1, and a cartridge has 250,000 a frame.
    pub units: u64,
    /// The microseconds that a real CPC takes.
    pub cpc_micros: u64,
}

impl Cost {
    pub const fn new(units: u64, cpc_micros: u64) -> Self {
        Self { units, cpc_micros }
    }

    pub const fn plus(self, other: Self) -> Self {
        Self::new(self.units + other.units, self.cpc_micros + other.cpc_micros)
    }

    /// For work that no listing can ask for.
    pub const fn units(units: u64) -> Self {
        Self::new(units, 0)
    }
}

/// What the frame's budget is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meter {
    Units,
    CpcMicros,
}

/// What is fixed about one service call in a program.
#[derive(Clone, Debug)]
pub struct CallSite {
    pub service: u32,
    pub arguments: Vec<Option<Scalar>>,
    pub marked: u64,
    pub result: Option<Scalar>,
    /// Bit n is set if argument n was not left out.
    given: u64,
    pub takes_text: bool,
    pub takes_one_real: bool,
}

impl CallSite {
    /// There are at most 64 arguments.
    pub fn new(call: &ServiceCall, arguments: Vec<Option<Scalar>>) -> Self {
        let given = arguments.iter().rev().fold(0, |bits, it| bits << 1 | u64::from(it.is_some()));
        let takes_text = arguments.contains(&Some(Scalar::Text));
        let takes_one_real = arguments == [Some(Scalar::Real)];
        let &ServiceCall { service, marked, result, .. } = call;
        Self { service, arguments, marked, result, given, takes_text, takes_one_real }
    }
}

/// The arguments of a service call, numbered from 0 as in the builtin's usage.
///
/// The compiler has converted each to its parameter's type. One that was left out reads as 0 or "".
pub struct Call<'a> {
    pub dialect: Dialect,
    pub(super) meter: Meter,
    pub(super) site: &'a CallSite,
    pub(super) words: &'a [Cell<u64>],
    pub(super) strings: &'a Strings,
    pub(super) budget: i64,
}

impl<'a> Call<'a> {
    /// How many arguments were written, counting those left empty.
    #[inline]
    pub fn count(&self) -> usize {
        self.site.arguments.len()
    }

    #[inline]
    pub fn value(&self, index: usize) -> Option<Value<'a>> {
        let scalar = (*self.site.arguments.get(index)?)?;
        let word = self.words[index].get();
        Some(match scalar {
            Scalar::Int => Value::Int(word as i64),
            Scalar::Real => Value::Real(f64::from_bits(word)),
            Scalar::Text => Value::Text(self.strings.get(word)),
        })
    }

    #[inline]
    pub fn given(&self, index: usize) -> bool {
        index < 64 && self.site.given >> index & 1 == 1
    }

    /// Whether the argument was written with a leading `=`.
    pub fn marked(&self, index: usize) -> bool {
        index < 64 && self.site.marked >> index & 1 == 1
    }

    #[inline]
    pub fn optional_int(&self, index: usize) -> Option<i64> {
        self.given(index).then(|| self.words[index].get() as i64)
    }

    #[inline]
    pub fn int(&self, index: usize) -> i64 {
        self.optional_int(index).unwrap_or(0)
    }

    /// An integer that must lie in `range`; `name` is for the message.
    #[inline]
    pub fn int_in(
        &self,
        index: usize,
        name: &str,
        range: RangeInclusive<i64>,
    ) -> Result<i64, Fault> {
        let value = self.int(index);
        if range.contains(&value) {
            return Ok(value);
        }
        Err(out_of_range(name, value, range))
    }

    #[inline]
    pub fn real(&self, index: usize) -> f64 {
        match self.site.arguments.get(index) {
            Some(Some(Scalar::Real)) => f64::from_bits(self.words[index].get()),
            Some(Some(Scalar::Int)) => self.int(index) as f64,
            _ => 0.0,
        }
    }

    pub fn text(&self, index: usize) -> &'a [u8] {
        match self.value(index) {
            Some(Value::Text(text)) => text,
            _ => &[],
        }
    }

    /// Charges for work that depends on the arguments.
    #[inline]
    pub fn charge(&mut self, cost: Cost) {
        self.spend(match self.meter {
            Meter::Units => cost.units,
            Meter::CpcMicros => cost.cpc_micros,
        });
    }

    /// Takes from the frame's budget, whatever that is counted in.
    #[inline]
    pub fn spend(&mut self, amount: u64) {
        self.budget = self.budget.saturating_sub_unsigned(amount);
    }

    /// What is left of the frame's budget; negative once it is overspent.
    pub fn budget(&self) -> i64 {
        self.budget
    }
}

#[cold]
fn out_of_range(name: &str, value: i64, range: RangeInclusive<i64>) -> Fault {
    let (lowest, highest) = range.into_inner();
    Fault::improper(format!("{name} is {value}, but must be {lowest} to {highest}"))
}
