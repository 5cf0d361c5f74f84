//! Random numbers. A sequence is part of every recording, so it must never change.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::dialect::Dialect;

const CPC_POWER_ON: u32 = 0x8965_6C07;

#[derive(Clone)]
pub enum Random {
    Cartridge {
        generator: Xoshiro256PlusPlus,
        latest: f64,
    },
    /// The CPC's own sequence, which is the same each time it is switched on.
    Cpc {
        state: u32,
    },
}

impl Random {
    pub fn new(dialect: Dialect, seed: u64) -> Self {
        match dialect {
            Dialect::Cartridge => {
                Self::Cartridge { generator: Xoshiro256PlusPlus::seed_from_u64(seed), latest: 0.0 }
            }
            Dialect::Listing => Self::Cpc { state: CPC_POWER_ON },
        }
    }

    /// Starts the CPC's sequence for the real with these mantissa bytes.
    pub fn from_mantissa(mantissa: [u8; 4]) -> Self {
        Self::Cpc { state: CPC_POWER_ON ^ u32::from_le_bytes(mantissa) }
    }

    /// The next number, from 0 up to but not including 1.
    pub fn fraction(&mut self) -> f64 {
        self.step();
        self.latest()
    }

    /// What `fraction` gave last.
    pub fn latest(&self) -> f64 {
        match *self {
            Self::Cartridge { latest, .. } => latest,
            Self::Cpc { state } => f64::from(state) / (1u64 << 32) as f64,
        }
    }

    /// A number from 0 to `highest`, each as likely as the rest.
    pub fn up_to(&mut self, highest: u64) -> u64 {
        if highest == 0 {
            return 0;
        }
        loop {
            let number = self.step() >> highest.leading_zeros();
            if number <= highest {
                return number;
            }
        }
    }

    /// Gives random bits, the best of them at the top.
    fn step(&mut self) -> u64 {
        match self {
            Self::Cartridge { generator, latest } => {
                let bits = generator.next_u64();
                *latest = (bits >> 11) as f64 / (1u64 << 53) as f64;
                bits
            }
            Self::Cpc { state } => {
                let (high, low) = (*state >> 16, *state & 0xFFFF);
                *state =
                    (low * 0x8965).wrapping_add((high * 0xF56C) << 16).wrapping_add(0x6C07_8965);
                u64::from(*state) << 32
            }
        }
    }
}
