//! Builtins for the pads, the mouse, the keyboard and `INPUT`.

mod keyboard;
mod line;
mod pads;

use super::Builtin;

const GROUPS: [&[Builtin]; 3] = [pads::BUILTINS, keyboard::BUILTINS, line::BUILTINS];

/// The groups, end to end.
pub const BUILTINS: &[Builtin] = &{
    let mut all = [const { Builtin { ..GROUPS[0][0] } };
        GROUPS[0].len() + GROUPS[1].len() + GROUPS[2].len()];
    let (mut group, mut start) = (0, 0);
    while group < GROUPS.len() {
        let mut index = 0;
        while index < GROUPS[group].len() {
            all[start + index] = Builtin { ..GROUPS[group][index] };
            index += 1;
        }
        (group, start) = (group + 1, start + index);
    }
    all
};
