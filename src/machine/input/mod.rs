//! The keyboard, four pads and the mouse, as a program sees them.
//!
//! Events go in once a frame. Auto-repeat is made here, so a replay repeats in the same frames.

pub mod answer;
mod copy;
mod editor;
mod event;
mod key;
mod matrix;
mod on_screen;
mod switch;
mod typing;

pub use event::{Button, Control, Event, Input, Interruptions, MouseButton, Pad, Rumble, Tilt};
pub use key::{Key, code};
pub use switch::Query;
pub use typing::{EXPANSIONS, KEYPAD, KeyDefinition, Typing};

use crate::dialect::Dialect;
use answer::Answer;
use editor::LineEditor;
use matrix::Matrix;
use switch::Switch;
use typing::Modifiers;

/// For each button of pad 1, the key that doubles as it.
pub type KeyBindings = [Option<Key>; Button::ALL.len()];

pub const USUAL_KEY_BINDINGS: KeyBindings = {
    let mut key_bindings = [None; _];
    key_bindings[Button::Up as usize] = Some(Key::Up);
    key_bindings[Button::Down as usize] = Some(Key::Down);
    key_bindings[Button::Left as usize] = Some(Key::Left);
    key_bindings[Button::Right as usize] = Some(Key::Right);
    key_bindings[Button::A as usize] = Some(Key::Z);
    key_bindings[Button::B as usize] = Some(Key::X);
    key_bindings
};

#[derive(Clone)]
pub struct Controls {
    dialect: Dialect,
    pub typing: Typing,
    pub mouse: Mouse,
    pub answer: Answer,
    pub interruptions: Interruptions,
    keys: [Switch; Key::ALL.len()],
    pads: [PadState; Pad::ALL.len()],
    mouse_buttons: [Switch; MouseButton::ALL.len()],
    key_bindings: KeyBindings,
    /// While there is one, the pads work the on-screen keyboard and the arrows are only keys.
    editor: Option<LineEditor>,
    matrix: Option<Matrix>,
    keep_presses: bool,
    rumble: Vec<Rumble>,
}

#[derive(Clone, Copy, Default)]
pub struct Mouse {
    pub x: i16,
    pub y: i16,
    /// In this frame.
    pub moved: bool,
    /// Clicks in this frame.
    pub wheel: i16,
}

#[derive(Clone, Copy, Default)]
struct PadState {
    plugged: bool,
    tilt: Tilt,
    /// The buttons themselves, and the keys that stand in for them.
    pushed: [bool; Button::ALL.len()],
    doubled: [bool; Button::ALL.len()],
    /// Those two and the stick, together.
    buttons: [Switch; Button::ALL.len()],
}

