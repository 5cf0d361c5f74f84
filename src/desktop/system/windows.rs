//! Windows. minifb names keys by their places, and never reports Alt.

use std::ptr::null_mut;

use minifb::{Key as Native, Window};
use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTOPRIMARY, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyState, MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW, VK_MENU,
};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::callbacks::{Callbacks, Details};
use super::{Opened, Signal, System, Unsupported, new_window};
use crate::desktop::icon;
use crate::desktop::monitor::Size;
use crate::machine::input::Key;
use crate::play::keyboard::layout::scan_codes;
use crate::play::keyboard::{Code, Conventions, Stroke};

/// minifb gives a tenth of `WHEEL_DELTA`, up the page.
const WHEEL_CLICK: f32 = -12.0;

pub fn open(scale: Option<usize>) -> minifb::Result<Opened> {
    // SAFETY: these take only plain numbers.
    let [width, height] = unsafe {
        // Otherwise Windows stretches the window, and blurs its pixels.
        SetProcessDPIAware();
        [SM_CXFULLSCREEN, SM_CYFULLSCREEN].map(|metric| GetSystemMetrics(metric) as usize)
    };
    let mut window = new_window(Some(Size { width, height }), scale)?;
    let handle = window.get_window_handle();
    for (kind, side) in [(ICON_SMALL, 32), (ICON_BIG, 64)] {
        let pixels: Vec<u32> = icon::pixels(side).collect();
        let (mask, side) = (vec![0_u8; side * side / 8], side as i32);
        // SAFETY: the window is open, and both bitmaps have the size that is given.
        unsafe {
            let icon =
                CreateIcon(null_mut(), side, side, 1, 32, mask.as_ptr(), pixels.as_ptr().cast());
            SendMessageW(handle, WM_SETICON, kind as usize, icon as isize);
        }
    }
    let callbacks = Callbacks::attach(&mut window, ActiveLayout, WHEEL_CLICK);
    Ok(Opened { system: Box::new(Windows { handle, callbacks, windowed: None }), window })
}

/// An exported game opens no console, but speaks in the one that it was started from, if any.
pub fn borrow_console() {
    // SAFETY: this takes only a plain number.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

struct ActiveLayout;

impl Details for ActiveLayout {
    /// The virtual key of a letter is a Latin letter, in every layout.
    fn legend(&self, position: Key) -> Option<char> {
        let (code, _) = scan_codes().find(|&(_, key)| key == position)?;
        // SAFETY: this takes only plain numbers.
        let map = |from, how| unsafe { MapVirtualKeyW(from, how) };
        char::from_u32(map(map(code, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR))
    }

    fn modifier(&self) -> Option<Stroke> {
        let code = Native::LeftAlt as Code;
        // SAFETY: this takes only a plain number.
        let is_down = unsafe { GetKeyState(VK_MENU.into()) } < 0;
        Some(if is_down { Stroke::Down(code, Key::Alt) } else { Stroke::Up(code) })
    }
}

struct Windows {
    handle: HWND,
    callbacks: Callbacks,
    /// In full screen: the style and the place to return to.
    windowed: Option<(i32, WINDOWPLACEMENT)>,
}

impl System for Windows {
    fn conventions(&self) -> Conventions {
        Conventions { control_and_alt_type: true, ..Conventions::default() }
    }

    fn poll(&mut self, window: &mut Window, signals: &mut Vec<Signal>) {
        let has_focus = window.is_active();
        self.callbacks.poll(window, has_focus, signals);
        signals.extend(ActiveLayout.modifier().filter(|_| has_focus).map(Signal::Key));
    }

    fn is_full_screen(&self) -> bool {
        self.windowed.is_some()
    }

    fn set_full_screen(&mut self, on: bool) -> Result<(), Unsupported> {
        let handle = self.handle;
        // SAFETY: the window is open, and each structure is told its own size.
        unsafe {
            if on && self.windowed.is_none() {
                let length = size_of::<WINDOWPLACEMENT>() as u32;
                let mut placement = WINDOWPLACEMENT { length, ..Default::default() };
                let mut monitor =
                    MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
                GetWindowPlacement(handle, &mut placement);
                GetMonitorInfoW(MonitorFromWindow(handle, MONITOR_DEFAULTTOPRIMARY), &mut monitor);
                let style = GetWindowLongW(handle, GWL_STYLE);
                SetWindowLongW(handle, GWL_STYLE, style & !(WS_OVERLAPPEDWINDOW as i32));
                let RECT { left, top, right, bottom } = monitor.rcMonitor;
                SetWindowPos(
                    handle,
                    HWND_TOP,
                    left,
                    top,
                    right - left,
                    bottom - top,
                    SWP_FRAMECHANGED,
                );
                self.windowed = Some((style, placement));
            } else if let Some((style, placement)) = self.windowed.take_if(|_| !on) {
                SetWindowLongW(handle, GWL_STYLE, style);
                SetWindowPlacement(handle, &placement);
                let only_frame = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
                SetWindowPos(handle, HWND_TOP, 0, 0, 0, 0, only_frame);
            }
        }
        Ok(())
    }
}
