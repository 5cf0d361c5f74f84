//! A program's constant strings, and their handles: the empty one, every single character, and then
//! those that it spells out.

use std::cmp::Ordering;
use std::sync::Arc;

pub const EMPTY: u64 = 0;
const LAST_CHARACTER: u64 = 256;

#[derive(Clone, Debug, Default)]
pub struct Literals(Arc<[Arc<[u8]>]>);

impl Literals {
    #[inline(always)]
    pub fn get(&self, handle: u64) -> &[u8] {
        self.0.get(handle as u32 as usize).map_or(&[], |text| text)
    }
}

/// The longer literals, while code is being generated.
#[derive(Default)]
pub struct LiteralList(Vec<Arc<[u8]>>);

impl LiteralList {
    pub fn add(&mut self, text: &Arc<[u8]>) -> u64 {
        short_handle(text).unwrap_or_else(|| {
            self.0.push(text.clone());
            LAST_CHARACTER + self.0.len() as u64
        })
    }

    pub fn finish(self) -> Literals {
        let characters = (0..=255).map(|code| Arc::from([code]));
        Literals(std::iter::once(Arc::from([])).chain(characters).chain(self.0).collect())
    }
}

#[inline(always)]
pub fn character(code: u8) -> u64 {
    1 + u64::from(code)
}

/// The inverse of [`character`].
#[inline(always)]
pub fn code_of(handle: u64) -> Option<u8> {
    u8::try_from(handle.wrapping_sub(1)).ok()
}

#[inline(always)]
pub fn short_handle(text: &[u8]) -> Option<u64> {
    match *text {
        [] => Some(EMPTY),
        [code] => Some(character(code)),
        _ => None,
    }
}

/// Short handles are in the order of their strings.
#[inline(always)]
pub fn order_if_short(a: u64, b: u64) -> Option<Ordering> {
    (a.max(b) <= LAST_CHARACTER).then(|| a.cmp(&b))
}
