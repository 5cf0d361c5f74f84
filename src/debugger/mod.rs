//! The debugger: a game that can be stopped at any statement, looked into, and run backwards.
//!
//! It knows no protocol. It works in short turns, so that its caller can mind a window and a client.

mod breakpoints;
mod motion;
mod timeline;

pub use breakpoints::Wish;
pub use motion::{Order, Reason};

use crate::basic::compile::Asked;
use crate::basic::source::{FileId, Span};
use crate::basic::vm::{Activation, Contents, ThreadId};
use crate::console::{self, Console, Frame, Question, Reached, State};
use crate::machine::input::Input;
use crate::play::session::{Effect, RunError};
use crate::play::{Game, Session};
use breakpoints::Breakpoints;
use motion::Motion;
use timeline::Timeline;

/// The moments between questions of whether time is up.
const BATCH: usize = 32;

/// What the user is to be told.
pub enum News {
    /// Only frames that are run for the first time have these.
    Effect(Effect),
    Notice(String),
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
    activity: Activity,
    in_window: bool,
    /// What the player has done since the last frame.
    input: Input,
    news: Vec<News>,
}

impl Debugger {
    /// Takes a session whose game is instrumented for it. Nothing runs until [`Self::start`].
    pub fn new(session: Session, in_window: bool) -> Self {
        let timeline = Timeline::new(session);
        Self {
            breakpoints: Breakpoints::default(),
            timeline,
            activity: Activity::Stopped,
            in_window,
            input: Input::default(),
            news: Vec::new(),
        }
    }

    pub fn start(&mut self, stop_on_entry: bool) {
        match stop_on_entry {
            true => self.activity = Activity::Moving(Motion::to_next_statement(Reason::Entry)),
            false => self.obey(Order::Continue, ThreadId::MAIN),
        }
    }

    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    pub fn console(&self) -> &Console {
        &self.game().console
    }

    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.timeline.session
    }

    pub fn session(&self) -> &Session {
        &self.timeline.session
    }

    pub fn is_moving(&self) -> bool {
        matches!(self.activity, Activity::Moving(_))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.activity, Activity::Over)
    }

    pub fn obey(&mut self, order: Order, thread: ThreadId) {
        let motion = Motion::begin(order, thread, &mut self.timeline, &self.breakpoints);
        self.activity = Activity::Moving(motion);
    }

    pub fn pause(&mut self) {
        if self.is_moving() {
            self.activity = Activity::Moving(Motion::to_next_statement(Reason::Pause));
        }
    }

    /// Ends the run, if it has not ended.
    pub fn exit(&mut self, status: i32) {
        if !self.is_over() {
            self.tell(News::Exited(status));
            self.activity = Activity::Over;
        }
    }

    pub fn take_news(&mut self) -> Vec<News> {
        self.pass_on_effects();
        std::mem::take(&mut self.news)
    }

    /// Replaces a file's breakpoints, and gives the statement that each is on.
    pub fn set_breakpoints(&mut self, file: FileId, wishes: &[Wish]) -> Vec<Result<Span, String>> {
        self.breakpoints.clear(file);
        wishes.iter().map(|wish| self.breakpoints.place(self.timeline.game(), file, wish)).collect()
    }

    /// The calls and `GOSUB`s under way, innermost first.
    pub fn stack(&self, thread: ThreadId) -> Vec<Activation> {
        let now = self.console().position();
        // A routine that has come to no statement may not have made its locals.
        let (latest, depth) = self.timeline.now.call_depth;
        let unready = [thread, latest] == [now.thread; 2] && now.call_depth > depth;
        self.console().stack(thread).into_iter().skip(unready.into()).collect()
    }

    /// The library cannot see the program's names, but a watch on them should work in there too.
    pub fn evaluate(&mut self, text: &str, within: Activation) -> Result<Contents, String> {
        let Game { cartridge, console, .. } = self.game();
        let is_library =
            |it: &Activation| cartridge.is_library(&console.sources()[it.span.file].path);
        let top_level = self.stack(ThreadId::MAIN).pop().filter(|_| is_library(&within));
        let (question, within) = self.question(text, within).or_else(|mistake| {
            top_level.and_then(|top_level| self.question(text, top_level).ok()).ok_or(mistake)
        })?;
        self.timeline.console_mut().answer(&question, within)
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
    pub fn play(&mut self, input: Input, is_out_of_time: impl Fn() -> bool) -> Frame {
        self.input.events.extend(input.events);
        if !self.is_moving() || self.timeline.is_replaying() {
            self.timeline.session.idle(std::mem::take(&mut self.input));
        }
        self.work(is_out_of_time).unwrap_or_default()
    }

    /// Goes on until it stops, or has played a frame, or is out of time.
    pub fn work(&mut self, is_out_of_time: impl Fn() -> bool) -> Option<Frame> {
        for moments in 1_usize.. {
            let Activity::Moving(motion) = &self.activity else { break };
            let is_playing = motion.is_forward();
            if self.timeline.needs_input() && !self.begin_new_frame() {
                return Some(Frame::default());
            }
            let frame = self.advance();
            if frame.is_some() && is_playing {
                return frame;
            }
            if (frame.is_some() || moments.is_multiple_of(BATCH)) && is_out_of_time() {
                break;
            }
        }
        None
    }

    /// Gets the session's input for the game, and gives whether the game is to go on.
    fn begin_new_frame(&mut self) -> bool {
        self.pass_on_effects();
        if !self.has_cause_for_frame() {
            self.finish();
            return false;
        }
        let session = &mut self.timeline.session;
        if let Some(input) = session.begin_frame(std::mem::take(&mut self.input)) {
            self.timeline.give_input(input);
            return true;
        }
        session.end_frame(&mut Frame::default());
        if let Activity::Moving(Motion::Forward { reason: Reason::Pause, .. }) = self.activity {
            self.stop(Reason::Pause);
        }
        false
    }

    fn has_cause_for_frame(&mut self) -> bool {
        let session = &mut self.timeline.session;
        if session.state() == State::Error {
            return false;
        }
        let is_scripted = session.obey_script() && !session.has_program_stopped();
        !session.is_over() && (self.in_window || is_scripted || session.can_run_unscripted())
    }

    /// The script's last checks still count, against the last screen.
    fn finish(&mut self) {
        let session = &mut self.timeline.session;
        while session.state() != State::Error
            && !session.is_over()
            && session.obey_script()
            && session.skip_frames()
        {}
        let outcome = session.take_outcome();
        if let Err(RunError::Usage(reason)) = &outcome {
            self.tell(News::Effect(Effect::Log(format!("error: {reason}"))));
        }
        self.exit(i32::from(outcome.is_err()));
    }

    fn advance(&mut self) -> Option<Frame> {
        let is_new = !self.timeline.is_replaying();
        let might_end = is_new && self.console().state() != State::Ended;
        let mut frame = self.timeline.tick();
        if let Some(frame) = frame.as_mut().filter(|_| is_new) {
            self.timeline.session.end_frame(frame);
            if might_end && self.console().state() == State::Ended && self.in_window {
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
        self.pass_on_effects();
        self.news.push(news);
    }

    fn pass_on_effects(&mut self) {
        let effects = self.timeline.session.take_effects();
        let printed = Some(self.timeline.take_printed()).filter(|text| !text.is_empty());
        self.news.extend(printed.map(Effect::Print).into_iter().chain(effects).map(News::Effect));
    }
}
