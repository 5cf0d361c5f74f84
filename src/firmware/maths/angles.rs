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
    match (call.dialect, in_radians(machine, angle)) {
        (Dialect::Cartridge, _) => Ok(cartridge_ratio(function, machine, angle)),
        (Dialect::Listing, radians) if radians.abs() < CPC_WIDEST_ANGLE => {
            Ok(without_noise(function, radians, 1.0 / f64::from(1u32 << 31)))
        }
        _ => Err(Fault::improper(format!("the angle {} is too large", Number::Real(angle)))),
    }
}

#[inline]
pub fn cartridge_ratio(function: fn(f64) -> f64, machine: &Machine, angle: f64) -> f64 {
    without_noise(function, in_radians(machine, angle), f64::EPSILON)
}

/// What is smaller than the angle's own rounding error is the trace of an inexact PI.
#[inline]
fn without_noise(function: fn(f64) -> f64, radians: f64, precision: f64) -> f64 {
    let ratio = function(radians);
    if ratio.abs() < radians.abs().min(CPC_WIDEST_ANGLE) * precision { 0.0 } else { ratio }
}

#[inline]
fn in_radians(machine: &Machine, angle: f64) -> f64 {
    if machine.degrees { within_a_turn(angle).to_radians() } else { angle }
}

/// Exactly `degrees % 360.0`, which is a slow library call.
#[inline]
fn within_a_turn(degrees: f64) -> f64 {
    if degrees.abs() >= 1e15 {
        return degrees % 360.0;
    }
    let whole_turns = degrees as i64 / 360 * 360;
    (degrees - whole_turns as f64).copysign(degrees)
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
