//! A target as `tests/fuzz` sees it.

use std::path::Path;

use rand::SeedableRng;

use super::{Inputs, Rng, Target, mangle, samples, targets};

#[doc(hidden)]
pub struct Guided {
    target: &'static Target,
    samples: Inputs,
}

impl Guided {
    pub fn named(name: &str) -> Self {
        let Some((_, target)) = targets::ALL.iter().find(|(its, _)| *its == name) else {
            let names: Vec<_> = targets::ALL.iter().map(|(name, _)| name).collect();
            panic!("CPC16_TARGET must be one of {names:?}");
        };
        Self { target, samples: [(target.samples)(), samples::kept(name)].concat() }
    }

    pub fn write_seeds(&self, corpus: &Path) {
        for (number, input) in self.samples.iter().chain(&(self.target.generated)()).enumerate() {
            std::fs::write(corpus.join(format!("seed-{number}")), input).unwrap();
        }
    }

    pub fn damaged(&self, input: &[u8], seed: u64) -> Vec<u8> {
        mangle::damaged(input, &self.samples, &mut Rng::seed_from_u64(seed))
    }

    pub fn try_it(&self, input: &[u8]) {
        (self.target.try_it)(input);
    }
}
