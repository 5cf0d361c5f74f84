//! The launcher: a list of cartridges and the BASIC prompt, with the marked one's picture and story.

use std::ops::Range;

use super::navigator::Action;
use super::paint::{COLUMNS, Painter, Rows, Spot, ink, plain_picture};
use super::preview::Preview;
use super::{Choice, Request};
use crate::cartridge::Cartridge;
use crate::machine::screen::Picture;
use crate::wording::{clip, wrap};

const LIST_COLUMNS: Range<usize> = 1..18;
const LIST_TOP: usize = 42;
const LIST_HEIGHT: usize = 100;
const IN_VIEW: usize = 10;

/// The pixel at the top left of the picture, which is 160 by 100.
const PICTURE: (usize, usize) = (151, 40);

/// The title, then the description.
const STORY: Rows = Rows { top: 149, pitch: 9 };
const STORY_LINES: usize = 3;

/// Pictures take 128 kB each, so a long list keeps only those near the mark.
const KEPT_PICTURES: usize = 16;

enum Entry {
    Game { cartridge: Cartridge, preview: Option<Preview> },
    Prompt,
    Settings,
}

pub struct Launcher {
    entries: Vec<Entry>,
    marked: usize,
    /// The entry on the top row.
    first: usize,
}

impl Default for Launcher {
    fn default() -> Self {
        Self { entries: vec![Entry::Prompt, Entry::Settings], marked: 0, first: 0 }
    }
}

impl Launcher {
    /// The mark stays on its title, if that is still there.
    pub fn fill(&mut self, cartridges: Vec<Cartridge>) {
        let used = self.entries.len() > Self::default().entries.len();
        let title = used.then(|| self.entries[self.marked].title().to_owned());
        let games =
            cartridges.into_iter().map(|cartridge| Entry::Game { cartridge, preview: None });
        self.entries = games.chain(Self::default().entries).collect();
        let same = self.entries.iter().position(|entry| Some(entry.title()) == title.as_deref());
        self.first = 0;
        self.mark(same.unwrap_or(0));
    }

    pub fn act(&mut self, action: Action) -> Choice {
        match action {
            Action::Accept | Action::Start => return self.open(),
            Action::Back => return Choice::OpenMenu,
            Action::Point(spot) => self.mark(self.entry_at(spot).unwrap_or(self.marked)),
            Action::Click(spot @ (column, y)) => {
                let on_picture =
                    column > LIST_COLUMNS.end && (PICTURE.1..PICTURE.1 + 100).contains(&y);
                if let Some(index) = self.entry_at(spot).or(on_picture.then_some(self.marked)) {
                    self.mark(index);
                    return self.open();
                }
            }
            _ => self.mark(action.moved(self.marked, self.entries.len())),
        }
        Choice::Stay
    }

    /// Works on the marked cartridge's picture.
    pub fn tick(&mut self) {
        if let Entry::Game { cartridge, preview } = &mut self.entries[self.marked] {
            preview.get_or_insert_with(|| Preview::start(cartridge)).tick();
        }
    }

    fn open(&self) -> Choice {
        match &self.entries[self.marked] {
            Entry::Game { cartridge, .. } => Choice::Ask(Request::Launch(cartridge.clone())),
            Entry::Prompt => Choice::Ask(Request::Prompt),
            Entry::Settings => Choice::OpenMenu,
        }
    }

    fn mark(&mut self, marked: usize) {
        self.marked = marked;
        self.first = self.first.clamp((marked + 1).saturating_sub(IN_VIEW), marked);
        for (index, entry) in self.entries.iter_mut().enumerate() {
            if let Entry::Game { preview, .. } = entry {
                let unfinished = matches!(preview, Some(Preview::Running { .. }));
                let reach = if unfinished { 0 } else { KEPT_PICTURES };
                preview.take_if(|_| index.abs_diff(marked) > reach);
            }
        }
    }

