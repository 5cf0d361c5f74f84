//! The cartridge language, from its text to its builtins.

use super::Target;
use crate::dialect::Dialect;
use crate::fuzz::generate::{extremes, several};
use crate::fuzz::{play, samples};

pub const TARGET: Target = Target {
    samples: samples::cartridges,
    generated: || several(2000, |rng| extremes::program(Dialect::Cartridge, rng)),
    cases: 1500,
    try_it: |bytes| play::file(bytes, 2),
};
