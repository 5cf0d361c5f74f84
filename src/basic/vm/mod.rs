//! The register VM.

#[derive(Clone, Default)]
pub struct Strings;

impl Strings {
    pub fn get(&self, _handle: u64) -> &[u8] {
        &[]
    }
}
