//! The console in a real window, on an X server of the test's own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::support::{Sandbox, program, repository};

/// Only a failing test waits this long: 30 seconds.
const MOST_TRIES: u32 = 600;
const PAUSE: Duration = Duration::from_millis(50);

/// Prints the lines that are typed, and all else that it sees.
const ECHO: &str = r#"' title: Echo
DATA up, down, left, right, a, b, x, y, l, r, select
DIM names$(10)
FOR n = 0 TO 10 : READ names$(n) : NEXT
PRINT #8, "ready"
DO
  k$ = INKEY$
  IF k$ = CHR$(13) THEN PRINT #8, "typed "; typed$ : typed$ = "" ELSE typed$ += k$
  FOR n = 0 TO 10
    IF PRESSED(names$(n)) THEN PRINT #8, names$(n); " ";
  NEXT
  IF PRESSED("left", 2) THEN PRINT #8, "pad 2 left"
  IF MOUSEPRESSED THEN PRINT #8, "mouse"; MOUSEX; MOUSEY
  IF MOUSEWHEEL THEN PRINT #8, "wheel"; MOUSEWHEEL
  FRAME
LOOP"#;

/// Dropping it ends all that it started.
pub struct Desk {
    pub sandbox: Sandbox,
    /// For every program that is started.
    pub environment: Vec<(&'static str, String)>,
    children: Vec<Child>,
}

impl Desk {
    /// Without one of its `tools` a test is skipped; or, under CI, fails.
    pub fn with(tools: &[&str]) -> Option<Self> {
        let path = std::env::var_os("PATH").unwrap_or_default();
        let is_missing =
            |tool: &&&str| !std::env::split_paths(&path).any(|it| it.join(tool).exists());
        if let Some(tool) = ["Xvfb", "xdotool"].iter().chain(tools).find(is_missing) {
            assert!(std::env::var_os("CI").is_none(), "a window test needs {tool}");
            // Written directly, because the test harness hides what `eprintln!` says.
            _ = writeln!(std::io::stderr(), "skipped a window test: {tool} is not installed");
            return None;
        }
        let mut server = Command::new("Xvfb");
        server.args("-displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset".split(' '));
        let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next();
        let display = format!(":{}", number.expect("Xvfb starts").unwrap());
        // No sound card is touched.
        let environment = vec![("DISPLAY", display), ("ALSA_CONFIG_PATH", "/dev/null".into())];
        let sandbox = Sandbox::new();
        sandbox.write("echo.bas", ECHO);
        Some(Self { sandbox, environment, children: vec![server] })
    }

    pub fn with_pads() -> Option<Self> {
        Self::with(&["python3", "cc"])
    }

    fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = self.sandbox.command(words.next().unwrap());
        command.args(words).envs(self.environment.iter().cloned());
        command
    }

    /// Starts a program that runs until the test is over.
    pub fn serve(&mut self, line: &str) {
        let child = self.command(line).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        self.children.push(child.unwrap());
    }

    /// Runs a program, and gives what it printed.
    pub fn ask(&self, line: &str) -> String {
        String::from_utf8_lossy(&self.command(line).output().unwrap().stdout).trim().into()
    }

    pub fn start(&mut self, arguments: &str) {
        self.start_under(self.command("env"), arguments);
    }

    pub fn start_with_pads(&mut self, arguments: &str, script: &str) {
        self.sandbox.write("pad.txt", script);
        let mut with_pad = self.command("python3");
        with_pad.arg(repository("tests/virtual-pad/with-pad")).args(["pad.txt", "--"]);
        self.start_under(with_pad, arguments);
    }

    fn start_under(&mut self, mut command: Command, arguments: &str) {
        command.arg(program()).args(arguments.split(' ')).args(["--data-dir", "data"]);
        command.stdout(File::create(self.sandbox.path("printed.txt")).unwrap());
        self.children.push(command.stderr(Stdio::null()).spawn().unwrap());
    }

    /// Finds a window and gives it the keyboard.
    #[track_caller]
    pub fn focus(&self, title: &str) -> String {
        let search = format!("xdotool search --onlyvisible --name ^{}$", title.replace(' ', "."));
        let window =
            eventually(|| Some(self.ask(&search)).filter(|id| !id.is_empty())).expect(title);
        self.ask(&format!("xdotool windowfocus --sync {window}"));
        window
    }

    /// Waits until a program, run again and again, prints something.
    #[track_caller]
    pub fn expect_answer(&self, line: &str, expected: &str) {
        expect(|| self.ask(line), expected);
    }

    #[track_caller]
    pub fn expect_in_file(&self, path: &str, expected: &str) {
        expect(|| fs::read_to_string(self.sandbox.path(path)).unwrap_or_default(), expected);
    }

    #[track_caller]
    pub fn expect_printed(&self, expected: &str) {
        self.expect_in_file("printed.txt", expected);
    }

    /// Waits for the last program that was started to end well.
    #[track_caller]
    pub fn expect_exit(&mut self) {
        let console = self.children.last_mut().unwrap();
        assert!(eventually(|| console.try_wait().unwrap()).expect("it ends").success());
        self.children.pop();
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        // A gentle signal lets each tidy up, and `with-pad` end the console.
        for child in self.children.iter_mut().rev() {
            _ = Command::new("sh").args(["-c", &format!("kill {}", child.id())]).status();
            _ = child.wait();
        }
    }
}

#[track_caller]
fn expect(text: impl Fn() -> String, expected: &str) {
    if eventually(|| text().contains(expected).then_some(())).is_none() {
        panic!("{expected:?} is not in {:?}", text());
    }
}

pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    (0..MOST_TRIES).find_map(|_| {
        sleep(PAUSE);
        attempt()
    })
}
