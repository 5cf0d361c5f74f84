//! `cpc16 run`: plays a cartridge, in a window or without one.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::console::State;
use crate::dialect::Dialect;
use crate::host::driver::{Driver, DriverOptions};
use crate::host::open::{self, Opened};
use crate::host::outputs::{OutputPaths, Shots};
use crate::host::overwrite::{self, Output, WouldReplace};
use crate::host::places::Places;
use crate::host::stream::{Stream, Timeout};
use crate::host::studio::Subject;
use crate::host::{capture, files, interrupt, package, terminal};
use crate::play::script::Script;
use crate::play::session::{RunError, SessionOptions};
use crate::play::{Instrumentation, Session};

/// Play a cartridge, a CPC listing, a disc image or a recording
#[derive(Args)]
pub struct Run {
    /// A path if there is one, or else the name of a bundled game
    cart: Option<PathBuf>,
    /// The file to start, on a disc image
    #[arg(long, value_name = "FILE-ON-DISC", allow_hyphen_values = true, requires = "cart")]
    start: Option<String>,
    #[command(flatten)]
    flags: Flags,
}

/// The flags of every command that switches the console on.
#[derive(Args)]
pub struct Flags {
    /// Seed RND, so that the run can be repeated
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Run a listing at a cartridge's speed
    #[arg(long)]
    turbo: bool,
    /// Keep saves, settings and captures in this folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Copy a file into the cartridge's saves before it starts
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,
    /// The size of the window, in screen pixels for each of the console's
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=16))]
    scale: Option<u32>,
    /// Fill the screen, until F11 or the menu says otherwise
    #[arg(long)]
    fullscreen: bool,

    /// Open no window, device or pad, and run flat out
    #[arg(long, help_heading = "Scripting")]
    headless: bool,
    /// Obey an input script or a recording; - is standard input
    #[arg(long, value_name = "FILE", help_heading = "Scripting")]
    input: Option<PathBuf>,
    /// Stop after this many frames
    #[arg(long, value_name = "N", help_heading = "Scripting")]
    frames: Option<u64>,

    /// Write the last screen as text; - is standard output
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    screen_text: Option<PathBuf>,
    /// Write the last screen as a picture
    #[arg(long, value_name = "F.png", help_heading = "Output")]
    screenshot: Option<PathBuf>,
    /// Write the frames, seconds and last state as JSON; - is standard output
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    stats: Option<PathBuf>,
    /// Write the run's sound
    #[arg(long, value_name = "F.wav", help_heading = "Output")]
    wav: Option<PathBuf>,
    /// Write the run's pictures
    #[arg(long, value_name = "F.gif", help_heading = "Output")]
    gif: Option<PathBuf>,
    /// Write a recording, which plays the same run again anywhere
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    record: Option<PathBuf>,
    /// Print a cartridge's cost by routine and by line, when the run ends
    #[arg(long, help_heading = "Output")]
    profile: bool,
}

impl Run {
    pub fn execute(self) -> Result<(), RunError> {
        if let Some(cart) = &self.cart {
            self.flags.outputs().try_for_each(|output| package::protect_file(cart, output))?;
        }
        let opened = self.cart.map(|cart| open::open(&cart, self.start.as_deref()));
        self.flags.run(opened.transpose()?)
    }
}

impl Flags {
    /// Runs a cartridge, or else the launcher.
    pub fn run(self, opened: Option<Opened>) -> Result<(), RunError> {
        let (cartridge, recording) = opened.map(|it| (it.cartridge, it.recording)).unzip();
        if cartridge.is_none() && (self.record.is_some() || self.import.is_some() || self.profile) {
            return Err(RunError::Usage(
                "--record, --import and --profile need a cartridge".into(),
            ));
        }
        if self.profile && cartridge.as_ref().is_some_and(|it| it.dialect() == Dialect::Listing) {
            terminal::warn("this is a CPC listing; only a cartridge can be profiled");
        }
        self.refuse_clashing_files()?;
        if let Some(cartridge) = &cartridge {
            self.outputs().try_for_each(|output| package::protect(cartridge, output))?;
        }
        self.refuse_replacing_work()?;
        interrupt::listen();
        self.see_through(Driver::new(self.options(recording.flatten())?, cartridge)?)
    }

    /// Opens the studio. What concerns a game applies to the one that is run from there.
    pub fn edit(self, subject: Subject) -> Result<(), RunError> {
        self.refuse_clashing_files()?;
        self.refuse_replacing_work()?;
        interrupt::listen();
        self.see_through(Driver::new(
            DriverOptions { subject: Some(subject), ..self.options(None)? },
            None,
        )?)
    }

    fn see_through(&self, mut driver: Driver) -> Result<(), RunError> {
        let shown = self.drive(&mut driver);
        let finished = driver.finish();
        match shown {
            Ok(()) => self.write_results(driver.session()).map_err(RunError::from).and(finished),
            // A mistake in the program matters more than a window that would only have shown it.
            Err(reason) => finished.and(Err(reason.into())),
        }
    }

