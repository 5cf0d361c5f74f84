//! The studio's colours, by their CPC numbers.

/// Behind the work itself.
pub const PAPER: u8 = 0;
/// Bars, side panels and dialogs.
pub const PANEL: u8 = 1;
/// Lines between panels.
pub const EDGE: u8 = 2;
/// Behind what is selected.
pub const SELECTION: u8 = 2;
/// The edge of a dialog, and of what the mouse is over.
pub const OUTLINE: u8 = 11;
pub const TEXT: u8 = 26;
/// Hints and shortcuts.
pub const QUIET: u8 = 14;
pub const DISABLED: u8 = 13;
/// The cursor, headings, and the tool in hand.
pub const ACCENT: u8 = 24;
pub const ERROR: u8 = 16;
pub const ERROR_PAPER: u8 = 3;
pub const WARNING: u8 = 15;
pub const SUCCESS: u8 = 22;
