//! Replays: a start and its inputs, kept outside the game.

mod cursor;
mod playback;
mod recorder;
mod step;
mod verify;

use alloc::vec::Vec;
use core::fmt;

pub use cursor::PlaybackError;
pub use playback::Playback;
pub use recorder::Recorder;
pub use step::{Step, StepError};
pub use verify::{Verified, VerifyError};

use crate::game::Game;

/// A point in a [`Replay`]: the start, or the moment after an input. The default is the start.
///
/// Wherever a method takes one, a position past the end of the replay means the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Position {
    inputs: u64,
}

impl Position {
    fn after(inputs: usize) -> Self {
        let inputs = inputs as u64;
        Self { inputs }
    }

    /// How many actions and edits come before it.
    pub const fn inputs(self) -> u64 {
        self.inputs
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "input {}", self.inputs)
    }
}

/// A step, and the checksum of the game after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) step: Step,
    pub(crate) checksum: u64,
}

/// A starting game and every input that it accepted, each with the checksum of the game after it.
/// Unlike [`Game::history`], it keeps the moves that were taken back.
///
/// A [`Recorder`] makes one, a [`Playback`] shows it, and [`Replay::verify`] judges it. Each takes
/// time and memory in proportion to its length.
///
/// ```
/// use gomoku_core::{Action, Game, Recorder, Rules};
///
/// let mut server = Recorder::new(Game::new(Rules::renju()));
/// let mut client = server.clone();
/// server.apply(Action::Place("h8".parse()?))?;
/// for step in server.replay().steps_since(client.position()) {
///     client.play(&step)?;
/// }
/// assert_eq!(client.replay(), server.replay());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(crate) start: Game,
    pub(crate) records: Vec<Record>,
}

impl Replay {
    /// The most steps that a replay holds: 1,048,576.
    pub const MAX_STEPS: usize = 1 << 20;

    /// The game before the first step. It may have a history of its own.
    pub fn start(&self) -> &Game {
        &self.start
    }

    /// The position after the last step.
    pub fn end(&self) -> Position {
        Position::after(self.records.len())
    }

    /// The position after `inputs` actions and edits, or the end if there are fewer.
    pub fn after_inputs(&self, inputs: u64) -> Position {
        self.end().min(Position { inputs })
    }

    /// Every step, in order.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.steps_since(Position::default())
    }

    /// The steps after `position`: what a spectator who has come that far still needs.
    ///
    /// A position past the end gives none, so let the spectator compare [checksums](Game::checksum).
    pub fn steps_since(&self, position: Position) -> impl Iterator<Item = Step> {
        let records = &self.records[self.index_of(position)..];
        records.iter().map(|record| record.step.clone())
    }

    /// Drops the steps after `position`. [`Recorder::resume`] records on from there.
    ///
    /// # Errors
    ///
    /// None in this release: every step has its own checksum, so nothing is played. The type is
    /// that of `tetris-core` and `stars-core`, which play up to the cut.
    pub fn truncate(&mut self, position: Position) -> Result<(), PlaybackError> {
        self.records.truncate(self.index_of(position));
        Ok(())
    }

    /// The first point at which the starts or the stored checksums differ, or from which the two
    /// go on with different steps, or only one goes on. It plays nothing.
    pub fn first_difference(&self, other: &Self) -> Option<Position> {
        if self.start != other.start {
            return Some(Position::default());
        }
        let pairs = self.records.iter().zip(&other.records);
        let shared = pairs.take_while(|(ours, theirs)| ours == theirs).count();
        match (self.records.get(shared), other.records.get(shared)) {
            (None, None) => None,
            (Some(ours), Some(theirs)) if ours.step == theirs.step => {
                Some(Position::after(shared + 1))
            }
            _ => Some(Position::after(shared)),
        }
    }

    /// How many of the steps come before `position`.
    fn index_of(&self, position: Position) -> usize {
        position.min(self.end()).inputs as usize
    }
}
