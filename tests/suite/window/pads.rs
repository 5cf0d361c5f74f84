//! Pads of several models, which gilrs takes for real ones.

use super::Desk;

fn taps(buttons: &str) -> String {
    buttons.split(' ').map(|button| format!("tap {button}\n")).collect()
}

#[test]
fn known_pads_have_every_button_and_a_second_can_be_plugged_in() {
    for model in ["xbox", "retro"] {
        let Some(mut desk) = Desk::with_pads() else { return };
        let buttons = taps("up down left right a b x y lb rb select");
        let script =
            format!("model {model}\nwait 500\n{buttons}pad 2\nplug\nwait 1000\nstick -1 0");
        desk.start_with_pads("echo.bas --scale 1", &script);
        desk.expect_printed("ready\nup down left right a b x y l r select pad 2 left\n");
    }
}

#[test]
fn the_signs_of_the_players_own_mapping_are_obeyed() {
    let Some(mut desk) = Desk::with_pads() else { return };
    let mapping = "03000000091200000100000000010000,Mine,a:b3,lefttrigger:a2,\
        dpup:+a3,dpdown:-a3,dpleft:+a4,dpright:-a4,leftx:a0,lefty:a1~,";
    desk.environment.push(("SDL_GAMECONTROLLERCONFIG", mapping.into()));
    let script = format!("model unknown\nwait 500\n{}stick 0 1", taps("up down left right a lt"));
    desk.start_with_pads("echo.bas --scale 1", &script);
    desk.expect_printed("ready\nup down left right a l up ");
}

/// An input script that prints `[1]` once the first of these has been on the screen, and so on.
fn watching(texts: &[&str]) -> String {
    (1..).zip(texts).map(|(step, text)| format!("until \"{text}\" 9999\necho [{step}]\n")).collect()
}

/// Makes the pad wait for that.
fn after(step: u32) -> String {
    format!("until printed.txt [{step}]\n")
}

#[test]
fn a_pad_alone_launches_pauses_and_leaves_a_game() {
    let Some(mut desk) = Desk::with_pads() else { return };
    desk.sandbox.write("data/cartridges/a.bas", "' title: Mine\nPRINT \"GO\" : DO : FRAME : LOOP");
    desk.sandbox.write("watch.txt", watching(&[">Mine", "GO", ">Mine"]));
    let script = [taps("rb rb up up up"), after(1), taps("a"), after(2), taps("start up a")];
    desk.start_with_pads("--scale 1 --input watch.txt", &script.concat());
    desk.expect_printed("[3]");
}

#[test]
fn an_unknown_pad_is_set_up_by_pressing_each_button_and_is_remembered() {
    let Some(mut desk) = Desk::with_pads() else { return };
    desk.sandbox.write("watch.txt", watching(&["unknown: set it up", "SET UP PAD 1"]));
    let every = taps("up down left right a b x y lb rb select");
    // The second pad works the menu, and the first holds a button to be set up.
    let script = [
        "model unknown\nwait 500\npad 2\nmodel xbox\nplug\nwait 500\n",
        &taps("start up up up up up up a"),
        &format!("{}pad 1\nwait 500\npress a\n{}release a\n", after(1), after(2)),
        &format!("wait 500\n{every}tap start"),
    ];
    desk.start_with_pads("echo.bas --scale 1 --input watch.txt", &script.concat());
    desk.expect_in_file("data/settings.toml", "start = \"b293\"");
    desk.start_with_pads("echo.bas --scale 1", &format!("model unknown\nwait 500\n{every}"));
    desk.expect_printed("ready\nup down left right a b x y l r select ");
}

#[test]
fn a_joystick_plays_pauses_and_presses_the_buttons_that_it_lacks() {
    let Some(mut desk) = Desk::with_pads() else { return };
    desk.sandbox.write("watch.txt", watching(&["PAUSED"]));
    let pause = format!("press a\n{}release a\n", after(1));
    let script =
        ["model joystick\nwait 500\n", &taps("up left b"), &pause, &taps("up up a down a")];
    desk.start_with_pads("echo.bas --scale 1 --input watch.txt", &script.concat());
    desk.expect_printed("ready\nup left b a [1]\nx ");
}
