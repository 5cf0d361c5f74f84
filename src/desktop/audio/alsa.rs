//! Sound output on Linux. ALSA is loaded at run time, so neither building nor starting needs it.
//!
//! The thread writes only what the console has made, so a device with no clock cannot run away.

use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::fmt;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use libloading::Library;

use super::feed::{Feed, Pair, pairs_in};
use crate::machine::sound::SAMPLE_RATE;

const BUFFER_MICROSECONDS: c_uint = 58_000;
/// What the device should still hold when the next frame comes, in case that frame is late.
const CUSHION: usize = pairs_in(24);
/// With less than this left, the device is about to run dry.
const LAST_MOMENT: usize = pairs_in(5);
/// One failure to write may be an underrun. More in a row mean that the device has gone.
const MOST_FAILURES: u32 = 3;
const POLL: Duration = Duration::from_millis(4);

pub enum DeviceError {
    NoLibrary,
    Refused(String),
}

impl fmt::Display for DeviceError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoLibrary => f.write_str("libasound.so.2 is not installed"),
            Self::Refused(reason) => write!(f, "ALSA: {reason}"),
        }
    }
}

/// Plays on the default device, until the console has finished or the device is lost.
pub fn play(feed: &Mutex<Feed>) -> Result<(), DeviceError> {
    let device = Device::open()?;
    let mut feed = feed.lock().unwrap_or_else(PoisonError::into_inner);
    let to_device = |pair: Pair| pair.map(|sample| sample as i16);
    let mut block = Vec::new();
    let mut running = false;
    // A device that only records holds nothing back, and needs no cushion or steering.
    let mut has_clock = false;
    loop {
        let abandoned = feed.is_abandoned();
        let held = device.held();
        block.clear();
        if feed.waiting() > 0 {
            if has_clock {
                if !running || held == 0 {
                    block.extend((held..CUSHION).map(|_| to_device(feed.fade())));
                }
                feed.steer(held + block.len(), CUSHION);
            }
            feed.catch_up(held + block.len());
            block.extend(std::iter::from_fn(|| feed.pull()).map(to_device));
            device.write(&block)?;
            has_clock = device.held() > 0;
            running = has_clock;
        } else if running && (held < LAST_MOMENT || abandoned) {
            block.extend((0..LAST_MOMENT).map(|_| to_device(feed.fade())));
            device.write(&block)?;
            running = false;
        } else if abandoned {
            return Ok(());
        } else if running {
            thread::park_timeout(POLL);
        } else {
            thread::park();
        }
    }
}

type Pcm = *mut c_void;
type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);

/// Declares the functions that we use, with the types that `alsa/pcm.h` and `alsa/error.h` give.
macro_rules! functions {
    ($($name:ident($($parameter:ty),*) -> $result:ty;)*) => {
        struct Alsa {
            $($name: unsafe extern "C" fn($($parameter),*) -> $result,)*
            _library: Library,
        }

        impl Alsa {
            fn load() -> Result<Self, libloading::Error> {
                // SAFETY: ALSA's initialisers have no preconditions, each type is that of its
                // header, and the library stays loaded as long as the pointers beside it.
                unsafe {
                    let library = Library::new("libasound.so.2")?;
                    Ok(Self { $($name: *library.get(stringify!($name))?,)* _library: library })
                }
            }
        }
    };
}

functions! {
    snd_lib_error_set_handler(ErrorHandler) -> c_int;
    snd_strerror(c_int) -> *const c_char;
    snd_pcm_open(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
    snd_pcm_set_params(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
    snd_pcm_writei(Pcm, *const c_void, c_ulong) -> c_long;
    snd_pcm_recover(Pcm, c_int, c_int) -> c_int;
    snd_pcm_state(Pcm) -> c_int;
    snd_pcm_start(Pcm) -> c_int;
    snd_pcm_avail(Pcm) -> c_long;
    snd_pcm_get_params(Pcm, *mut c_ulong, *mut c_ulong) -> c_int;
    snd_pcm_close(Pcm) -> c_int;
}

impl Alsa {
    fn check(&self, code: c_int) -> Result<(), DeviceError> {
        // SAFETY: `snd_strerror` returns a C string for any code.
        let reason = || unsafe { CStr::from_ptr((self.snd_strerror)(code)) };
        if code >= 0 {
            Ok(())
        } else {
            Err(DeviceError::Refused(reason().to_string_lossy().into()))
        }
    }
}

const PLAYBACK: c_int = 0;
const BLOCKING: c_int = 0;
const NATIVE_16_BITS: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;
const MAY_RESAMPLE: c_int = 1;
const PREPARED: c_int = 2;
const QUIETLY: c_int = 1;

/// Stands in for ALSA's own handler, which prints pages when there is no device.
extern "C" fn say_nothing(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
) {
}

/// An open stream. `pcm` is valid until this is dropped, and never leaves its thread.
struct Device {
    alsa: Alsa,
    pcm: Pcm,
    /// The size of its buffer, in pairs.
    capacity: c_ulong,
}

impl Device {
    fn open() -> Result<Self, DeviceError> {
        let alsa = Alsa::load().map_err(|_| DeviceError::NoLibrary)?;
        let mut pcm = std::ptr::null_mut();
        // SAFETY: the handler reads no argument, the name is a C string, and `pcm` is used only
        // after it has been opened.
        unsafe {
            (alsa.snd_lib_error_set_handler)(say_nothing);
            alsa.check((alsa.snd_pcm_open)(&mut pcm, c"default".as_ptr(), PLAYBACK, BLOCKING))?;
            let mut device = Self { alsa, pcm, capacity: 0 };
            device.alsa.check((device.alsa.snd_pcm_set_params)(
                pcm,
                NATIVE_16_BITS,
                INTERLEAVED,
                2,
                SAMPLE_RATE,
                MAY_RESAMPLE,
                BUFFER_MICROSECONDS,
            ))?;
            let code = (device.alsa.snd_pcm_get_params)(pcm, &mut device.capacity, &mut 0);
            device.alsa.check(code)?;
            Ok(device)
        }
    }

    /// How many pairs are in the device's buffer. Delay beyond it, as in a wireless link, is not
    /// counted, for no skipping could cure it.
    fn held(&self) -> usize {
        // SAFETY: the stream is open.
        let room = unsafe { (self.alsa.snd_pcm_avail)(self.pcm) };
        c_ulong::try_from(room).map_or(0, |room| self.capacity.saturating_sub(room) as usize)
    }

    /// Fails if the device has gone.
    fn write(&self, mut pairs: &[[i16; 2]]) -> Result<(), DeviceError> {
        let Self { alsa, pcm, .. } = self;
        let mut failures = 0;
        // SAFETY: the stream is open, and takes pairs of `i16`, of which it is told the number.
        unsafe {
            while !pairs.is_empty() {
                match (alsa.snd_pcm_writei)(*pcm, pairs.as_ptr().cast(), pairs.len() as c_ulong) {
                    written @ 1.. => pairs = &pairs[written as usize..],
                    error => {
                        failures += 1;
                        if failures > MOST_FAILURES {
                            return alsa.check(error as c_int);
                        }
                        alsa.check((alsa.snd_pcm_recover)(*pcm, error as c_int, QUIETLY))?;
                    }
                }
            }
            // Left alone, it would not start until its buffer was full.
            if (alsa.snd_pcm_state)(*pcm) == PREPARED {
                (alsa.snd_pcm_start)(*pcm);
            }
        }
        Ok(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the stream is open, and is not used again.
        unsafe { (self.alsa.snd_pcm_close)(self.pcm) };
    }
}
