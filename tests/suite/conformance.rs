//! Runs the listings in `tests/conformance`, and compares each with what a CPC 6128 made of it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Run, entries, repository};

/// How far from the CPC's time a listing may be, which docs/listings.md promises.
const PACE_TOLERANCE: f64 = 0.07;

/// The first three show the last bit of the ROM's own routines for roots, sines and printing. The
/// last one's picture has a flashing ink in its second colour, where a screenshot shows the first.
const EXCEPTIONS: &[&str] = &[
    "float40/cancellation.bas",
    "float40/equality.bas",
    "float40/transcendental-digits.bas",
    "z80/scr-sprite.bas",
];

macro_rules! groups {
    ($($group:ident)*) => {
        $(#[test]
        fn $group() {
            check_group(&stringify!($group).trim_start_matches("r#").replace('_', "-"));
        })*

        #[test]
        fn every_group_is_run() {
            let paths = entries(repository("tests/conformance"));
            let folders = paths.iter().filter(|path| path.is_dir());
            assert_eq!(folders.count(), [$(stringify!($group)),*].len());
        }
    };
}

groups! {
    arrays data errors float40 flow r#fn graphics_state input memory numbers pace pixels reports
    rnd sound strings syntax text timers tokenised using z80
}

#[test]
fn each_exception_still_differs() {
    for exception in EXCEPTIONS {
        let case = repository("tests/conformance").join(exception);
        assert!(difference(&case).is_some(), "{exception} matches, so it is no exception");
    }
}

fn check_group(group: &str) {
    let cases: Vec<_> = entries(repository("tests/conformance").join(group))
        .into_iter()
        .filter(|path| path.extension().is_some_and(|extension| extension == "bas"))
        .filter(|path| !EXCEPTIONS.iter().any(|exception| path.ends_with(exception)))
        .collect();
    assert!(!cases.is_empty());
    let failure = |case: &PathBuf| Some(format!("{}: {}", case.display(), difference(case)?));
    let failures: Vec<_> = cases.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn difference(case: &Path) -> Option<String> {
    let beside = |extension| fs::read_to_string(case.with_extension(extension)).ok();
    let setup = Run::source(fs::read(case).unwrap()).frames(3000);
    let run = match beside("keys") {
        Some(keys) => setup.script(&keys).finish(),
        None => setup.finish(),
    };
    if let Some(printed) = beside("printer").filter(|bytes| bytes.replace('\r', "") != run.stdout) {
        return Some(format!("printed {:?}, not {printed:?}", run.stdout));
    }
    if let Some(screen) = beside("txt") {
        return (run.screen != screen).then(|| format!("\n{}-- and not --\n{screen}", run.screen));
    }
    if let Some(seconds) = beside("seconds") {
        let ratio = run.stats.seconds / seconds.trim().parse::<f64>().unwrap();
        return ((ratio - 1.0).abs() > PACE_TOLERANCE)
            .then(|| format!("takes {ratio:.2} times as long"));
    }
    let picture = image::open(case.with_extension("png")).unwrap().into_rgb8();
    let wrong = picture.pixels().zip(run.picture().pixels()).filter(|(a, b)| a != b).count();
    (wrong > 0).then(|| format!("{wrong} pixels differ"))
}
