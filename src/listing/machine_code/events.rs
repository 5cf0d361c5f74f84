//! Events: blocks in the program's RAM that count their kicks, and name a routine to run for each.
//!
//! The lists and queues of them are kept here, not linked through RAM, so none can be made endless.

use std::collections::VecDeque;

use super::system::System;
use super::traps::Continuation;

/// Places in an event's block.
pub const COUNT: u16 = 2;
const CLASS: u16 = 3;
const ROUTINE: u16 = 4;
const ROM: u16 = 6;
pub const EVENT_SIZE: u16 = 7;

/// Places in a slow ticker's block.
pub const TICKER_COUNT: u16 = 2;
pub const TICKER_RECHARGE: u16 = 4;
pub const TICKER_EVENT: u16 = 6;

/// The bits of a class.
const NEAR: u8 = 0x01;
const PRIORITY: u8 = 0x5E;
const EXPRESS: u8 = 0x40;
const ASYNCHRONOUS: u8 = 0x80;
/// In the present priority, this outranks every event that is not express.
pub const DISABLED: u8 = 0x20;

/// What a far address has for its ROM to run with only the lower one in.
const LOWER_ROM_ONLY: u8 = 0xFE;
const MOST_KICKS: u8 = 127;
/// Of any list or queue. A CPC would have no time left for anything else.
const MOST_BLOCKS: usize = 64;

#[derive(Clone, Copy)]
pub enum List {
    FastTickers,
    Flyback,
    Tickers,
}

#[derive(Clone, Default)]
pub struct Events {
    lists: [Vec<u16>; 3],
    express: VecDeque<u16>,
    normal: VecDeque<u16>,
    /// One of the normal events is running, so the rest must wait.
    running: bool,
    /// Each with its priority, the highest first.
    synchronous: Vec<(u8, u16)>,
    /// Of the synchronous event that is running.
    pub priority: u8,
}

impl Events {
    pub fn is_idle(&self) -> bool {
        self.lists.iter().all(Vec::is_empty) && !self.has_asynchronous() && !self.has_synchronous()
    }

    /// The newest is first.
    pub fn blocks(&self, list: List) -> &[u16] {
        &self.lists[list as usize]
    }

    pub fn add(&mut self, list: List, block: u16) {
        let blocks = &mut self.lists[list as usize];
        if !blocks.contains(&block) && blocks.len() < MOST_BLOCKS {
            blocks.insert(0, block);
        }
    }

    /// Gives whether it was there.
    pub fn remove(&mut self, list: List, block: u16) -> bool {
        self.lists[list as usize].extract_if(.., |listed| *listed == block).count() > 0
    }

    /// Whether one is ready to run, as with the next.
    pub fn has_asynchronous(&self) -> bool {
        !self.express.is_empty() || !self.running && !self.normal.is_empty()
    }

    pub fn has_synchronous(&self) -> bool {
        self.synchronous.first().is_some_and(|&(priority, _)| priority > self.priority)
    }

    /// Gives the event, and the priority to go back to when it is done.
    pub fn start_synchronous(&mut self) -> Option<(u16, u8)> {
        let (priority, event) = self.has_synchronous().then(|| self.synchronous.remove(0))?;
        Some((event, std::mem::replace(&mut self.priority, priority)))
    }

    pub fn drop_synchronous(&mut self, event: u16) {
        self.synchronous.retain(|&(_, queued)| queued != event);
    }

    pub fn reset_synchronous(&mut self) {
        (self.synchronous, self.priority) = (Vec::new(), 0);
    }

    fn queue(&mut self, event: u16, class: u8) {
        if self.express.len() + self.normal.len() + self.synchronous.len() >= MOST_BLOCKS {
            return;
        }
        if class & ASYNCHRONOUS == 0 {
            // The lowest bit puts even priority 0 above the main program.
            let priority = class & PRIORITY | 1;
            let place = self.synchronous.partition_point(|&(earlier, _)| earlier >= priority);
            self.synchronous.insert(place, (priority, event));
        } else if class & EXPRESS == 0 {
            self.normal.push_back(event);
        } else {
            self.express.push_back(event);
        }
    }
}

impl System<'_> {
    /// Sets up an event from its class in B, its ROM in C and its routine in DE.
    pub fn initialise_event(&mut self, event: u16) {
        let ([class, rom], [low, high]) = (self.bc().to_be_bytes(), self.de().to_le_bytes());
        self.store(event.wrapping_add(COUNT), &[0, class, low, high, rom]);
    }

    /// A negative count has disarmed the event. An express one is not counted, as it never waits.
    pub fn kick(&mut self, event: u16) {
        let [count, class] = self.machine.memory.array(event.wrapping_add(COUNT));
        if count >= MOST_KICKS {
            return;
        }
        if class & (ASYNCHRONOUS | EXPRESS) != ASYNCHRONOUS | EXPRESS {
            self.store(event.wrapping_add(COUNT), &[count + 1]);
        }
        if count == 0 {
            self.firmware.events.queue(event, class);
        }
    }

    pub fn call_event(&mut self, event: u16) {
        let field = |offset| event.wrapping_add(offset);
        let is_near = self.byte(field(CLASS)) & NEAR != 0;
        let rom = if is_near { LOWER_ROM_ONLY } else { self.byte(field(ROM)) };
        self.set_hl(field(ROUTINE + 1));
        self.set_de(field(ROM));
        self.far_call(self.word(field(ROUTINE)), rom);
    }

    /// Runs the express events with interrupts off, and then the normal ones with them on.
    pub fn next_event(&mut self) {
        let events = &mut self.firmware.events;
        if let Some(event) = events.express.pop_front() {
            self.then(Continuation::NextEvent);
            self.call_event(event);
        } else if let Some(event) = events.normal.pop_front_if(|_| !events.running) {
            events.running = true;
            self.then_with(Continuation::EventDone, &[event]);
            self.cpu.set_interrupts_enabled(true);
            if self.byte(event.wrapping_add(COUNT)).cast_signed() > 0 {
                self.call_event(event);
            }
        }
    }

    pub fn end_event(&mut self, event: u16) {
        self.firmware.events.running = false;
        self.count_off(event);
        self.next_event();
    }

    pub fn run_synchronous_event(&mut self) {
        if let Some((event, priority)) = self.firmware.events.start_synchronous() {
            self.then_with(Continuation::SynchronousEventDone, &[event, priority.into()]);
            self.call_event(event);
        }
    }

    pub fn end_synchronous_event(&mut self, event: u16, priority: u8) {
        self.firmware.events.priority = priority;
        self.count_off(event);
    }

    /// An event that is owed more runs goes back in its queue.
    fn count_off(&mut self, event: u16) {
        let [count, class] = self.machine.memory.array(event.wrapping_add(COUNT));
        if (1..=MOST_KICKS).contains(&count) {
            self.store(event.wrapping_add(COUNT), &[count - 1]);
        }
        if (2..=MOST_KICKS).contains(&count) {
            self.firmware.events.queue(event, class);
        }
    }
}
