//! `cpc16 prompt`: the CPC's `Ready`.

use clap::Args;

use super::run::Flags;
use crate::host::open;
use crate::play::session::RunError;

/// Type and run Locomotive BASIC at the Ready prompt
#[derive(Args)]
pub struct Prompt {
    #[command(flatten)]
    flags: Flags,
}

impl Prompt {
    pub fn execute(self) -> Result<(), RunError> {
        let prompt = open::prompt(self.flags.places().as_ref())?;
        self.flags.run(Some(prompt.into()))
    }
}
