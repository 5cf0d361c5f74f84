//! The keys of the player's keyboard: their names, their places on a CPC and what they type.

/// The CPC's codes for keys that type no glyph, as `INKEY$` gives them.
pub mod code {
    pub const TAB: u8 = 9;
    pub const ENTER: u8 = 13;
    /// Deletes at the cursor.
    pub const CLR: u8 = 16;
    /// Deletes before the cursor.
    pub const DEL: u8 = 127;
    pub const COPY: u8 = 224;
    pub const UP: u8 = 240;
    pub const DOWN: u8 = 241;
    pub const LEFT: u8 = 242;
    pub const RIGHT: u8 = 243;
    pub const CONTROL_UP: u8 = 248;
    pub const CONTROL_DOWN: u8 = 249;
    pub const CONTROL_LEFT: u8 = 250;
    pub const CONTROL_RIGHT: u8 = 251;
}

/// What a key types before the program has redefined it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legend {
    Blank,
    /// A character, without and with Shift. The player's keyboard layout may give another.
    Text(u8, u8),
    /// The same code whatever else is held.
    Code(u8),
    /// This code, 4 more with Shift and 8 more with Control.
    Arrow(u8),
    /// The string that `KEY` gives this number.
    Function(u8),
}

use Legend::{Arrow, Blank, Code, Function, Text};

macro_rules! keys {
    ($($key:ident $name:literal $number:literal $legend:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Key { $($key),* }

        impl Key {
            pub const ALL: &[Key] = &[$(Key::$key),*];

            /// Its name in programs, input scripts and the settings.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$key => $name),* }
            }

            /// Its number for `INKEY`, if a CPC has such a key.
            pub fn number(self) -> Option<u8> {
                u8::try_from(match self { $(Self::$key => $number),* }).ok()
            }

            pub const fn legend(self) -> Legend {
                match self { $(Self::$key => $legend),* }
            }
        }
    };
}

