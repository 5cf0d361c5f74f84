//! The pause menu. Over the launcher, where there is no game, it has only the settings.

mod help;
mod items;

use std::ops::Range;

use super::navigator::Action;
use super::paint::{Painter, Rows, Spot, ink};
use super::{Choice, GameAction, Request};
use crate::machine::input::{Button, Control, Key};
use crate::machine::screen::{Area, ROWS};
use crate::play::Game;
use crate::play::settings::Settings;
use crate::wording::clip;
use items::{Item, Page};

const COLUMNS: Range<usize> = 4..36;

/// The rows of the panel above and below its list.
const HEAD: usize = 4;
const FOOT: usize = 2;

/// A column for each step of the volume.
const VOLUME_BAR: Range<usize> = 19..29;

/// Whoever has no way to answer "press a key" gets the menu back after this long.
const CAPTURE_FRAMES: u32 = 300;

const VOLUME_STEP: u8 = 10;

#[derive(Default)]
pub struct Menu {
    page: Page,
    marked: usize,
    /// The button that is waiting to be remapped, and the frames that it has left.
    capturing: Option<(Button, u32)>,
}

impl Menu {
    pub fn tick(&mut self) {
        self.capturing =
            self.capturing.and_then(|(button, left)| Some((button, left.checked_sub(1)?)));
    }

    /// Takes a press, as the device gave it, if a button is waiting for one.
    pub fn capture(&mut self, control: Control, settings: &mut Settings) -> Option<Choice> {
        let (button, _) = self.capturing.take()?;
        match (self.page, control) {
            (_, Control::Key(Key::Escape) | Control::Pad(_, Button::Start)) => {}
            (Page::Keys, Control::Key(key)) => {
                if let Err(reason) = settings.set_key(button, Some(key)) {
                    return Some(Choice::Ask(Request::Notify(format!("Sorry, {reason}"))));
                }
            }
            (Page::Pad, Control::Pad(_, source)) => settings.set_source(button, source),
            _ => {}
        }
        Some(Choice::Changed)
    }

    pub fn act(&mut self, action: Action, settings: &mut Settings, game: Option<&Game>) -> Choice {
        let items = self.page.items(game);
        self.marked = self.marked.min(items.len() - 1);
        match action {
            _ if self.capturing.is_some() => {}
            Action::Start => return Choice::CloseMenu,
            Action::Back => return self.back(game),
            Action::Accept | Action::Click(_) if self.page == Page::Help => return self.back(game),
            Action::Accept => return self.accept(items[self.marked], settings, game),
            Action::Adjust(by) => match items[self.marked] {
                Item::Volume => {
                    let volume = isize::from(settings.volume) + by * isize::from(VOLUME_STEP);
                    settings.volume = volume.clamp(0, 100) as u8;
                }
                item if item.is_switch() => return self.accept(item, settings, game),
                _ => {}
            },
            Action::Point(spot) => self.marked = item_at(spot, items.len()).unwrap_or(self.marked),
            Action::Click(spot) => {
                let Some(index) = item_at(spot, items.len()) else { return Choice::Stay };
                self.marked = index;
                match (items[index], spot.0.checked_sub(VOLUME_BAR.start - 1)) {
                    (Item::Volume, Some(notches)) => {
                        settings.volume = (notches as u8 * VOLUME_STEP).min(100)
                    }
                    (item, _) => return self.accept(item, settings, game),
                }
            }
            Action::Step(_) | Action::Scroll(_) => {
                self.marked = action.moved(self.marked, items.len())
            }
        }
        Choice::Stay
    }

    fn accept(&mut self, item: Item, settings: &mut Settings, game: Option<&Game>) -> Choice {
        match item {
            Item::Back => return self.back(game),
            Item::Restart => return Choice::CloseAndAsk(GameAction::Restart.into()),
            Item::Mark => return Choice::CloseAndAsk(GameAction::Mark.into()),
            Item::GoToMark if game.is_some_and(Game::has_mark) => {
                return Choice::CloseAndAsk(GameAction::GoToMark.into());
            }
            Item::GoToMark => {
                return Choice::Ask(Request::Notify("No moment is marked yet".into()));
            }
            Item::Turbo => {
                return Choice::Ask(GameAction::SetTurbo(!game.is_some_and(Game::turbo)).into());
            }
            Item::ChangeDisc => return game.map_or(Choice::Stay, change_disc),
            Item::TurnDiscOver => {
                let side = game.and_then(|game| game.discs().other_side());
                return side
                    .map_or(Choice::Stay, |it| Choice::CloseAndAsk(GameAction::Insert(it).into()));
            }
            Item::Leave => return Choice::CloseAndAsk(GameAction::Leave.into()),
            Item::Quit => return Choice::CloseAndAsk(Request::Quit),
            Item::Open(page) => (self.page, self.marked) = (page, 0),
            Item::Volume if settings.volume == 100 => settings.volume = 0,
            Item::Volume => settings.volume = (settings.volume + VOLUME_STEP).min(100),
            Item::Scanlines => settings.scanlines ^= true,
            Item::GreenScreen => settings.green_screen ^= true,
            Item::KeysAsJoystick => settings.keys_as_joystick ^= true,
            Item::KeyFor(button) | Item::SourceOf(button) => {
                self.capturing = Some((button, CAPTURE_FRAMES))
            }
            Item::ResetKeys => settings.reset_keys(),
            Item::ResetPad => settings.reset_pad(),
        }
        Choice::Changed
    }

