use crate::dialect::Dialect;

#[derive(Clone)]
pub struct Clock {}

impl Clock {
    pub fn new(_dialect: Dialect) -> Self {
        Self {}
    }
}
