//! Feeds every parser mangled files, and every builtin extreme arguments. Nothing may panic.
//!
//! Each case follows from its number. As tests, the first few hundred run. With `CPC16_FUZZ=600`
//! each target runs for that many seconds from case `CPC16_FUZZ_FROM`, and names its slowest.

mod extremes;
mod machine_code;
mod mangle;
mod studio;
mod targets;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use rand::SeedableRng;

type Rng = rand::rngs::Xoshiro256PlusPlus;

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|value| value.parse().expect("a number"))
}

/// `make` gives a case's input, which is kept in a temporary file if `try_it` panics.
fn fuzz(name: &str, quick_cases: u64, make: impl Fn(&mut Rng) -> Vec<u8>, try_it: impl Fn(&[u8])) {
    let keep = |case: u64, input: &[u8]| {
        let path = std::env::temp_dir().join(format!("cpc16-fuzz-{name}-{case}"));
        std::fs::write(&path, input).unwrap();
        path
    };
    let deadline =
        setting("CPC16_FUZZ").map(|seconds| Instant::now() + Duration::from_secs(seconds));
    let first = setting("CPC16_FUZZ_FROM").unwrap_or(0);
    let goes_on =
        |case: &u64| deadline.map_or(case - first < quick_cases, |end| Instant::now() < end);
    let (mut count, mut slowest, mut failures) = (0, (Duration::ZERO, 0, vec![]), vec![]);
    for case in (first..=u64::MAX).take_while(goes_on) {
        let input = make(&mut Rng::seed_from_u64(case));
        let start = Instant::now();
        if catch_unwind(AssertUnwindSafe(|| try_it(&input))).is_err() && failures.len() < 20 {
            failures.push(keep(case, &input));
        }
        slowest = slowest.max((start.elapsed(), case, input));
        count += 1;
    }
    if deadline.is_some() {
        let (time, case, input) = slowest;
        println!(
            "{name}: {count} cases; the slowest, {}, took {time:?}",
            keep(case, &input).display()
        );
    }
    assert!(count > 0, "no case was run");
    assert!(failures.is_empty(), "these inputs panic: {failures:#?}");
}
