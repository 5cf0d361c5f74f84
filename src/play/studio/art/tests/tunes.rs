use crate::play::studio::art::panel::{MIDDLE, SIDE};
use crate::play::studio::testing::Bench;

fn tune(lines: &str) -> String {
    format!(
        "TUNE air\n{}END TUNE\n",
        lines.split('/').map(|line| format!("  {line}\n")).collect::<String>()
    )
}

fn opened(lines: &str) -> Bench {
    let mut bench = Bench::new(&tune(lines));
    bench.press("f6");
    bench
}

#[track_caller]
fn check(before: &str, keys: &str, after: &str) {
    assert_eq!(opened(before).press(keys).main(), tune(after));
}

/// Whether anything is heard in so many frames.
fn sounds(bench: &mut Bench, frames: usize) -> bool {
    (0..frames).filter(|_| bench.wait(1).samples.iter().any(|sample| sample.abs() > 500)).count()
        > 0
}

#[test]
fn the_keyboard_is_a_piano() {
    check("l8 r2", "z s q", "l8 c c+ > c r");
    check("l8 r2", "z x backspace", "l8 c r r4");
    check("c2^8 ' held", "x", "d2^8 ' held");
    check("c", "shift+tab k s", "c/DRUMS: k8 s8");
    let mut bench = opened("r1");
    assert!(sounds(bench.press("ctrl+b z"), 5));
    assert_eq!(bench.main(), tune("r1"));
}

#[test]
fn notes_are_transposed_moved_stretched_and_pasted() {
    check("[c e]2 g", "ctrl+a ctrl+up ctrl+up", "[d f+]2 a");
    check("l16 c r r", "ctrl+right", "l16 r c r");
    check("l16 c r d", "rightbracket rightbracket", "l16 c8 d");
    check("l16 c d", "right ctrl+j", "l16 c& d");
    check("l16 c&d", "ctrl+a ctrl+c end ctrl+v", "l16 c&d c& d");
    check("c d", "delete", "r d");
}

#[test]
fn the_mouse_draws_and_drags_notes() {
    let mut bench = opened("LOOP/l8 r1 | r1");
    let (x, y) = (MIDDLE.x + 50, MIDDLE.y + 37 + 7 * 24 + 3);
    assert_eq!(bench.click(x, y).main(), tune("LOOP/l8 c r4. r2 | r1"));
    bench.drag(&[(x as i16, y as i16), (x as i16, y as i16 - 14)]);
    assert!(bench.main().contains("l8 d r"), "{}", bench.main());
}

#[test]
fn it_plays_from_the_cursor_loops_and_mutes() {
    assert!(!sounds(opened("r1 c").press("space"), 30));
    assert!(sounds(opened("r1 c").press("end left left shift+space"), 10));
    assert!(!sounds(opened("c1/B: r1").press("ctrl+m space"), 10));
    assert!(!sounds(opened("c16").press("space").wait(40), 20));
    assert!(sounds(opened("c16").press("ctrl+l space").wait(40), 20));
}

#[test]
fn instruments_are_chosen_and_shaped_by_ear() {
    check("@lead c d @bell e", "ctrl+k right", "@flute c d @bell e");
    check("@lead c", "ctrl+k down down down right", "@lead = @lead attack 1/@lead c");
    let mut bench = opened("v3 c");
    let y = SIDE.y as i16 + 40;
    bench.drag(&[(SIDE.x as i16 + 60, y), (SIDE.right() as i16, y)]);
    assert!(sounds(&mut bench, 5));
    assert_eq!(bench.main(), tune("v15 c"));
    assert_eq!(bench.press("ctrl+z").main(), tune("v3 c"));
}

#[test]
fn an_effect_is_made_heard_and_rolled_again() {
    let mut bench = Bench::new("");
    assert!(sounds(bench.press("f6 ctrl+e").type_text("jump\n"), 5));
    let first = bench.main().to_owned();
    assert!(first.starts_with("TUNE jump_sound\n"));
    assert_ne!(bench.press("ctrl+g").main(), first);
}

#[test]
fn a_tune_with_a_mistake_opens_and_is_left_alone() {
    let mut bench = opened("c x d");
    bench.expect("`x` is not a note").press("z delete");
    assert_eq!(bench.main(), tune("c x d"));
}
