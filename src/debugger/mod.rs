//! The debugger: a game that can be stopped at any statement, looked into, and run backwards.
//!
//! It knows no protocol. It works in short turns, so that its caller can mind a window and a client.

mod breakpoints;
mod motion;
mod timeline;
mod world;

use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

pub use breakpoints::Wish;
pub use motion::{Order, Reason};

use crate::basic::compile::Asked;
use crate::basic::source::{FileId, Span};
use crate::basic::vm::{Activation, Contents, Question};
use crate::cartridge::Cartridge;
use crate::console::{self, Console, Frame, Options, Reached, State};
use crate::dialect::Dialect;
use crate::host::places::Places;
use crate::host::store::Store;
use crate::machine::input::Input;
use crate::play::Game;
use crate::play::recording::Start;
use crate::play::script::Script;
use crate::play::session::load_settings;
use crate::play::shell::Shell;
use breakpoints::Breakpoints;
use motion::Motion;
use timeline::Timeline;
use world::{Turn, World};

/// The moments between looks at the clock.
const BATCH: usize = 32;

pub struct Launch {
    pub seed: Option<u64>,
    pub in_window: bool,
    pub script: Option<Script>,
    /// Without these, saves are thrown away.
    pub places: Option<Places>,
}

/// What the user is to be told.
pub enum News {
    Printed(String),
    Notice(String),
    Error(String),
    Stopped(Reason),
    /// With the status that `cpc16 run` would have.
    Exited(i32),
}

enum Activity {
    Stopped,
    Moving(Motion),
    Over,
}

pub struct Debugger {
    timeline: Timeline,
    breakpoints: Breakpoints,
    world: World,
    activity: Activity,
}

impl Debugger {
    /// Compiles the cartridge. Nothing runs until [`Self::start`].
    pub fn new(cartridge: Cartridge, launch: Launch) -> Result<Self, String> {
        if cartridge.dialect() == Dialect::Listing {
            let name = cartridge.name();
            return Err(format!("{name} is a CPC listing; only a cartridge can be debugged"));
        }
        let (seed, saves, settings, store) =
            match launch.script.as_ref().and_then(Script::recorded_start).cloned() {
                Some(Start { seed, saves, settings, .. }) => (seed, saves, settings, None),
                None => {
                    let places = launch.places.as_ref();
                    let opened = places.map(|places| Store::open(places, &cartridge));
                    let (store, saves) = opened.transpose()?.unzip();
                    let seed = launch.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
                    (seed, saves.unwrap_or_default(), load_settings(places).0, store)
                }
            };
        let game = Game::traced(cartridge, Options { seed, turbo: false, saves })
            .map_err(|report| report.to_string())?;
        Ok(Self {
            breakpoints: Breakpoints::new(&game.console),
            timeline: Timeline::new(game),
            world: World::new(launch, settings, store),
            activity: Activity::Stopped,
        })
    }

    pub fn start(&mut self, stop_on_entry: bool) {
        match stop_on_entry {
            true => self.activity = Activity::Moving(Motion::to_next_statement(Reason::Entry)),
            false => self.obey(Order::Continue),
        }
    }

    pub fn game(&self) -> &Game {
        &self.timeline.game
    }

    pub fn console(&self) -> &Console {
        &self.game().console
    }

    pub fn shell(&self) -> &Shell {
        &self.world.shell
    }

