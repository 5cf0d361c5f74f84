//! Answers the client's requests, and tells it what the debugger has to say.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, TryRecvError};

use serde::Deserialize;
use serde_json::{Number, Value, json};

use super::sources::{Notation, Source};
use super::threads::{self, InThread};
use super::variables::Container;
use super::wire::{Incoming, Outbox, Request};
use crate::basic::diagnostic::Report;
use crate::basic::vm::Activation;
use crate::cli::framing;
use crate::cli::lsp::uri;
use crate::debugger::{Debugger, News, Order, Reason, Wish};
use crate::host::driver::seed_or_random;
use crate::host::open::{self, Opened};
use crate::host::places::Places;
use crate::host::storage::Storage;
use crate::play::session::{Effect, SessionOptions};
use crate::play::{Instrumentation, Session};

/// The body of a response, or why the request failed.
pub type Outcome = Result<Value, String>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct LaunchArguments {
    program: PathBuf,
    headless: Option<bool>,
    input: Option<PathBuf>,
    seed: Option<Number>,
    stop_on_entry: Option<bool>,
    no_debug: Option<bool>,
    data_dir: Option<PathBuf>,
}

pub struct Adapter {
    inbox: Receiver<Incoming>,
    pub(super) outbox: Outbox,
    pub(super) notation: Notation,
    pub(super) debugger: Option<Debugger>,
    storage: Storage,
    /// A launch is not answered until its window has opened.
    pub(super) awaiting_window: Option<Request>,
    pub(super) early_breakpoints: Vec<(Source, Vec<Wish>)>,
    pub(super) breakpoints_made: u64,
    pub(super) containers: Vec<Container>,
    /// The frames that the client has been told of in threads other than the one that stopped.
    pub(super) other_frames: Vec<Activation>,
    pub(super) ignores_breakpoints: bool,
    stop_on_entry: bool,
    is_configured: bool,
    has_started: bool,
    has_hung_up: bool,
}

impl Adapter {
    pub fn new() -> Self {
        Self {
            inbox: framing::listen(),
            outbox: Outbox::default(),
            notation: Notation::default(),
            debugger: None,
            storage: Storage::default(),
            awaiting_window: None,
            early_breakpoints: Vec::new(),
            breakpoints_made: 0,
            containers: Vec::new(),
            other_frames: Vec::new(),
            ignores_breakpoints: false,
            stop_on_entry: false,
            is_configured: false,
            has_started: false,
            has_hung_up: false,
        }
    }

    pub fn has_client(&self) -> bool {
        !self.has_hung_up && !self.outbox.is_closed
    }

    /// Answers one request, perhaps waiting for it, and gives whether there was one.
    pub fn serve(&mut self, wait: bool) -> bool {
        let received = match wait {
            true => self.inbox.recv().map_err(TryRecvError::from),
            false => self.inbox.try_recv(),
        };
        match &received {
            Ok(Ok(request)) => self.take(request),
            Ok(Err(reason)) => self.outbox.respond(&Request::default(), Err(reason.clone())),
            Err(error) => self.has_hung_up |= *error == TryRecvError::Disconnected,
        }
        self.pass_on_news();
        received.is_ok()
    }

    fn take(&mut self, request: &Request) {
        let outcome = self.answer(request);
        match request.command.as_str() {
            "launch" if self.awaiting_window.is_some() => {}
            "launch" => self.finish_launch(request, outcome),
            "initialize" if outcome.is_ok() => {
                self.outbox.respond(request, outcome);
                self.outbox.event("initialized", json!({}));
            }
            _ => self.outbox.respond(request, outcome),
        }
        self.start_if_ready();
    }

    fn answer(&mut self, request: &Request) -> Outcome {
        match request.command.as_str() {
            "initialize" => {
                self.notation = request.arguments()?;
                return Ok(capabilities());
            }
            "launch" => self.launch(request)?,
            "attach" => return Err("cpc16 cannot attach to a running game; use launch".into()),
            "setBreakpoints" => return self.set_breakpoints(request.arguments()?),
            "setExceptionBreakpoints" => {}
            "configurationDone" => self.is_configured = true,
            "threads" => return Ok(self.threads()),
            "continue" => self.order(Order::Continue, request)?,
            "next" => self.order(Order::StepOver, request)?,
            "stepIn" => self.order(Order::StepIn, request)?,
            "stepOut" => self.order(Order::StepOut, request)?,
            "stepBack" => self.order(Order::StepBack, request)?,
            "reverseContinue" => self.order(Order::ReverseContinue, request)?,
            "pause" => self.launched()?.pause(),
            "stackTrace" => return self.stack_trace(request.arguments()?),
            "scopes" => return self.scopes(request.arguments()?),
            "variables" => return self.variables(request.arguments()?),
            "evaluate" => return self.evaluate(request.arguments()?),
            "exceptionInfo" => return self.exception_info(),
            "source" => return self.source(request.arguments()?),
            "terminate" => self.launched()?.exit(0),
            "disconnect" => self.has_hung_up = true,
            "" => return Err("a request must have a command".into()),
            command => return Err(format!("cpc16 has no request called {command}")),
        }
        Ok(json!({}))
    }

