//! Reports what gamepads do, as their own buttons and axes, and shakes them.

mod model;

use std::collections::BTreeMap;

use gilrs::ev::Code;
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, EventType, Gamepad, GamepadId, Gilrs, GilrsBuilder};

use crate::machine::input::Rumble;
use crate::play::pads::{DeviceId, Element, Report};

pub struct Gamepads {
    gilrs: Gilrs,
    connected: BTreeMap<DeviceId, Connected>,
}

struct Connected {
    id: GamepadId,
    /// An effect stops when it is dropped.
    shaking: Option<Effect>,
}

impl Gamepads {
    pub fn open() -> Result<Self, Box<gilrs::Error>> {
        // The filters would hide small movements and turn hats into buttons.
        let gilrs = GilrsBuilder::new().with_default_filters(false).build()?;
        Ok(Self { gilrs, connected: BTreeMap::new() })
    }

    pub fn poll(&mut self) -> Vec<Report> {
        let mut reports = Vec::new();
        // Pads that were there from the start are never announced.
        self.announce_arrivals(&mut reports);
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.next_event() {
            if event == EventType::Connected {
                self.announce_arrivals(&mut reports);
            } else if event == EventType::Disconnected {
                self.connected.remove(&id.into());
                reports.push(Report::Disconnected(id.into()));
            } else if let Some((element, value)) = movement(self.gilrs.gamepad(id), event) {
                reports.push(Report::Moved(id.into(), element, value));
            }
        }
        reports
    }

    fn announce_arrivals(&mut self, reports: &mut Vec<Report>) {
        for (id, gamepad) in self.gilrs.gamepads() {
            self.connected.entry(id.into()).or_insert_with(|| {
                reports.push(Report::Connected(id.into(), model::of(gamepad, &self.gilrs)));
                Connected { id, shaking: None }
            });
        }
    }

    pub fn shake(&mut self, device: DeviceId, rumble: Rumble) {
        let Some(Connected { id, shaking }) = self.connected.get_mut(&device) else { return };
        *shaking = None;
        let magnitude = (rumble.strength * f32::from(u16::MAX)) as u16;
        if magnitude == 0 || rumble.milliseconds == 0 {
            return;
        }
        let play_for = Ticks::from_ms(rumble.milliseconds);
        let mut builder = EffectBuilder::new();
        for kind in [BaseEffectType::Strong { magnitude }, BaseEffectType::Weak { magnitude }] {
            let scheduling = Replay { play_for, ..Replay::default() };
            builder.add_effect(BaseEffect { kind, scheduling, ..BaseEffect::default() });
        }
        // A pad without motors refuses, and simply stays still.
        let effect = builder.repeat(Repeat::For(play_for)).gamepads(&[*id]).finish(&mut self.gilrs);
        *shaking = effect.ok().filter(|effect| effect.play().is_ok());
    }
}

/// Undoes what gilrs's mapping has made of a movement.
fn movement(gamepad: Gamepad, event: EventType) -> Option<(Element, f32)> {
    let (code, as_button, as_axis) = match event {
        EventType::ButtonChanged(_, value, code) => (code, value, 2.0 * value - 1.0),
        EventType::AxisChanged(Axis::LeftStickY | Axis::RightStickY | Axis::DPadY, up, code) => {
            (code, up, -up)
        }
        EventType::AxisChanged(_, value, code) => (code, value, value),
        _ => return None,
    };
    let element = element(gamepad, code);
    Some((element, if matches!(element, Element::Axis(_)) { as_axis } else { as_button }))
}

fn element(gamepad: Gamepad, code: Code) -> Element {
    // On Linux the high half says only whether it is a button or an axis.
    let number = if cfg!(target_os = "linux") { code.into_u32() & 0xffff } else { code.into_u32() };
    if gamepad.deadzone(code).is_some() { Element::Axis(number) } else { Element::Button(number) }
}