    /// A headless run keeps nothing unless it is told where.
    pub fn places(&self) -> Option<Places> {
        Places::find(self.data_dir.as_deref()).filter(|_| !self.headless || self.data_dir.is_some())
    }

    fn outputs(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.screen_text, &self.screenshot, &self.stats, &self.wav, &self.gif, &self.record]
            .into_iter()
            .flatten()
    }

    fn refuse_replacing_work(&self) -> Result<(), WouldReplace> {
        self.outputs().filter(|path| !is_standard(path)).try_for_each(|path| {
            let output = match Some(path) {
                named if named == self.screen_text.as_ref() => Output::ScreenText,
                named if named == self.record.as_ref() => Output::Recording,
                _ => Output::Other,
            };
            overwrite::check(path, output)
        })
    }

    fn refuse_clashing_files(&self) -> Result<(), String> {
        let is_file = |path: &&PathBuf| !is_standard(path) && (path.is_file() || !path.exists());
        let mut taken = vec![
            (self.input.as_ref(), "the input script"),
            (self.import.as_ref(), "being imported"),
        ];
        for path in self.outputs().filter(is_file) {
            let is_same = |other: &PathBuf| other == path || files::is_same(other, path);
            if let Some((_, what)) = taken.iter().find(|(other, _)| other.is_some_and(is_same)) {
                return Err(format!("{} is {what}; choose another output", path.display()));
            }
            taken.push((Some(path), "named twice"));
        }
        Ok(())
    }

    fn options(&self, recording: Option<Script>) -> Result<DriverOptions, String> {
        let (stream, script) = match (self.input.as_deref(), recording) {
            (Some(_), Some(_)) => {
                return Err("a recording has its own input; leave out --input".into());
            }
            (Some(path), None) if is_standard(path) => {
                let timeout = if self.headless { Timeout::Endless } else { Timeout::brief() };
                Some(Stream::of_standard_input(timeout)?).unzip()
            }
            (Some(path), None) => (None, Some(open::script(path)?)),
            (None, recording) => (None, recording),
        };
        let places = self.places();
        if !self.headless && places.is_none() {
            terminal::warn("there is no home folder, so nothing is saved; see --data-dir");
        }
        let session = SessionOptions {
            turbo: self.turbo,
            in_window: !self.headless,
            script,
            frame_limit: self.frames,
            instrumentation: if self.profile {
                Instrumentation::Profiler
            } else {
                Instrumentation::None
            },
            ..SessionOptions::default()
        };
        let outputs = OutputPaths {
            record: self.record.clone(),
            gif: self.gif.clone(),
            wav: self.wav.clone(),
            shots: if self.input.is_some() { Shots::Anywhere } else { Shots::Nowhere },
        };
        let (seed, import) = (self.seed, self.import.clone());
        Ok(DriverOptions {
            session,
            seed,
            places,
            stream,
            reloads: true,
            import,
            outputs,
            subject: None,
        })
    }

    fn drive(&self, driver: &mut Driver) -> Result<(), String> {
        if self.headless {
            driver.run_headless();
            return Ok(());
        }
        #[cfg(feature = "desktop")]
        driver.set_clipboard(Box::new(crate::desktop::SystemClipboard::default()));
        #[cfg(feature = "desktop")]
        return crate::desktop::run(driver, self.window_options())
            .map_err(|error| error.to_string());
        #[cfg(not(feature = "desktop"))]
        Err("this cpc16 was built without a window; use --headless".into())
    }

    #[cfg(feature = "desktop")]
    fn window_options(&self) -> crate::desktop::WindowOptions {
        let needs_last_frame = self.profile || self.outputs().next().is_some();
        crate::desktop::WindowOptions {
            scale: self.scale,
            full_screen: self.fullscreen,
            needs_last_frame,
        }
    }

    /// Writes every result that can be written, even if one cannot.
    fn write_results(&self, session: &Session) -> Result<(), String> {
        let results = [
            self.screen_text.as_ref().map(|path| write_text(path, &session.screen_text())),
            self.screenshot.as_ref().map(|path| capture::screenshot(&session.picture(), path)),
            self.stats.as_ref().map(|path| write_text(path, &stats(session))),
        ];
        results.into_iter().flatten().collect()
    }
}

/// A negative seed is as good as any other.
fn seed(word: &str) -> Result<u64, String> {
    let seed = word.parse().or_else(|_| word.parse().map(i64::cast_unsigned));
    seed.map_err(|_| "a seed is a whole number of up to 64 bits".into())
}

fn stats(session: &Session) -> String {
    let state = match session.state() {
        State::Running => "running",
        State::Waiting => "waiting",
        State::Ended => "ended",
        State::Error => "error",
    };
    let (frames, seconds) = (session.frames(), session.seconds());
    format!("{}\n", serde_json::json!({ "frames": frames, "seconds": seconds, "state": state }))
}

fn is_standard(path: &Path) -> bool {
    path == "-"
}

fn write_text(path: &Path, text: &str) -> Result<(), String> {
    let written = if is_standard(path) { terminal::try_print(text) } else { fs::write(path, text) };
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(files::cannot("write", path, &error))
        }
        _ => Ok(()),
    }
}
