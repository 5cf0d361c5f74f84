//! The real window, on an X server of the test's own, with real key events and a virtual pad.

#![cfg(all(feature = "desktop", target_os = "linux"))]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::support::{Sandbox, repository};

/// Only a failing test waits this long: 30 seconds.
const MOST_TRIES: u32 = 600;
const PAUSE: Duration = Duration::from_millis(50);

const ECHO: &str = r#"' title: Echo
PRINT #8, "ready"
DO
  k$ = INKEY$
  IF k$ = CHR$(13) THEN PRINT #8, typed$ ELSE typed$ += k$
  IF PRESSED("y") THEN PRINT #8, "pad y"
  IF PRESSED("left", 2) THEN PRINT #8, "pad 2 left"
  IF MOUSEPRESSED THEN PRINT #8, "mouse"; MOUSEX; MOUSEY
  FRAME
LOOP"#;

/// The console in a window, under `with-pad`. Dropping it ends both, and the X server.
struct Desk {
    sandbox: Sandbox,
    server: Child,
    display: String,
    pad: Child,
}

impl Desk {
    fn open(arguments: &str, pad_script: &str) -> Option<Self> {
        let installed = |tool: &str| {
            let path = std::env::var_os("PATH").unwrap_or_default();
            std::env::split_paths(&path).any(|folder| folder.join(tool).exists())
        };
        if let Some(tool) =
            ["Xvfb", "xdotool", "python3", "cc"].into_iter().find(|it| !installed(it))
        {
            // Written directly, because the test harness hides what `eprintln!` says.
            _ = writeln!(std::io::stderr(), "skipped a window test: {tool} is not installed");
            return None;
        }
        let mut server = Command::new("Xvfb");
        server.args("-displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset".split(' '));
        let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next();
        let display = format!(":{}", number.expect("Xvfb starts").unwrap());

        let sandbox = Sandbox::new();
        sandbox.write("data/cartridges/echo.bas", ECHO).write("pad.txt", pad_script);
        let mut pad = sandbox.command("python3");
        pad.arg(repository("tests/virtual-pad/with-pad")).args([
            "pad.txt",
            "--",
            env!("CARGO_BIN_EXE_cpc16"),
        ]);
        pad.args(arguments.split(' ')).args(["--data-dir", "data"]).env("DISPLAY", &display);
        // No sound card is touched.
        pad.env("ALSA_CONFIG_PATH", "/dev/null").stderr(Stdio::null());
        pad.stdout(std::fs::File::create(sandbox.path("printed.txt")).unwrap());
        Some(Self { pad: pad.spawn().unwrap(), sandbox, server, display })
    }

    fn xdotool(&self, arguments: &[&str]) -> String {
        let output = Command::new("xdotool").args(arguments).env("DISPLAY", &self.display).output();
        String::from_utf8_lossy(&output.unwrap().stdout).trim().into()
    }

    #[track_caller]
    fn window_titled(&self, title: &str) -> String {
        let search = || self.xdotool(&["search", "--name", &format!("^{title}$")]);
        eventually(|| Some(search()).filter(|id| !id.is_empty())).expect(title)
    }

    #[track_caller]
    fn expect_printed(&self, expected: &str) {
        let printed = || String::from_utf8(self.sandbox.read("printed.txt")).unwrap();
        eventually(|| printed().contains(expected).then_some(()));
        assert!(printed().contains(expected), "{expected:?} is not in {:?}", printed());
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        // A gentle signal lets each tidy up, and `with-pad` end the console.
        for child in [&mut self.pad, &mut self.server] {
            _ = Command::new("sh").args(["-c", &format!("kill {}", child.id())]).status();
            _ = child.wait();
        }
    }
}

fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    (0..MOST_TRIES).find_map(|_| {
        sleep(PAUSE);
        attempt()
    })
}

#[test]
fn keys_the_mouse_and_pads_reach_a_cartridge() {
    let pads = "wait 300\ntap y\npad 2\nplug\nwait 1000\nstick -1 0";
    let Some(desk) = Desk::open("run data/cartridges/echo.bas --scale 2", pads) else { return };
    let window = desk.window_titled("Echo - cpc16");
    desk.expect_printed("ready\n");
    desk.xdotool(&["windowfocus", "--sync", &window]);
    desk.xdotool(&["type", "--delay", "0", "Hello, all 1100!\r"]);
    desk.expect_printed("\nHello, all 1100!\n");
    desk.xdotool(&["mousemove", "--window", &window, "232", "132", "click", "1"]);
    desk.expect_printed("mouse 100  50 \n");
    desk.expect_printed("pad y\n");
    desk.expect_printed("pad 2 left\n");
}

#[test]
fn a_pad_alone_launches_pauses_and_leaves_a_game() {
    let (launch, leave) = ("tap a\nwait 1000\n", "tap start\ntap y\ntap up\ntap a\nwait 1000\n");
    let pads = format!("tap up\ntap up\ntap up\n{launch}tap y\nwait 300\n{leave}{launch}{leave}");
    let Some(desk) = Desk::open("--scale 1", &pads) else { return };
    desk.expect_printed("ready\npad y\nready\n");
    desk.window_titled("cpc16");
}

#[test]
fn without_a_display_one_line_points_to_headless() {
    let run = Sandbox::new().write("main.bas", "PRINT 1").cpc16("main.bas").fails(2, "--headless");
    assert_eq!(run.stderr.lines().count(), 1);
}
