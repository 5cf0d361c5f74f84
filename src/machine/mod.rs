//! The hardware, as one plain value. It knows nothing of BASIC.

pub mod art;
pub mod beam;
pub mod bus;
pub mod canvas;
pub mod clock;
pub mod disc;
pub mod diversion;
pub mod geometry;
pub mod input;
pub mod lettering;
pub mod memory;
pub mod pacing;
pub mod plotter;
pub mod ports;
pub mod printer;
pub mod random;
pub mod saves;
pub mod screen;
pub mod sound;
pub mod text;
pub mod timers;
pub mod z80;

use crate::dialect::Dialect;
use input::{Event, Input};

/// The first release was further from a CPC in a listing's keyboard and in the time that searches
/// take. Its recordings play as they did only if that is kept for them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edition {
    First,
    #[default]
    Current,
}

#[derive(Clone)]
pub struct Machine {
    pub edition: Edition,
    pub dialect: Dialect,
    pub screen: screen::Screen,
    /// The text windows, their cursors, and the characters that the program has redefined.
    pub text: text::Text,
    /// A listing's graphics cursor, origin and pens.
    pub plotter: plotter::Plotter,
    /// A cartridge's camera, clip and fill pattern.
    pub canvas: canvas::Canvas,
    pub pacing: pacing::Pacing,
    pub art: art::Art,
    pub sound: sound::Sound,
    pub controls: input::Controls,
    pub printer: printer::Printer,
    pub saves: saves::Saves,
    pub disc: disc::Disc,
    pub memory: memory::Memory,
    pub ports: ports::Ports,
    pub diversions: diversion::Diversions,
    pub beam: beam::Beam,
    pub random: random::Random,
    /// Whether angles are in degrees, not radians.
    pub degrees: bool,
    pub clock: clock::Clock,
    pub timers: timers::Timers,
}

impl Machine {
    /// Takes the frame's input. A cartridge gains each accented letter that is typed, if it can.
    pub fn begin_frame(&mut self, input: &Input) {
        let mut input = input.clone();
        for event in &mut input.events {
            if let (Event::Letter(letter), Dialect::Cartridge) = (*event, self.dialect)
                && self.text.symbols.admit(letter)
            {
                *event = Event::Character(letter.code());
                if let Some(other) = letter.other_case() {
                    self.text.symbols.admit(other);
                }
            }
        }
        self.controls.begin_frame(&input);
        self.pacing.begin_frame(&mut self.screen);
    }

    /// A machine that has just been switched on.
    pub fn new(dialect: Dialect, seed: u64) -> Self {
        Self {
            edition: Edition::default(),
            dialect,
            screen: screen::Screen::new(dialect),
            text: text::Text::new(dialect),
            plotter: Default::default(),
            canvas: Default::default(),
            pacing: Default::default(),
            art: Default::default(),
            sound: sound::Sound::new(dialect),
            controls: input::Controls::new(dialect),
            printer: printer::Printer::new(dialect),
            saves: Default::default(),
            disc: Default::default(),
            memory: memory::Memory::new(dialect),
            ports: Default::default(),
            diversions: Default::default(),
            beam: Default::default(),
            random: random::Random::new(dialect, seed),
            degrees: false,
            clock: clock::Clock::new(dialect),
            timers: Default::default(),
        }
    }
}
