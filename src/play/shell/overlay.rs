//! What the console shows over a game, whoever is playing it: notices, the meter and reports.

use super::meter::Meter;
use super::notice::{self, Notice};
use super::paint::Painter;
use crate::basic::diagnostic::Report;

#[derive(Default)]
pub struct Overlay {
    notice: Option<Notice>,
    meter: Option<Meter>,
    /// Why the cartridge cannot be loaded.
    pub report: Option<Report>,
    pub is_rewinding: bool,
    /// The `Ready` prompt has not been typed at yet.
    pub shows_way_out: bool,
}

impl Overlay {
    /// Shows a message for a few seconds.
    pub fn notify(&mut self, message: &str) {
        self.notice = Some(Notice::new(message));
    }

    pub fn begin_frame(&mut self) {
        self.notice.take_if(Notice::expire);
    }

    pub fn toggle_meter(&mut self) {
        self.meter = self.meter.is_none().then(Meter::default);
    }

    /// Takes the share of the budget that the game's last frame used.
    pub fn note_load(&mut self, load: f64) {
        if let Some(meter) = &mut self.meter {
            meter.note(load);
        }
    }

    /// Drops all that belonged to the game.
    pub fn leave_game(&mut self) {
        *self = Self { notice: self.notice.take(), ..Self::default() };
    }

    pub fn is_showing(&self) -> bool {
        self.notice.is_some()
            || self.meter.is_some()
            || self.report.is_some()
            || self.is_rewinding
            || self.shows_way_out
    }

    /// Paints what a menu would hide.
    pub fn paint_over_game(&self, painter: &mut Painter) {
        if self.shows_way_out {
            notice::paint_way_out(painter);
        }
        if let Some(meter) = &self.meter {
            meter.paint(painter);
        }
        if let Some(report) = &self.report {
            notice::paint_report(painter, report);
        } else if self.is_rewinding {
            notice::paint_rewinding(painter);
        }
    }

    pub fn paint_notice(&self, painter: &mut Painter) {
        if let Some(notice) = &self.notice {
            notice.paint(painter);
        }
    }
}
