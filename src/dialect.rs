//! The two dialects, and the facts about the machine that differ between them.

/// Which BASIC a program is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Structured BASIC without line numbers.
    Cartridge,
    /// Locomotive BASIC 1.1, as on a CPC 6128.
    Listing,
}

impl Dialect {
    pub const fn frames_per_second(self) -> u32 {
        match self {
            Self::Cartridge => 60,
            Self::Listing => 50,
        }
    }

    /// The most bytes in one string.
    pub const fn longest_string(self) -> usize {
        match self {
            Self::Cartridge => 1 << 20,
            Self::Listing => 255,
        }
    }
}
