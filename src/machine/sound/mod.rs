use crate::dialect::Dialect;

#[derive(Clone)]
pub struct Sound {}

impl Sound {
    pub fn new(_dialect: Dialect) -> Self {
        Self {}
    }
}