    fn launch(&mut self, request: &Request) -> Result<(), String> {
        if self.debugger.is_some() {
            return Err("a program has been launched already".into());
        }
        let LaunchArguments { program, headless, input, seed, stop_on_entry, no_debug, data_dir } =
            request.arguments()?;
        let whole = |seed: Number| seed.as_u64().or(seed.as_i64().map(i64::cast_unsigned));
        let seed = seed.map(|seed| whole(seed).ok_or("a seed is a whole number of up to 64 bits"));
        let Opened { cartridge, recording } = open::open(&uri::resolve(&program), None)?;
        if input.is_some() && recording.is_some() {
            return Err("a recording has its own input; leave out `input`".into());
        }
        let in_window = headless != Some(true);
        let places = Places::find(data_dir.as_deref()).filter(|_| in_window || data_dir.is_some());
        self.storage = Storage::new(places);
        let mut session = Session::new(SessionOptions {
            in_window,
            settings: self.storage.settings(),
            script: input.as_deref().map(open::script).transpose()?.or(recording),
            instrumentation: Instrumentation::Debugger,
            ..SessionOptions::default()
        });
        if !session.replay(Some(&cartridge)) {
            let saves = self.storage.open(&cartridge)?;
            session.insert(cartridge, saves, seed_or_random(seed.transpose()?));
        }
        if let Some(report) = session.mistakes() {
            return Err(report.to_string());
        }
        self.debugger = Some(Debugger::new(session, in_window));
        self.ignores_breakpoints = no_debug == Some(true);
        self.stop_on_entry = stop_on_entry == Some(true) && !self.ignores_breakpoints;
        self.awaiting_window = in_window.then(|| request.clone());
        Ok(())
    }

    pub(super) fn finish_launch(&mut self, request: &Request, outcome: Outcome) {
        match &outcome {
            Ok(_) => self.place_early_breakpoints(),
            // A response has room for one line in most editors, and a report has many.
            Err(reason) => self.outbox.output("stderr", &format!("{reason}\n")),
        }
        self.outbox.respond(request, outcome);
        self.start_if_ready();
    }

    fn start_if_ready(&mut self) {
        let is_ready = self.is_configured && !self.has_started && self.awaiting_window.is_none();
        if let Some(debugger) = self.debugger.as_mut().filter(|it| is_ready && !it.is_over()) {
            debugger.start(self.stop_on_entry);
            self.has_started = true;
        }
    }

    pub(super) fn launched(&mut self) -> Result<&mut Debugger, String> {
        self.debugger.as_mut().ok_or("no program has been launched".into())
    }

    pub(super) fn stopped(&mut self) -> Result<&mut Debugger, String> {
        let has_started = self.has_started;
        match self.launched()? {
            debugger if debugger.is_over() => Err("the program has ended".into()),
            debugger if debugger.is_moving() => {
                Err("the program is running; pause it first".into())
            }
            _ if !has_started => Err("the program starts after configurationDone".into()),
            debugger => Ok(debugger),
        }
    }

    fn order(&mut self, order: Order, request: &Request) -> Result<(), String> {
        let thread = self.thread(request.arguments::<InThread>().unwrap_or_default())?;
        self.stopped()?.obey(order, thread);
        self.other_frames.clear();
        self.containers.clear();
        Ok(())
    }

    fn exception_info(&mut self) -> Outcome {
        let report = self.stopped()?.console().error().ok_or("there has been no error")?;
        let message = message_of(&report);
        Ok(json!({
            "exceptionId": message.split(':').next(),
            "description": message,
            "breakMode": "always",
            "details": { "message": message, "stackTrace": report.to_string() },
        }))
    }

    pub fn pass_on_news(&mut self) {
        for news in self.debugger.as_mut().map(Debugger::take_news).unwrap_or_default() {
            match news {
                News::Effect(Effect::Print(text)) => self.outbox.output("stdout", &text),
                News::Effect(Effect::Log(text)) => self.outbox.output("stderr", &(text + "\n")),
                News::Effect(Effect::Keep(data)) => self.storage.keep(data),
                // There is no launcher or recorder, and a script's shots are not taken.
                News::Effect(_) => {}
                News::Notice(text) => self.outbox.output("console", &(text + "\n")),
                News::Stopped(reason) => self.tell_of_stop(reason),
                News::Exited(status) => {
                    self.storage.finish();
                    self.pass_on_notices();
                    self.outbox.event("exited", json!({ "exitCode": status }));
                    self.outbox.event("terminated", json!({}));
                }
            }
        }
        self.pass_on_notices();
    }

    fn pass_on_notices(&mut self) {
        for notice in self.storage.take_notices() {
            self.outbox.output("console", &(notice + "\n"));
        }
    }

    fn tell_of_stop(&mut self, reason: Reason) {
        let mut body = match reason {
            Reason::Entry => json!({ "reason": "entry" }),
            Reason::Step => json!({ "reason": "step" }),
            Reason::Pause => json!({ "reason": "pause" }),
            Reason::Breakpoint(hit) => {
                if let Some(trouble) = hit.trouble {
                    let text = format!("The breakpoint's condition failed: {trouble}\n");
                    self.outbox.output("console", &text);
                }
                json!({ "reason": "breakpoint", "hitBreakpointIds": [hit.id] })
            }
            Reason::Error => {
                let report = self.debugger.as_ref().and_then(|it| it.console().error());
                if let Some(report) = &report {
                    self.outbox.output("stderr", &format!("{report}\n"));
                }
                let message = report.as_ref().map(message_of);
                json!({ "reason": "exception", "description": message, "text": message })
            }
        };
        let thread =
            self.debugger.as_ref().map(|it| threads::number(it.console().position().thread));
        (body["threadId"], body["allThreadsStopped"]) = (json!(thread), json!(true));
        self.outbox.event("stopped", body);
    }
}

fn message_of(report: &Report) -> &str {
    report.diagnostics.first().map_or("", |diagnostic| &diagnostic.message)
}

fn capabilities() -> Value {
    json!({
        "supportsConfigurationDoneRequest": true,
        "supportsConditionalBreakpoints": true,
        "supportsEvaluateForHovers": true,
        "supportsExceptionInfoRequest": true,
        "supportsDelayedStackTraceLoading": true,
        "supportsStepBack": true,
        "supportsTerminateRequest": true,
    })
}
