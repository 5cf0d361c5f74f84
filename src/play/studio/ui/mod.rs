//! The studio's screen of 640 by 400 pixels, and its widgets.

mod dialog;
mod field;
mod geometry;
pub mod icons;
mod list;
mod painter;
mod popup;
pub mod theme;

pub use dialog::{Dialog, Entry, Reply};
pub use field::Field;
pub use geometry::{Point, Rect};
pub use icons::Icon;
pub use list::{List, ListEvent, ROW_HEIGHT};
pub use painter::{GLYPH, Painter, text_width};
pub use popup::Popup;

pub const SCREEN: Rect = Rect::new(0, 0, 640, 400);
pub const MENU_BAR: Rect = Rect::new(0, 0, 640, 18);
pub const TOOLBAR: Rect = Rect::new(0, 18, 640, 22);
/// The part that an editor paints.
pub const BODY: Rect = Rect::new(0, 40, 640, 346);
pub const STATUS_LINE: Rect = Rect::new(0, 386, 640, 14);
