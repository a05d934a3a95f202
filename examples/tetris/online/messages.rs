//! What the host and a guest tell each other in every frame. A message repeats whatever has not
//! been answered, so any of them may be lost.

use std::time::Duration;

use examples::tetris::settings::Tuning;
use serde::{Deserialize, Serialize};
use tetris_core::Input;

use crate::terms::{Deal, Wishes};

pub const MAX_PLAYERS: u8 = 4;
pub const MAX_SPECTATORS: usize = 16;
/// After so long a silence, the other end has gone.
pub const PATIENCE: Duration = Duration::from_secs(5);
/// How often to send a last message, which nothing will answer.
pub const COPIES: usize = 5;

/// The buttons of every seat in one tick; `None` for a player who has left.
pub type Row = Vec<Option<Input>>;

/// Who a guest is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    /// A player's handling; `None` for a spectator.
    pub tuning: Option<Tuning>,
    pub wishes: Wishes,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum FromGuest {
    Report(Request, Progress),
    Goodbye,
}

/// How far a guest has come.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub round: u32,
    /// How many rows it has.
    pub rows: usize,
    /// Its own buttons from there on.
    pub inputs: Vec<Input>,
    /// The last round after which it asked for a rematch.
    pub rematch_after: Option<u32>,
    /// The last round after which it has seen the match decided.
    pub saw_result: Option<u32>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum FromHost {
    News {
        standing: Standing,
        /// The guest's own; `None` for a spectator.
        seat: Option<u8>,
        feed: Option<Feed>,
    },
    Refused(Refusal),
    /// The guest was silent for too long, and has lost its place.
    Dropped,
    Goodbye,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Refusal {
    NoSeat,
    NoRoomToWatch,
    /// The room's wishes, from which the guest's differ.
    Terms(Wishes),
}

/// The round in play.
#[derive(Debug, Serialize, Deserialize)]
pub struct Feed {
    pub deal: Deal,
    /// The tick of the first of `rows`, from 0.
    pub first: usize,
    pub rows: Vec<Row>,
    /// The match's checksum after them.
    pub checksum: u64,
    /// The fewest ticks that any player is ahead of the rows.
    pub least_lead: usize,
}

/// How the match stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub first_to: u8,
    pub chairs: Vec<Chair>,
    pub spectators: u8,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chair {
    pub is_taken: bool,
    pub wins: u8,
    pub wants_rematch: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// Some seats are still empty.
    #[default]
    Lobby,
    Playing,
    /// There is no winner if the only round of a match was drawn.
    Decided {
        winner: Option<u8>,
    },
}
