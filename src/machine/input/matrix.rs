//! The keys and the first two pads as a CPC's keyboard: ten rows of eight switches.

use super::typing::joystick_key;
use super::{Button, Control, Controls, Key, Pad, Query};
use crate::dialect::Dialect;

/// Key number `n` is bit `n % 8` of row `n / 8`, and is set while it is down.
pub type Matrix = [u8; 10];

impl Controls {
    /// Whether the CPC key with this number is down. Pads 1 and 2 are the joysticks.
    pub fn cpc_key_down(&mut self, number: u8) -> bool {
        if self.dialect == Dialect::Listing {
            return self.is_in_matrix(number);
        }
        let keys = Key::ALL.iter().filter(|key| key.number() == Some(number));
        let joysticks = [Pad::ONE, Pad::TWO].into_iter().flat_map(|pad| {
            let wired = move |&&button: &&Button| {
                joystick_key(pad, button).is_some_and(|(key, _)| key == number)
            };
            Button::ALL.iter().filter(wired).map(move |&button| Control::Pad(pad, button))
        });
        keys.map(|&key| Control::Key(key)).chain(joysticks).any(|it| self.ask(it, Query::Held))
    }

    /// The bits of `JOY`.
    pub fn joystick(&mut self, pad: Pad) -> u8 {
        if self.dialect == Dialect::Listing {
            return self.cpc_joystick(pad);
        }
        let mut bits = 0;
        for &button in &Button::ALL[..=Button::B as usize] {
            let down = self.ask(Control::Pad(pad, button), Query::Held);
            bits |= u8::from(down) << button as u8;
        }
        bits
    }

    /// It is worked out once, and kept until a switch changes, as programs poll it in tight loops.
    pub fn key_matrix(&mut self) -> Matrix {
        let Self { matrix, keys, pads, .. } = self;
        *matrix.get_or_insert_with(|| {
            let keys = Key::ALL.iter().map(|&key| (key.number(), keys[key as usize]));
            let pads = &*pads;
            let joysticks = Pad::ALL.into_iter().flat_map(|pad| {
                Button::ALL.iter().map(move |&button| {
                    let number = joystick_key(pad, button).map(|(number, _)| number);
                    (number, pads[pad.index()].buttons[button as usize])
                })
            });
            let mut matrix = Matrix::default();
            for (number, switch) in keys.chain(joysticks) {
                if let Some(number) = number.filter(|_| switch.is_held()) {
                    matrix[usize::from(number / 8)] |= 1 << (number % 8);
                }
            }
            matrix
        })
    }

    pub fn is_in_matrix(&mut self, number: u8) -> bool {
        self.key_matrix()
            .get(usize::from(number / 8))
            .is_some_and(|row| row >> (number % 8) & 1 == 1)
    }

    /// The bits of a listing's `JOY`. Pad 2 shares its wires with six keys.
    pub fn cpc_joystick(&mut self, pad: Pad) -> u8 {
        let row = joystick_key(pad, Button::Up).map(|(number, _)| usize::from(number / 8));
        row.map_or(0, |row| self.key_matrix()[row] & 0x3F)
    }
}
