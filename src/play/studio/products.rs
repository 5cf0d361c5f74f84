//! Running the cartridge as it stands, and the forms in which it is given away.

use super::new::file_stem;
use super::project::Location;
use super::ui::Dialog;
use super::{Studio, StudioEffect, Tab, Tone};
use crate::basic::diagnostic::Report;
use crate::cartridge::Cartridge;
use crate::cartridge::archive::Archive;
use crate::share::page::{self, Contents};
use crate::share::{cassette, cassette_picture};

#[derive(Clone, Copy)]
pub enum Product {
    Cassette,
    WebPage,
}

impl Studio {
    /// Goes to the line of a report's first error, and says what is wrong there.
    pub fn show_error(&mut self, report: &Report) {
        let Some(error) = report.diagnostics.iter().find(|it| it.is_error()) else { return };
        // An error inside the library is shown at the author's call.
        let mut spans = [error.span].into_iter().chain(error.notes.iter().map(|(span, _)| *span));
        let own = spans.find_map(|span| {
            let path = self.project.spelling(&report.sources[span.file].path)?;
            Some(Location::new(path, span.range().start..span.range().start))
        });
        self.reveal(Tab::Code, &own.unwrap_or_else(|| Location::new(self.project.main(), 0..0)));
        let source = &report.sources[error.span.file];
        let place = format!("{}:{}", source.path, source.line_of(error.span.start));
        let help = error.help.as_ref().map(|help| format!(" ({help})")).unwrap_or_default();
        self.say(Tone::Bad, format!("{place}: {}{help}", error.message));
    }

    /// The answer to [`StudioEffect::Deliver`]: where the file is, or why it is nowhere.
    pub fn delivered(&mut self, outcome: Result<&str, &str>) {
        match outcome {
            Ok(place) => {
                let text = format!("Your game is in one file, ready to send:\n\n  {place}");
                self.ask(Dialog::question("Exported", &text, Vec::new()))
            }
            Err(reason) => self.say(Tone::Bad, format!("Not exported: {reason}")),
        }
    }

    /// The cartridge if it can start; or else the cursor is taken to its first mistake. A listing
    /// starts whatever it holds, as on a CPC.
    pub(super) fn playable(&mut self) -> Option<Cartridge> {
        match (self.project.cartridge(), self.project.model().cloned()) {
            (Ok(cartridge), Ok(model))
                if model.report.has_errors() && cartridge.listing().is_none() =>
            {
                self.reveal_mistake(&model.report)
            }
            (Ok(cartridge), _) => return Some(cartridge),
            (Err(reason), _) => self.say(Tone::Bad, reason),
        }
        None
    }

    /// The code editor explains the mistake at its cursor.
    fn reveal_mistake(&mut self, report: &Report) {
        self.show_error(report);
        self.say(Tone::Bad, "Mend this mistake first");
    }

    pub(super) fn share(&mut self, product: Product) {
        let Some(cartridge) = self.playable() else { return };
        let stem = file_stem(cartridge.title());
        let label = match cassette_picture::of(&cartridge, cassette_picture::USUAL_FRAME) {
            Ok(label) => label,
            Err(report) => return self.show_error(&report),
        };
        match product {
            Product::Cassette => {
                // With every file of the project, such as its tests and notes.
                let archive =
                    Archive { files: self.project.files(), ..cartridge.archive().clone() };
                match cassette::write(&label, &archive) {
                    Ok(bytes) => self.request(StudioEffect::Deliver { name: stem + ".png", bytes }),
                    Err(reason) => self.delivered(Err(&reason)),
                }
            }
            Product::WebPage => {
                let cover =
                    page::cover(cartridge.header(), &label, &Contents::Game(cartridge.clone()));
                self.request(StudioEffect::DeliverPage { name: stem + ".html", cover })
            }
        }
    }

    pub(super) fn share_link(&mut self) {
        if self.playable().is_some() {
            self.request(StudioEffect::ShareLink);
        }
    }
}
