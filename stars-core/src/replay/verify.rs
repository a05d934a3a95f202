//! Checking a replay that someone else wrote.

use super::{Input, PlaybackError, Replay};
use crate::game::{Action, Edit, Game};

/// The end of a replay that played as recorded, and what a server may want to forbid in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verified {
    game: Game,
    tally: Tally,
}

/// Why a replay is not accepted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// Its seed, rules or setup are not the expected ones.
    #[error("the replay does not start from the expected game")]
    WrongStart,
    /// It is too long. Nothing was played.
    #[error("the replay takes {work} units of work, and the limit is {limit}")]
    #[non_exhaustive]
    TooMuchWork {
        /// What it would take.
        work: u64,
        /// What was allowed.
        limit: u64,
    },
    /// It does not play as recorded.
    #[error(transparent)]
    Playback(#[from] PlaybackError),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Tally {
    work: u64,
    pauses: u64,
    undos: u64,
    edits: u64,
}

impl Tally {
    /// The matches name every variant, so that a new one has to be weighed here.
    fn add(mut self, input: &Input) -> Self {
        self.work += 1;
        match input {
            Input::Action(Action::Pause) => self.pauses += 1,
            Input::Action(Action::Undo) => self.undos += 1,
            Input::Action(
                Action::Pop(_)
                | Action::Resume
                | Action::NextLevel
                | Action::Remove(_)
                | Action::Paint(..)
                | Action::Shuffle,
            ) => {}
            Input::Edit(edit) => {
                self.edits += 1;
                self.work += match edit {
                    Edit::SetCells(tiles) => tiles.len() as u64,
                    Edit::RemoveTiles(cells) => cells.len() as u64,
                    Edit::AddScore(_) | Edit::AddTime(_) | Edit::End(_) | Edit::AddStock(..) => 0,
                };
            }
        }
        self
    }
}

impl Replay {
    /// Plays a replay that is not trusted, from the game that the server handed out.
    ///
    /// The work is 1 for each action and edit, and 1 more for each cell that an edit names. It is
    /// counted before anything is played. Time is free: a year passes as quickly as a frame.
    ///
    /// Before you trust a score:
    ///
    /// - Cap the bytes of an upload before you load it, as the work limit bounds only the play.
    /// - A client can write edits too. Require [`Verified::edits`] to be 0; or, if your game has
    ///   twists, [`play`](crate::Recorder::play) the [`steps`](Self::steps) from the start and
    ///   judge each edit by the game before it.
    /// - A replay can stop anywhere, so ask [`Game::is_over`] if that matters.
    /// - The times are the client's word; compare [`end`](Self::end) with a clock of your own.
    ///
    /// ```
    /// use stars_core::{Edit, Game, Recorder, Rules, VerifyError};
    ///
    /// let start = Game::new(Rules::timed(), 7);
    /// let mut client = Recorder::new(start.clone());
    /// client.edit(Edit::AddScore(9000))?;
    ///
    /// let verified = client.replay().verify(&start, 10_000)?;
    /// assert_eq!((verified.game().score(), verified.edits()), (9000, 1));
    /// let other = Game::new(Rules::timed(), 8);
    /// assert_eq!(client.replay().verify(&other, 10_000), Err(VerifyError::WrongStart));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A [`VerifyError`] with the cause.
    pub fn verify(&self, expected_start: &Game, work_limit: u64) -> Result<Verified, VerifyError> {
        if self.start != *expected_start {
            return Err(VerifyError::WrongStart);
        }
        let inputs = self.entries.iter().map(|entry| &entry.input);
        let tally = inputs.fold(Tally::default(), Tally::add);
        if tally.work > work_limit {
            return Err(VerifyError::TooMuchWork {
                work: tally.work,
                limit: work_limit,
            });
        }
        let game = self.game_at(self.end)?;
        Ok(Verified { game, tally })
    }
}

impl Verified {
    /// The game at the end of the replay, which need not be over.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// That game, to play on.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// How often the player paused.
    pub fn pauses(&self) -> u64 {
        self.tally.pauses
    }

    /// How often the player took a move back: 0 under rules without undo.
    pub fn undos(&self) -> u64 {
        self.tally.undos
    }

    /// How many edits were made.
    pub fn edits(&self) -> u64 {
        self.tally.edits
    }
}
