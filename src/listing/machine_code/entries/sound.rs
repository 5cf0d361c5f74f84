//! The sound pack, which shares its queues and envelopes with BASIC.

use super::{Entry, entry};
use crate::basic::service::Cost;
use crate::listing::machine_code::system::System;
use crate::machine::sound::{
    ChannelFlags, MOST_SECTIONS, Note, ToneEnvelope, ToneSection, VolumeSection,
};
use crate::machine::z80::Register::A;

/// An envelope in RAM is a count of sections, and three bytes for each.
const ENVELOPE_SIZE: u16 = 16;
/// Where those with the number 0 would be.
const VOLUME_ENVELOPES: u16 = 0xB2A6;
const TONE_ENVELOPES: u16 = 0xB396;

/// In a tone envelope's count.
const REPEATS: u8 = 0x80;
/// A section's first byte, from which it is no count of steps.
const HARDWARE_SHAPE: u8 = 0x80;
const SET_PERIOD: u8 = 0xF0;

pub const ENTRIES: &[Entry] = &[
    entry(0xBCA7, "SOUND RESET", 900, reset),
    entry(0xBCAA, "SOUND QUEUE", 600, queue),
    entry(0xBCAD, "SOUND CHECK", 60, |s| {
        if let Some(channel) = channel(s) {
            s.firmware.sound_events[channel] = None;
            s[A] = s.machine.sound.queues.status(channel);
        }
    }),
    entry(0xBCB0, "SOUND ARM EVENT", 70, |s| {
        if let Some(channel) = channel(s) {
            s.firmware.sound_events[channel] = Some(s.hl());
            s.kick_if_room(channel);
            s.next_event();
        }
    }),
    entry(0xBCB3, "SOUND RELEASE", 300, |s| s.machine.sound.queues.release(s.cpu[A])),
    entry(0xBCB6, "SOUND HOLD", 200, |s| {
        let was_playing = s.machine.sound.queues.pause();
        s.set_carry(was_playing);
    }),
    entry(0xBCB9, "SOUND CONTINUE", 200, |s| s.machine.sound.queues.resume()),
    entry(0xBCBC, "SOUND AMPL ENVELOPE", 130, set_volume_envelope),
    entry(0xBCBF, "SOUND TONE ENVELOPE", 130, set_tone_envelope),
    entry(0xBCC2, "SOUND A ADDRESS", 40, show_volume_envelope),
    entry(0xBCC5, "SOUND T ADDRESS", 40, show_tone_envelope),
];

pub fn reset(s: &mut System) {
    s.machine.sound.reset();
    s.firmware.sound_events = Default::default();
}

/// The lowest whose bit is set in A.
fn channel(s: &System) -> Option<usize> {
    (0..3).find(|channel| s[A] >> channel & 1 == 1)
}

fn queue(s: &mut System) {
    let [flags, volume_envelope, tone_envelope, low, high, noise, volume, duration @ ..] =
        s.machine.memory.array::<9>(s.hl());
    let is_queued = s.machine.sound.queues.add(Note {
        state: ChannelFlags(flags),
        period: u16::from_le_bytes([low, high]) % 4096,
        duration: i16::from_le_bytes(duration),
        volume: volume % 16,
        volume_envelope: usize::from(volume_envelope % 16),
        tone_envelope: usize::from(tone_envelope % 16),
        noise_period: noise % 32,
    });
    for channel in (0..3).filter(|channel| flags >> channel & 1 == 1) {
        s.firmware.sound_events[channel] = None;
    }
    s.set_carry(is_queued);
    s.charge(Cost::units(20));
}

/// The one in A. The carry says whether there is such an envelope.
fn envelope_number(s: &mut System) -> Option<usize> {
    let number = Some(usize::from(s[A])).filter(|number| (1..16).contains(number));
    s.set_carry(number.is_some());
    number
}

/// Of the envelope at HL, which moves past it.
fn take_sections<S>(s: &mut System, read: impl Fn([u8; 3]) -> S) -> Vec<S> {
    let [count, bytes @ ..] = s.machine.memory.array::<{ ENVELOPE_SIZE as usize }>(s.hl());
    s.set_hl(s.hl().wrapping_add(ENVELOPE_SIZE));
    let count = usize::from(count & !REPEATS).min(MOST_SECTIONS);
    bytes.as_chunks().0.iter().copied().take(count).map(read).collect()
}

fn set_volume_envelope(s: &mut System) {
    let Some(number) = envelope_number(s) else { return };
    s.machine.sound.queues.volume_envelopes[number] = take_sections(s, |section| match section {
        [shape @ HARDWARE_SHAPE..=u8::MAX, period @ ..] => {
            VolumeSection::Hardware { shape: shape % 16, period: u16::from_le_bytes(period) }
        }
        [steps, size, pause] => VolumeSection::Steps { steps, size: size.cast_signed(), pause },
    });
}

fn set_tone_envelope(s: &mut System) {
    let Some(number) = envelope_number(s) else { return };
    let repeats = s.byte(s.hl()) & REPEATS != 0;
    let sections = take_sections(s, |section| match section {
        [high @ SET_PERIOD..=u8::MAX, low, pause] => {
            ToneSection::Set { period: u16::from_le_bytes([low, high % 16]), pause }
        }
        [steps, size, pause] => ToneSection::Steps { steps, size: size.cast_signed(), pause },
    });
    s.machine.sound.queues.tone_envelopes[number] = ToneEnvelope { sections, repeats };
}

fn show_volume_envelope(s: &mut System) {
    let Some(number) = envelope_number(s) else { return };
    let sections = s.machine.sound.queues.volume_envelopes[number].iter().map(|&it| match it {
        VolumeSection::Steps { steps, size, pause } => [steps, size.cast_unsigned(), pause],
        VolumeSection::Hardware { shape, period } => {
            [HARDWARE_SHAPE | shape, period as u8, (period >> 8) as u8]
        }
    });
    show(s, VOLUME_ENVELOPES, 0, sections.collect());
}

fn show_tone_envelope(s: &mut System) {
    let Some(number) = envelope_number(s) else { return };
    let ToneEnvelope { sections, repeats } = &s.machine.sound.queues.tone_envelopes[number];
    let sections = sections.iter().map(|&section| match section {
        ToneSection::Steps { steps, size, pause } => [steps, size.cast_unsigned(), pause],
        ToneSection::Set { period, pause } => {
            [SET_PERIOD | (period >> 8) as u8, period as u8, pause]
        }
    });
    show(s, TONE_ENVELOPES, if *repeats { REPEATS } else { 0 }, sections.collect());
}

/// Puts a copy of envelope A in its place in a table, and points HL at it.
fn show(s: &mut System, table: u16, flag: u8, sections: Vec<[u8; 3]>) {
    let address = table + ENVELOPE_SIZE * u16::from(s[A]);
    s.store(address, &[sections.len() as u8 | flag]);
    s.store(address + 1, sections.as_flattened());
    s.set_hl(address);
    s.set_bc(ENVELOPE_SIZE);
}