    fn back(&mut self, game: Option<&Game>) -> Choice {
        let left = std::mem::take(&mut self.page);
        let Some(index) = self.page.items(game).iter().position(|&item| item == Item::Open(left))
        else {
            return Choice::CloseMenu;
        };
        self.marked = index;
        Choice::Changed
    }

    pub fn paint(&self, painter: &mut Painter, settings: &Settings, game: Option<&Game>) {
        painter.dim();
        if self.page == Page::Help {
            return help::paint(painter, settings, game);
        }
        let items = self.page.items(game);
        let subtitle =
            game.filter(|_| self.page == Page::Main).map_or("", |game| game.cartridge.title());
        let frame = Frame::new(COLUMNS, items.len());
        frame.paint(painter, self.page.title(game), subtitle);
        for (index, item) in items.into_iter().enumerate() {
            self.paint_item(
                painter,
                frame.rows.y(index),
                item,
                index == self.marked,
                settings,
                game,
            );
        }
        let footer = frame.footer();
        match (self.capturing, self.page) {
            (None, _) => painter.hints(footer, &[("A/ENTER", "choose"), ("B/ESC", "back")]),
            (Some(_), Page::Keys) => painter.centred(footer, "Press a key, or Esc", ink::YELLOW),
            (Some(_), _) => painter.centred(footer, "Press a button, or Start", ink::YELLOW),
        }
    }

    fn paint_item(
        &self,
        painter: &mut Painter,
        y: usize,
        item: Item,
        marked: bool,
        settings: &Settings,
        game: Option<&Game>,
    ) {
        let (label_ink, value_ink) = match (marked, item) {
            (true, _) => (ink::BLUE, ink::BLUE),
            (_, Item::GoToMark) if !game.is_some_and(Game::has_mark) => (ink::GREY, ink::GREY),
            _ => (ink::WHITE, ink::CYAN),
        };
        if marked {
            painter.bar(COLUMNS.start + 1..COLUMNS.end - 1, y, ink::YELLOW);
            painter.text((COLUMNS.start + 1, y), ">", label_ink);
        }
        painter.text((COLUMNS.start + 2, y), &item.label(self.page, game), label_ink);
        let value = if marked && self.capturing.is_some() {
            "?".into()
        } else {
            item.value(settings, game)
        };
        painter.text((COLUMNS.end - 2 - value.len(), y), &value, value_ink);
        if item == Item::Volume {
            for (notch, column) in (0..).zip(VOLUME_BAR) {
                let height = if notch * VOLUME_STEP < settings.volume { 6 } else { 1 };
                painter.fill(column * 8 + 1..column * 8 + 7, y + 7 - height..y + 7, value_ink);
            }
        }
    }
}

/// With more than two discs the next may not be the one, so the menu stays open.
fn change_disc(game: &Game) -> Choice {
    let request = GameAction::Insert(game.discs().next()).into();
    if game.discs().count() > 2 { Choice::Ask(request) } else { Choice::CloseAndAsk(request) }
}

fn item_at((column, y): Spot, count: usize) -> Option<usize> {
    let index = Frame::new(COLUMNS, count).rows.index_at(y)?;
    (index < count && COLUMNS.contains(&column)).then_some(index)
}

/// A titled panel with room for some rows of text.
struct Frame {
    area: Area,
    rows: Rows,
}

impl Frame {
    fn new(columns: Range<usize>, count: usize) -> Self {
        let pitch = ((ROWS - 2 - HEAD - FOOT) * 8 / count).clamp(8, 10);
        let height = HEAD + (count * pitch).div_ceil(8) + FOOT;
        let area = Area {
            left: columns.start,
            top: (ROWS - height).div_ceil(2),
            width: columns.len(),
            height,
        };
        Self { area, rows: Rows { top: (area.top + HEAD) * 8, pitch } }
    }

    fn footer(&self) -> usize {
        (self.area.top + self.area.height) * 8 - 12
    }

    fn paint(&self, painter: &mut Painter, title: &str, subtitle: &str) {
        let Area { left, top, width, .. } = self.area;
        painter.panel(self.area, ink::BLUE, ink::SKY);
        let (across, head) = (left * 8 - 1..(left + width) * 8 + 1, top * 8 - 1..top * 8 + 24);
        painter.fill(across.clone(), head.clone(), ink::BLACK);
        painter.stripes(across.end - 42, head, 6);
        painter.text((left + 2, top * 8 + 8), title, ink::YELLOW);
        let subtitle = clip(subtitle, width - 9 - title.len());
        painter.text((left + 3 + title.len(), top * 8 + 8), &subtitle, ink::SKY);
    }
}
