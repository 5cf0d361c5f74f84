//! Runs a target as a test. Each case follows from its number.

use std::panic::catch_unwind;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::{Rng, Target, mangle, samples};

const MOST_FAILURES: usize = 20;

/// An input that panics is kept in a temporary file.
pub fn test(name: &str, target: &Target) {
    let kept = samples::kept(name);
    let samples = [(target.samples)(), kept.clone()].concat();
    let damaged = (0..target.cases).map(|case| {
        let rng = &mut Rng::seed_from_u64(case);
        mangle::damaged(samples.choose(rng).unwrap(), &samples, rng)
    });
    let inputs = kept.into_iter().chain((target.generated)()).chain(damaged);
    let keep = |(case, input): (usize, Vec<u8>)| {
        let path = std::env::temp_dir().join(format!("cpc16-fuzz-{name}-{case}"));
        std::fs::write(&path, input).unwrap();
        path
    };
    let panics = |(_, input): &(usize, Vec<u8>)| catch_unwind(|| (target.try_it)(input)).is_err();
    let failures: Vec<_> =
        inputs.enumerate().filter(panics).take(MOST_FAILURES).map(keep).collect();
    assert!(failures.is_empty(), "these inputs panic: {failures:#?}");
}
