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

    pub const fn bytes_per_cell(self) -> usize {
        self.pixel_width()
    }

    pub const fn pixels_per_byte(self) -> usize {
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

    /// The bits of a byte's leftmost pixel in this pen. Each later pixel's are one place lower.
    const fn leftmost(self, pen: u8) -> u8 {
        let (bits, mut byte, mut weight) = (self.pen_bits(), 0, 0);
        while weight < bits.len() {
            byte |= (pen >> weight & 1) << bits[weight];
            weight += 1;
        }
        byte
    }

    /// The bits that belong to one of a byte's pixels, from the left.
    pub const fn pixel_mask(self, pixel: usize) -> u8 {
        self.leftmost(u8::MAX) >> pixel
    }

    /// A byte with all its pixels in this pen.
    pub fn encode(self, pen: u8) -> u8 {
        (0..self.pixels_per_byte()).fold(0, |byte, pixel| byte | self.leftmost(pen) >> pixel)
    }

    /// The pen of a byte's leftmost pixel.
    pub const fn decode(self, byte: u8) -> u8 {
        let (bits, mut pen, mut weight) = (self.pen_bits(), 0, 0);
        while weight < bits.len() {
            pen |= (byte >> bits[weight] & 1) << weight;
            weight += 1;
        }
        pen
    }

    /// As many as both have room for, as with [`Self::unpack`].
    pub fn pack(self, pens: &[u8], bytes: &mut [u8]) {
        match self {
            Self::Zero => MODE_0.pack(pens, bytes),
            Self::One | Self::Three => MODE_1.pack(pens, bytes),
            Self::Two => MODE_2.pack(pens, bytes),
        }
    }

    pub fn unpack(self, bytes: &[u8], pens: &mut [u8]) {
        match self {
            Self::Zero => MODE_0.unpack(bytes, pens),
            Self::One | Self::Three => MODE_1.unpack(bytes, pens),
            Self::Two => MODE_2.unpack(bytes, pens),
        }
    }
}

static MODE_0: Packing<2> = Packing::of(Mode::Zero);
static MODE_1: Packing<4> = Packing::of(Mode::One);
static MODE_2: Packing<8> = Packing::of(Mode::Two);

/// Tables for a mode with so many pixels in a byte.
struct Packing<const PIXELS: usize> {
    leftmost: [u8; 256],
    pens: [[u8; PIXELS]; 256],
}

impl<const PIXELS: usize> Packing<PIXELS> {
    const fn of(mode: Mode) -> Self {
        let mut packing = Self { leftmost: [0; _], pens: [[0; _]; _] };
        let mut at = 0;
        while at < 256 * PIXELS {
            let (byte, pixel) = (at / PIXELS, at % PIXELS);
            packing.leftmost[byte] = mode.leftmost(byte as u8);
            packing.pens[byte][pixel] = mode.decode((byte << pixel) as u8);
            at += 1;
        }
        packing
    }

    fn pack(&self, pens: &[u8], bytes: &mut [u8]) {
        for (byte, pens) in bytes.iter_mut().zip(pens.as_chunks::<PIXELS>().0) {
            *byte = pens.iter().rfold(0, |byte, &pen| byte >> 1 | self.leftmost[usize::from(pen)]);
        }
    }

    fn unpack(&self, bytes: &[u8], pens: &mut [u8]) {
        for (&byte, pens) in bytes.iter().zip(pens.as_chunks_mut().0) {
            *pens = self.pens[usize::from(byte)];
        }
    }
}
