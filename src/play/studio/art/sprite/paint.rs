//! The sprite editor's screen.

use super::commands::{Command, INKS};
use super::{CANVAS, FRAME_STRIP, PACES, SpriteEditor};
use crate::assets::edit::grid::{Cell, Grid};
use crate::assets::edit::shape::Region;
use crate::play::studio::art::panel::{self, HEADING_HEIGHT, MARGIN, SIDE};
use crate::play::studio::art::{cycled, icons};
use crate::play::studio::ui::{Painter, Rect, theme};

const COLOUR_NAMES: [&str; 16] = [
    "blue",
    "yellow",
    "bright cyan",
    "bright red",
    "white",
    "black",
    "bright blue",
    "magenta",
    "cyan",
    "orange",
    "sky",
    "pink",
    "bright green",
    "green",
    "red",
    "grey",
];

const SWATCH: Rect = Rect::new(SIDE.x + MARGIN + 1, SIDE.y + HEADING_HEIGHT + 3, 29, 24);
const PREVIEW_PANEL: Rect = SIDE.split_top(HEADING_HEIGHT + 5 * SWATCH.height + 8).1;
const PREVIEW: Rect = Rect::new(SWATCH.x, PREVIEW_PANEL.y + HEADING_HEIGHT + 2, 114, 114);
const PACE: Rect = Rect { y: PREVIEW.bottom() + 4, height: 14, ..PREVIEW };
const FRAME_SIDE: i32 = 32;
const FRAME_PITCH: i32 = FRAME_SIDE + 8;
/// One more place holds the button that adds a frame.
const FRAMES_SHOWN: usize = ((FRAME_STRIP.width - MARGIN) / FRAME_PITCH - 1) as usize;

pub fn colour_name(cell: Cell) -> String {
    match cell.colour() {
        Some(pen) => format!("{pen:X} {}", COLOUR_NAMES[usize::from(pen)]),
        None if cell == Cell::EMPTY => ". clear".into(),
        None => "not a colour".into(),
    }
}

pub fn explain(command: &Command) -> Option<String> {
    Some(match command {
        Command::Ink(cell) => {
            format!("{} (type {} to paint it)", &colour_name(*cell)[2..], cell.spell(1))
        }
        Command::Frame(frame) => format!("Frame {frame} (Tab)"),
        Command::CopyFrame => "Copy as a new frame (Ctrl+D)".into(),
        Command::TogglePreview => "Play or stop the preview".into(),
        Command::NextPace => "Change the preview's speed".into(),
        _ => return None,
    })
}

fn swatch(index: usize) -> Rect {
    let (x, y) =
        (SWATCH.x + index as i32 % 4 * SWATCH.width, SWATCH.y + index as i32 / 4 * SWATCH.height);
    let width = if index == INKS - 1 { 4 * SWATCH.width } else { SWATCH.width };
    Rect::new(x, y, width - 2, SWATCH.height - 2)
}

impl SpriteEditor {
    /// Everything that can be pressed round the canvas.
    pub(super) fn controls(&self) -> impl Iterator<Item = (Rect, Command)> {
        let count = self.frames().len();
        let inks =
            (0..INKS).map(|index| (swatch(index), Command::Ink(Cell::of_colour(index as u8))));
        let first =
            self.frame.saturating_sub(FRAMES_SHOWN / 2).min(count.saturating_sub(FRAMES_SHOWN));
        let frames =
            (first..count).take(FRAMES_SHOWN).map(Command::Frame).chain([Command::CopyFrame]);
        let place = |slot| {
            Rect::new(
                FRAME_STRIP.x + 8 + slot * FRAME_PITCH,
                FRAME_STRIP.y + 5,
                FRAME_SIDE,
                FRAME_SIDE,
            )
        };
        let preview = [
            (panel::heading_button(PREVIEW_PANEL), Command::TogglePreview),
            (PACE, Command::NextPace),
        ];
        inks.chain((0..).map(place).zip(frames)).chain(preview).filter(move |_| count > 0)
    }

    pub(super) fn paint_all(&self, painter: &mut Painter) {
        self.shelf.paint(painter, |painter, index, area| match self.gallery.get(index) {
            Some(Ok(frames)) => panel::thumbnail(painter, &frames[0], area),
            _ => painter.centred(area, "!", theme::ERROR),
        });
        match self.shelf.index().and_then(|index| self.gallery.get(index)) {
            None => return,
            Some(Err(refusal)) => return panel::unreadable(painter, refusal),
            Some(Ok(_)) => {}
        }
        painter.within(CANVAS, |painter| self.paint_canvas(painter));
        self.canvas.paint_overlay(painter);
        if let Some(mistake) = &self.mistake {
            panel::banner(painter, CANVAS, &mistake.message);
        }
        panel::paint_side(painter);
        panel::heading(painter, SIDE, "COLOURS");
        painter.fill(FRAME_STRIP, theme::PANEL);
        painter.fill(Rect { height: 1, ..FRAME_STRIP }, theme::EDGE);
        for (area, command) in self.controls() {
            self.paint_control(painter, area, &command);
        }
        self.paint_preview(painter);
    }

