//! Music and effects from TUNE blocks, and the CPC's own sound queues.

use std::ops::RangeInclusive;

use super::assets::{index, wrong_asset};
use super::{Builtin, Dialects, ListingHook};
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::service::{Call, Cost, Outcome, Reply, Waiting};
use crate::machine::Machine;
use crate::machine::sound::{
    ChannelFlags, MOST_SECTIONS, Note, ToneEnvelope, ToneSection, Tune, VolumeSection,
};

/// An example that has a tune to work with.
macro_rules! with_tune {
    ($code:literal) => {
        concat!("TUNE fanfare\n  @lead l8 c e g > c2\nEND TUNE\n", $code)
    };
}

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "MUSIC tune%",
        dialects: Dialects::Cartridge,
        cost: Cost::units(20),
        summary: "Plays a tune on the music chip, in place of the last. \
                  If it is the one that is playing, it carries on.",
        example: with_tune!("MUSIC fanfare\nWHILE MUSICPLAYING\n  FRAME\nWEND"),
        run: |machine, call| {
            let tune = tune(machine, call)?;
            machine.sound.music.play(index(call, 0), tune);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "STOPMUSIC",
        dialects: Dialects::Cartridge,
        cost: Cost::units(4),
        summary: "Stops the music.",
        example: with_tune!("MUSIC fanfare\nFRAME\nSTOPMUSIC"),
        run: |machine, _| {
            machine.sound.music.stop();
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "PAUSEMUSIC",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "Silences the music and keeps its place, until RESUMEMUSIC or MUSIC.",
        example: with_tune!("MUSIC fanfare\nFRAME\nPAUSEMUSIC\nFRAME\nRESUMEMUSIC"),
        run: |machine, _| {
            machine.sound.music.paused = true;
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "RESUMEMUSIC",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "Goes on with the music from where PAUSEMUSIC left it.",
        example: with_tune!("MUSIC fanfare\nPAUSEMUSIC\nFRAME\nRESUMEMUSIC"),
        run: |machine, _| {
            machine.sound.music.paused = false;
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "MUSICPOSITION AS REAL",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "How far the music has got, in quarter notes from its start. It goes back when \
                  the tune loops, and is 0 when there is none.",
        example: with_tune!("MUSIC fanfare\nWHILE MUSICPOSITION < 1\n  FRAME\nWEND"),
        run: |machine, _| Ok(Reply::Real(machine.sound.music.position())),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "MUSICPLAYING AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "Whether music is playing, and not paused.",
        example: with_tune!("MUSIC fanfare\nPRINT MUSICPLAYING"),
        run: |machine, _| {
            let music = &machine.sound.music;
            Ok((music.playing().is_some() && !music.paused).into())
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "MUSICVOLUME volume%",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "Sets the volume of all music, from 0 for silence to 15 for as it is written.",
        example: with_tune!("MUSICVOLUME 13\nMUSIC fanfare"),
        run: |machine, call| {
            machine.sound.music.volume = call.int_in(0, "the volume", 0..=15)? as u8;
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "MUSICSPEED percent%",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "Sets the speed of all music, from 10 to 400 per cent of its tempo. Its pitch stays.",
        example: with_tune!("MUSICSPEED 150\nMUSIC fanfare"),
        run: |machine, call| {
            machine.sound.music.speed = call.int_in(0, "the speed", 10..=400)? as u32;
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "SFX tune% [, semitones]",
        dialects: Dialects::Cartridge,
        cost: Cost::units(30),
        summary: "Plays a tune once as a sound effect, perhaps moved up or down in pitch. \
                  Up to three voices of effects sound at once, beside the music.",
        example: with_tune!("SFX fanfare, 7"),
        run: |machine, call| {
            let tune = tune(machine, call)?;
            machine.sound.play_effect(index(call, 0), &tune, call.real(1) as f32);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "STOPSFX [tune%]",
        dialects: Dialects::Cartridge,
        cost: Cost::units(4),
        summary: "Stops one sound effect, or all of them.",
        example: with_tune!("SFX fanfare\nFRAME\nSTOPSFX fanfare"),
        run: |machine, call| {
            if call.given(0) {
                tune(machine, call)?;
            }
            machine.sound.effects.stop(call.given(0).then(|| index(call, 0)));
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "SOUND state%, period% [, duration%, volume%, env%, ent%, noise%]",
        dialects: Dialects::Both,
        cost: Cost::new(20, 2600),
        summary: "Queues a note of 62500 / period Hz on channels 1, 2 and 4, for a duration in \
                  hundredths of a second. It waits while the queue is full.",
        example: "SOUND 1, 142, 100, 15",
        run: sound,
        listing_hook: Some(ListingHook::SoundQueue),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "ENV number% [, section%, ...]",
        dialects: Dialects::Both,
        cost: Cost::new(20, 1500),
        summary: "Defines volume envelope 1 to 15 for SOUND, from up to five sections of \
                  steps, size, pause.",
        example: "ENV 1, 15, -1, 4\nSOUND 1, 142, 0, 15, 1",
        run: volume_envelope,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "ENT number% [, section%, ...]",
        dialects: Dialects::Both,
        cost: Cost::new(20, 1500),
        summary: "Defines tone envelope 1 to 15 for SOUND, from up to five sections of \
                  steps, size, pause. With a negative number it repeats.",
        example: "ENT -1, 2, 1, 2, 2, -1, 2\nSOUND 1, 142, 100, 12, 0, 1",
        run: tone_envelope,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "SQ(channel%) AS INTEGER",
        dialects: Dialects::Both,
        cost: Cost::new(1, 500),
        summary: "The state of the queue of channel 1, 2 or 4: its free slots, plus 8, 16 and 32 \
                  if it waits for another channel, 64 if it is held and 128 if it is playing.",
        example: "SOUND 1, 142, 100\nPRINT SQ(1)",
        run: |machine, call| match call.int(0) {
            bit @ (1 | 2 | 4) => {
                Ok(Reply::Int(machine.sound.queues.status(bit.ilog2() as usize).into()))
            }
            other => Err(Fault::improper(format!("the channel is {other}, but must be 1, 2 or 4"))),
        },
        listing_hook: Some(ListingHook::SoundQueue),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "RELEASE channels%",
        dialects: Dialects::Both,
        cost: Cost::new(10, 400),
        summary: "Starts the notes that SOUND has held on these channels.",
        example: "SOUND 65, 142, 100\nRELEASE 1",
        run: |machine, call| {
            machine.sound.queues.release(call.int_in(0, "the set of channels", 0..=7)? as u8);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
];

const PERIODS: RangeInclusive<i64> = 0..=4095;

fn tune(machine: &Machine, call: &Call) -> Result<Tune, Fault> {
    machine.sound.tune(index(call, 0)).ok_or_else(|| wrong_asset(call, 0, "TUNE"))
}

fn sound(machine: &mut Machine, call: &mut Call) -> Outcome {
    if call.count() > 2 && !call.given(2) {
        return Err(Fault::new(ErrorCode::SYNTAX, "the duration cannot be left empty"));
    }
    let or_usual = |at, name, range, usual| {
        if call.given(at) { call.int_in(at, name, range) } else { Ok(usual) }
    };
    let usual = Note::default();
    let note = Note {
        state: ChannelFlags(call.int_in(0, "the state", 0..=255)? as u8),
        period: call.int_in(1, "the period", PERIODS)? as u16,
        duration: or_usual(2, "the duration", -32768..=32767, usual.duration.into())? as i16,
        volume: or_usual(3, "the volume", 0..=15, usual.volume.into())? as u8,
        volume_envelope: call.int_in(4, "the volume envelope", 0..=15)? as usize,
        tone_envelope: call.int_in(5, "the tone envelope", 0..=15)? as usize,
        noise_period: call.int_in(6, "the noise period", 0..=31)? as u8,
    };
    Ok(if machine.sound.queues.add(note) { Reply::Done } else { Reply::Wait(Waiting::Time) })
}

fn volume_envelope(machine: &mut Machine, call: &mut Call) -> Outcome {
    let number = call.int_in(0, "the envelope's number", 1..=15)? as usize;
    machine.sound.queues.volume_envelopes[number] = sections(call, |at| {
        Ok(if call.marked(at) {
            let shape = call.int_in(at, "the shape", 0..=15)? as u8;
            VolumeSection::Hardware {
                shape,
                period: call.int_in(at + 1, "the period", -32768..=65535)? as u16,
            }
        } else {
            let (steps, size, pause) = steps(call, at, 127)?;
            VolumeSection::Steps { steps, size, pause }
        })
    })?;
    Ok(Reply::Done)
}

fn tone_envelope(machine: &mut Machine, call: &mut Call) -> Outcome {
    let number = call.int(0);
    if !(1..=15).contains(&number.unsigned_abs()) {
        let detail =
            format!("the envelope's number is {number}, but must be 1 to 15, or -1 to -15");
        return Err(Fault::improper(detail));
    }
    let sections = sections(call, |at| {
        Ok(if call.marked(at) {
            let period = call.int_in(at, "the period", PERIODS)? as u16;
            ToneSection::Set { period, pause: pause(call, at + 1)? }
        } else {
            let (steps, size, pause) = steps(call, at, 239)?;
            ToneSection::Steps { steps, size, pause }
        })
    })?;
    let envelope = ToneEnvelope { sections, repeats: number < 0 };
    machine.sound.queues.tone_envelopes[number.unsigned_abs() as usize] = envelope;
    Ok(Reply::Done)
}

/// Reads each section from where it starts. One that starts with `=` has two values, else three.
fn sections<S>(call: &Call, read: impl Fn(usize) -> Result<S, Fault>) -> Result<Vec<S>, Fault> {
    let mut sections = Vec::new();
    let mut start = 1;
    while start < call.count() {
        let end = start + if call.marked(start) { 2 } else { 3 };
        if sections.len() == MOST_SECTIONS || !(start..end).all(|at| call.given(at)) {
            let detail = "an envelope has up to five sections, each of steps, size, pause";
            return Err(Fault::new(ErrorCode::SYNTAX, detail));
        }
        sections.push(read(start)?);
        start = end;
    }
    Ok(sections)
}

fn steps(call: &Call, at: usize, most: i64) -> Result<(u8, i8, u8), Fault> {
    let steps = call.int_in(at, "the number of steps", 0..=most)? as u8;
    Ok((steps, call.int_in(at + 1, "the step's size", -128..=127)? as i8, pause(call, at + 2)?))
}

fn pause(call: &Call, at: usize) -> Result<u8, Fault> {
    Ok(call.int_in(at, "the pause", 0..=255)? as u8)
}
