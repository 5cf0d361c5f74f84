//! macOS. minifb names keys by their places, is wrong about the focus, and has a Quit item that
//! ends the process at once.
//!
//! Each message is sent on the main thread, with the types that AppKit declares, to an object
//! that the application or the open window keeps alive.

use std::ffi::{CStr, c_char};
use std::ptr::null_mut;

use minifb::Window;
use objc2::runtime::{AnyObject, Sel};
use objc2::{class, msg_send, sel};

use super::callbacks::{Callbacks, Details};
use super::{Opened, Signal, System, Unsupported, new_window};
use crate::desktop::monitor::Size;
use crate::machine::input::Key;
use crate::play::keyboard::Conventions;

type Object = *mut AnyObject;

/// A slow click of a wheel is a tenth of a line, up the page.
const WHEEL_CLICK: f32 = -0.2;

/// The menu bar, the title bar and the Dock, in points.
const BARS: usize = 130;

const KEY_DOWN_EVENT: usize = 10;
const MAY_FILL_THE_SCREEN: usize = 1 << 7;
const FULL_SCREEN_STYLE: usize = 1 << 14;

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    safe fn CGMainDisplayID() -> u32;
    safe fn CGDisplayPixelsWide(display: u32) -> usize;
    safe fn CGDisplayPixelsHigh(display: u32) -> usize;
}

pub fn open(scale: Option<usize>) -> minifb::Result<Opened> {
    let display = CGMainDisplayID();
    let height = CGDisplayPixelsHigh(display).saturating_sub(BARS);
    let mut window = new_window(Some(Size { width: CGDisplayPixelsWide(display), height }), scale)?;
    let handle: Object = window.get_window_handle().cast();
    // SAFETY: see the top of this file.
    unsafe {
        let () = msg_send![handle, setCollectionBehavior: MAY_FILL_THE_SCREEN];
    }
    make_quit_close(handle);
    let callbacks = Callbacks::attach(&mut window, ActiveLayout, WHEEL_CLICK);
    Ok(Opened { system: Box::new(MacOs { handle, callbacks }), window })
}

fn application() -> Object {
    // SAFETY: see the top of this file.
    unsafe { msg_send![class!(NSApplication), sharedApplication] }
}

/// Closing the window lets the session finish its files.
fn make_quit_close(window: Object) -> Option<()> {
    // SAFETY: see the top of this file.
    unsafe {
        let bar: Option<&AnyObject> = msg_send![application(), mainMenu];
        let first: Option<&AnyObject> = msg_send![bar?, itemAtIndex: 0_isize];
        let menu: Option<&AnyObject> = msg_send![first?, submenu];
        let count: isize = msg_send![menu?, numberOfItems];
        for index in 0..count {
            let item: &AnyObject = msg_send![menu?, itemAtIndex: index];
            let action: Option<Sel> = msg_send![item, action];
            if action == Some(sel!(terminate:)) {
                let () = msg_send![item, setTarget: window];
                let () = msg_send![item, setAction: sel!(performClose:)];
            }
        }
    }
    Some(())
}

struct ActiveLayout;

impl Details for ActiveLayout {
    fn legend(&self, _: Key) -> Option<char> {
        // SAFETY: see the top of this file. Only a key's event is asked for its characters.
        unsafe {
            let event: Option<&AnyObject> = msg_send![application(), currentEvent];
            let kind: usize = msg_send![event?, type];
            let event = event.filter(|_| kind == KEY_DOWN_EVENT)?;
            let text: Option<&AnyObject> = msg_send![event, charactersIgnoringModifiers];
            let text: *const c_char = msg_send![text?, UTF8String];
            CStr::from_ptr(text.as_ref()?).to_str().ok()?.chars().next()
        }
    }
}

struct MacOs {
    handle: Object,
    callbacks: Callbacks,
}

impl System for MacOs {
    fn conventions(&self) -> Conventions {
        Conventions { alt_types: true, ..Conventions::default() }
    }

    fn poll(&mut self, window: &mut Window, signals: &mut Vec<Signal>) {
        // SAFETY: see the top of this file.
        let has_focus = unsafe { msg_send![self.handle, isKeyWindow] };
        self.callbacks.poll(window, has_focus, signals);
    }

    fn is_full_screen(&self) -> bool {
        // SAFETY: see the top of this file.
        let style: usize = unsafe { msg_send![self.handle, styleMask] };
        style & FULL_SCREEN_STYLE != 0
    }

    fn set_full_screen(&mut self, on: bool) -> Result<(), Unsupported> {
        if on != self.is_full_screen() {
            // SAFETY: see the top of this file.
            let () = unsafe { msg_send![self.handle, toggleFullScreen: null_mut::<AnyObject>()] };
        }
        Ok(())
    }
}
