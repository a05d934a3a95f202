//! Judging a replay that someone else wrote.

use super::cursor::Cursor;
use super::{PlaybackError, Replay, Step};
use crate::game::{Action, Game};
use crate::rules::Allowance;

/// The trial stones that take about as long as the slowest input that needs none.
const TRIALS_PER_UNIT: u64 = 100;

/// The end of a replay that passed [`Replay::verify`], and the help that was had on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verified {
    game: Game,
    undos: u64,
    edits: u64,
}

/// Why a replay is not to be trusted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// It starts from other rules, another setup or another history.
    #[error("the replay does not start from the expected game")]
    WrongStart,
    /// It is too long, or its moves are too hard to judge.
    #[error("the replay takes at least {work} units of work, but the limit is {limit}")]
    #[non_exhaustive]
    TooMuchWork {
        /// What it would take, as far as it was counted.
        work: u64,
        /// What was allowed.
        limit: u64,
    },
    /// A step is refused or diverges.
    #[error(transparent)]
    Playback(#[from] PlaybackError),
}

impl Replay {
    /// Plays the replay from the game that the server expects, and gives the result.
    ///
    /// Each action or edit is one unit of work, and one more for each full 100
    /// [trial stones](crate::Rules::foul) that it takes to judge, which is rare outside boards
    /// built for the purpose. A unit takes a time that the board's size bounds.
    ///
    /// A replay shows that its steps are legal, not who chose them: its writer can move and resign
    /// for both seats, and an edit can hand out a win, so look at [`Verified::edits`].
    ///
    /// ```
    /// use gomoku_core::{Action, Game, Recorder, Rules};
    ///
    /// let start = Game::new(Rules::freestyle());
    /// let mut client = Recorder::new(start.clone());
    /// client.apply(Action::Place("h8".parse()?))?;
    /// client.apply(Action::Undo)?;
    ///
    /// let verified = client.replay().verify(&start, 1_000)?;
    /// assert_eq!((verified.undos(), verified.edits()), (1, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the start is not `expected_start` or the inputs are more than `work_limit`, both of which
    /// are checked before anything is played; or if the judging passes that limit, or a step is
    /// refused or diverges.
    pub fn verify(&self, expected_start: &Game, work_limit: u64) -> Result<Verified, VerifyError> {
        if self.start != *expected_start {
            return Err(VerifyError::WrongStart);
        }
        let game = self.play_within(work_limit)?;
        let (mut undos, mut edits) = (0, 0);
        for step in self.steps() {
            match step {
                Step::Action(Action::Undo) | Step::ActionAs(_, Action::Undo) => undos += 1,
                Step::Edit(_) => edits += 1,
                Step::Action(_) | Step::ActionAs(..) => {}
            }
        }
        Ok(Verified { game, undos, edits })
    }

    fn play_within(&self, limit: u64) -> Result<Game, VerifyError> {
        let mut work = self.end().inputs();
        let mut cursor = Cursor::new(self.start.clone());
        while work <= limit {
            // A step that spends all of this passes the limit, so its verdict is never used.
            let trials = (limit - work)
                .saturating_add(1)
                .saturating_mul(TRIALS_PER_UNIT);
            let mut allowance = Allowance::new(trials);
            let played = cursor.step(self, &mut allowance);
            work += (trials - allowance.left()) / TRIALS_PER_UNIT;
            if work <= limit && played?.is_none() {
                return Ok(cursor.game);
            }
        }
        Err(VerifyError::TooMuchWork { work, limit })
    }
}

impl Verified {
    /// The game after the last step. It need not be over.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Gives up the counts and keeps the game.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// Always 0: gomoku has no clock to pause. It is here so that one server's checks suit
    /// `tetris-core` and `stars-core` too.
    pub fn pauses(&self) -> u64 {
        0
    }

    /// How many moves were taken back.
    pub fn undos(&self) -> u64 {
        self.undos
    }

    /// How many edits were made.
    pub fn edits(&self) -> u64 {
        self.edits
    }
}
