//! The CPC's 27 colours, and the inks that give each pen one of them.
//!
//! A colour's number is 9 * green + 3 * red + blue, where each level is 0, 1 or 2.

/// The colour of each pen in `MODE 3`.
pub const PALETTE: [u8; 16] = [1, 24, 20, 6, 26, 0, 2, 4, 10, 15, 11, 16, 18, 9, 3, 13];

/// The ink of the border, which follows those of the 16 pens.
pub const BORDER: u8 = 16;

/// The colour of each pen, then of the border.
pub type Colours = [u8; 17];

const FIRST_COLOURS: Colours = [1, 24, 20, 6, 26, 0, 2, 8, 10, 12, 14, 16, 18, 22, 24, 16, 1];
const SECOND_COLOURS: Colours = [1, 24, 20, 6, 26, 0, 2, 8, 10, 12, 14, 16, 18, 22, 1, 11, 1];

/// What the numbers 27 to 31 look like.
const SPARE_COLOURS: [u8; 5] = [13, 7, 25, 1, 19];

/// The colour for each of the numbers that the CPC's video chip itself uses.
const HARDWARE_COLOURS: [u8; 32] = [
    13, 13, 19, 25, 1, 7, 10, 16, 7, 25, 24, 26, 6, 8, 15, 17, 1, 19, 18, 20, 0, 2, 9, 11, 4, 22,
    21, 23, 3, 5, 12, 14,
];

/// The red, green and blue of a colour.
pub const fn rgb(colour: u8) -> [u8; 3] {
    const LEVELS: [u8; 3] = [0, 128, 255];
    let colour = colour as usize;
    [LEVELS[colour / 3 % 3], LEVELS[colour / 9 % 3], LEVELS[colour % 3]]
}

/// Only the low five bits of the number count.
pub fn colour_of_hardware(number: u8) -> u8 {
    HARDWARE_COLOURS[usize::from(number % 32)]
}

/// The video chip's own number for a colour. Five have two, and the firmware uses these.
pub fn hardware_number(colour: u8) -> u8 {
    const NUMBERS: [u8; 27] = [
        20, 4, 21, 28, 24, 29, 12, 5, 13, 22, 6, 23, 30, 0, 31, 14, 7, 15, 18, 2, 19, 26, 25, 27,
        10, 3, 11,
    ];
    NUMBERS[usize::from(colour)]
}

/// Which colours flashing inks are shown in.
#[derive(Clone, Copy)]
pub enum Phase {
    /// Their first, for a screenshot.
    Steady,
    Current,
}

/// Each ink has two colours, and flashes if they differ.
#[derive(Clone)]
pub struct Inks {
    phases: [Colours; 2],
    /// How many frames each phase lasts.
    periods: [u8; 2],
    phase: usize,
    elapsed: u8,
    /// Colours sent straight to the video chip. They last until the inks are next sent.
    overrides: [Option<u8>; 17],
    held: bool,
}

impl Inks {
    /// The inks of a CPC that has just been switched on.
    pub fn standard() -> Self {
        Self::new([FIRST_COLOURS, SECOND_COLOURS])
    }

    /// The inks of `MODE 3`.
    pub fn fixed() -> Self {
        Self::new([std::array::from_fn(|ink| PALETTE[ink % PALETTE.len()]); 2])
    }

    fn new(phases: [Colours; 2]) -> Self {
        Self { phases, periods: [10, 10], phase: 0, elapsed: 0, overrides: [None; 17], held: false }
    }

    /// Only the low five bits of each colour count.
    pub fn set(&mut self, ink: u8, colours: [u8; 2]) {
        for (phase, colour) in self.phases.iter_mut().zip(colours) {
            phase[usize::from(ink)] = match colour % 32 {
                spare @ 27.. => SPARE_COLOURS[usize::from(spare - 27)],
                colour => colour,
            };
        }
        self.drop_overrides();
    }

    pub fn drop_overrides(&mut self) {
        self.overrides = [None; 17];
    }

    pub fn get(&self, ink: u8) -> [u8; 2] {
        self.phases.map(|colours| colours[usize::from(ink)])
    }

    /// Gives the colour that the number stands for.
    pub fn set_hardware(&mut self, ink: u8, hardware_colour: u8) -> u8 {
        let colour = colour_of_hardware(hardware_colour);
        self.overrides[usize::from(ink)] = Some(colour);
        colour
    }

    pub fn set_periods(&mut self, periods: [u8; 2]) {
        self.periods = periods;
    }

    pub fn periods(&self) -> [u8; 2] {
        self.periods
    }

    pub fn has_just_flashed(&self) -> bool {
        self.elapsed == 0
    }

    pub fn hold(&mut self) {
        self.held = true;
    }

    pub fn end_frame(&mut self) {
        if std::mem::take(&mut self.held) {
            return;
        }
        self.elapsed += 1;
        if self.elapsed >= self.periods[self.phase] {
            self.elapsed = 0;
            self.phase ^= 1;
            self.drop_overrides();
        }
    }

    pub fn colours(&self, phase: Phase) -> Colours {
        let phase = match phase {
            Phase::Steady => 0,
            Phase::Current => self.phase,
        };
        std::array::from_fn(|ink| self.overrides[ink].unwrap_or(self.phases[phase][ink]))
    }
}
