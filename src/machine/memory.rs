use crate::dialect::Dialect;

#[derive(Clone)]
pub struct Memory {}

impl Memory {
    pub fn new(_dialect: Dialect) -> Self {
        Self {}
    }
}
