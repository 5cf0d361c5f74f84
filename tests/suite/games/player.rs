//! Someone at the console, who works the controls and reads the screen.
//!
//! Every frame that they run must leave the game running, and keep within its budget. What is
//! particular to one game is in that game's own `impl Player`.

use std::mem::take;

use cpc16::{Cartridge, Console, Input, Options, Saves, State};

use crate::support::repository;

/// A bundled game, and whatever its player must remember.
pub trait Game: Default {
    /// Its folder in `roms`.
    const NAME: &str;
    /// Whether it may use a frame's whole budget, to think.
    const MAY_OVERRUN: bool = false;
}

#[derive(Clone)]
pub struct Player<G> {
    pub console: Console,
    pub game: G,
    /// What `PRINT #8` has written.
    pub printed: String,
    /// The lines of input for the next frame.
    next: String,
}

impl<G: Game> Player<G> {
    pub fn new(seed: u64) -> Self {
        Self::switch_on(seed, Saves::default())
    }

    pub fn switch_on(seed: u64, saves: Saves) -> Self {
        let cartridge = Cartridge::open(repository("roms").join(G::NAME)).unwrap();
        let mut options = Options::default();
        (options.seed, options.saves) = (seed, saves);
        let console = Console::new(&cartridge, options).unwrap_or_else(|report| panic!("{report}"));
        Self { console, game: G::default(), printed: String::new(), next: String::new() }
    }

    /// Another console, with this one's saves.
    pub fn restarted(&self) -> Self {
        Self::switch_on(1, self.console.saves().clone())
    }

    /// Adds a line of an input script, such as `hold w`, to the next frame.
    pub fn send(&mut self, line: &str) -> &mut Self {
        self.next.extend([line, "\n"]);
        self
    }

    pub fn wait(&mut self, frames: u32) -> &mut Self {
        for _ in 0..frames {
            let input = Input::parse(&take(&mut self.next)).unwrap();
            self.printed += &self.console.step(&input).printed;
            if let Some(report) = self.console.error() {
                panic!("{report}");
            }
            assert_eq!(self.console.state(), State::Running);
            let load = self.console.load();
            assert!(G::MAY_OVERRUN || load < 1.0, "a load of {load}:\n{}", self.screen());
        }
        self
    }

    /// Taps each of these controls in turn.
    pub fn tap(&mut self, controls: &str) -> &mut Self {
        for control in controls.split_whitespace() {
            self.send(&format!("hold {control}")).wait(1);
            self.send(&format!("release {control}")).wait(1);
        }
        self
    }

    /// Types a character in each frame.
    pub fn types(&mut self, text: &str) -> &mut Self {
        for code in text.replace('\n', "\r").bytes() {
            self.send(&format!("character {code}")).wait(1);
        }
        self
    }

    pub fn point(&mut self, x: i32, y: i32) -> &mut Self {
        self.send(&format!("point {x} {y}"))
    }

    pub fn click(&mut self, x: i32, y: i32) -> &mut Self {
        self.point(x, y).tap("mouse.left")
    }

    pub fn screen(&self) -> String {
        self.console.screen_text()
    }

    pub fn sees(&self, text: &str) -> bool {
        self.screen().contains(text)
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        assert!(self.sees(text), "{text:?} is not in:\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn expect_no(&mut self, text: &str) -> &mut Self {
        assert!(!self.sees(text), "{text:?} is in:\n{}", self.screen());
        self
    }

    /// Waits for some text, which must come within that many frames.
    #[track_caller]
    pub fn until(&mut self, text: &str, frames: u32) -> &mut Self {
        const STRIDE: u32 = 4;
        for _ in 0..frames / STRIDE {
            if self.sees(text) {
                break;
            }
            self.wait(STRIDE);
        }
        self.expect(text)
    }
}
