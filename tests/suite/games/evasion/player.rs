//! Someone at the console. Every frame that they run must keep within its budget.

use std::sync::LazyLock;

use cpc16::{Cartridge, Console, Event, Input, Options, Saves, State};

use crate::support::repository;

static EVASION: LazyLock<Cartridge> =
    LazyLock::new(|| Cartridge::open(repository("roms/evasion")).unwrap());

#[derive(Clone)]
pub struct Player {
    pub console: Console,
    events: Vec<Event>,
}

impl Player {
    pub fn new(seed: u64) -> Self {
        Self::switch_on(seed, Saves::default())
    }

    /// Another console, with this one's saves.
    pub fn restarted(&self) -> Self {
        Self::switch_on(1, self.console.saves().clone())
    }

    fn switch_on(seed: u64, saves: Saves) -> Self {
        let mut options = Options::default();
        (options.seed, options.saves) = (seed, saves);
        let console = Console::new(&EVASION, options).unwrap_or_else(|report| panic!("{report}"));
        Self { console, events: Vec::new() }
    }

    /// Queues an event for the next frame, written as in an input script.
    pub fn send(&mut self, line: &str) -> &mut Self {
        let words: Vec<_> = line.split(' ').collect();
        self.events.push(Event::parse(&words).unwrap().unwrap());
        self
    }

    pub fn point(&mut self, x: i32, y: i32) -> &mut Self {
        self.events.push(Event::Point(x as i16, y as i16));
        self
    }

    pub fn wait(&mut self, frames: u32) -> &mut Self {
        for _ in 0..frames {
            self.console.step(&Input { events: std::mem::take(&mut self.events) });
            assert_ne!(self.console.state(), State::Error, "{}", self.console.error().unwrap());
            let load = self.console.load();
            assert!(load < 1.0, "a load of {load}:\n{}", self.console.screen_text());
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

    pub fn click(&mut self, x: i32, y: i32) -> &mut Self {
        self.point(x, y).tap("mouse.left")
    }

    pub fn types(&mut self, text: &str) -> &mut Self {
        for byte in text.replace('\n', "\r").bytes() {
            self.events.push(Event::Character(byte));
            self.wait(1);
        }
        self
    }

    pub fn sees(&self, text: &str) -> bool {
        self.console.screen_text().contains(text)
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        assert!(self.sees(text), "{text:?} is not in:\n{}", self.console.screen_text());
        self
    }

    #[track_caller]
    pub fn expect_no(&mut self, text: &str) -> &mut Self {
        assert!(!self.sees(text), "{text:?} is in:\n{}", self.console.screen_text());
        self
    }

    #[track_caller]
    pub fn until(&mut self, text: &str, frames: u32) -> &mut Self {
        for _ in 0..frames / 20 {
            if self.wait(20).sees(text) {
                break;
            }
        }
        self.expect(text)
    }

    /// The number under a label at the side of the field.
    #[track_caller]
    pub fn gauge(&self, label: &str) -> u32 {
        let screen = self.console.screen_text();
        let mut lines = screen.lines().skip_while(|line| !line.contains(label));
        let at_left = lines.next().expect("the label").starts_with(label);
        let mut words = lines.next().unwrap().split([' ', '}']);
        let word = if at_left { words.next() } else { words.next_back() };
        word.and_then(|word| word.parse().ok()).unwrap_or_else(|| panic!("{screen}"))
    }
}
