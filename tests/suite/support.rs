//! Runs the real binary in a folder of its own, and gathers all that it wrote.
//!
//! ```ignore
//! assert_eq!(run("PRINT 1 + 1").ok().screen, " 2\n");
//! let run = Run::source("INPUT a$").script("type \"hi\"\ntap enter").args(["--turbo"]).finish();
//! ```

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use rand::SeedableRng;
use tempfile::TempDir;

/// A run stops here unless it has a script or a limit of its own, so that no test can hang.
const MOST_FRAMES: u64 = 3000;

/// Runs a cartridge or a listing headless, with seed 1.
pub fn run(source: &str) -> Run {
    Run::source(source).finish()
}

/// A path in the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// What a folder holds, in order of name.
#[track_caller]
pub fn entries(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths
}

pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// Random numbers that are the same in every run.
pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// The binary under test: the one just built, or the one at the absolute path in `CPC16_PROGRAM`.
pub fn program() -> PathBuf {
    std::env::var_os("CPC16_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_cpc16").into()).into()
}

/// A temporary folder to run commands in. It is their home folder too, and they have no display.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
        self
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("HOME", self.0.path()).stdin(Stdio::null());
        for variable in ["XDG_DATA_HOME", "DISPLAY", "WAYLAND_DISPLAY"] {
            command.env_remove(variable);
        }
        command
    }

    /// The console, for a test that talks to it while it runs.
    pub fn console(&self) -> Command {
        self.command(program())
    }

    /// Runs `cpc16` with these arguments, which are split at spaces.
    pub fn cpc16(&self, arguments: &str) -> Run {
        self.console().args(arguments.split_whitespace()).output().unwrap().into()
    }

    /// Starts a headless run that takes its script a few lines at a time.
    pub fn converse(&self, arguments: &str) -> Conversation {
        let mut command = self.console();
        command.args(arguments.split_whitespace()).args(["--headless", "--input", "-"]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Conversation { output: BufReader::new(child.stdout.take().unwrap()), child }
    }
}

pub struct Conversation {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Conversation {
    /// Sends lines of script, and returns what was printed while they were obeyed.
    pub fn say(&mut self, lines: &str) -> String {
        const MARK: &str = "(obeyed)";
        writeln!(self.child.stdin.as_ref().unwrap(), "{lines}\necho {MARK}").unwrap();
        let lines = (&mut self.output).lines().map(Result::unwrap);
        lines.take_while(|line| line != MARK).map(|line| line + "\n").collect()
    }

    pub fn kill(mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    /// Ends the script and waits for the console.
    pub fn finish(self) -> Run {
        self.child.wait_with_output().unwrap().into()
    }
}

/// A headless run that has yet to start.
pub struct Setup {
    sandbox: Sandbox,
    arguments: Vec<String>,
}

impl Setup {
    /// Adds a file beside the program.
    pub fn file(self, path: &str, contents: impl AsRef<[u8]>) -> Self {
        self.sandbox.write(path, contents);
        self
    }

    pub fn script(self, script: &str) -> Self {
        self.file("script.txt", script).args(["--input", "script.txt"])
    }

    pub fn frames(self, frames: u64) -> Self {
        self.args(["--frames", &frames.to_string()])
    }

    pub fn args<'a>(mut self, arguments: impl IntoIterator<Item = &'a str>) -> Self {
        self.arguments.extend(arguments.into_iter().map(String::from));
        self
    }

    pub fn finish(self) -> Run {
        let Self { sandbox, arguments } = self;
        let has = |flag| arguments.iter().any(|argument| argument == flag);
        let mut command = sandbox.console();
        command.arg("run").args(&arguments).arg("--headless");
        command.args([
            "--screen-text",
            "out.txt",
            "--screenshot",
            "out.png",
            "--stats",
            "out.json",
        ]);
        if !has("--seed") {
            command.args(["--seed", "1"]);
        }
        if !has("--frames") && !has("--input") {
            command.args(["--frames", &MOST_FRAMES.to_string()]);
        }
        let run = Run::from(command.output().unwrap());
        let text = |path| fs::read_to_string(sandbox.path(path)).unwrap_or_default();
        let stats = serde_json::from_str(&text("out.json")).unwrap_or_default();
        Run { screen: text("out.txt"), stats, sandbox: Some(sandbox), ..run }
    }
}

#[derive(Debug, Default, serde::Deserialize)]
pub struct Stats {
    pub frames: u64,
    pub seconds: f64,
    pub state: String,
}

/// A finished command. Only a [`Setup`] gives it a screen, stats and files.
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
    pub screen: String,
    pub stats: Stats,
    sandbox: Option<Sandbox>,
    picture: std::cell::OnceCell<image::RgbImage>,
}

impl Run {
    /// A program, which is saved as `main.bas`.
    pub fn source(source: impl AsRef<[u8]>) -> Setup {
        Self::cartridge("main.bas").file("main.bas", source)
    }

    /// A bundled game, an absolute path, or a file that [`Setup::file`] will add.
    pub fn cartridge(name: impl AsRef<Path>) -> Setup {
        Setup { sandbox: Sandbox::new(), arguments: vec![name.as_ref().display().to_string()] }
    }

    /// Asserts that the command succeeded.
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!(self.status, 0, "{}\n{}", self.stderr, self.screen);
        self
    }

    /// Asserts the exit status, and something that standard error says.
    #[track_caller]
    pub fn fails(self, status: i32, message: &str) -> Self {
        assert!(self.stderr.contains(message), "{message:?} is not in:\n{}", self.stderr);
        assert_eq!(self.status, status, "{}", self.stderr);
        self
    }

    /// A file that the run wrote.
    #[track_caller]
    pub fn file(&self, path: &str) -> Vec<u8> {
        self.sandbox.as_ref().expect("a run from a Setup").read(path)
    }

    /// The screenshot, of 640 by 400.
    pub fn picture(&self) -> &image::RgbImage {
        self.picture
            .get_or_init(|| image::load_from_memory(&self.file("out.png")).unwrap().into_rgb8())
    }

    /// The colour at a cartridge's pixel: 320 by 200, from the top left.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
        self.picture().get_pixel(2 * x, 2 * y).0
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let (stdout, stderr) = (text(&output.stdout), text(&output.stderr));
        assert!(!stderr.contains("panicked at"), "{stderr}");
        Self {
            status: output.status.code().unwrap_or(-1),
            stdout,
            stderr,
            screen: String::new(),
            stats: Stats::default(),
            sandbox: None,
            picture: Default::default(),
        }
    }
}
