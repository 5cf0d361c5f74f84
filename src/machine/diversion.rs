//! Work that BASIC leaves to a firmware entry, because the program has patched that entry.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u16)]
pub enum Patchable {
    TextOutput = 0xBB5A,
    Plot = 0xBBEA,
    Line = 0xBBF6,
    PrintCharacter = 0xBD2B,
}

impl Patchable {
    pub const ALL: [Self; 4] = [Self::TextOutput, Self::Plot, Self::Line, Self::PrintCharacter];
}

/// With the text stream that is to be selected, and the registers.
#[derive(Clone, Copy, Debug)]
pub struct EntryCall {
    pub entry: Patchable,
    pub stream: usize,
    pub a: u8,
    pub de: u16,
    pub hl: u16,
}

#[derive(Clone, Default)]
pub struct Diversions {
    pub patched: Vec<Patchable>,
    /// For the Z80 to make before BASIC goes on.
    pub calls: Vec<EntryCall>,
}

impl Diversions {
    /// Gives whether the entry is patched, and so has taken the characters.
    #[inline]
    pub fn take_text(&mut self, entry: Patchable, stream: usize, text: &[u8]) -> bool {
        self.take(entry, text.iter().map(|&a| EntryCall { entry, stream, a, de: 0, hl: 0 }))
    }

    /// The same, for a point.
    #[inline]
    pub fn take_point(&mut self, entry: Patchable, x: i16, y: i16) -> bool {
        let (de, hl) = (x.cast_unsigned(), y.cast_unsigned());
        self.take(entry, [EntryCall { entry, stream: 0, a: 0, de, hl }])
    }

    #[inline]
    fn take(&mut self, entry: Patchable, calls: impl IntoIterator<Item = EntryCall>) -> bool {
        let is_patched = self.patched.contains(&entry);
        if is_patched {
            self.calls.extend(calls);
        }
        is_patched
    }
}
