//! What a server learns from a replay.

use crate::game::Game;

/// The result of a replay that passed [`Replay::verify`](super::Replay::verify).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verified<G = Game> {
    pub(super) game: G,
    pub(super) pauses: u64,
    pub(super) edits: u64,
}

impl<G> Verified<G> {
    /// The game at the end of the replay, which need not be over.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Takes the game at the end of the replay.
    pub fn into_game(self) -> G {
        self.game
    }

    /// How often the player paused.
    pub fn pauses(&self) -> u64 {
        self.pauses
    }

    /// How often the player took a move back: 0, as no action of this crate does that.
    pub fn undos(&self) -> u64 {
        0
    }

    /// How many edits were made. A client can write any, so a score with edits that the server
    /// does not expect is worth nothing.
    pub fn edits(&self) -> u64 {
        self.edits
    }
}
