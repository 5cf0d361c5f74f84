//! Sound output on Linux. ALSA is loaded at run time, so neither building nor starting needs it.
//!
//! The thread writes only what the console has made, so a device with no clock cannot run away.

use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use libloading::Library;
use rtrb::Consumer;

use super::feed::{Feed, Pair, pairs_in};
use crate::machine::sound::SAMPLE_RATE;

const BUFFER_MICROSECONDS: c_uint = 58_000;
/// What the device should still hold when the next frame comes, in case that frame is late.
const CUSHION: usize = pairs_in(24);
/// With less than this left, the device is about to run dry.
const LAST_MOMENT: usize = pairs_in(5);
const POLL: Duration = Duration::from_millis(4);

pub struct Output {
    thread: JoinHandle<()>,
}

impl Output {
    pub fn open(ring: Consumer<Pair>) -> Result<Self, String> {
        let (report, opened) = mpsc::channel();
        let body = move || match Device::open() {
            Ok(device) => {
                _ = report.send(Ok(()));
                stream(&device, Feed::new(ring, SAMPLE_RATE));
            }
            Err(reason) => _ = report.send(Err(reason)),
        };
        let thread = thread::Builder::new().name("sound".into()).spawn(body);
        let thread = thread.map_err(|error| error.to_string())?;
        let answer = opened.recv_timeout(Duration::from_secs(2));
        answer.map_err(|_| "the sound device does not answer")??;
        Ok(Self { thread })
    }

    pub fn wake(&self) {
        self.thread.thread().unpark();
    }
}

impl Drop for Output {
    /// Gives the device a moment to close, but does not hang on one that is stuck.
    fn drop(&mut self) {
        self.wake();
        for _ in 0..50 {
            if self.thread.is_finished() {
                break;
            }
            thread::sleep(POLL);
        }
    }
}

fn stream(device: &Device, mut feed: Feed) {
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
            device.write(&block);
            has_clock = device.held() > 0;
            running = has_clock;
        } else if running && (held < LAST_MOMENT || abandoned) {
            block.extend((0..LAST_MOMENT).map(|_| to_device(feed.fade())));
            device.write(&block);
            running = false;
        } else if abandoned {
            return;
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
    fn open() -> Result<Self, String> {
        let alsa = Alsa::load().map_err(|_| "libasound.so.2 is not installed")?;
        let mut pcm = std::ptr::null_mut();
        // SAFETY: the handler reads no argument, the name is a C string, `pcm` is used only after
        // it has been opened, and `snd_strerror` returns a C string for any code.
        unsafe {
            let describe = alsa.snd_strerror;
            let check = |code: c_int| match code {
                0.. => Ok(()),
                _ => Err(format!("ALSA: {}", CStr::from_ptr(describe(code)).to_string_lossy())),
            };
            (alsa.snd_lib_error_set_handler)(say_nothing);
            check((alsa.snd_pcm_open)(&mut pcm, c"default".as_ptr(), PLAYBACK, BLOCKING))?;
            let mut device = Self { alsa, pcm, capacity: 0 };
            check((device.alsa.snd_pcm_set_params)(
                pcm,
                NATIVE_16_BITS,
                INTERLEAVED,
                2,
                SAMPLE_RATE,
                MAY_RESAMPLE,
                BUFFER_MICROSECONDS,
            ))?;
            check((device.alsa.snd_pcm_get_params)(pcm, &mut device.capacity, &mut 0))?;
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

    /// Writes the pairs, or drops them if the device has gone.
    fn write(&self, mut pairs: &[[i16; 2]]) {
        let Self { alsa, pcm, .. } = self;
        let mut failures = 0;
        // SAFETY: the stream is open, and takes pairs of `i16`, of which it is told the number.
        unsafe {
            while !pairs.is_empty() && failures < 3 {
                match (alsa.snd_pcm_writei)(*pcm, pairs.as_ptr().cast(), pairs.len() as c_ulong) {
                    written @ 1.. => pairs = &pairs[written as usize..],
                    error => {
                        failures += 1;
                        (alsa.snd_pcm_recover)(*pcm, error as c_int, QUIETLY);
                    }
                }
            }
            // Left alone, it would not start until its buffer was full.
            if (alsa.snd_pcm_state)(*pcm) == PREPARED {
                (alsa.snd_pcm_start)(*pcm);
            }
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the stream is open, and is not used again.
        unsafe { (self.alsa.snd_pcm_close)(self.pcm) };
    }
}
