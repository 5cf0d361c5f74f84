//! Where the launcher opens, what it lists and how it sounds.

use super::taps;
use crate::support::{Run, Sandbox};

fn launch(sandbox: &Sandbox, script: &str, flags: &str) -> Run {
    sandbox.write("script.txt", script);
    sandbox.cpc16(&format!("--headless --data-dir data --input script.txt {flags}")).ok()
}

#[test]
fn it_opens_on_solitaire_and_then_on_the_last_game_played() {
    let sandbox = Sandbox::new();
    sandbox.write("data/cartridges/solitaire/main.bas", "' title: Mine\nPRINT 1");
    let play_own = taps("end up up up enter");
    launch(&sandbox, &format!("expect \">Solitaire\"\n{play_own}"), "");
    launch(&sandbox, &format!("expect \">Mine\"\n{}", taps("home enter")), "");
    launch(&sandbox, "expect \">Evasion\"", "");
}

#[test]
fn a_long_list_passes_over_what_is_no_cartridge() {
    let sandbox = Sandbox::new();
    sandbox.write("a.bas", "' title: Packed\nPRINT 1").cpc16("pack a.bas --frames 1 -o a.png").ok();
    sandbox.cpc16("a.bas --headless --screenshot photo.png").ok();
    for number in 10..40 {
        sandbox.write(&format!("data/cartridges/{number}.bas"), "PRINT 1");
        sandbox.write(&format!("data/cartridges/{number}.png"), sandbox.read("photo.png"));
    }
    sandbox.write("data/cartridges/38z.png", sandbox.read("a.png"));
    let upwards = ["39", "Packed", "38", "37"].map(|it| format!("tap up\nexpect \">{it}\"\n"));
    launch(&sandbox, &(taps("end up up") + &upwards.concat()), "");
    let downwards = (11..30).map(|number| format!("tap down\nexpect \">{number}\"\n"));
    sandbox.write("data/last-played.txt", "cpc16 last played 1\ncartridges/10.bas\n");
    launch(&sandbox, &downwards.collect::<String>(), "");
}

#[test]
fn moving_the_mark_makes_a_quiet_sound_that_can_be_turned_off() {
    let sandbox = Sandbox::new();
    let peak = || {
        launch(&sandbox, "tap down\nwait 5", "--wav a.wav");
        let samples = hound::WavReader::open(sandbox.path("a.wav")).unwrap().into_samples::<i16>();
        samples.map(Result::unwrap).max().unwrap()
    };
    assert!((1000..5000).contains(&peak()));
    sandbox.write("data/settings.toml", "version = 2\nlauncher_sounds = false");
    assert_eq!(peak(), 0);
}

#[test]
fn the_prompt_says_how_to_leave_until_it_is_typed_at() {
    let sandbox = Sandbox::new();
    let mut prompt = sandbox.converse("prompt");
    assert!(prompt.say("wait 400\nscreen").contains("F10/START menu, to leave"));
    assert!(!prompt.say("tap a\nscreen").contains("F10"));
    prompt.finish().ok();
}
