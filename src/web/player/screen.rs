//! Hands the page a picture, when it has changed.

use super::boundary::page;
use crate::machine::screen::Picture;
use crate::play::Session;

const LINES: usize = 400;

#[derive(Default)]
pub struct Screen {
    shown: Option<(Picture, String)>,
    title: String,
    rgba: Vec<u32>,
}

impl Screen {
    pub fn show(&mut self, session: &Session) {
        let title = session.cartridge().map_or("cpc16", |cartridge| cartridge.title());
        if title != self.title {
            self.title = title.into();
            page::set_title(title);
        }
        let picture = session.live_picture();
        let repeats = LINES * Picture::WIDTH / picture.pixels.len();
        let settings = session.settings();
        let classes = [
            ("fine", session.shown_studio().is_some()),
            ("scanlines", settings.scanlines),
            ("crt", settings.crt),
            ("green", settings.green_screen),
        ];
        let look: Vec<_> =
            classes.into_iter().filter_map(|(class, is_on)| is_on.then_some(class)).collect();
        let latest = (picture, look.join(" "));
        if self.shown.as_ref() != Some(&latest) {
            self.convert(&latest.0, repeats);
            let [red, green, blue] = Picture::rgb(latest.0.border);
            page::show(&self.rgba, u32::from_be_bytes([0, red, green, blue]), &latest.1);
            self.shown = Some(latest);
        }
    }

    fn convert(&mut self, picture: &Picture, repeats: usize) {
        let palette: [u32; 256] = std::array::from_fn(|colour| {
            let [red, green, blue] = Picture::rgb(colour as u8 % Picture::COLOURS);
            u32::from_le_bytes([red, green, blue, u8::MAX])
        });
        self.rgba.clear();
        for line in picture.pixels.chunks(Picture::WIDTH) {
            let start = self.rgba.len();
            self.rgba.extend(line.iter().map(|&colour| palette[usize::from(colour)]));
            if repeats > 1 {
                self.rgba.extend_from_within(start..);
            }
        }
    }
}
