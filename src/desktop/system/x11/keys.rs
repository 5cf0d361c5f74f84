//! X11's key events as strokes, with the text that the input method makes of them.

use std::ffi::{c_int, c_void};
use std::ptr::null_mut;

use x11_dl::keysym::*;
use x11_dl::xlib::{self, Window, XIC, XKeyEvent};

use super::Connection;
use crate::machine::input::Key;
use crate::play::keyboard::Stroke;
use crate::play::keyboard::layout::{key_by_legend, scan_codes};

/// X11's key codes are Linux's, and this much more.
const FIRST_CODE: u32 = 8;

/// Composes dead keys. It lives as long as its connection, which frees it.
pub struct InputContext(XIC);

impl InputContext {
    pub fn open(connection: &Connection, window: Window) -> Option<Self> {
        let Connection { xlib, display, .. } = connection;
        // SAFETY: the display is open, each result is checked before use, and the list of
        // names and values has the types of `Xlib.h` and ends with null.
        unsafe {
            (xlib.XkbSetDetectableAutoRepeat)(*display, xlib::True, null_mut());
            let method = (xlib.XOpenIM)(*display, null_mut(), null_mut(), null_mut());
            let method = Some(method).filter(|it| !it.is_null())?;
            let style = (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as xlib::XID;
            #[rustfmt::skip]
            let context = (xlib.XCreateIC)(
                method,
                xlib::XNInputStyle_0.as_ptr(), style,
                xlib::XNClientWindow_0.as_ptr(), window,
                xlib::XNFocusWindow_0.as_ptr(), window,
                null_mut::<c_void>(),
            );
            let context = Some(context).filter(|it| !it.is_null())?;
            (xlib.XSetICFocus)(context);
            Some(Self(context))
        }
    }

    /// The key of a press, then what it types.
    pub fn strokes(&self, connection: &Connection, mut event: XKeyEvent) -> Vec<Stroke> {
        let (xlib, mut text) = (&connection.xlib, [0_u8; 64]);
        // SAFETY: the event came from this display, and Xlib is told the size of the buffer.
        let (plain, shifted, length) = unsafe {
            let (buffer, size) = (text.as_mut_ptr().cast(), text.len() as c_int);
            let length = (xlib.Xutf8LookupString)(self.0, &mut event, buffer, size, &mut 0, &mut 0);
            ((xlib.XLookupKeysym)(&mut event, 0), (xlib.XLookupKeysym)(&mut event, 1), length)
        };
        let key = keypad_key(shifted as u32).or_else(|| key_for(event.keycode, plain as u32));
        let text = text.get(..length as usize).and_then(|text| str::from_utf8(text).ok());
        let characters = text.unwrap_or_default().chars().filter_map(Stroke::of_character);
        key.map(|key| Stroke::Down(event.keycode, key)).into_iter().chain(characters).collect()
    }
}

/// A key of the keypad is the same whether or not Num Lock is on.
#[expect(non_upper_case_globals, reason = "these are X11's names")]
fn keypad_key(symbol: u32) -> Option<Key> {
    match symbol {
        XK_KP_0..=XK_KP_9 => Some(Key::ALL[Key::Keypad0 as usize + (symbol - XK_KP_0) as usize]),
        XK_KP_Decimal | XK_KP_Separator => Some(Key::KeypadDot),
        _ => None,
    }
}

#[expect(non_upper_case_globals, reason = "these are X11's names")]
fn key_for(code: u32, symbol: u32) -> Option<Key> {
    Some(match symbol {
        XK_F1..=XK_F12 => Key::ALL[Key::F1 as usize + (symbol - XK_F1) as usize],
        XK_Up => Key::Up,
        XK_Down => Key::Down,
        XK_Left => Key::Left,
        XK_Right => Key::Right,
        XK_space => Key::Space,
        XK_Return => Key::Enter,
        XK_KP_Enter => Key::KeypadEnter,
        XK_Tab => Key::Tab,
        XK_BackSpace => Key::Backspace,
        XK_Delete => Key::Delete,
        XK_Insert => Key::Insert,
        XK_Home => Key::Home,
        XK_End => Key::End,
        XK_Page_Up => Key::PageUp,
        XK_Page_Down => Key::PageDown,
        XK_Escape => Key::Escape,
        XK_Caps_Lock => Key::CapsLock,
        XK_Shift_L | XK_Shift_R => Key::Shift,
        XK_Control_L | XK_Control_R => Key::Control,
        XK_Alt_L | XK_Alt_R => Key::Alt,
        _ => {
            let position = scan_codes().find(|(its, _)| its + FIRST_CODE == code);
            // The symbols of ASCII are its codes.
            return key_by_legend(position.map(|(_, key)| key), char::from_u32(symbol));
        }
    })
}
