//! The screen modes: their sizes, their pens, and how a CPC packs their pixels into bytes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// 160 pixels across, 16 pens.
    Zero,
    /// 320 pixels across, 4 pens.
    One,
    /// 640 pixels across, 2 pens.
    Two,
    /// A cartridge's: 320 pixels across, 16 fixed colours. A CPC has no such mode.
    Three,
}

impl Mode {
    /// One of the three modes that a CPC has.
    pub const fn of_cpc(number: u8) -> Option<Self> {
        match number {
            0 => Some(Self::Zero),
            1 => Some(Self::One),
            2 => Some(Self::Two),
            _ => None,
        }
    }

    pub const fn number(self) -> u8 {
        self as u8
    }

    /// In pixels.
    pub const fn width(self) -> usize {
        match self {
            Self::Zero => 160,
            Self::One | Self::Three => 320,
            Self::Two => 640,
        }
    }

    pub const fn columns(self) -> usize {
        self.width() / 8
    }

    /// How many of the picture's 640 columns one pixel covers.
    pub const fn pixel_width(self) -> usize {
        640 / self.width()
    }

    /// The pen that a number stands for: those past the mode's last wrap round.
    pub const fn pen(self, number: u8) -> u8 {
        match self {
            Self::Zero | Self::Three => number % 16,
            Self::One => number % 4,
            Self::Two => number % 2,
        }
    }

    pub(super) const fn pixels_per_byte(self) -> usize {
        self.width() / 80
    }

    /// The bit of a byte that holds each bit of its leftmost pen, lowest first.
    const fn pen_bits(self) -> &'static [usize] {
        match self {
            Self::Zero => &[7, 3, 5, 1],
            Self::One | Self::Three => &[7, 3],
            Self::Two => &[7],
        }
    }

    pub(super) fn pack(self, pens: &[u8]) -> u8 {
        let mut byte = 0;
        for (pixel, pen) in pens.iter().enumerate() {
            for (weight, bit) in self.pen_bits().iter().enumerate() {
                byte |= (pen >> weight & 1) << (bit - pixel);
            }
        }
        byte
    }

    pub(super) fn unpack(self, byte: u8, pens: &mut [u8]) {
        for (pixel, pen) in pens.iter_mut().enumerate() {
            let bits = self.pen_bits().iter().enumerate();
            *pen = bits.map(|(weight, bit)| (byte >> (bit - pixel) & 1) << weight).sum();
        }
    }
}
