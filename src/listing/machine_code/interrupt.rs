//! The firmware's interrupt handler: the clock, the three lists of tickers, and their events.

use super::events::{List, TICKER_COUNT, TICKER_EVENT, TICKER_RECHARGE};
use super::system::{Firmware, System};
use super::traps::Continuation;
use super::variables::{self, CLOCK};
use crate::machine::bus::Flyback;

/// Together these come to 8.7% of the time.
const USUAL_MICROS: u32 = 125;
const FLYBACK_MICROS: u32 = 50;
const FLASH_MICROS: u32 = 450;
const KEYBOARD_SCAN_MICROS: u32 = 840;
const MICROS_PER_TICKER: u32 = 40;

/// Which of each six interrupts scans the keyboard and runs the slow tickers.
const SLOW_TICK: u8 = 3;

/// The event of a block that is kicked at every turn comes after its link.
pub const LINK_SIZE: u16 = 2;

impl Firmware {
    pub fn needs_interrupts(&self) -> bool {
        !self.events.is_idle() || self.sound_events.iter().any(Option::is_some)
    }

    /// Gives whether it is the turn of the slow tickers.
    pub fn count_interrupt(&mut self, flyback: Flyback) -> bool {
        self.saw_flyback |= flyback == Flyback::UnderWay;
        self.interrupts = (self.interrupts + 1) % 6;
        self.interrupts == SLOW_TICK
    }
}

impl System<'_> {
    pub fn interrupt(&mut self) {
        let ticks = u32::from_le_bytes(self.machine.memory.array(CLOCK)).wrapping_add(1);
        self.store(CLOCK, &ticks.to_le_bytes());
        let flyback = self.machine.beam.flyback();
        let mut micros = USUAL_MICROS + self.kick_all(List::FastTickers);
        if flyback == Flyback::UnderWay {
            self.take_up_writes();
            micros += FLYBACK_MICROS + self.kick_all(List::Flyback);
            micros += if self.machine.screen.has_just_flashed() { FLASH_MICROS } else { 0 };
        }
        for channel in 0..self.firmware.sound_events.len() {
            self.kick_if_room(channel);
        }
        if self.firmware.count_interrupt(flyback) {
            variables::publish_keys(self.machine);
            micros += KEYBOARD_SCAN_MICROS + self.count_down_tickers();
        }
        self.cpu.clock += micros;
        self.firmware.time_in_handler += micros;

        let roms = self.roms();
        self.set_roms(roms);
        if self.firmware.events.has_asynchronous() {
            self.then(Continuation::EndInterrupt);
            self.keep_registers();
            self.next_event();
        } else {
            self.cpu.set_interrupts_enabled(true);
        }
    }

    pub fn kick_if_room(&mut self, channel: usize) {
        let has_room = self.machine.sound.has_room(channel);
        if let Some(event) = self.firmware.sound_events[channel].take_if(|_| has_room) {
            self.kick(event);
        }
    }

    /// Gives the time that it takes, as does the next.
    fn kick_all(&mut self, list: List) -> u32 {
        let blocks = self.firmware.events.blocks(list).to_vec();
        blocks.iter().for_each(|block| self.kick(block.wrapping_add(LINK_SIZE)));
        blocks.len() as u32 * MICROS_PER_TICKER
    }

    fn count_down_tickers(&mut self) -> u32 {
        let blocks = self.firmware.events.blocks(List::Tickers).to_vec();
        for block in &blocks {
            let count = block.wrapping_add(TICKER_COUNT);
            match self.word(count) {
                0 => {}
                1 => {
                    self.store_word(count, self.word(block.wrapping_add(TICKER_RECHARGE)));
                    self.kick(block.wrapping_add(TICKER_EVENT));
                }
                left => self.store_word(count, left - 1),
            }
        }
        blocks.len() as u32 * MICROS_PER_TICKER
    }
}
