use crate::dialect::Dialect;

#[derive(Clone)]
pub struct Printer {}

impl Printer {
    pub fn new(_dialect: Dialect) -> Self {
        Self {}
    }
}
