//! Brings the colours of a picture to the console's 16, and says which of them merged.

use std::collections::BTreeSet;

use super::notation::{Excerpt, NotationError};
use crate::machine::art::CLEAR;
use crate::machine::screen::{PALETTE, rgb};

pub type Rgb = [u8; 3];

/// Counting stops past this many colours, which only a photograph or a painting has.
const MOST_COUNTED: usize = 256;
const MOST_MERGES_NAMED: usize = 8;
const PENS: usize = PALETTE.len();

/// The different colours among some pixels, in order.
pub struct Census(BTreeSet<Rgb>);

impl Census {
    pub fn of(pixels: impl Iterator<Item = Rgb>) -> Self {
        let (mut colours, mut last) = (BTreeSet::new(), None);
        for colour in pixels {
            if last.replace(colour) != Some(colour) {
                colours.insert(colour);
                if colours.len() > MOST_COUNTED {
                    break;
                }
            }
        }
        Self(colours)
    }
}

/// The pen of each colour that has been given one. Any other takes the nearest.
#[derive(Default)]
pub struct Mapping {
    /// In order of colour. A pen may be [`CLEAR`].
    pens: Vec<(Rgb, u8)>,
    /// Those that the author chose, whose merges are meant.
    stated: BTreeSet<Rgb>,
}

impl Mapping {
    /// Reads `#0F380F=5 #FF00FF=.`.
    pub fn stated(list: Excerpt) -> Result<Self, NotationError> {
        let help = "write each as #0F380F=5, with no spaces; #FF00FF=. makes one transparent";
        if list.text.is_empty() {
            return Err(list.error("the colours are missing", help));
        }
        let mut mapping = Self::default();
        for word in list.words() {
            let word = word.narrow(word.text.trim_end_matches(','));
            let unreadable =
                || word.error(format!("{} is not a colour's pen", word.quoted()), help);
            let (colour, pen) = word.split('=').ok_or_else(unreadable)?;
            let colour = read_colour(colour.text).ok_or_else(unreadable)?;
            let pen = match (pen.text, u8::from_str_radix(pen.text, 16)) {
                (".", _) => CLEAR,
                (digit, Ok(pen)) if digit.len() == 1 => pen,
                _ => pen.number("the colour", 0..=15)? as u8,
            };
            if !mapping.stated.insert(colour) {
                return Err(word.error(format!("{} is given twice", name(colour)), "remove one"));
            }
            mapping.pens.push((colour, pen));
        }
        mapping.pens.sort_unstable();
        Ok(mapping)
    }

    /// Gives each colour that is not stated a pen of its own. False if there are too few left.
    pub fn keep_apart(&mut self, census: &Census) -> bool {
        let colours: Vec<Rgb> = census.0.difference(&self.stated).copied().collect();
        let is_free = |pen: &u8| self.pens.iter().all(|(_, taken)| taken != pen);
        let mut pens: Vec<u8> = (0..PENS as u8).filter(is_free).collect();
        if colours.len() > pens.len() || census.0.len() > MOST_COUNTED {
            return false;
        }
        assign(&colours, &mut pens);
        self.pens.extend(colours.into_iter().zip(pens));
        self.pens.sort_unstable();
        true
    }

    pub fn pen(&self, colour: Rgb) -> u8 {
        match self.pens.binary_search_by_key(&colour, |&(colour, _)| colour) {
            Ok(found) => self.pens[found].1,
            Err(_) => (0..PENS as u8).min_by_key(|&pen| distance(colour, pen)).unwrap_or(0),
        }
    }

    /// Says which colours have come to share a pen, unless the author stated them all.
    pub fn merges(&self, census: &Census) -> Option<String> {
        if census.0.len() > MOST_COUNTED {
            return Some(format!("more than {MOST_COUNTED} colours merge into {PENS}"));
        }
        let mut groups = [const { Vec::new() }; PENS];
        for &colour in &census.0 {
            if let Some(group) = groups.get_mut(usize::from(self.pen(colour))) {
                group.push(colour);
            }
        }
        let is_merge = |group: &[Rgb]| {
            group.len() > 1 && group.iter().any(|colour| !self.stated.contains(colour))
        };
        let merges = groups.iter().enumerate().filter(|(_, group)| is_merge(group));
        let named: Vec<_> = merges.map(|(pen, group)| describe(group, pen)).collect();
        let more = if named.len() > MOST_MERGES_NAMED { "; and others" } else { "" };
        let list = named[..named.len().min(MOST_MERGES_NAMED)].join("; ");
        (!named.is_empty()).then(|| format!("{list}{more}"))
    }
}

fn describe(group: &[Rgb], pen: usize) -> String {
    let names: Vec<_> = group.iter().take(4).copied().map(name).collect();
    match &names[..] {
        [first @ .., last] if names.len() == group.len() => {
            format!("{} and {last} merge into colour {pen}", first.join(", "))
        }
        _ => format!("{} and {} more merge into colour {pen}", names.join(", "), group.len() - 4),
    }
}

fn name([red, green, blue]: Rgb) -> String {
    format!("#{red:02X}{green:02X}{blue:02X}")
}

fn read_colour(text: &str) -> Option<Rgb> {
    let digits = text.strip_prefix('#').filter(|it| it.len() == 6 && !it.starts_with('+'))?;
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some([red, green, blue])
}

/// The eye cares most about green.
fn distance(colour: Rgb, pen: u8) -> u32 {
    let gaps = colour.into_iter().zip(rgb(PALETTE[usize::from(pen)])).map(|(a, b)| a.abs_diff(b));
    gaps.zip([2, 4, 3]).map(|(gap, weight)| weight * u32::from(gap).pow(2)).sum()
}

/// Orders the pens so that the first suit the colours, by swapping pairs while that helps.
fn assign(colours: &[Rgb], pens: &mut [u8]) {
    /// More than any two distances, so that one of the console's own colours is never moved.
    const INEXACT: u32 = 1 << 21;
    let cost = |place: usize, pen: u8| match colours.get(place).map(|&it| distance(it, pen)) {
        None | Some(0) => 0,
        Some(distance) => INEXACT + distance,
    };
    let mut improving = true;
    while std::mem::take(&mut improving) {
        for a in 0..colours.len() {
            for b in a + 1..pens.len() {
                if cost(a, pens[b]) + cost(b, pens[a]) < cost(a, pens[a]) + cost(b, pens[b]) {
                    pens.swap(a, b);
                    improving = true;
                }
            }
        }
    }
}
