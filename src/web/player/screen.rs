//! Hands the page a picture, when it has changed.

use super::boundary::page;
use crate::machine::screen::Picture;
use crate::play::Session;

const LINES: usize = 400;

static PALETTE: [u32; 256] = {
    let (mut palette, mut colour) = ([0; 256], 0);
    while colour < Picture::COLOURS {
        let [red, green, blue] = Picture::rgb(colour);
        palette[colour as usize] = u32::from_le_bytes([red, green, blue, u8::MAX]);
        colour += 1;
    }
    palette
};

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
        let settings = session.settings();
        let classes = [
            ("fine", session.shown_studio().is_some()),
            ("scanlines", settings.scanlines),
            ("crt", settings.crt),
            ("green", settings.green_screen),
        ];
        let look: Vec<_> =
            classes.into_iter().filter_map(|(class, is_on)| is_on.then_some(class)).collect();
        let look = look.join(" ");
        let (old, old_look) = self.shown.take().unzip();
        let is_restyled = old_look.as_ref() != Some(&look)
            || old.as_ref().is_some_and(|old| old.border != picture.border);
        if self.convert(&picture, old.as_ref()) || is_restyled {
            let [red, green, blue] = Picture::rgb(picture.border);
            page::show(&self.rgba, u32::from_be_bytes([0, red, green, blue]), &look);
        }
        self.shown = Some((picture, look));
    }

    /// Converts the lines that are not as in the old picture, and gives whether there were any.
    fn convert(&mut self, picture: &Picture, old: Option<&Picture>) -> bool {
        let lines = picture.pixels.as_chunks::<{ Picture::WIDTH }>().0;
        let old = old.filter(|old| old.pixels.len() == picture.pixels.len());
        let old_lines = old.map_or(&[][..], |old| old.pixels.as_chunks().0);
        self.rgba.resize(LINES * Picture::WIDTH, 0);
        let bands = self.rgba.chunks_mut(LINES / lines.len() * Picture::WIDTH);
        let mut has_changed = false;
        for (number, (line, band)) in lines.iter().zip(bands).enumerate() {
            if old_lines.get(number).is_none_or(|old| differ(line, old)) {
                let (first, repeat) = band.split_at_mut(Picture::WIDTH);
                for (to, from) in first.as_chunks_mut().0.iter_mut().zip(line.as_chunks::<4>().0) {
                    let rgba = |at: usize| PALETTE[usize::from(from[at])];
                    *to = [rgba(0), rgba(1), rgba(2), rgba(3)];
                }
                repeat.copy_from_slice(&first[..repeat.len()]);
                has_changed = true;
            }
        }
        has_changed
    }
}

/// `!=` would go a byte at a time, in WebAssembly.
fn differ(a: &[u8; Picture::WIDTH], b: &[u8; Picture::WIDTH]) -> bool {
    let mut pairs = a.as_chunks().0.iter().zip(b.as_chunks().0);
    pairs.any(|(a, b)| u128::from_le_bytes(*a) != u128::from_le_bytes(*b))
}
