//! What the shell asks of the session.

use crate::cartridge::Cartridge;
use crate::machine::input::Input;

pub enum Request {
    /// Step the game with this input. Without it, the game is paused.
    Play(Input),
    /// One frame of holding the rewind control.
    Rewind,
    Act(GameAction),
    Launch(Cartridge),
    Prompt,
    /// Open the studio: on the game, or with none on a blank cartridge.
    Edit,
    Notify(String),
    Screenshot,
    Gif,
    SaveSettings,
    Quit,
}

/// Something done to the game besides playing it. A recording holds each of these by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    Restart,
    Mark,
    GoToMark,
    SetTurbo(bool),
    /// Puts this side or tape of the game, from 0, in the drive.
    Insert(usize),
    ToggleMeter,
    Leave,
}

impl From<GameAction> for Request {
    fn from(action: GameAction) -> Self {
        Self::Act(action)
    }
}

/// Whether the game that the shell was shown this frame is about to be replaced.
pub fn changes_game(requests: &[Request]) -> bool {
    use GameAction::{GoToMark, Leave, Restart};
    use Request::{Act, Edit, Launch, Prompt, Quit};
    requests
        .iter()
        .any(|it| matches!(it, Launch(_) | Prompt | Edit | Quit | Act(Restart | GoToMark | Leave)))
}
