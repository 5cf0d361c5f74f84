#[derive(Clone, Default)]
pub struct Timers {}