    pub fn is_moving(&self) -> bool {
        matches!(self.activity, Activity::Moving(_))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.activity, Activity::Over)
    }

    pub fn obey(&mut self, order: Order) {
        let motion = Motion::begin(order, &mut self.timeline, &self.breakpoints);
        self.activity = Activity::Moving(motion);
    }

    pub fn pause(&mut self) {
        if self.is_moving() {
            self.activity = Activity::Moving(Motion::to_next_statement(Reason::Pause));
        }
    }

    /// Ends the run, if it has not ended, and completes its saves.
    pub fn exit(&mut self, status: i32) {
        if !self.is_over() {
            self.world.flush_saves();
            self.tell(News::Exited(status));
            self.activity = Activity::Over;
        }
    }

    pub fn take_news(&mut self) -> Vec<News> {
        self.pass_on_printing();
        std::mem::take(&mut self.world.news)
    }

    /// Replaces a file's breakpoints, and gives the statement that each is on.
    pub fn set_breakpoints(&mut self, file: FileId, wishes: &[Wish]) -> Vec<Result<Span, String>> {
        self.breakpoints.clear(file);
        wishes.iter().map(|wish| self.breakpoints.place(&self.timeline.game, file, wish)).collect()
    }

    /// The calls and `GOSUB`s under way, innermost first.
    pub fn stack(&self) -> Vec<Activation> {
        let vm = self.console().vm();
        // A routine that has come to no statement may not have made its locals.
        let unready = usize::from(vm.call_depth() > self.timeline.now.call_depth);
        vm.stack().split_off(unready)
    }

    /// The library cannot see the program's names, but a watch on them should work in there too.
    pub fn evaluate(&mut self, text: &str, within: Activation) -> Result<Contents, String> {
        let Game { cartridge, console, .. } = self.game();
        let is_library =
            |it: &Activation| cartridge.is_library(&console.sources()[it.span.file].path);
        let top_level = self.stack().pop().filter(|_| is_library(&within));
        let (question, within) = self.question(text, within).or_else(|mistake| {
            top_level.and_then(|top_level| self.question(text, top_level).ok()).ok_or(mistake)
        })?;
        self.timeline.game.console.answer(&question, within)
    }

    fn question(&self, text: &str, within: Activation) -> Result<(Question, Activation), String> {
        let (cartridge, Activation { routine, span: at, .. }) = (&self.game().cartridge, within);
        let ask =
            |text| console::question(cartridge, Asked { text, routine, at, is_condition: false });
        // An editor asks about the word under the mouse, which for an array lacks its brackets.
        let whole_array = format!("{text}()");
        Ok((ask(text).or_else(|mistake| ask(&whole_array).or(Err(mistake)))?, within))
    }

    /// One frame of a window: takes the player's input, and plays a frame if the game is going on.
    pub fn play(&mut self, input: Input, deadline: Instant) -> Frame {
        self.world.hear(input);
        if !self.is_moving() || self.timeline.is_replaying() {
            self.world.idle(&self.timeline.game);
        }
        self.work(deadline).unwrap_or_default()
    }

    /// Goes on until it stops, or has played a frame, or the deadline has passed.
    pub fn work(&mut self, deadline: Instant) -> Option<Frame> {
        for moments in 1_usize.. {
            let Activity::Moving(motion) = &self.activity else { break };
            let is_playing = motion.is_forward();
            if !self.prepare_frame() {
                return Some(Frame::default());
            }
            let frame = self.advance();
            if frame.is_some() && is_playing {
                return frame;
            }
            if (frame.is_some() || moments.is_multiple_of(BATCH)) && Instant::now() > deadline {
                break;
            }
        }
        None
    }

    /// Sees to the input if a new frame is next, and gives whether the game is to go on.
    fn prepare_frame(&mut self) -> bool {
        if !self.timeline.needs_input() {
            return true;
        }
        if self.console().state() == State::Error {
            self.exit(1);
            return false;
        }
        self.pass_on_printing();
        match self.world.turn(&self.timeline.game) {
            Turn::Play(input) => {
                self.timeline.give_input(input);
                return true;
            }
            Turn::Skip => {
                if let Activity::Moving(Motion::Forward { reason: Reason::Pause, .. }) =
                    self.activity
                {
                    self.stop(Reason::Pause);
                }
            }
            Turn::Exit(status) => self.exit(status),
        }
        false
    }

    fn advance(&mut self) -> Option<Frame> {
        let might_end = !self.timeline.is_replaying() && self.console().state() != State::Ended;
        let frame = self.timeline.tick();
        if let Some(frame) = &frame {
            self.world.keep(frame, &self.timeline.game);
            if might_end && self.console().state() == State::Ended && self.world.in_window {
                let advice = "press a key in its window to finish, or pause to go back";
                self.tell(News::Notice(format!("The program has ended: {advice}.")));
            }
        }
        if let Activity::Moving(motion) = &mut self.activity
            && let Some(reason) = motion.review(&mut self.timeline, &self.breakpoints)
        {
            self.stop(reason);
        }
        frame
    }

    fn stop(&mut self, reason: Reason) {
        debug_assert_ne!(self.timeline.now.reached, Reached::Return);
        self.activity = Activity::Stopped;
        self.tell(News::Stopped(reason));
    }

    fn tell(&mut self, news: News) {
        self.pass_on_printing();
        self.world.news.push(news);
    }

    fn pass_on_printing(&mut self) {
        let printed = Some(self.timeline.take_printed()).filter(|text| !text.is_empty());
        self.world.news.extend(printed.map(News::Printed));
    }
}
