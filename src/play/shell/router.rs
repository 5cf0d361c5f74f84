//! Gives the game its share of the input, and keeps its idea of what is held true.
//!
//! A game never sees a press that a menu took, and sees every release. Pausing, rewinding or
//! restarting can leave it with an old idea, so each frame starts by correcting that.

use std::collections::BTreeSet;

use super::pad_keys::PadKeys;
use crate::dialect::Dialect;
use crate::machine::Machine;
use crate::machine::input::{Button, Control, Event, Input, Pad, Tilt};
use crate::play::settings::{PadAsKeys, Settings};

/// What the game should believe.
#[derive(Clone, Default)]
struct Belief {
    down: BTreeSet<Control>,
    plugged: [bool; Pad::ALL.len()],
    tilts: [Tilt; Pad::ALL.len()],
    pointer: Option<(i16, i16)>,
}

#[derive(Default)]
pub struct Router {
    /// As it stands before `waiting`.
    belief: Belief,
    waiting: Vec<Event>,
    pad_keys: PadKeys,
    started: bool,
}

impl Router {
    /// Passes on an event that is `for_game`, or else only what it lets go of.
    pub fn route(&mut self, event: Event, for_game: bool) {
        let event = match event {
            _ if for_game => event,
            Event::Release(_) | Event::Point(..) | Event::Plug(..) => event,
            Event::Stick(pad, _) => Event::Stick(pad, Tilt::default()),
            _ => return,
        };
        if for_game || !self.waiting.is_empty() && !matches!(event, Event::Point(..)) {
            self.waiting.push(event);
        } else {
            self.belief.apply(event);
        }
    }

    /// Releases everything, for a game that is about to jump to another moment.
    pub fn let_go(&mut self) {
        self.waiting.drain(..).for_each(|event| self.belief.apply(event));
        self.belief.down.clear();
        self.belief.tilts = Default::default();
    }

    /// Whether any game has had a frame.
    pub fn has_started(&self) -> bool {
        self.started
    }

    pub fn input_for(&mut self, machine: &Machine, settings: &Settings) -> Input {
        self.started = true;
        let mut events = self.corrections(machine, settings);
        for &event in &self.waiting {
            self.belief.apply(event);
        }
        events.append(&mut self.waiting);
        events.extend(self.keys_from_pad(machine, settings));
        Input { events }
    }

    /// While a line is typed, the pad works the on-screen keyboard instead.
    fn keys_from_pad(&mut self, machine: &Machine, settings: &Settings) -> Vec<Event> {
        let applies = machine.dialect == Dialect::Listing && !machine.controls.is_editing();
        let layout = if applies { settings.pad_as_keys } else { PadAsKeys::Off };
        let Belief { down, tilts, .. } = &self.belief;
        let events = self.pad_keys.follow(layout, |button| {
            down.contains(&Control::Pad(Pad::ONE, button)) || tilts[Pad::ONE.index()].pushes(button)
        });
        events.iter().for_each(|&event| self.belief.apply(event));
        events
    }

    fn corrections(&self, machine: &Machine, settings: &Settings) -> Vec<Event> {
        let (controls, belief) = (&machine.controls, &self.belief);
        let stuck = controls.down().filter(|control| !belief.down.contains(control));
        let mut events: Vec<Event> = stuck.map(Event::Release).collect();
        for pad in Pad::ALL {
            let (plugged, tilt) = (belief.plugged[pad.index()], belief.tilts[pad.index()]);
            if controls.is_plugged(pad) != plugged {
                events.push(Event::Plug(pad, plugged));
            }
            if controls.tilt(pad) != tilt {
                events.push(Event::Stick(pad, tilt));
            }
        }
        if let Some((x, y)) = belief.pointer.filter(|&(x, y)| !controls.mouse.is_at(x, y)) {
            events.push(Event::Rest(x, y));
        }
        let doubling = machine.dialect == Dialect::Cartridge || settings.keys_as_joystick;
        for &button in Button::ALL {
            let key = settings.keys()[button as usize].filter(|_| doubling);
            if controls.key_bindings()[button as usize] != key {
                events.push(Event::Bind(button, key));
            }
        }
        events
    }
}

impl Belief {
    fn apply(&mut self, event: Event) {
        self.down.extend(event.pressed());
        match event {
            Event::Release(control) => _ = self.down.remove(&control),
            Event::Press(Control::Pad(pad, _)) => self.plugged[pad.index()] = true,
            Event::Stick(pad, tilt) => {
                self.plugged[pad.index()] |= tilt != Tilt::default();
                self.tilts[pad.index()] = tilt;
            }
            Event::Plug(pad, plugged) => {
                self.down.retain(|&control| !matches!(control, Control::Pad(its, _) if its == pad));
                (self.plugged[pad.index()], self.tilts[pad.index()]) = (plugged, Tilt::default());
            }
            Event::Point(x, y) => self.pointer = Some((x, y)),
            _ => {}
        }
    }
}