    /// A short list is spread out.
    fn rows(&self) -> Rows {
        Rows { top: LIST_TOP, pitch: LIST_HEIGHT / self.entries.len().clamp(7, IN_VIEW) }
    }

    fn in_view(&self) -> Range<usize> {
        self.first..self.entries.len().min(self.first + IN_VIEW)
    }

    fn entry_at(&self, (column, y): Spot) -> Option<usize> {
        self.in_view().nth(self.rows().index_at(y)?).filter(|_| LIST_COLUMNS.contains(&column))
    }

    pub fn paint(&self, painter: &mut Painter) {
        use ink::{BLACK, ORANGE, WHITE, YELLOW};
        painter.fill(0..320, 0..30, BLACK);
        painter.fill(0..320, 30..31, ink::BRIGHT_BLUE);
        painter.heading(
            (8, 8),
            "cpc16",
            2,
            [WHITE, WHITE, WHITE, YELLOW, YELLOW, YELLOW, ORANGE, ORANGE],
        );
        painter.text((12, 15), "fantasy console", ink::SKY);
        painter.stripes(252, 0..30, 12);

        self.paint_list(painter);
        let entry = &self.entries[self.marked];
        entry.paint_picture(painter);
        entry.paint_story(painter);

        painter.fill(0..320, 188..200, BLACK);
        painter.hints(190, &[("A/ENTER", "open"), ("B/ESC", "settings")]);
    }

    fn paint_list(&self, painter: &mut Painter) {
        const UP: u8 = 244;
        const DOWN: u8 = 245;
        for (row, index) in self.in_view().enumerate() {
            let (entry, y) = (&self.entries[index], self.rows().y(row));
            let mut colour =
                if matches!(entry, Entry::Game { .. }) { ink::WHITE } else { ink::CYAN };
            if index == self.marked {
                colour = ink::BLUE;
                painter.bar(LIST_COLUMNS, y, ink::YELLOW);
                painter.text((LIST_COLUMNS.start, y), ">", colour);
            }
            let title = clip(entry.title(), LIST_COLUMNS.len() - 1);
            painter.text((LIST_COLUMNS.start + 1, y), &title, colour);
        }
        if self.first > 0 {
            painter.glyph((72, LIST_TOP - 10), UP, 1, [ink::SKY; 8]);
        }
        if self.first + IN_VIEW < self.entries.len() {
            painter.glyph((72, LIST_TOP + LIST_HEIGHT - 1), DOWN, 1, [ink::SKY; 8]);
        }
    }
}

impl Entry {
    fn title(&self) -> &str {
        match self {
            Self::Game { cartridge, .. } => cartridge.title(),
            Self::Prompt => "BASIC prompt",
            Self::Settings => "Settings",
        }
    }

    fn paint_picture(&self, painter: &mut Painter) {
        let (x, y) = PICTURE;
        for (margin, colour) in [(2, ink::SKY), (1, ink::BLACK)] {
            painter.fill(x - margin..x + 160 + margin, y - margin..y + 100 + margin, colour);
        }
        match self {
            Self::Game { preview: Some(Preview::Ready(picture)), .. } => {
                painter.miniature(PICTURE, picture)
            }
            Self::Game { preview: Some(Preview::Broken), .. } => {
                painter.text((22, 86), "Has a mistake", ink::BRIGHT_RED)
            }
            Self::Game { .. } => {}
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

    fn paint_story(&self, painter: &mut Painter) {
        let (author, story) = match self {
            Self::Game { cartridge, .. } => {
                (&*cartridge.header().author, &*cartridge.header().description)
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

fn prompt_picture() -> Picture {
    let mut painter = Painter::new(Some(plain_picture(ink::BLUE)));
    let lines = ["Ready", "10 PRINT \"HELLO\"", "20 GOTO 10", "RUN"];
    for (y, line) in (16..).step_by(20).zip(lines) {
        painter.heading((16, y), line, 2, [ink::YELLOW; 8]);
    }
    painter.fill(64..80, 76..92, ink::YELLOW);
    painter.into_picture()
}
