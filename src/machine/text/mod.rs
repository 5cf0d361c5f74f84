use crate::dialect::Dialect;

#[derive(Clone)]
pub struct Text {}

impl Text {
    pub fn new(_dialect: Dialect) -> Self {
        Self {}
    }
}
