//! Hears every mouse button on X11, where minifb keeps only the last state of each and so loses a
//! click that is shorter than a frame, such as a tap on a touch screen.

use std::ffi::{c_int, c_void};
use std::sync::{Mutex, OnceLock, PoisonError};

use libloading::Library;
use minifb::Window;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

use crate::machine::input::MouseButton;

const BUTTON_PRESS: u8 = 4;
const BUTTON_RELEASE: u8 = 5;

/// Makes an `XEvent` of the bytes that the server sent.
type Convert = unsafe extern "C" fn(display: *mut c_void, *mut c_void, wire: *const u8) -> c_int;
type SetConvert = unsafe extern "C" fn(*mut c_void, c_int, Convert) -> Option<Convert>;

/// Xlib's own, which serves every kind of event.
static USUAL: OnceLock<Convert> = OnceLock::new();
static HEARD: Mutex<Vec<(MouseButton, bool)>> = Mutex::new(Vec::new());

/// Proof that the buttons are being heard.
pub struct Clicks(());

impl Clicks {
    /// Gives nothing unless the window is on X11.
    pub fn attach(window: &Window) -> Option<Self> {
        let RawDisplayHandle::Xlib(handle) = window.display_handle().ok()?.as_raw() else {
            return None;
        };
        let display = handle.display?.as_ptr();
        // SAFETY: minifb has loaded this library already, and keeps it and the display open while
        // the window lives. The types are those of Xlibint.h, and only this thread uses the display.
        unsafe {
            let xlib = Library::new("libX11.so.6").ok()?;
            let set = xlib.get::<SetConvert>("XESetWireToEvent").ok()?;
            for kind in [BUTTON_PRESS, BUTTON_RELEASE] {
                _ = USUAL.set(set(display, kind.into(), overhear)?);
            }
        }
        Some(Self(()))
    }

    /// Each button that has gone down or up since the last call, in order.
    pub fn take(&self) -> Vec<(MouseButton, bool)> {
        std::mem::take(&mut HEARD.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

unsafe extern "C" fn overhear(display: *mut c_void, event: *mut c_void, wire: *const u8) -> c_int {
    // SAFETY: an event on the wire has 32 bytes, of which these are its kind and its button.
    let [kind, number] = unsafe { wire.cast::<[u8; 2]>().read() };
    let buttons = (1..).zip([MouseButton::Left, MouseButton::Middle, MouseButton::Right]);
    let heard = buttons.filter(|&(its_number, _)| its_number == number);
    // The top bit marks an event that another program has sent.
    let down = kind & 0x7F == BUTTON_PRESS;
    HEARD.lock().unwrap_or_else(PoisonError::into_inner).extend(heard.map(|(_, it)| (it, down)));
    // SAFETY: the arguments are passed on just as Xlib gave them.
    USUAL.get().map_or(0, |usual| unsafe { usual(display, event, wire) })
}
