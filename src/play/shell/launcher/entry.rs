//! One row of the launcher, with its picture and its story.

use super::PICTURE;
use crate::cartridge::Cartridge;
use crate::machine::screen::Picture;
use crate::play::shell::catalogue::CatalogueItem;
use crate::play::shell::paint::{COLUMNS, Painter, Rows, ink, plain_picture};
use crate::play::shell::preview::{Outcome, Preview};
use crate::wording::{clip, wrap};

/// The title, then the description.
const STORY: Rows = Rows { top: 149, pitch: 9 };
const STORY_LINES: usize = 3;

pub enum Entry {
    /// Never in view.
    Unread(CatalogueItem),
    Game {
        key: String,
        cartridge: Cartridge,
        preview: Option<Preview>,
    },
    New,
    Prompt,
    Settings,
}

impl Entry {
    pub fn title(&self) -> &str {
        match self {
            Self::Game { cartridge, .. } => cartridge.title(),
            Self::Unread(item) => &item.key,
            Self::New => "New cartridge",
            Self::Prompt => "BASIC prompt",
            Self::Settings => "Settings",
        }
    }

    pub fn paint_picture(&self, painter: &mut Painter) {
        let (x, y) = PICTURE;
        for (margin, colour) in [(2, ink::SKY), (1, ink::BLACK)] {
            painter.fill(x - margin..x + 160 + margin, y - margin..y + 100 + margin, colour);
        }
        match self {
            Self::Game { preview, .. } => match preview.as_ref().and_then(Preview::outcome) {
                Some(Outcome::Picture(picture)) => painter.miniature(PICTURE, picture),
                Some(Outcome::Broken) => painter.text((22, 86), "Has a mistake", ink::BRIGHT_RED),
                None => {}
            },
            Self::Unread(_) => {}
            Self::New => painter.miniature(PICTURE, &studio_picture()),
            Self::Prompt => painter.miniature(PICTURE, &prompt_picture()),
            Self::Settings => {
                use ink::{BRIGHT_BLUE, BRIGHT_RED, CYAN, GREEN, GREY, ORANGE, WHITE, YELLOW};
                let bars = [WHITE, YELLOW, ORANGE, BRIGHT_RED, GREEN, CYAN, BRIGHT_BLUE, GREY];
                for (left, colour) in (x..).step_by(20).zip(bars) {
                    painter.fill(left..left + 20, y..y + 100, colour);
                }
            }
        }
    }

    pub fn paint_story(&self, painter: &mut Painter) {
        let (author, story) = match self {
            Self::Game { cartridge, .. } => {
                (&*cartridge.header().author, &*cartridge.header().description)
            }
            Self::Unread(_) => ("", ""),
            Self::New => {
                ("", "Make a game of your own in the studio: draw, map, compose and code.")
            }
            Self::Prompt => ("", "Type in a program and run it, as on an Amstrad CPC."),
            Self::Settings => ("", "Volume, the look of the screen, keys and pad buttons."),
        };
        let width = COLUMNS - 2;
        let title = clip(self.title(), width);
        let used = title.chars().count() + 1;
        painter.text((1, STORY.top), &title, ink::YELLOW);
        if !author.is_empty() && used + 8 <= width {
            let credit = clip(&format!("by {author}"), width - used);
            painter.text((1 + used, STORY.top), &credit, ink::SKY);
        }
        let mut lines = wrap(story, width);
        if lines.len() > STORY_LINES {
            let rest = lines.split_off(STORY_LINES - 1).join(" ");
            lines.push(clip(&rest, width));
        }
        for (row, line) in (1..).zip(&lines) {
            painter.text((1, STORY.y(row)), line, ink::WHITE);
        }
    }
}

fn studio_picture() -> Picture {
    /// A rocket, in the font.
    const SPRITE: u8 = 239;
    let mut painter = Painter::new(Some(plain_picture(ink::BLACK)));
    painter.fill(0..320, 0..28, ink::BLUE);
    painter.heading((16, 6), "Draw Compose Code", 2, [ink::YELLOW; 8]);
    use ink::{BRIGHT_RED, CYAN, ORANGE, WHITE};
    painter.glyph(
        (16, 50),
        SPRITE,
        16,
        [BRIGHT_RED, WHITE, CYAN, WHITE, WHITE, BRIGHT_RED, BRIGHT_RED, ORANGE],
    );
    let lines = [
        ("DO", ink::YELLOW),
        (" CLS", CYAN),
        (" SPRITE", CYAN),
        (" FRAME", CYAN),
        ("LOOP", ink::YELLOW),
    ];
    for (y, (line, colour)) in (56..).step_by(24).zip(lines) {
        painter.heading((176, y), line, 2, [colour; 8]);
    }
    painter.into_picture()
}

fn prompt_picture() -> Picture {
    let mut painter = Painter::new(Some(plain_picture(ink::BLUE)));
    let lines = ["Ready", "10 PRINT \"HELLO\"", "20 GOTO 10", "RUN"];
    for (y, line) in (16..).step_by(20).zip(lines) {
        painter.heading((16, y), line, 2, [ink::YELLOW; 8]);
    }
    painter.fill(64..80, 76..92, ink::YELLOW);
    painter.into_picture()
}
