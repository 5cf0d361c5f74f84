//! What one line of a script means.

use std::path::PathBuf;

use super::with_words;
use crate::cartridge::archive::Archive;
use crate::charset::{self, Letter};
use crate::machine::input::{Control, Event, Input};
use crate::play::recording::{self, Directive};

/// A tap holds for this many frames, and then releases for as many.
const TAP_FRAMES: u64 = 3;

const VERBS: &str =
    "wait, type, tap, hold, release, point, stick, until, expect, screen, shot, echo";

#[derive(Clone, Debug)]
pub enum Command {
    /// Goes into the next frame that is run.
    Event(Event),
    Wait(u64),
    Until(String, u64),
    Act(Action),
    /// In a recording: goes into the next frame too.
    Directive(Directive),
}

impl Command {
    pub fn is_check(&self) -> bool {
        matches!(self, Self::Until(..) | Self::Act(Action::Expect(_)))
    }

    pub fn is_slow(&self) -> bool {
        matches!(
            self,
            Self::Act(Action::Reload(_)) | Self::Directive(Directive::Act(_) | Directive::Menu(_))
        )
    }
}

/// Something that takes no frames, and that the session does itself.
#[derive(Clone, Debug)]
pub enum Action {
    Expect(String),
    Screen,
    Shot(PathBuf),
    Echo(String),
    /// In a recording: the console showed this notice.
    Notice(String),
    /// In a recording: the cartridge's files were edited.
    Reload(Box<Archive>),
}

/// A recording of version 2 or later has lines of its own, besides those of any script.
pub fn parse_recorded(words: &[&str]) -> Result<Vec<Command>, String> {
    let directive = Directive::parse(words).map(|it| it.map(Command::Directive));
    match directive.or_else(|| Some(recording::shell_event(words)?.map(Command::Event))) {
        Some(command) => Ok(vec![command?]),
        None => parse(words),
    }
}

/// A line may stand for several commands, as `tap` and `type` do.
pub fn parse(words: &[&str]) -> Result<Vec<Command>, String> {
    let Some((verb, rest)) = words.split_first() else { return Ok(Vec::new()) };
    if let Some(event) = Event::parse(words) {
        return Ok(vec![Command::Event(event?)]);
    }
    let usage = |form| Err(format!("write this line as `{form}`"));
    let command = match (&*verb.to_ascii_lowercase(), rest) {
        ("tap", [chord]) => return tapping(chord),
        ("type", [text]) => return typing(text),
        ("wait", [count]) => Command::Wait(frames(count)?),
        ("until", &[text, count]) => Command::Until(text.into(), frames(count)?),
        ("expect", &[text]) => Command::Act(Action::Expect(text.into())),
        ("screen", []) => Command::Act(Action::Screen),
        ("shot", [_, ..]) => Command::Act(Action::Shot(rest.join(" ").into())),
        ("echo", _) => Command::Act(Action::Echo(rest.join(" "))),
        ("notice", &[text]) => Command::Act(Action::Notice(text.into())),
        ("reload", [data]) => Command::Act(Action::Reload(recording::archive(data)?.into())),
        ("tap", _) => return usage("tap CONTROL"),
        ("type", _) => return usage("type \"TEXT\""),
        ("wait", _) => return usage("wait FRAMES"),
        ("until", _) => return usage("until \"TEXT\" FRAMES"),
        ("expect", _) => return usage("expect \"TEXT\""),
        ("screen", _) => return usage("screen"),
        ("shot", _) => return usage("shot FILE.png"),
        _ => return Err(format!("`{verb}` is not a script command; they are {VERBS}")),
    };
    Ok(vec![command])
}

impl Input {
    /// Reads the lines of an input script that take no time: `hold`, `release`, `strike`,
    /// `character`, `stick`, `plug`, `unplug`, `point` and `wheel`.
    pub fn parse(lines: &str) -> Result<Self, String> {
        let event = |words: &[&str]| {
            let Some(verb) = words.first() else { return Ok(None) };
            let refusal = || Err(format!("`{verb}` is not something done within one frame"));
            Event::parse(words).unwrap_or_else(refusal).map(Some)
        };
        let events = lines.lines().filter_map(|line| with_words(line, event).transpose());
        Ok(Self { events: events.collect::<Result<_, _>>()? })
    }
}

fn frames(word: &str) -> Result<u64, String> {
    word.parse().map_err(|_| format!("`{word}` is not a whole number of frames"))
}

/// One control, or several joined by `+`, as in `ctrl+s`.
fn tapping(chord: &str) -> Result<Vec<Command>, String> {
    let is_chord = chord.split('+').all(|name| !name.is_empty());
    let names = if is_chord { chord.split('+').collect() } else { vec![chord] };
    let controls: Vec<Control> = names.into_iter().map(str::parse).collect::<Result<_, _>>()?;
    let down = controls.iter().copied().map(Event::Press).collect();
    Ok(tap((down, controls.into_iter().rev().map(Event::Release).collect())).collect())
}

fn typing(text: &str) -> Result<Vec<Command>, String> {
    let events = |character| match (charset::encode(character), Letter::of(character)) {
        (Some(b'\n'), _) if character == '\n' => Ok(Event::tap_for(b'\r')),
        (Some(code), _) => Ok(Event::tap_for(code)),
        (_, Some(letter)) => Ok((vec![Event::Letter(letter)], Vec::new())),
        _ => Err(format!("the console has no character `{character}`")),
    };
    let taps: Vec<_> = text.chars().map(events).collect::<Result<_, _>>()?;
    Ok(taps.into_iter().flat_map(tap).collect())
}

fn tap((down, up): (Vec<Event>, Vec<Event>)) -> impl Iterator<Item = Command> {
    let held =
        |events: Vec<_>| events.into_iter().map(Command::Event).chain([Command::Wait(TAP_FRAMES)]);
    held(down).chain(held(up))
}