keys! {
    A "a" 69 Text(b'a', b'A'); B "b" 54 Text(b'b', b'B'); C "c" 62 Text(b'c', b'C');
    D "d" 61 Text(b'd', b'D'); E "e" 58 Text(b'e', b'E'); F "f" 53 Text(b'f', b'F');
    G "g" 52 Text(b'g', b'G'); H "h" 44 Text(b'h', b'H'); I "i" 35 Text(b'i', b'I');
    J "j" 45 Text(b'j', b'J'); K "k" 37 Text(b'k', b'K'); L "l" 36 Text(b'l', b'L');
    M "m" 38 Text(b'm', b'M'); N "n" 46 Text(b'n', b'N'); O "o" 34 Text(b'o', b'O');
    P "p" 27 Text(b'p', b'P'); Q "q" 67 Text(b'q', b'Q'); R "r" 50 Text(b'r', b'R');
    S "s" 60 Text(b's', b'S'); T "t" 51 Text(b't', b'T'); U "u" 42 Text(b'u', b'U');
    V "v" 55 Text(b'v', b'V'); W "w" 59 Text(b'w', b'W'); X "x" 63 Text(b'x', b'X');
    Y "y" 43 Text(b'y', b'Y'); Z "z" 71 Text(b'z', b'Z');

    Digit0 "0" 32 Text(b'0', b')'); Digit1 "1" 64 Text(b'1', b'!'); Digit2 "2" 65 Text(b'2', b'@');
    Digit3 "3" 57 Text(b'3', b'#'); Digit4 "4" 56 Text(b'4', b'$'); Digit5 "5" 49 Text(b'5', b'%');
    Digit6 "6" 48 Text(b'6', b'^'); Digit7 "7" 41 Text(b'7', b'&'); Digit8 "8" 40 Text(b'8', b'*');
    Digit9 "9" 33 Text(b'9', b'(');

    Space "space" 47 Text(b' ', b' ');
    Minus "minus" 25 Text(b'-', b'_');
    Equals "equals" 24 Text(b'=', b'+');
    LeftBracket "leftbracket" 17 Text(b'[', b'{');
    RightBracket "rightbracket" 19 Text(b']', b'}');
    Backslash "backslash" 22 Text(b'\\', b'|');
    Semicolon "semicolon" 28 Text(b';', b':');
    Apostrophe "apostrophe" 29 Text(b'\'', b'"');
    Backquote "backquote" 26 Text(b'`', b'~');
    Comma "comma" 39 Text(b',', b'<');
    Period "period" 31 Text(b'.', b'>');
    Slash "slash" 30 Text(b'/', b'?');

    Up "up" 0 Arrow(code::UP);
    Down "down" 2 Arrow(code::DOWN);
    Left "left" 8 Arrow(code::LEFT);
    Right "right" 1 Arrow(code::RIGHT);
    Enter "enter" 18 Code(code::ENTER);
    Tab "tab" 68 Code(code::TAB);
    Backspace "backspace" 79 Code(code::DEL);
    Delete "delete" 16 Code(code::CLR);
    Insert "insert" 9 Code(code::COPY);
    Home "home" -1 Code(code::CONTROL_LEFT);
    End "end" -1 Code(code::CONTROL_RIGHT);
    PageUp "pageup" -1 Code(code::CONTROL_UP);
    PageDown "pagedown" -1 Code(code::CONTROL_DOWN);
    Escape "escape" 66 Blank;
    Shift "shift" 21 Blank;
    Control "control" 23 Blank;
    Alt "alt" -1 Blank;
    CapsLock "capslock" 70 Blank;

    F1 "f1" 13 Function(1); F2 "f2" 14 Function(2); F3 "f3" 5 Function(3);
    F4 "f4" 20 Function(4); F5 "f5" 12 Function(5); F6 "f6" 4 Function(6);
    F7 "f7" 10 Function(7); F8 "f8" 11 Function(8); F9 "f9" 3 Function(9);
    F10 "f10" -1 Blank; F11 "f11" -1 Blank; F12 "f12" -1 Blank;

    Keypad0 "keypad0" 15 Function(0); Keypad1 "keypad1" 13 Function(1);
    Keypad2 "keypad2" 14 Function(2); Keypad3 "keypad3" 5 Function(3);
    Keypad4 "keypad4" 20 Function(4); Keypad5 "keypad5" 12 Function(5);
    Keypad6 "keypad6" 4 Function(6); Keypad7 "keypad7" 10 Function(7);
    Keypad8 "keypad8" 11 Function(8); Keypad9 "keypad9" 3 Function(9);
    KeypadDot "keypaddot" 7 Function(10); KeypadEnter "keypadenter" 6 Function(11);
}

/// Other names that people reach for.
const ALIASES: &[(&str, Key)] = &[
    ("return", Key::Enter),
    ("esc", Key::Escape),
    ("ctrl", Key::Control),
    ("del", Key::Backspace),
    ("clr", Key::Delete),
    ("copy", Key::Insert),
    ("caps", Key::CapsLock),
    ("f0", Key::Keypad0),
];

impl Key {
    /// The key with this name, or with this one character on it, in any case.
    pub fn named(name: &str) -> Option<Self> {
        if let [character] = name.as_bytes() {
            return Self::typing(*character).map(|(key, _)| key);
        }
        let names = Self::ALL.iter().map(|&key| (key.name(), key)).chain(ALIASES.iter().copied());
        names.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, key)| key)
    }

    /// The key that types this character on a US keyboard, and whether it needs Shift.
    pub fn typing(character: u8) -> Option<(Self, bool)> {
        Self::ALL.iter().find_map(|&key| match key.legend() {
            Text(plain, _) | Code(plain) if plain == character => Some((key, false)),
            Text(_, shifted) if shifted == character => Some((key, true)),
            _ => None,
        })
    }

    /// The character that it types on a US keyboard.
    pub fn character(self, shift: bool) -> Option<u8> {
        match self.legend() {
            Text(plain, shifted) => Some(if shift { shifted } else { plain }),
            _ => None,
        }
    }
}
