use crate::dialect::Dialect;

#[derive(Clone)]
pub struct Random {}

impl Random {
    pub fn new(_dialect: Dialect, _seed: u64) -> Self {
        Self {}
    }
}
