//! One pad that is plugged in: its own buttons and axes become a player's events.

use std::collections::{BTreeMap, BTreeSet};

use super::mapping::{Bindings, Element, Mapping, Source};
use crate::machine::input::{Button, Control, Event, Pad, Tilt};

/// An axis presses a button past the first, and lets go below the second.
const PRESS: f32 = 0.5;
const RELEASE: f32 = 0.3;

/// Many drivers have next to no dead zone of their own.
const DEAD_ZONE: f32 = 0.15;

/// Smaller movements are jitter, which at half way would press the D-pad again and again.
const SMALLEST_MOVE: i16 = 30;

/// Where Start may be missing, two fire buttons held this long stand in for it, or one held this
/// long, while the stick is left alone.
const TWO_BUTTON_FRAMES: u32 = 45;
const ONE_BUTTON_FRAMES: u32 = 90;

/// What a front end knows of a device.
#[derive(Clone, Debug, Default)]
pub struct Model {
    /// The same for every pad of its kind, on every day. A set-up is kept under it.
    pub id: String,
    pub name: String,
    pub mapping: Mapping,
    /// Nobody knows this model, so the mapping may name buttons that it does not have.
    pub is_guessed: bool,
}

pub struct Device {
    pub model: Model,
    pad: Pad,
    /// The model's mapping under the player's own.
    mapping: Mapping,
    bindings: Option<Bindings>,
    values: BTreeMap<Element, f32>,
    pushed: BTreeSet<Source>,
    /// What has been reported.
    down: BTreeSet<Button>,
    tilt: Tilt,
    has_start: bool,
    frames_firing: u32,
}

impl Device {
    pub fn new(model: Model, pad: Pad) -> Self {
        Self {
            pad,
            mapping: model.mapping.clone(),
            bindings: None,
            values: BTreeMap::new(),
            pushed: BTreeSet::new(),
            down: BTreeSet::new(),
            tilt: Tilt::default(),
            has_start: !model.is_guessed && model.mapping.has(Button::Start),
            frames_firing: 0,
            model,
        }
    }

    pub fn bind(&mut self, bindings: Option<&Bindings>) {
        if self.bindings.as_ref() != bindings {
            self.bindings = bindings.copied();
            let usual = &self.model.mapping;
            self.mapping = bindings.map_or_else(|| usual.clone(), |own| usual.rebound(own));
            self.has_start = !self.is_guessed() && self.mapping.has(Button::Start);
        }
    }

    pub fn is_guessed(&self) -> bool {
        self.model.is_guessed && self.bindings.is_none()
    }

    /// Whether this is a joystick, as far as is known, which has too few buttons for Start.
    pub fn lacks_start(&self) -> bool {
        !self.has_start
    }

    /// The buttons and ends of axes that are pushed, whether or not they are mapped.
    pub fn pushed(&self) -> &BTreeSet<Source> {
        &self.pushed
    }

    pub fn set(&mut self, element: Element, value: f32) {
        self.values.insert(element, value);
        for source in element.sources() {
            if source.travel(value) > PRESS {
                self.pushed.insert(source);
            } else if source.travel(value) < RELEASE {
                self.pushed.remove(&source);
            }
        }
    }

    /// Reports what has changed.
    pub fn report(&mut self, events: &mut Vec<Event>) {
        let pushed = self.mapping.buttons.iter().filter(|(source, _)| self.pushed.contains(source));
        let down: BTreeSet<Button> = pushed.map(|&(_, button)| button).collect();
        self.has_start |= down.contains(&Button::Start);
        let [x, y] = self.mapping.stick.map(|end| {
            let travel = end.and_then(|end| Some(end.travel(*self.values.get(&end.element())?)));
            travel.filter(|travel| travel.abs() > DEAD_ZONE).map_or(0.0, f64::from)
        });
        self.change_to(down, Tilt::new(x, y), events);
    }

    /// Reports that everything is at rest, whatever is true.
    pub fn let_go(&mut self, events: &mut Vec<Event>) {
        self.change_to(BTreeSet::new(), Tilt::default(), events);
    }

    /// Counts a frame, and taps Start for a joystick whose fire has been held for that.
    pub fn end_frame(&mut self, events: &mut Vec<Event>) {
        let steering = Button::ALL[..=Button::Right as usize]
            .iter()
            .any(|side| self.down.contains(side) || self.tilt.pushes(*side));
        let firing = self.lacks_start() && !steering && !self.down.is_empty();
        let wanted = if self.down.len() > 1 { TWO_BUTTON_FRAMES } else { ONE_BUTTON_FRAMES };
        self.frames_firing = if firing { self.frames_firing.saturating_add(1) } else { 0 };
        if (wanted..=ONE_BUTTON_FRAMES).contains(&self.frames_firing) {
            let start = Control::Pad(self.pad, Button::Start);
            events.extend([Event::Press(start), Event::Release(start)]);
            self.frames_firing = ONE_BUTTON_FRAMES;
        }
    }

    fn change_to(&mut self, down: BTreeSet<Button>, tilt: Tilt, events: &mut Vec<Event>) {
        let control = |&button: &Button| Control::Pad(self.pad, button);
        events.extend(self.down.difference(&down).map(control).map(Event::Release));
        events.extend(down.difference(&self.down).map(control).map(Event::Press));
        self.down = down;

        let at_end = |axis: i16| axis.abs() == Tilt::FULL;
        let moved =
            |old: i16, new: i16| (new - old).abs() >= SMALLEST_MOVE || new != old && at_end(new);
        if moved(self.tilt.x, tilt.x) || moved(self.tilt.y, tilt.y) {
            self.tilt = tilt;
            events.push(Event::Stick(self.pad, tilt));
        }
    }
}
