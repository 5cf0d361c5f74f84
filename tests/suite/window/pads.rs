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

#[test]
fn a_pad_alone_launches_pauses_and_leaves_a_game() {
    let Some(mut desk) = Desk::with_pads() else { return };
    desk.sandbox.write("data/cartridges/echo.bas", desk.sandbox.read("echo.bas"));
    let (launch, leave) = ("tap a\nwait 1000\n", "tap start\ntap y\ntap up\ntap a\nwait 1000\n");
    let to_echo = taps("rb rb up up up");
    let script = format!("wait 500\n{to_echo}{launch}tap y\nwait 300\n{leave}{launch}{leave}");
    desk.start_with_pads("--scale 1", &script);
    desk.expect_printed("ready\ny ready\n");
    desk.focus("cpc16");
}

#[test]
fn an_unknown_pad_is_set_up_by_pressing_each_button_and_is_remembered() {
    let Some(mut desk) = Desk::with_pads() else { return };
    let every = taps("up down left right a b x y lb rb select");
    // The second pad works the menu, and the first holds a button to be set up.
    let to_page = format!("pad 2\nmodel xbox\nplug\nwait 500\n{}", taps("start up up up up up a"));
    let set_up = format!("pad 1\nwait 300\ntap a 2500\nwait 300\n{every}tap start\n");
    desk.start_with_pads("echo.bas --scale 1", &format!("model unknown\nwait 500\n{to_page}{set_up}"));
    desk.expect_in_file("data/settings.toml", "start = \"b293\"");
    desk.start_with_pads("echo.bas --scale 1", &format!("model unknown\nwait 500\n{every}"));
    desk.expect_printed("ready\nup down left right a b x y l r select ");
}

#[test]
fn a_joystick_plays_pauses_and_presses_the_buttons_that_it_lacks() {
    let Some(mut desk) = Desk::with_pads() else { return };
    let (play, press_x) = (taps("up left b"), taps("up up a down a"));
    desk.start_with_pads("echo.bas --scale 1", &format!("model joystick\nwait 500\n{play}tap a 4000\n{press_x}"));
    desk.expect_printed("ready\nup left b a x ");
}
