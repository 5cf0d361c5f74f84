use crate::dialect::Dialect;

#[derive(Clone)]
pub struct Controls {}

impl Controls {
    pub fn new(_dialect: Dialect) -> Self {
        Self {}
    }
}
