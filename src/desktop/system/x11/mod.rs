//! X11. minifb draws, and the input is read here: minifb would lose a click that is shorter than
//! a frame, and every key that has no Latin legend.

mod connection;
mod keys;

use std::ffi::{c_long, c_ulong};

pub use connection::Connection;
use keys::InputContext;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, XButtonEvent, XEvent};

use super::{APPLICATION, Signal, System, Unsupported};
use crate::desktop::icon;
use crate::desktop::monitor::Size;
use crate::desktop::mouse::MouseChange;
use crate::machine::input::MouseButton;
use crate::play::keyboard::{Conventions, Stroke};

const EVENTS: c_long = xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::PointerMotionMask
    | xlib::FocusChangeMask
    | xlib::PropertyChangeMask;

pub struct X11 {
    connection: Connection,
    window: xlib::Window,
    context: InputContext,
    is_full_screen: bool,
    /// The size to return to, where there is no window manager to remember it.
    windowed: Size,
}

impl X11 {
    pub fn attach(connection: Connection, minifb: &minifb::Window) -> Option<Self> {
        let RawDisplayHandle::Xlib(theirs) = minifb.display_handle().ok()?.as_raw() else {
            return None;
        };
        let theirs = theirs.display?.as_ptr().cast();
        let window = minifb.get_window_handle() as xlib::Window;
        let Connection { xlib, display, .. } = &connection;
        // SAFETY: both displays are open. Only one may ask for a window's buttons, so minifb's
        // request is withdrawn, and known to be, before ours is made.
        unsafe {
            (xlib.XSelectInput)(theirs, window, xlib::StructureNotifyMask);
            (xlib.XSync)(theirs, xlib::False);
            (xlib.XSelectInput)(*display, window, EVENTS);
        }
        let class = format!("{APPLICATION}\0{APPLICATION}\0");
        connection.set_text(window, c"WM_CLASS", class.as_bytes());
        let icons = [16, 32, 64, 128].into_iter().flat_map(|side| {
            [side as u32; 2].into_iter().chain(icon::pixels(side)).map(c_ulong::from)
        });
        connection.set_numbers(window, c"_NET_WM_ICON", &icons.collect::<Vec<_>>());
        connection.set_numbers(window, c"_NET_WM_PID", &[std::process::id().into()]);
        let context = InputContext::open(&connection, window)?;
        let windowed = connection.size_of(window);
        Some(Self { connection, window, context, is_full_screen: false, windowed })
    }

    /// The next event that the input method does not keep for itself.
    fn next_event(&self) -> Option<XEvent> {
        let Connection { xlib, display, .. } = &self.connection;
        // SAFETY: the display is open, and an event is plain data that Xlib fills in.
        unsafe {
            let mut event: XEvent = std::mem::zeroed();
            while (xlib.XPending)(*display) > 0 {
                (xlib.XNextEvent)(*display, &mut event);
                if event.get_type() == xlib::MappingNotify {
                    (xlib.XRefreshKeyboardMapping)(&mut event.mapping);
                } else if (xlib.XFilterEvent)(&mut event, 0) == xlib::False {
                    return Some(event);
                }
            }
        }
        None
    }

    fn full_screen_atom(&self) -> xlib::Atom {
        self.connection.atom(c"_NET_WM_STATE_FULLSCREEN")
    }
}

impl System for X11 {
    fn conventions(&self) -> Conventions {
        Conventions::default()
    }

    fn poll(&mut self, window: &mut minifb::Window, signals: &mut Vec<Signal>) {
        while let Some(event) = self.next_event() {
            match event.get_type() {
                xlib::KeyPress => {
                    let strokes = self.context.strokes(&self.connection, event.into());
                    signals.extend(strokes.into_iter().map(Signal::Key));
                }
                xlib::KeyRelease => {
                    signals.push(Signal::Key(Stroke::Up(xlib::XKeyEvent::from(event).keycode)));
                }
                xlib::ButtonPress | xlib::ButtonRelease => click(event.into(), signals),
                xlib::MotionNotify => {
                    let xlib::XMotionEvent { x, y, .. } = event.into();
                    signals.push(Signal::Mouse(MouseChange::Point(x as f32, y as f32)));
                }
                xlib::FocusOut => signals.push(Signal::FocusLost),
                xlib::PropertyNotify if window.is_open() && self.connection.has_manager() => {
                    let state = self.connection.property(self.window, c"_NET_WM_STATE");
                    self.is_full_screen = state.contains(&self.full_screen_atom());
                }
                _ => {}
            }
        }
    }

    fn needs_watching(&self) -> bool {
        false
    }

    fn is_full_screen(&self) -> bool {
        self.is_full_screen
    }

    fn set_full_screen(&mut self, on: bool) -> Result<(), Unsupported> {
        const FROM_AN_APPLICATION: c_long = 1;
        let connection = &self.connection;
        if connection.has_manager() {
            let request = [on.into(), self.full_screen_atom() as c_long, 0, FROM_AN_APPLICATION, 0];
            connection.ask_manager(self.window, c"_NET_WM_STATE", request);
        } else if on != self.is_full_screen {
            if on {
                self.windowed = connection.size_of(self.window);
            }
            connection
                .centre(self.window, if on { connection.screen_size() } else { self.windowed });
            self.is_full_screen = on;
        }
        Ok(())
    }
}

fn click(event: XButtonEvent, signals: &mut Vec<Signal>) {
    let down = event.type_ == xlib::ButtonPress;
    let change = if down { MouseChange::Press } else { MouseChange::Release };
    let signal = match event.button {
        xlib::Button1 => change(MouseButton::Left),
        xlib::Button2 => change(MouseButton::Middle),
        xlib::Button3 => change(MouseButton::Right),
        xlib::Button4 if down => MouseChange::Wheel(-1),
        xlib::Button5 if down => MouseChange::Wheel(1),
        _ => return,
    };
    signals.extend([MouseChange::Point(event.x as f32, event.y as f32), signal].map(Signal::Mouse));
}