    fn paint_canvas(&self, painter: &mut Painter) {
        let (view, grid) = (&self.canvas.view, self.canvas.grid());
        let whole = view.whole();
        let reach = i32::from(self.canvas.wraps);
        for (x, y) in (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| (x, y))) {
            let area =
                Rect { x: whole.x + x * whole.width, y: whole.y + y * whole.height, ..whole };
            panel::transparency(painter, area);
            panel::stretch(painter, grid, area, CANVAS);
        }
        let count = self.frames().len();
        let before = Some(&self.frames()[cycled(self.frame, -1, count)])
            .filter(|_| self.shows_onion_skin && count > 1);
        for at in view.visible().points() {
            let (cell, area) = (grid.get(at), view.rect(Region::between(at, at)));
            if cell != Cell::EMPTY && cell.colour().is_none() {
                painter.fill(area, theme::ERROR_PAPER);
                painter.within(area, |painter| painter.centred(area, "?", theme::TEXT));
            } else if let Some(ghost) =
                before.filter(|_| cell == Cell::EMPTY).and_then(|it| panel::colour_of(it.get(at)))
            {
                painter.dither(area.inset(area.width / 5), ghost);
            }
        }
    }

    /// A frame, with the stroke that is being made on it.
    fn frame_now(&self, frame: usize) -> &Grid {
        if frame == self.frame { self.canvas.grid() } else { &self.frames()[frame] }
    }

    fn paint_control(&self, painter: &mut Painter, area: Rect, command: &Command) {
        match *command {
            Command::Ink(cell) => {
                match panel::colour_of(cell) {
                    Some(colour) => {
                        painter.fill(area, colour);
                        painter.centred(area, &cell.spell(1), panel::ink_on(colour));
                    }
                    None => {
                        panel::transparency(painter, area);
                        painter.centred(area, ". clear", theme::TEXT);
                    }
                }
                if panel::colour_of(cell).is_none_or(|colour| colour == theme::PANEL) {
                    painter.outline(area, theme::EDGE);
                }
                if self.canvas.ink() == Some(cell) {
                    panel::highlight(painter, area.inset(1), theme::TEXT);
                    painter.outline(area.inset(-2), theme::TEXT);
                }
            }
            Command::Frame(frame) => {
                panel::thumbnail(painter, self.frame_now(frame), area);
                let is_open = frame == self.frame;
                panel::highlight(painter, area, if is_open { theme::ACCENT } else { theme::EDGE });
                let below = Rect { y: area.bottom() + 4, height: 8, ..area };
                painter.centred(
                    below,
                    &frame.to_string(),
                    if is_open { theme::ACCENT } else { theme::QUIET },
                );
            }
            Command::CopyFrame => panel::button(painter, area.inset(6), icons::PLUS),
            Command::TogglePreview => panel::button(
                painter,
                area,
                if self.is_playing { icons::STOP } else { icons::PLAY },
            ),
            Command::NextPace => {
                painter.plate(area, theme::SELECTION);
                painter.centred(area, &format!("{} a second", 60 / PACES[self.pace]), theme::TEXT);
            }
            _ => {}
        }
    }

    fn paint_preview(&self, painter: &mut Painter) {
        let count = self.frames().len();
        let frame = if self.is_playing {
            (self.ticks / PACES[self.pace]) as usize % count
        } else {
            self.frame
        };
        let grid = self.frame_now(frame);
        panel::heading(painter, PREVIEW_PANEL, "PREVIEW");
        panel::transparency(painter, PREVIEW);
        let room = PREVIEW
            .centred(4 * grid.width() as i32, 4 * grid.height() as i32)
            .intersection(PREVIEW);
        panel::stretch(painter, grid, panel::fitted(room, grid.width(), grid.height()), PREVIEW);
        painter.outline(PREVIEW.inset(-1), theme::EDGE);
        let facts = [
            Some(format!("{}x{} pixels", grid.width(), grid.height())),
            Some(format!("{count} frame{}", if count == 1 { "" } else { "s" })),
            self.shelf.block().and_then(|block| block.picture.clone()),
        ];
        for (row, fact) in (0..).zip(facts.iter().flatten()) {
            painter.label(
                Rect { y: PACE.bottom() + 4 + 12 * row, height: 12, ..PACE },
                fact,
                theme::QUIET,
            );
        }
    }
}
