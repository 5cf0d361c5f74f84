//! Turns gamepads into events, gives each a player's number, and shakes them.

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Button as Native, EventType, GamepadId, Gilrs};

use crate::machine::input::{Button, Control, Event, Pad, Rumble, Tilt};

/// Many drivers have next to no dead zone of their own.
const DEAD_ZONE: f64 = 0.15;

/// Smaller movements are jitter, which at half way would press the D-pad again and again.
const SMALLEST_MOVE: i16 = 30;

pub struct Pads {
    gilrs: Gilrs,
    players: [Option<Player>; Pad::ALL.len()],
}

/// A player's number is kept for a pad that has been pulled.
struct Player {
    id: GamepadId,
    pad: Pad,
    plugged: bool,
    down: Vec<Native>,
    stick: (f32, f32),
    /// The last that was reported.
    tilt: Tilt,
    /// An effect stops when it is dropped.
    shaking: Option<Effect>,
}

impl Pads {
    pub fn open() -> Result<Self, String> {
        let gilrs = Gilrs::new().map_err(|error| error.to_string())?;
        Ok(Self { gilrs, players: Default::default() })
    }

    pub fn poll(&mut self, events: &mut Vec<Event>) {
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.next_event() {
            if event == EventType::Disconnected {
                let mut players = self.players.iter_mut().flatten();
                if let Some(player) = players.find(|player| player.id == id && player.plugged) {
                    *player = Player { plugged: false, ..Player::new(id, player.pad) };
                    events.push(Event::Plug(player.pad, false));
                }
            } else if self.gilrs.gamepad(id).is_connected()
                && let Some(player) = seat(&mut self.players, id, events)
            {
                player.obey(event, events);
            }
        }
        // Pads that were there from the start are never announced.
        for (id, _) in self.gilrs.gamepads() {
            seat(&mut self.players, id, events);
        }
    }

    pub fn shake(&mut self, rumble: Rumble) {
        let Some(player) = &mut self.players[rumble.pad.index()] else { return };
        player.shaking = None;
        let magnitude = (rumble.strength * f32::from(u16::MAX)) as u16;
        if !player.plugged || magnitude == 0 || rumble.milliseconds == 0 {
            return;
        }
        let play_for = Ticks::from_ms(rumble.milliseconds);
        let mut builder = EffectBuilder::new();
        for kind in [BaseEffectType::Strong { magnitude }, BaseEffectType::Weak { magnitude }] {
            let scheduling = Replay { play_for, ..Replay::default() };
            builder.add_effect(BaseEffect { kind, scheduling, ..BaseEffect::default() });
        }
        // A pad without motors refuses, and simply stays still.
        let effect =
            builder.repeat(Repeat::For(play_for)).gamepads(&[player.id]).finish(&mut self.gilrs);
        player.shaking = effect.ok().filter(|effect| effect.play().is_ok());
    }
}

/// The player with this pad, who is given a number if need be. A fifth pad gets none.
fn seat<'a>(
    players: &'a mut [Option<Player>],
    id: GamepadId,
    events: &mut Vec<Event>,
) -> Option<&'a mut Player> {
    let plugged = |seat: &Option<Player>| seat.as_ref().is_some_and(|player| player.plugged);
    let index = players
        .iter()
        .position(|seat| seat.as_ref().is_some_and(|player| player.id == id))
        // Someone whose only pad has gone flat, and who fetches another, is still player 1.
        .or_else(|| (!players.iter().any(plugged)).then_some(0))
        .or_else(|| players.iter().position(Option::is_none))
        .or_else(|| players.iter().position(|seat| !plugged(seat)))?;
    if !plugged(&players[index]) {
        players[index] = Some(Player::new(id, Pad::ALL[index]));
        events.push(Event::Plug(Pad::ALL[index], true));
    }
    players[index].as_mut()
}

impl Player {
    fn new(id: GamepadId, pad: Pad) -> Self {
        Self {
            id,
            pad,
            plugged: true,
            down: Vec::new(),
            stick: (0.0, 0.0),
            tilt: Tilt::default(),
            shaking: None,
        }
    }

    fn obey(&mut self, event: EventType, events: &mut Vec<Event>) {
        match event {
            EventType::ButtonPressed(button, _) => self.set(button, true, events),
            EventType::ButtonReleased(button, _) => self.set(button, false, events),
            EventType::AxisChanged(Axis::LeftStickX, x, _) => self.steer((x, self.stick.1), events),
            EventType::AxisChanged(Axis::LeftStickY, up, _) => {
                self.steer((self.stick.0, -up), events)
            }
            // A hat that gilrs has not turned into buttons.
            EventType::AxisChanged(Axis::DPadX, x, _) => {
                self.set(Native::DPadLeft, x < -0.5, events);
                self.set(Native::DPadRight, x > 0.5, events);
            }
            EventType::AxisChanged(Axis::DPadY, up, _) => {
                self.set(Native::DPadDown, up < -0.5, events);
                self.set(Native::DPadUp, up > 0.5, events);
            }
            _ => {}
        }
    }

    fn set(&mut self, native: Native, down: bool, events: &mut Vec<Event>) {
        let Some(button) = button_for(native) else { return };
        let is_down = |all: &[Native]| all.iter().any(|&other| button_for(other) == Some(button));
        let was_down = is_down(&self.down);
        self.down.retain(|&other| other != native);
        self.down.extend(down.then_some(native));
        match (was_down, is_down(&self.down)) {
            (false, true) => events.push(Event::Press(Control::Pad(self.pad, button))),
            (true, false) => events.push(Event::Release(Control::Pad(self.pad, button))),
            _ => {}
        }
    }

    fn steer(&mut self, stick: (f32, f32), events: &mut Vec<Event>) {
        self.stick = stick;
        let live =
            |axis: f32| Some(f64::from(axis)).filter(|axis| axis.abs() > DEAD_ZONE).unwrap_or(0.0);
        let tilt = Tilt::new(live(stick.0), live(stick.1));
        let at_end = |axis: i16| axis.abs() == Tilt::FULL;
        let moved =
            |old: i16, new: i16| (new - old).abs() >= SMALLEST_MOVE || new != old && at_end(new);
        if moved(self.tilt.x, tilt.x) || moved(self.tilt.y, tilt.y) {
            self.tilt = tilt;
            events.push(Event::Stick(self.pad, tilt));
        }
    }
}

fn button_for(native: Native) -> Option<Button> {
    Some(match native {
        Native::DPadUp => Button::Up,
        Native::DPadDown => Button::Down,
        Native::DPadLeft => Button::Left,
        Native::DPadRight => Button::Right,
        Native::South => Button::A,
        Native::East => Button::B,
        Native::West => Button::X,
        Native::North => Button::Y,
        Native::LeftTrigger | Native::LeftTrigger2 => Button::L,
        Native::RightTrigger | Native::RightTrigger2 => Button::R,
        Native::Start | Native::Mode => Button::Start,
        Native::Select => Button::Select,
        _ => return None,
    })
}
