//! The pause menu. Over the launcher, where there is no game, it has only the settings.

mod frame;
mod help;
mod items;
mod pads;

use std::ops::Range;

use super::navigator::Action;
use super::paint::{Painter, Spot, ink};
use super::{Choice, GameAction, Request};
use crate::machine::input::{Button, Control, Key};
use crate::machine::screen::Picture;
use crate::play::Game;
use crate::play::settings::Settings;
use frame::{Frame, MOST_ROWS};
use items::{Item, Page};
pub use pads::{PadsPage, Visit};

const COLUMNS: Range<usize> = 4..36;

/// A column for each step of the volume.
const VOLUME_BAR: Range<usize> = 19..29;

/// Whoever has no way to answer "press a key" gets the menu back after this long.
const CAPTURE_FRAMES: u32 = 300;

const VOLUME_STEP: u8 = 10;

#[derive(Default)]
pub struct Menu {
    page: Page,
    marked: usize,
    /// The item on the top row.
    first: usize,
    /// Some player has too few buttons, so the menu can press the others.
    has_joystick: bool,
    /// The button that is waiting to be remapped, and the frames that it has left.
    capturing: Option<(Button, u32)>,
}

impl Menu {
    pub fn new(has_joystick: bool) -> Self {
        Self { has_joystick, ..Self::default() }
    }

    fn items(&self, game: Option<&Game>) -> Vec<Item> {
        let mut items = self.page.items(game);
        if self.has_joystick && self.page == Page::Main && game.is_some() {
            // A joystick reaches the end of the list soonest, by going up.
            items.insert(items.len() - 1, Item::Open(Page::Buttons));
        }
        items
    }

    /// The items that are showing, of `count`.
    fn in_view(&self, count: usize) -> Range<usize> {
        let first = self.first.clamp((self.marked + 1).saturating_sub(MOST_ROWS), self.marked);
        let first = first.min(count.saturating_sub(MOST_ROWS));
        first..count.min(first + MOST_ROWS)
    }

    fn item_at(&self, (column, y): Spot, count: usize) -> Option<usize> {
        let mut in_view = self.in_view(count);
        let row = Frame::new(COLUMNS, in_view.len()).rows.index_at(y)?;
        in_view.nth(row).filter(|_| COLUMNS.contains(&column))
    }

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
        let items = self.items(game);
        self.marked = self.marked.min(items.len() - 1);
        self.first = self.in_view(items.len()).start;
        match action {
            _ if self.capturing.is_some() => {}
            Action::Start => return Choice::CloseMenu,
            Action::Back => return self.back(game),
            Action::Accept | Action::Click(_) if self.page == Page::Help => return self.back(game),
            Action::Accept => return self.accept(items[self.marked], settings, game),
            Action::Adjust(by) => match items[self.marked] {
                Item::Slider(level) => {
                    let change = by as i8 * VOLUME_STEP as i8;
                    level.set(settings, level.of(settings).saturating_add_signed(change));
                }
                item if item.is_switch() => return self.accept(item, settings, game),
                _ => {}
            },
            Action::Point(spot) => {
                self.marked = self.item_at(spot, items.len()).unwrap_or(self.marked)
            }
            Action::Click(spot) => {
                let Some(index) = self.item_at(spot, items.len()) else { return Choice::Stay };
                self.marked = index;
                match (items[index], spot.0.checked_sub(VOLUME_BAR.start - 1)) {
                    (Item::Slider(level), Some(notches)) => {
                        level.set(settings, notches as u8 * VOLUME_STEP)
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
            Item::Edit => return Choice::CloseAndAsk(Request::Edit),
            Item::Leave => return Choice::CloseAndAsk(GameAction::Leave.into()),
            Item::Quit => return Choice::CloseAndAsk(Request::Quit),
            Item::Open(page) => (self.page, self.marked) = (page, 0),
            Item::Pads => return Choice::OpenPads,
            Item::Tap(button) => return Choice::CloseAndTap(button),
            Item::ForgetSetups => settings.setups.clear(),
            Item::Slider(level) if level.of(settings) == 100 => level.set(settings, 0),
            Item::Slider(level) => level.set(settings, level.of(settings) + VOLUME_STEP),
            Item::LauncherSounds => settings.launcher_sounds ^= true,
            Item::FullScreen => settings.full_screen ^= true,
            Item::Crt => settings.crt ^= true,
            Item::Scanlines => settings.scanlines ^= true,
            Item::GreenScreen => settings.green_screen ^= true,
            Item::KeysAsJoystick => settings.keys_as_joystick ^= true,
            Item::PadAsKeys => settings.pad_as_keys = settings.pad_as_keys.next(),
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
        let Some(index) = self.items(game).iter().position(|&item| item == Item::Open(left)) else {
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
        let items = self.items(game);
        let subtitle =
            game.filter(|_| self.page == Page::Main).map_or("", |game| game.cartridge.title());
        let in_view = self.in_view(items.len());
        let frame = Frame::new(COLUMNS, in_view.len());
        frame.paint(painter, self.page.title(game), subtitle);
        for (row, index) in in_view.enumerate() {
            self.paint_item(
                painter,
                frame.rows.y(row),
                items[index],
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
        if let Item::Slider(level) = item {
            for (notch, column) in (0..).zip(VOLUME_BAR) {
                let height = if notch * VOLUME_STEP < level.of(settings) { 6 } else { 1 };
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

/// Answers the pause key at once, while a dear frame is finished and the menu cannot yet be had.
pub fn pausing(picture: Picture) -> Picture {
    let mut painter = Painter::new(Some(picture));
    painter.dim();
    let frame = Frame::new(COLUMNS, 1);
    frame.paint(&mut painter, "PAUSED", "");
    painter.centred(frame.rows.y(0), "Finishing a long frame", ink::WHITE);
    painter.into_picture()
}
