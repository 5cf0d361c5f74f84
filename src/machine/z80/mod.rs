//! A Z80, with its undocumented instructions and flags, timed as a CPC times it.
//!
//! A CPC stretches each use of the bus to a whole microsecond. So every byte that is fetched, read
//! or written counts one, and an instruction adds only what it spends between those.
//!
//! It knows nothing but its [`Bus`]. A CPC has no source of non-maskable interrupts, so there are none.

mod arithmetic;
mod extended;
mod instructions;
mod registers;
#[cfg(test)]
mod tests;

pub use registers::{Pair, Register, flag};

/// Twice over, this is an opcode that does nothing on a real Z80. Here it ends [`Z80::run`].
pub const TRAP: u8 = 0xED;

/// What a Z80 is wired to.
pub trait Bus {
    fn read(&self, address: u16) -> u8;
    fn write(&mut self, address: u16, byte: u8);
    fn input(&mut self, port: u16) -> u8;
    fn output(&mut self, port: u16, byte: u8);
    /// Whether a device is asking for an interrupt.
    fn interrupts(&self) -> bool;
    fn acknowledge_interrupt(&mut self);
}

/// Why [`Z80::run`] has returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Deadline,
    /// The two bytes at this address are [`TRAP`]. The program counter is past them.
    Trap(u16),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InterruptMode {
    /// Modes 0 and 1 are alike on a CPC, whose idle bus reads as `RST &38`.
    #[default]
    Restart,
    Vectored,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Z80 {
    pub pc: u16,
    pub sp: u16,
    /// In microseconds, from whenever its owner likes.
    pub clock: u32,
    pub interrupt_mode: InterruptMode,
    /// In the order of [`Register`].
    registers: [u8; 12],
    alternates: [u8; 8],
    /// The hidden address register, which shows only in two flags of `BIT n,(HL)`.
    memptr: u16,
    i: u8,
    /// `R` is the low seven bits of the first and the top bit of the second.
    refreshes: u8,
    refresh_top: u8,
    interrupts_enabled: bool,
    /// No interrupt is taken straight after `EI`, or between two prefixes.
    defers_interrupt: bool,
    halted: bool,
    trapped: bool,
    /// The inner loop runs until this time. An instruction that needs the outer loop zeroes it.
    pause_at: u32,
}

impl Z80 {
    /// Runs whole instructions until the clock reaches `deadline`. The bus may start to ask for an
    /// interrupt only between runs.
    pub fn run(&mut self, bus: &mut impl Bus, deadline: u32) -> Stop {
        while self.clock < deadline {
            self.pause_at = deadline;
            if std::mem::take(&mut self.defers_interrupt) {
                self.pause_at = self.clock + 1;
            } else if self.interrupts_enabled && bus.interrupts() {
                self.take_interrupt(bus);
            } else if self.halted {
                self.refreshes = self.refreshes.wrapping_add((deadline - self.clock) as u8);
                self.clock = deadline;
            }
            while self.clock < self.pause_at {
                self.step(bus);
            }
            if std::mem::take(&mut self.trapped) {
                return Stop::Trap(self.pc.wrapping_sub(2));
            }
        }
        Stop::Deadline
    }

    pub fn set_interrupts_enabled(&mut self, enabled: bool) {
        self.interrupts_enabled = enabled;
    }

    /// Goes on at an address, even from a `HALT`.
    pub fn start_at(&mut self, address: u16) {
        (self.pc, self.halted, self.defers_interrupt) = (address, false, false);
    }

    fn take_interrupt(&mut self, bus: &mut impl Bus) {
        bus.acknowledge_interrupt();
        (self.interrupts_enabled, self.halted) = (false, false);
        self.refreshes = self.refreshes.wrapping_add(1);
        self.clock += 3;
        self.push(bus, self.pc);
        let handler = match self.interrupt_mode {
            InterruptMode::Restart => 0x38,
            InterruptMode::Vectored => self.read_word(bus, u16::from_be_bytes([self.i, 0xFF])),
        };
        self.jump(handler);
    }

    #[inline]
    fn pause(&mut self) {
        self.pause_at = 0;
    }

    #[inline]
    fn jump(&mut self, address: u16) {
        (self.pc, self.memptr) = (address, address);
    }

    #[inline]
    fn read(&mut self, bus: &impl Bus, address: u16) -> u8 {
        self.clock += 1;
        bus.read(address)
    }

    #[inline]
    fn write(&mut self, bus: &mut impl Bus, address: u16, byte: u8) {
        self.clock += 1;
        bus.write(address, byte);
    }

    #[inline]
    fn read_word(&mut self, bus: &impl Bus, address: u16) -> u16 {
        u16::from_le_bytes([self.read(bus, address), self.read(bus, address.wrapping_add(1))])
    }

    #[inline]
    fn write_word(&mut self, bus: &mut impl Bus, address: u16, word: u16) {
        let [low, high] = word.to_le_bytes();
        self.write(bus, address, low);
        self.write(bus, address.wrapping_add(1), high);
    }

    #[inline]
    fn fetch(&mut self, bus: &impl Bus) -> u8 {
        let byte = self.read(bus, self.pc);
        self.pc = self.pc.wrapping_add(1);
        byte
    }

    #[inline]
    fn fetch_opcode(&mut self, bus: &impl Bus) -> u8 {
        self.refreshes = self.refreshes.wrapping_add(1);
        self.fetch(bus)
    }

    #[inline]
    fn fetch_word(&mut self, bus: &impl Bus) -> u16 {
        u16::from_le_bytes([self.fetch(bus), self.fetch(bus)])
    }

    #[inline]
    fn push(&mut self, bus: &mut impl Bus, word: u16) {
        self.sp = self.sp.wrapping_sub(2);
        self.write_word(bus, self.sp, word);
    }

    #[inline]
    fn pop(&mut self, bus: &impl Bus) -> u16 {
        let word = self.read_word(bus, self.sp);
        self.sp = self.sp.wrapping_add(2);
        word
    }
}
