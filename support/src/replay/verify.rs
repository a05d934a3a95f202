//! Judging a replay that someone else wrote.

use core::time::Duration;

use super::cursor::Cursor;
use super::error::VerifyError;
use super::policy::Policy;
use super::position::SECOND;
use super::recordable::{Conduct, Pace, Recordable};
use super::tape::Replay;
use super::timeline::Next;

/// The result of a replay that passed [`Replay::verify`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verified<G> {
    game: G,
    duration: Duration,
}

impl<G> Verified<G> {
    /// The game at the end of the replay.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Takes the game at the end of the replay.
    pub fn into_game(self) -> G {
        self.game
    }

    /// The time in play. It is the client's word, so compare it with a clock of your own.
    pub fn duration(&self) -> Duration {
        self.duration
    }
}

impl<G: Recordable> Replay<G> {
    /// Plays a replay that a client wrote, from the game that the server handed out, and accepts
    /// only a finished game that an honest player could have played.
    ///
    /// Loading takes time and memory in proportion to the bytes read, so limit the size of an
    /// upload too.
    ///
    /// # Errors
    ///
    /// A `VerifyError` that names the step and the cause: another start, an edit, an undo, a pause
    /// under a clock, a resignation, play faster than a person's, a game that is not over, too
    /// much work, or a step that does not play as recorded.
    pub fn verify(
        &self,
        expected_start: &G,
    ) -> Result<Verified<G>, VerifyError<G::Time, G::StepError>> {
        self.verify_with(expected_start, Policy::new())
    }

    /// [`verify`](Self::verify), but with what `policy` allows.
    ///
    /// # Errors
    ///
    /// A `VerifyError` for the first thing that is not allowed.
    pub fn verify_with(
        &self,
        expected_start: &G,
        mut policy: Policy<'_, G>,
    ) -> Result<Verified<G>, VerifyError<G::Time, G::StepError>> {
        if !self.start.starts_like(expected_start) {
            return Err(VerifyError::WrongStart);
        }
        let limit = policy.work_limit;
        let afford = |work| match work <= limit {
            true => Ok(()),
            false => Err(VerifyError::TooMuchWork { work, limit }),
        };
        afford(self.work())?;
        let pace = self.start.human_pace().filter(|_| !policy.any_pace);
        let mut meter = pace.map(PaceMeter::new);
        let (mut cursor, end) = (Cursor::new(self), self.end());
        while let Some(next) = cursor.peek(self, end)? {
            let position = cursor.position;
            let (mut moves, made) = (0, cursor.game.moves_made());
            if let Next::Input(input) = next {
                let conduct = cursor.for_input(self, |game| game.conduct(input));
                moves = matches!(conduct, Conduct::Move | Conduct::EditedMove).into();
                let refusal = match conduct {
                    Conduct::Fair | Conduct::Move => None,
                    Conduct::Edit | Conduct::EditedMove => Some(VerifyError::Edit { position }),
                    Conduct::Undo => Some(VerifyError::Undo { position }),
                    Conduct::Pause => Some(VerifyError::Pause { position }),
                    Conduct::Resignation => Some(VerifyError::Resignation { position }),
                };
                if let Some(refusal) = refusal.filter(|_| !(policy.judge)(&cursor.game, input)) {
                    return Err(refusal);
                }
            }
            cursor.play(self, next, drop)?;
            afford(cursor.work)?;
            moves += cursor.game.moves_made().saturating_sub(made);
            if let Some(meter) = meter.as_mut().filter(|_| moves > 0) {
                if !meter.allows(moves, self.time_of(cursor.position)) {
                    let per_second = meter.pace.per_second;
                    return Err(VerifyError::TooFast {
                        position,
                        per_second,
                    });
                }
            }
        }
        if !cursor.game.is_over() && !policy.unfinished {
            return Err(VerifyError::Unfinished { position: end });
        }
        Ok(Verified {
            game: cursor.game,
            duration: self.duration(),
        })
    }
}

/// A leaky bucket, so that a long idle stretch does not pay for an instant game.
struct PaceMeter {
    pace: Pace,
    /// When a player at the bound would be done with the moves so far, in moves times 10^9.
    busy_until: u128,
}

impl PaceMeter {
    fn new(pace: Pace) -> Self {
        Self {
            pace,
            busy_until: 0,
        }
    }

    fn allows(&mut self, moves: u64, time: Duration) -> bool {
        let now = time.as_nanos() * u128::from(self.pace.per_second);
        self.busy_until = self.busy_until.max(now) + u128::from(moves) * SECOND;
        self.busy_until - now <= u128::from(self.pace.burst) * SECOND
    }
}