impl Controls {
    pub fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            typing: Typing::new(dialect),
            mouse: Mouse { x: 160, y: 100, ..Mouse::default() },
            keys: [Switch::default(); Key::ALL.len()],
            pads: Default::default(),
            mouse_buttons: Default::default(),
            interruptions: Interruptions::default(),
            answer: Answer::Items([].into()),
            key_bindings: if dialect == Dialect::Cartridge {
                USUAL_KEY_BINDINGS
            } else {
                [None; _]
            },
            editor: None,
            matrix: None,
            keep_presses: false,
            rumble: Vec::new(),
        }
    }

    pub fn begin_frame(&mut self, input: &Input) {
        let keep = std::mem::take(&mut self.keep_presses);
        (self.mouse.moved, self.mouse.wheel) = (false, 0);
        self.typing.advance();
        for &event in &input.events {
            self.apply(event);
        }
        // A listing polls slowly, and was written for fingers.
        let shortest_tap = if self.dialect == Dialect::Listing { 3 } else { 1 };
        self.switches().for_each(|switch| switch.advance(shortest_tap, keep));
    }

    /// Says that the budget ran out before `FRAME`, so presses must wait for the program to look.
    pub fn keep_presses(&mut self) {
        self.keep_presses = self.dialect == Dialect::Cartridge;
    }

    pub fn ask(&mut self, control: Control, query: Query) -> bool {
        let answer = self.switch(control).ask(query);
        if answer && self.dialect == Dialect::Cartridge {
            self.typing.mark_spent();
        }
        answer
    }

    pub fn is_editing(&self) -> bool {
        self.editor.is_some()
    }

    pub fn key_bindings(&self) -> KeyBindings {
        self.key_bindings
    }

    /// Whether `control` went down in this frame. Later questions will not see that press.
    pub fn take_press(&mut self, control: Control) -> bool {
        let pressed = self.ask(control, Query::Pressed);
        if pressed {
            self.switch(control).discard_presses();
            self.matrix = None;
        }
        pressed
    }

    /// Forgets what has been typed and pressed so far.
    pub fn clear(&mut self) {
        self.typing.clear();
        self.discard_presses();
    }

    fn discard_presses(&mut self) {
        self.switches().for_each(Switch::discard_presses);
    }

    pub fn tilt(&self, pad: Pad) -> Tilt {
        self.pads[pad.index()].tilt
    }

    pub fn is_plugged(&self, pad: Pad) -> bool {
        self.pads[pad.index()].plugged
    }

    pub fn rumble(&mut self, rumble: Rumble) {
        self.rumble.retain(|earlier| earlier.pad != rumble.pad);
        self.rumble.push(rumble);
    }

    pub fn take_rumble(&mut self) -> Vec<Rumble> {
        std::mem::take(&mut self.rumble)
    }

    /// Everything that is down now, without the buttons that only a stick or a key is pushing.
    pub fn down(&self) -> impl Iterator<Item = Control> {
        let keys = Key::ALL.iter().filter(|&&key| self.keys[key as usize].is_down());
        let mouse =
            MouseButton::ALL.iter().filter(|&&it| self.mouse_buttons[it as usize].is_down());
        let pads = Pad::ALL.into_iter().flat_map(move |pad| {
            let pushed = move |&&button: &&Button| self.pads[pad.index()].pushed[button as usize];
            Button::ALL.iter().filter(pushed).map(move |&button| Control::Pad(pad, button))
        });
        keys.map(|&key| Control::Key(key)).chain(pads).chain(mouse.map(|&it| Control::Mouse(it)))
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Press(Control::Key(key)) => {
                self.press_key(key, key.character(self.modifiers().shift));
            }
            Event::PressTyping(key, character) => self.press_key(key, character),
            Event::Release(Control::Key(key)) => self.release_key(key),
            Event::Press(Control::Pad(pad, button)) => self.change_pad(pad, |state| {
                (state.plugged, state.pushed[button as usize]) = (true, true);
            }),
            Event::Release(Control::Pad(pad, button)) => {
                self.change_pad(pad, |state| state.pushed[button as usize] = false);
            }
            Event::Press(button) => self.switch(button).set(true),
            Event::Release(button) => self.switch(button).set(false),
            Event::Character(character) => self.typing.push(character),
            // `Machine::begin_frame` has made a character of each that can be typed.
            Event::Letter(_) => {}
            Event::Stick(pad, tilt) => self.change_pad(pad, |state| {
                state.plugged |= tilt != Tilt::default();
                state.tilt = tilt;
            }),
            Event::Plug(pad, plugged) => self.change_pad(pad, |state| {
                (state.plugged, state.tilt, state.pushed) = (plugged, Tilt::default(), [false; _]);
            }),
            Event::Point(x, y) => {
                self.mouse.moved |= !self.mouse.is_at(x, y);
                (self.mouse.x, self.mouse.y) = on_screen(x, y);
            }
            Event::Rest(x, y) => (self.mouse.x, self.mouse.y) = on_screen(x, y),
            Event::Wheel(clicks) => self.mouse.wheel = self.mouse.wheel.saturating_add(clicks),
            Event::Interrupted(counts) => self.interruptions = counts,
            Event::Bind(button, key) => {
                self.key_bindings[button as usize] = key;
                self.change_pad(Pad::ONE, |state| state.doubled[button as usize] = false);
            }
        }
    }

    fn press_key(&mut self, key: Key, character: Option<u8>) {
        if self.keys[key as usize].is_down() {
            return;
        }
        self.keys[key as usize].set(true);
        let held = self.modifiers();
        self.typing.press(Control::Key(key), character, held);
        if !self.is_editing() {
            self.double(key, true);
        }
    }

    fn release_key(&mut self, key: Key) {
        self.keys[key as usize].set(false);
        self.typing.release(Control::Key(key));
        self.double(key, false);
    }

    fn double(&mut self, key: Key, down: bool) {
        if let Some(&button) =
            Button::ALL.iter().find(|&&it| self.key_bindings[it as usize] == Some(key))
        {
            let state = &mut self.pads[Pad::ONE.index()];
            state.doubled[button as usize] = down;
            state.settle(button);
        }
    }

    fn change_pad(&mut self, pad: Pad, change: impl FnOnce(&mut PadState)) {
        let held = self.modifiers();
        let types = self.dialect == Dialect::Listing && !self.is_editing();
        let state = &mut self.pads[pad.index()];
        let before = *state;
        change(state);
        for &button in Button::ALL {
            state.settle(button);
            let control = Control::Pad(pad, button);
            if !state.pushes(button) {
                self.typing.release(control);
            } else if types && !before.pushes(button) {
                self.typing.press(control, None, held);
            }
        }
    }

    fn modifiers(&self) -> Modifiers {
        let down = |key: Key| self.keys[key as usize].is_down();
        Modifiers { shift: down(Key::Shift), control: down(Key::Control) }
    }

    fn switch(&mut self, control: Control) -> &mut Switch {
        match control {
            Control::Key(key) => &mut self.keys[key as usize],
            Control::Pad(pad, button) => &mut self.pads[pad.index()].buttons[button as usize],
            Control::Mouse(button) => &mut self.mouse_buttons[button as usize],
        }
    }

    fn switches(&mut self) -> impl Iterator<Item = &mut Switch> {
        self.matrix = None;
        let pads = self.pads.iter_mut().flat_map(|pad| &mut pad.buttons);
        self.keys.iter_mut().chain(pads).chain(&mut self.mouse_buttons)
    }
}

impl Mouse {
    /// Whether pointing at this pixel would leave it where it is.
    pub fn is_at(self, x: i16, y: i16) -> bool {
        (self.x, self.y) == on_screen(x, y)
    }
}

fn on_screen(x: i16, y: i16) -> (i16, i16) {
    (x.clamp(0, 319), y.clamp(0, 199))
}

impl PadState {
    /// Whether the player is working this button on the pad itself.
    fn pushes(&self, button: Button) -> bool {
        self.pushed[button as usize] || self.tilt.pushes(button)
    }

    fn settle(&mut self, button: Button) {
        let down = self.pushes(button) || self.doubled[button as usize];
        self.buttons[button as usize].set(down);
    }
}
