//! What the host and a guest have in common.

use std::time::Duration;

use examples::Failure;
use tetris_core::{Game, Input};

use crate::code::Code;
use crate::messages::Standing;
use crate::round::Round;

pub trait Side {
    /// Serves the network and plays the ticks that are due, asking `buttons` once for each.
    /// After an error this side is out of the match.
    fn update(
        &mut self,
        elapsed: Duration,
        buttons: &mut dyn FnMut(&Game) -> Input,
    ) -> Result<(), Failure>;

    /// The join code, which only the host hands out.
    fn code(&self) -> Option<&Code> {
        None
    }

    /// `None` until the host has let this side in.
    fn standing(&self) -> Option<&Standing>;

    /// `None` for a spectator.
    fn seat(&self) -> Option<u8>;

    /// The round in play, or the last one.
    fn round(&self) -> Option<&Round>;

    /// Counts once the match is decided.
    fn ask_for_rematch(&mut self);

    /// Whether the match is decided, and nobody needs this side to stay in order to learn that.
    fn may_leave(&self) -> bool;

    /// What has happened at the door since the last call.
    fn take_notes(&mut self) -> Vec<String>;
}
