//! Feeds every parser damaged files, every builtin extreme arguments, and the studio any input.
//! Nothing may panic.
//!
//! Each target is a function of some bytes. The tests give it a fixed run of cases; `tests/fuzz`
//! lets libFuzzer choose them, by what they cover.

mod generate;
#[cfg(fuzzing)]
mod guided;
mod mangle;
mod play;
mod repair;
mod samples;
#[cfg(test)]
mod seeded;
mod targets;

#[cfg(fuzzing)]
pub use guided::Guided;

type Rng = rand::rngs::Xoshiro256PlusPlus;
type Inputs = Vec<Vec<u8>>;

struct Target {
    /// Real inputs, to be damaged.
    samples: fn() -> Inputs,
    /// Inputs that are made at random, and so are worth trying as they are.
    generated: fn() -> Inputs,
    /// How many damaged samples the tests try.
    #[cfg_attr(not(test), allow(dead_code))]
    cases: u64,
    try_it: fn(&[u8]),
}
