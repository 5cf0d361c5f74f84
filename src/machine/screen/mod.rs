use crate::dialect::Dialect;

#[derive(Clone)]
pub struct Screen {}

impl Screen {
    pub fn new(_dialect: Dialect) -> Self {
        Self {}
    }
}
