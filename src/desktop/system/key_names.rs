//! minifb's names for keys.

use minifb::Key as Native;

use crate::machine::input::Key;

/// The key that minifb names. On macOS, Command does what Control does elsewhere.
pub fn key_for(native: Native) -> Option<Key> {
    macro_rules! keys {
        ($($same:ident)* ; $($theirs:ident => $ours:ident),*) => {
            match native {
                $(Native::$same => Some(Key::$same),)*
                $(Native::$theirs => Some(Key::$ours),)*
                Native::LeftSuper | Native::RightSuper if cfg!(target_os = "macos") => {
                    Some(Key::Control)
                }
                _ => None,
            }
        };
    }
    keys! {
        A B C D E F G H I J K L M N O P Q R S T U V W X Y Z F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
        Up Down Left Right Space Enter Tab Backspace Delete Insert Home End PageUp PageDown Escape
        CapsLock Minus LeftBracket RightBracket Backslash Semicolon Apostrophe Backquote Comma
        Period Slash;
        Equal => Equals, LeftShift => Shift, RightShift => Shift, LeftCtrl => Control,
        RightCtrl => Control, LeftAlt => Alt, RightAlt => Alt, Key0 => Digit0, Key1 => Digit1,
        Key2 => Digit2, Key3 => Digit3, Key4 => Digit4, Key5 => Digit5, Key6 => Digit6,
        Key7 => Digit7, Key8 => Digit8, Key9 => Digit9, NumPad0 => Keypad0, NumPad1 => Keypad1,
        NumPad2 => Keypad2, NumPad3 => Keypad3, NumPad4 => Keypad4, NumPad5 => Keypad5,
        NumPad6 => Keypad6, NumPad7 => Keypad7, NumPad8 => Keypad8, NumPad9 => Keypad9,
        NumPadDot => KeypadDot, NumPadEnter => KeypadEnter
    }
}
