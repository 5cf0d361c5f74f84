use super::Stroke::Character;
use super::layout::{key_by_legend, scan_codes};
use super::*;

const PLAIN: Conventions =
    Conventions { character_comes_first: false, control_and_alt_type: false, alt_types: false };
const WAYLAND: Conventions = Conventions { character_comes_first: true, ..PLAIN };
const WINDOWS: Conventions = Conventions { control_and_alt_type: true, ..PLAIN };
const MACOS: Conventions = Conventions { alt_types: true, ..PLAIN };

fn down(key: Key) -> Stroke {
    Stroke::Down(key as Code, key)
}

fn up(key: Key) -> Stroke {
    Stroke::Up(key as Code)
}

/// The events as a script, then the shortcuts.
fn outcome(conventions: Conventions, strokes: &[Stroke]) -> String {
    let (mut keyboard, mut events) = (Keyboard::new(conventions), Vec::new());
    keyboard.translate(strokes, &mut events);
    let shortcuts = keyboard.take_shortcuts().into_iter().map(|it| format!("{it:?}"));
    events.iter().map(Event::to_string).chain(shortcuts).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_character_may_come_before_or_after_its_key() {
    let (a, b, expected) = (down(Key::A), down(Key::B), "hold a, hold b, release a");
    assert_eq!(outcome(PLAIN, &[a, Character('a'), b, Character('b'), up(Key::A)]), expected);
    assert_eq!(outcome(WAYLAND, &[Character('a'), a, Character('b'), b, up(Key::A)]), expected);
}

#[test]
fn the_systems_repeats_are_dropped() {
    assert_eq!(outcome(PLAIN, &[down(Key::A), Character('a')].repeat(3)), "hold a");
}

#[test]
fn a_line_feed_is_enter_unless_a_key_explains_it() {
    assert_eq!(outcome(PLAIN, &[Character('\n')]), "hold enter, release enter");
    let control_j = [down(Key::Control), down(Key::J), Character('\n')];
    assert_eq!(outcome(PLAIN, &control_j), "hold control, hold j");
}

#[test]
fn other_layouts_type_their_own_characters() {
    let strokes = [down(Key::Shift), down(Key::Digit3), Character('£'), Character('2')];
    assert_eq!(outcome(PLAIN, &strokes), "hold shift, strike 3 163, character 50");
}

#[test]
fn alt_gr_and_option_type_and_do_not_quit() {
    let german_at = [down(Key::Control), down(Key::Alt), down(Key::Q), Character('@')];
    let typed = "hold control, hold alt, release control, release alt, strike q 64";
    assert_eq!(outcome(WINDOWS, &german_at), typed);
    assert!(outcome(WINDOWS, &german_at[..3]).ends_with("strike q"));
    let option_5 = [down(Key::Alt), down(Key::Digit5), Character('[')];
    assert_eq!(outcome(MACOS, &option_5), "hold alt, release alt, strike 5 91");
    assert_eq!(outcome(PLAIN, &[down(Key::Alt), down(Key::F), Character('f')]), "hold alt, hold f");
}

#[test]
fn the_windows_shortcuts_work_on_every_system() {
    for system in [PLAIN, WAYLAND, WINDOWS, MACOS] {
        assert!(outcome(system, &[down(Key::Control), down(Key::Q)]).ends_with("Quit"));
        assert!(outcome(system, &[down(Key::Alt), down(Key::F4)]).ends_with("Quit"));
        assert_eq!(outcome(system, &[down(Key::F11); 3]), "hold f11, ToggleFullScreen");
        let alt_enter = [down(Key::Alt), down(Key::Enter)];
        assert_eq!(outcome(system, &alt_enter), "hold alt, ToggleFullScreen");
    }
}

#[test]
fn keys_go_by_their_latin_legends_and_otherwise_by_place() {
    let at = |code| scan_codes().find(|(its, _)| *its == code).map(|(_, key)| key);
    assert_eq!([16, 44, 53, 1].map(at), [Some(Key::Q), Some(Key::Z), Some(Key::Slash), None]);
    let cases = [
        (Key::Q, 'a', Key::A),
        (Key::Y, 'Z', Key::Z),
        (Key::M, ',', Key::Comma),
        (Key::Z, 'я', Key::Z),
        (Key::Q, 'й', Key::Q),
        (Key::Digit4, '\'', Key::Digit4),
        (Key::Keypad1, '1', Key::Keypad1),
    ];
    for (position, legend, expected) in cases {
        assert_eq!(key_by_legend(Some(position), Some(legend)), Some(expected), "{legend}");
    }
}
