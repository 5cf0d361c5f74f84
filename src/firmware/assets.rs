//! Arguments that name a sprite, a map or a tune, and that say how it is drawn.

use super::draw::{charge, point};
use crate::basic::fault::Fault;
use crate::basic::service::{Call, Cost, Outcome};
use crate::machine::Machine;
use crate::machine::art::{Art, Map, Orientation, Placed, Sprite, TileSet};
use crate::machine::canvas::Painter;

const LARGEST_SCALE: f64 = 1000.0;

/// The index of the asset whose number is this argument; one past any asset for no such number.
#[inline]
pub(super) fn index(call: &Call, at: usize) -> usize {
    usize::try_from(call.int(at)).unwrap_or(0).wrapping_sub(1)
}

#[cold]
pub(super) fn wrong_asset(call: &Call, at: usize, keyword: &str) -> Fault {
    Fault::improper(format!("expected the name of a {keyword} block, but got {}", call.int(at)))
}

#[inline]
pub(super) fn sprite<'a>(art: &'a Art, call: &Call, at: usize) -> Result<&'a Sprite, Fault> {
    art.sprite(index(call, at)).ok_or_else(|| wrong_asset(call, at, "SPRITE"))
}

pub(super) fn map<'a>(art: &'a Art, call: &Call) -> Result<&'a Map, Fault> {
    art.map(index(call, 0)).ok_or_else(|| wrong_asset(call, 0, "MAP"))
}

pub(super) fn map_mut<'a>(art: &'a mut Art, call: &Call) -> Result<&'a mut Map, Fault> {
    art.map_mut(index(call, 0)).ok_or_else(|| wrong_asset(call, 0, "MAP"))
}

/// Reads a sprite and its place from `at` on, and its frame, flip and turns from where they are.
#[inline]
pub(super) fn placed<'a>(
    art: &'a Art,
    call: &Call,
    at: usize,
    [frame, flip, turns]: [usize; 3],
) -> Result<Placed<'a>, Fault> {
    let orientation = Orientation::new(self::flip(call, flip)?, (call.int(turns) & 3) as u8);
    let pose = sprite(art, call, at)?.pose(call.int(frame), orientation);
    Ok(Placed { pose, corner: point(call, at + 1) })
}

pub(super) fn tiles(map: &Map, call: &mut Call, at: usize) -> TileSet {
    let keys = call.text(at);
    call.charge(Cost::units(keys.len() as u64 / 4));
    if call.given(at) { map.legend.select(keys) } else { TileSet::AllBut(map.legend.empty()) }
}

/// Makes a stroke that reads the piece `source`, and charges the units that it gives.
#[inline]
pub(super) fn paint_from(
    machine: &mut Machine,
    call: &mut Call,
    source: usize,
    stroke: impl FnOnce(&mut Painter, &Art, &Call) -> Result<usize, Fault>,
) -> Outcome {
    let (units, copied) = machine.paint_from(source, |painter, art| stroke(painter, art, call));
    charge(call, units? + copied / 64)
}

#[inline]
pub(super) fn scale(call: &Call, at: usize) -> Result<Option<f64>, Fault> {
    match call.given(at).then(|| call.real(at)) {
        Some(scale) if !(0.0..=LARGEST_SCALE).contains(&scale) => {
            Err(Fault::improper(format!("scale is {scale}, but must be 0 to {LARGEST_SCALE}")))
        }
        scale => Ok(scale),
    }
}

/// TRUE is -1, and mirrors, so that a comparison can say which way a sprite faces.
#[inline]
pub(super) fn flip(call: &Call, at: usize) -> Result<u8, Fault> {
    Ok(call.int_in(at, "flip", -1..=3)?.unsigned_abs() as u8)
}
