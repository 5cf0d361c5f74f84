//! The real window, with real key events, real layouts and virtual pads.

#![cfg(all(feature = "desktop", target_os = "linux"))]

mod desk;
mod pads;

use desk::{Desk, eventually};

use crate::support::Sandbox;

fn start_echo(desk: &mut Desk, flags: &str) -> String {
    desk.start(format!("echo.bas {flags}").trim());
    desk.expect_printed("ready\n");
    desk.focus("Echo - cpc16")
}

#[test]
fn keys_and_the_mouse_reach_a_cartridge() {
    let Some(mut desk) = Desk::with(&[]) else { return };
    let window = start_echo(&mut desk, "--scale 2");
    desk.ask("xdotool type --delay 0 Hello,all_1100!\r");
    desk.expect_printed("typed Hello,all_1100!\n");
    desk.ask(&format!("xdotool mousemove --window {window} 232 132 click 1 click 5"));
    desk.expect_printed("mouse 100  50 \nwheel 1 \n");
}

#[test]
fn every_layout_plays_types_and_quits() {
    let Some(mut desk) = Desk::with(&["setxkbmap"]) else { return };
    start_echo(&mut desk, "--scale 1");
    // Keys are given by their codes: 108 is AltGr, 24 is where a US keyboard has Q, 52 Z and 53 X.
    let cases = [
        ("de", "108+24 108+17 21 65 36", "typed @['\n"),
        ("fr", "37+24 24 50+11 36", "a2\n"),
        ("ru", "52 53", "a b "),
    ];
    for (layout, keys, expected) in cases {
        desk.ask(&format!("setxkbmap {layout}"));
        desk.ask(&format!("xdotool key {keys}"));
        desk.expect_printed(expected);
    }
    desk.ask("xdotool key 37+24");
    desk.expect_exit();
}

#[test]
fn the_window_suits_the_display_and_has_a_class_and_an_icon() {
    let Some(mut desk) = Desk::with(&["xprop"]) else { return };
    let window = start_echo(&mut desk, "");
    desk.expect_answer(&format!("xdotool getwindowgeometry {window}"), "1280x800");
    desk.expect_answer(&format!("xprop -id {window} WM_CLASS"), r#""cpc16", "cpc16""#);
    desk.expect_answer(&format!("xprop -id {window} _NET_WM_ICON"), "Icon (32 x 32)");
    desk.ask("xdotool mousemove 1279 799 click 1");
    desk.expect_printed("mouse 319  199 \n");
}

#[test]
fn full_screen_comes_and_goes_and_is_remembered() {
    let Some(mut desk) = Desk::with(&["openbox"]) else { return };
    desk.serve("openbox");
    // Openbox announces itself before it listens, and a window that opens in between stays hidden.
    desk.expect_answer("xdotool set_num_desktops 7 get_num_desktops", "7");
    let size_of = |window: String| format!("xdotool getwindowgeometry {window}");
    let size = size_of(start_echo(&mut desk, "--scale 1 --fullscreen"));
    desk.expect_answer(&size, "1280x800");
    for (keys, expected) in [("F11", "352x232"), ("alt+Return", "1280x800")] {
        desk.ask(&format!("xdotool key {keys}"));
        desk.expect_answer(&size, expected);
    }
    desk.ask("xdotool key ctrl+q");
    desk.expect_exit();
    assert_eq!(desk.sandbox.read("printed.txt"), b"ready\n");
    let size = size_of(start_echo(&mut desk, ""));
    desk.expect_answer(&size, "1280x800");
}

#[test]
fn a_mouse_alone_reaches_the_menu() {
    let Some(mut desk) = Desk::with(&[]) else { return };
    let window = start_echo(&mut desk, "--scale 2 --screen-text last.txt");
    desk.ask(&format!(
        "xdotool mousemove --window {window} 660 12 sleep 0.5 click 1 sleep 0.5 key ctrl+q"
    ));
    desk.expect_exit();
    desk.expect_in_file("last.txt", "PAUSED");
}

/// Gives the desk a Wayland compositor, in a window that fills its X server.
fn start_weston(desk: &mut Desk) {
    desk.environment.push(("XDG_RUNTIME_DIR", desk.sandbox.path("").display().to_string()));
    let look = "--width=1280 --height=800 --no-config --shell=kiosk-shell.so";
    desk.serve(&format!("weston --backend=x11-backend.so --use-pixman --socket=wl {look}"));
    eventually(|| desk.sandbox.path("wl").exists().then_some(())).expect("Weston starts");
    desk.environment.push(("WAYLAND_DISPLAY", "wl".into()));
}

#[test]
fn x11_is_preferred_to_wayland() {
    let Some(mut desk) = Desk::with(&["weston"]) else { return };
    start_weston(&mut desk);
    start_echo(&mut desk, "--scale 1");
}

#[test]
fn wayland_alone_has_the_right_wheel_and_prints_nothing_of_its_own() {
    let Some(mut desk) = Desk::with(&["weston"]) else { return };
    start_weston(&mut desk);
    let x_server = desk.environment.remove(0);
    desk.start("echo.bas");
    desk.environment.push(x_server);
    desk.expect_printed("ready\n");
    desk.ask("xdotool mousemove 9 9 getmouselocation windowfocus --sync");
    desk.ask("xdotool mousemove 600 400 sleep 0.5 mousemove 640 400 click 3 click 5 sleep 0.5 key o k Return");
    desk.expect_printed("typed ok\n");
    assert_eq!(desk.sandbox.read("printed.txt"), b"ready\nwheel 1 \ntyped ok\n");
}

#[test]
fn sound_returns_when_its_device_does() {
    let Some(mut desk) = Desk::with(&[]) else { return };
    let device = r#"pcm.!default { type file; slave.pcm { type null }; file "card/out.raw" }"#;
    desk.sandbox.write("alsa.conf", device).write("hum.bas", "DO : SOUND 1, 142, 9 : FRAME : LOOP");
    desk.environment
        .push(("ALSA_CONFIG_PATH", desk.sandbox.path("alsa.conf").display().to_string()));
    desk.start("hum.bas --scale 1");
    desk.focus("hum - cpc16");
    std::thread::sleep(std::time::Duration::from_secs(1));
    desk.sandbox.write("card/out.raw", "");
    let is_heard = || desk.sandbox.read("card/out.raw").iter().any(|&byte| byte != 0).then_some(());
    eventually(is_heard).expect("the device is opened again");
}

#[test]
fn without_a_display_one_line_points_to_headless() {
    let run = Sandbox::new().write("main.bas", "PRINT 1").cpc16("main.bas").fails(2, "--headless");
    assert_eq!(run.stderr.lines().count(), 1);
}
