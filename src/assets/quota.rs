//! The limits on a cartridge's art.

use super::notation::{Excerpt, NotationError};

/// The longest side of a sprite, a sheet or a map.
pub const LONGEST_SIDE: usize = 4096;

/// What is left of the pixels and map cells that one cartridge may have.
pub struct ArtQuota(usize);

impl Default for ArtQuota {
    fn default() -> Self {
        Self(16 << 20)
    }
}

impl ArtQuota {
    pub fn take(&mut self, amount: usize, place: Excerpt) -> Result<(), NotationError> {
        let help = "sprites, PNG files and maps may come to 16,777,216 pixels and cells in all";
        let left = self.0.checked_sub(amount);
        self.0 = left.ok_or_else(|| place.error("the cartridge has too much art", help))?;
        Ok(())
    }
}
