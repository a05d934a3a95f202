//! A game on its way through a replay, checked against the stored checksums.

use super::{Position, Replay, StepError};
use crate::game::{Events, Game};

/// Why a replay does not play as it was recorded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaybackError {
    /// The game refuses an input.
    #[error("the replay's step after {position} is refused: {cause}")]
    #[non_exhaustive]
    Refused {
        /// The point just before the input.
        position: Position,
        /// The game's answer.
        cause: StepError,
    },
    /// The game differs from the recorded one.
    #[error("the game differs from the recorded one at {position}")]
    #[non_exhaustive]
    Diverged {
        /// The first point whose checksum is wrong.
        position: Position,
        /// The checksum in the replay.
        expected: u64,
        /// The checksum of the game.
        found: u64,
    },
}

#[derive(Clone, Debug)]
pub(super) struct Cursor {
    pub(super) game: Game,
    pub(super) position: Position,
    /// What stopped it for good.
    pub(super) fault: Option<PlaybackError>,
}

impl Cursor {
    pub(super) fn new(replay: &Replay) -> Self {
        let mut cursor = Self {
            game: replay.start.clone(),
            position: Position::default(),
            fault: None,
        };
        cursor.check_end(replay);
        cursor
    }

    /// Plays the next input, or time up to the next input or `target`; `None` at `target`, which
    /// must be a point of `replay`.
    pub(super) fn step_towards(
        &mut self,
        replay: &Replay,
        target: Position,
    ) -> Result<Option<Events>, PlaybackError> {
        let goes_on = self.fault.is_none() && self.position < target;
        let events = goes_on.then(|| self.play(replay, target));
        self.fault.clone().map_or(Ok(events), Err)
    }

    fn play(&mut self, replay: &Replay, target: Position) -> Events {
        let position = self.position;
        let stop = replay.wait_end(position.index()).min(target);
        let events = if position < stop {
            self.position = stop;
            self.game.advance(stop.waited - position.waited)
        } else {
            let entry = &replay.entries[position.index()];
            match entry.input.send(&mut self.game) {
                Ok(events) => {
                    self.position = position.after_input();
                    self.check(entry.checksum);
                    events
                }
                Err(cause) => {
                    self.fault = Some(PlaybackError::Refused { position, cause });
                    Events::default()
                }
            }
        };
        self.check_end(replay);
        events
    }

    fn check_end(&mut self, replay: &Replay) {
        if self.position == replay.end {
            self.check(replay.end_checksum);
        }
    }

    fn check(&mut self, expected: u64) {
        let found = self.game.checksum();
        if found != expected {
            self.fault.get_or_insert(PlaybackError::Diverged {
                position: self.position,
                expected,
                found,
            });
        }
    }
}
