//! Makes inputs of kinds that the project has no samples of.

pub mod extremes;
pub mod machine_code;

use rand::SeedableRng;

use super::{Inputs, Rng};

/// The same ones every time.
pub fn several<T: Into<Vec<u8>>>(count: u64, make: impl Fn(&mut Rng) -> T) -> Inputs {
    (0..count).map(|seed| make(&mut Rng::seed_from_u64(seed)).into()).collect()
}
