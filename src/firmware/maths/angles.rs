//! Trigonometry, in radians or degrees, with exact zeros at the right angles.

use std::f64::consts::PI;

use super::arithmetic::checked;
use crate::basic::fault::Fault;
use crate::basic::number::Number;
use crate::basic::service::{Call, Outcome, Reply};
use crate::dialect::Dialect;
use crate::machine::Machine;

/// A CPC refuses an angle of more radians than this.
const CPC_WIDEST_ANGLE: f64 = 65_536.0 * PI;

pub fn measure_in_degrees(machine: &mut Machine, degrees: bool) -> Outcome {
    machine.degrees = degrees;
    Ok(Reply::Done)
}

/// The sine or cosine of the call's angle.
pub fn ratio(function: fn(f64) -> f64, machine: &Machine, call: &Call) -> Result<f64, Fault> {
    let angle = call.real(0);
    let radians = if machine.degrees { (angle % 360.0).to_radians() } else { angle };
    let precision = match call.dialect {
        Dialect::Cartridge => f64::EPSILON,
        Dialect::Listing if radians.abs() < CPC_WIDEST_ANGLE => 1.0 / f64::from(1u32 << 31),
        Dialect::Listing => {
            return Err(Fault::improper(format!("the angle {} is too large", Number::Real(angle))));
        }
    };
    // What is smaller than the angle's own rounding error is the trace of an inexact PI.
    let noise = radians.abs().min(CPC_WIDEST_ANGLE) * precision;
    let ratio = function(radians);
    Ok(if ratio.abs() < noise { 0.0 } else { ratio })
}

pub fn tangent(machine: &mut Machine, call: &mut Call) -> Outcome {
    checked("TAN", ratio(libm::sin, machine, call)? / ratio(libm::cos, machine, call)?, call)
}

pub fn direction(machine: &mut Machine, call: &mut Call) -> Outcome {
    // Adding zero turns -0 into 0, which a program cannot tell from it.
    reply(machine, libm::atan2(call.real(0) + 0.0, call.real(1) + 0.0))
}

/// An angle, in the program's measure.
pub fn reply(machine: &Machine, radians: f64) -> Outcome {
    Ok(Reply::Real(if machine.degrees { radians.to_degrees() } else { radians }))
}
