//! How the tune editor's controls look.

use super::TuneEditor;
use super::controls::{ARROW_WIDTH, Control, ENVELOPE, TIME_PANEL};
use super::paint::INKS;
use crate::assets::edit::tune::{ARPEGGIOS, BAR, DRUMS, Knob};
use crate::play::studio::art::icons;
use crate::play::studio::art::panel::{self, SIDE};
use crate::play::studio::ui::{Painter, Point, Rect, text_width, theme};

impl TuneEditor {
    fn reading(&self, control: Control) -> String {
        match (control, self.value(control)) {
            (Control::Knob(Knob::Arpeggio), value) => {
                ARPEGGIOS.get(value as usize).map_or("own", |it| it.0).into()
            }
            (Control::Knob(Knob::Noise), value) => if value == 0 { "off" } else { "on" }.into(),
            (Control::Hold, value) => format!("{value}/8"),
            (Control::Length, _) => fraction(self.length),
            (Control::Grid, _) => fraction(self.step),
            (_, value) => value.to_string(),
        }
    }

    pub(super) fn paint_controls(&self, painter: &mut Painter) {
        panel::paint_side(painter);
        panel::heading(painter, SIDE, "SOUND");
        painter.fill(Rect { height: 1, ..TIME_PANEL }, theme::EDGE);
        panel::heading(painter, TIME_PANEL, "TIME");
        for (control, area) in self.controls() {
            if control == Control::Instrument {
                painter.plate(area, theme::SELECTION);
                painter.icon(area.split_left(ARROW_WIDTH).0, icons::LEFT, theme::QUIET);
                painter.icon(
                    area.split_left(area.width - ARROW_WIDTH).1,
                    icons::RIGHT,
                    theme::QUIET,
                );
                painter.centred(
                    area,
                    &crate::wording::clip(&self.tone.instrument, 10),
                    theme::TEXT,
                );
            } else {
                self.paint_slider(painter, control, area);
            }
            if self.focus == Some(control) {
                painter.outline(area.inset(-1), theme::ACCENT);
            }
        }
        match self.voice {
            DRUMS => panel::notice(
                painter,
                Rect { height: 110, ..ENVELOPE },
                &["Each hit takes", "voice C's", "channel for", "a moment."],
            ),
            _ => self.paint_envelope(painter),
        }
    }

    fn paint_slider(&self, painter: &mut Painter, control: Control, area: Rect) {
        let (least, most) = self.range(control).into_inner();
        let x_of = |value: i32| {
            area.x + (value.clamp(least, most) - least) * area.width / (most - least).max(1)
        };
        let (zero, x) = (x_of(0), x_of(self.value(control)));
        painter.plate(area, theme::PAPER);
        painter.fill(Rect { x: zero.min(x), width: (x - zero).abs(), ..area }, theme::SELECTION);
        let reading = self.reading(control);
        let left = area.corner().moved(3, 3);
        painter.text(left, control.name(), theme::QUIET);
        painter.text(left.moved(area.width - 5 - text_width(&reading), 0), &reading, theme::TEXT);
    }

    /// The volume of a note that is held for two thirds of the picture, and its pitch.
    fn paint_envelope(&self, painter: &mut Painter) {
        painter.plate(ENVELOPE, theme::PAPER);
        let (Some(instrument), area) = (&self.instrument, ENVELOPE.inset(3)) else { return };
        let held =
            (instrument.attack + instrument.decay + 0.2).max(2.0 * instrument.release).min(3.0);
        for column in 0..area.width {
            let age = 1.5 * held * column as f32 / area.width as f32;
            let height = (instrument.strength(age, age - held) * area.height as f32) as i32;
            let bar = Rect::new(area.x + column, area.bottom() - height, 1, height);
            painter.dither(bar, INKS[self.voice].dim);
            painter.fill(Rect { height: height.min(2), ..bar }, INKS[self.voice].bright);
            let bend =
                Point::new(bar.x, area.y + area.height / 2 - (2.0 * instrument.bend(age)) as i32);
            if height > 0 && area.contains(bend) {
                painter.pixel(bend, theme::TEXT);
            }
        }
    }
}

/// As a part of a bar.
fn fraction(length: u64) -> String {
    let parts = (1..=BAR).find(|parts| (length * parts).is_multiple_of(BAR)).unwrap_or(BAR);
    format!("{}/{parts}", length * parts / BAR)
}
