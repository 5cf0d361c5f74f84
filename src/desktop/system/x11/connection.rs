//! A connection of our own to the X server, and safe forms of the requests that are made on it.

use std::ffi::{CStr, c_int, c_long, c_ulong};
use std::ptr::{null, null_mut};

use x11_dl::xlib::{self, Atom, Display, Window, Xlib};

use crate::desktop::monitor::Size;

/// What a window manager may add round a window.
const FRAME: Size = Size { width: 8, height: 40 };

/// `display` is open until this is dropped, and never leaves its thread. Every call below rests on
/// that, and on passing the types of `Xlib.h`.
pub struct Connection {
    pub(super) xlib: Xlib,
    pub(super) display: *mut Display,
    root: Window,
}

impl Connection {
    pub fn open() -> Option<Self> {
        let xlib = Xlib::open().ok()?;
        // SAFETY: this is the first use of Xlib, and the display is used only if it has opened.
        unsafe {
            (xlib.XInitThreads)();
            let display = Some((xlib.XOpenDisplay)(null())).filter(|it| !it.is_null())?;
            Some(Self { root: (xlib.XDefaultRootWindow)(display), xlib, display })
        }
    }

    /// What the first monitor leaves for the inside of a window.
    pub fn room(&self) -> Size {
        let Size { mut width, mut height } =
            self.first_monitor().unwrap_or(self.size_of(self.root));
        if let [_, _, free_width, free_height, ..] = self.property(self.root, c"_NET_WORKAREA")[..]
        {
            (width, height) = (width.min(free_width as usize), height.min(free_height as usize));
        }
        let frame = if self.has_manager() { FRAME } else { Size::default() };
        Size {
            width: width.saturating_sub(frame.width),
            height: height.saturating_sub(frame.height),
        }
    }

    fn first_monitor(&self) -> Option<Size> {
        let xinerama = x11_dl::xinerama::Xlib::open().ok()?;
        // SAFETY: the answer is null, or a list of at least one monitor that is ours to free.
        unsafe {
            let monitors = (xinerama.XineramaQueryScreens)(self.display, &mut 0);
            let size = monitors.as_ref().map(|it| size(it.width.into(), it.height.into()));
            (self.xlib.XFree)(monitors.cast());
            size
        }
    }

    pub(super) fn screen_size(&self) -> Size {
        self.size_of(self.root)
    }

    pub(super) fn size_of(&self, window: Window) -> Size {
        // SAFETY: the attributes are plain numbers and pointers, for which zero is valid.
        unsafe {
            let mut attributes: xlib::XWindowAttributes = std::mem::zeroed();
            (self.xlib.XGetWindowAttributes)(self.display, window, &mut attributes);
            size(attributes.width, attributes.height)
        }
    }

    pub(super) fn centre(&self, window: Window, Size { width, height }: Size) {
        let screen = self.screen_size();
        let [x, y] = [screen.width.saturating_sub(width), screen.height.saturating_sub(height)]
            .map(|spare| (spare / 2) as c_int);
        // SAFETY: the arguments are plain numbers.
        unsafe {
            (self.xlib.XMoveResizeWindow)(self.display, window, x, y, width as u32, height as u32);
            (self.xlib.XFlush)(self.display);
        }
    }

    pub(super) fn has_manager(&self) -> bool {
        !self.property(self.root, c"_NET_SUPPORTING_WM_CHECK").is_empty()
    }

    pub(super) fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the name is a C string.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    /// The start of a property that is a list of numbers; nothing, if there is no such.
    pub(super) fn property(&self, window: Window, name: &CStr) -> Vec<c_ulong> {
        let (mut format, mut count, mut data) = (0, 0, null_mut());
        // SAFETY: in format 32, Xlib gives `count` longs, which are ours to free.
        unsafe {
            #[rustfmt::skip]
            (self.xlib.XGetWindowProperty)(
                self.display, window, self.atom(name), 0, 64, xlib::False,
                xlib::AnyPropertyType as Atom, &mut 0, &mut format, &mut count, &mut 0, &mut data,
            );
            let count = if format == 32 && !data.is_null() { count as usize } else { 0 };
            let numbers =
                (0..count).map(|index| data.cast::<c_ulong>().add(index).read()).collect();
            (self.xlib.XFree)(data.cast());
            numbers
        }
    }

    pub(super) fn set_text(&self, window: Window, name: &CStr, text: &[u8]) {
        let (name, length) = (self.atom(name), text.len() as c_int);
        // SAFETY: in format 8, Xlib reads `length` bytes.
        unsafe {
            #[rustfmt::skip]
            (self.xlib.XChangeProperty)(
                self.display, window, name, xlib::XA_STRING, 8, xlib::PropModeReplace,
                text.as_ptr(), length,
            );
        }
    }

    pub(super) fn set_numbers(&self, window: Window, name: &CStr, numbers: &[c_ulong]) {
        let (name, length) = (self.atom(name), numbers.len() as c_int);
        // SAFETY: in format 32, Xlib reads `length` longs.
        unsafe {
            #[rustfmt::skip]
            (self.xlib.XChangeProperty)(
                self.display, window, name, xlib::XA_CARDINAL, 32, xlib::PropModeReplace,
                numbers.as_ptr().cast(), length,
            );
        }
    }

    /// Sends the window manager a message about a window.
    pub(super) fn ask_manager(&self, window: Window, name: &CStr, data: [c_long; 5]) {
        let mut event = xlib::XEvent::from(xlib::XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: self.display,
            window,
            message_type: self.atom(name),
            format: 32,
            data: data.into(),
        });
        let mask = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        // SAFETY: the event is whole.
        unsafe {
            (self.xlib.XSendEvent)(self.display, self.root, xlib::False, mask, &mut event);
            (self.xlib.XFlush)(self.display);
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}

fn size(width: c_int, height: c_int) -> Size {
    Size { width: width.max(0) as usize, height: height.max(0) as usize }
}
