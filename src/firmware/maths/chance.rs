//! Random numbers.

use super::arithmetic::crossed_limits;
use crate::basic::number::real_to_bytes;
use crate::basic::service::{Call, Outcome, Reply, Value};
use crate::dialect::Dialect;
use crate::machine::Machine;
use crate::machine::random::Random;

pub fn fraction(machine: &mut Machine, call: &mut Call) -> Outcome {
    if call.given(0) && call.real(0) == 0.0 {
        return Ok(Reply::Real(machine.random.latest()));
    }
    if call.real(0) < 0.0 {
        machine.random = seeded(call);
    }
    Ok(Reply::Real(machine.random.fraction()))
}

pub fn integer(machine: &mut Machine, call: &mut Call) -> Outcome {
    let (lowest, highest) = (call.int(0), call.int(1));
    if lowest > highest {
        return Err(crossed_limits(lowest, highest));
    }
    Ok(Reply::Int(lowest.wrapping_add_unsigned(machine.random.up_to(highest.abs_diff(lowest)))))
}

pub fn randomize(machine: &mut Machine, call: &mut Call) -> Outcome {
    machine.random = seeded(call);
    Ok(Reply::Done)
}

/// The sequence for the call's argument. A whole number gives the same one in either type.
fn seeded(call: &Call) -> Random {
    let seed = call.real(0);
    if call.dialect == Dialect::Listing {
        let [mantissa @ .., _exponent] = real_to_bytes(seed);
        return Random::from_mantissa(mantissa);
    }
    let bits = match call.value(0) {
        Some(Value::Int(whole)) => whole as u64,
        _ if seed == seed as i64 as f64 => seed as i64 as u64,
        _ => seed.to_bits(),
    };
    Random::new(call.dialect, bits)
}
