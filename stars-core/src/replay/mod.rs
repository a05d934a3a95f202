//! A start and its inputs: recorded, played back and verified.

mod cursor;
mod playback;
mod recorder;
mod step;
mod verify;

use alloc::vec::Vec;
use core::time::Duration;

use cursor::Cursor;
pub use cursor::PlaybackError;
pub use playback::Playback;
pub use recorder::Recorder;
pub(crate) use step::Input;
pub use step::{Position, Step, StepError};
pub use verify::{Verified, VerifyError};

use crate::game::Game;

/// A starting game and all that happened to it, with a checksum after each input and at the end.
///
/// A [`Recorder`] makes one and a [`Playback`] shows it. Time between two inputs is one step,
/// however it was cut into calls. Like a save, a replay reveals every future deal.
///
/// ```
/// use stars_core::{Action, Game, Recorder, Rules, Step};
///
/// let mut recorder = Recorder::new(Game::new(Rules::popstar(), 7));
/// recorder.apply(Action::Shuffle)?;
/// let seen = recorder.position();
/// recorder.apply(Action::Undo)?;
/// assert!(recorder.replay().steps_since(seen).eq([Step::Action(Action::Undo)]));
/// # Ok::<(), stars_core::ActionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    start: Game,
    entries: Vec<Entry>,
    end: Position,
    end_checksum: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// The point just before the input.
    at: Position,
    pub(crate) input: Input,
    /// Of the game just after the input.
    pub(crate) checksum: u64,
}

impl Replay {
    /// The most actions and edits that a replay holds. The time between them does not count.
    pub const MAX_STEPS: usize = 1 << 20;

    pub(crate) fn new(start: Game) -> Self {
        Self {
            end_checksum: start.checksum(),
            start,
            entries: Vec::new(),
            end: Position::default(),
        }
    }

    /// The game before the first step.
    pub fn start(&self) -> &Game {
        &self.start
    }

    /// The point after the last step.
    pub fn end(&self) -> Position {
        self.end
    }

    /// The steps, in order.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.steps_since(Position::default())
    }

    /// The steps that bring a game from `position` to the end: what a spectator has yet to see.
    pub fn steps_since(&self, position: Position) -> impl Iterator<Item = Step> {
        let from = self.locate(position);
        (from.index()..=self.entries.len()).flat_map(move |index| {
            let mut wait = self.wait_end(index).waited;
            if index == from.index() {
                wait -= from.waited;
            }
            let time = (!wait.is_zero()).then_some(Step::Advance(wait));
            let input = self.entries.get(index).map(|entry| entry.input.to_step());
            time.into_iter().chain(input)
        })
    }

    /// The point just after `inputs` actions and edits, or the end if there are fewer.
    pub fn after_inputs(&self, inputs: u64) -> Position {
        self.locate(Position {
            inputs,
            ..Position::default()
        })
    }

    /// The point after `time` in play and every input made by then, or the end if that is sooner.
    pub fn at_time(&self, time: Duration) -> Position {
        if time >= self.end.time {
            return self.end;
        }
        let index = self.entries.partition_point(|entry| entry.at.time <= time);
        let from = self.wait_start(index);
        from.after_wait(time - from.time)
    }

    /// Drops all that follows `position`; [`Recorder::resume`] records on from there.
    ///
    /// It plays the part that is kept, for the checksum of the new end, so
    /// [`verify`](Self::verify) an untrusted replay first.
    ///
    /// # Errors
    ///
    /// A [`PlaybackError`] if that part does not play as recorded. The replay is then unchanged.
    pub fn truncate(&mut self, position: Position) -> Result<(), PlaybackError> {
        let end = self.locate(position);
        self.end_checksum = self.game_at(end)?.checksum();
        self.entries.truncate(end.index());
        self.end = end;
        Ok(())
    }

    /// The first point at which the starts or the stored checksums differ, or from which the two
    /// go on with different steps, or only one goes on. It plays nothing.
    pub fn first_difference(&self, other: &Self) -> Option<Position> {
        if self.start != other.start {
            return Some(Position::default());
        }
        let pairs = self.entries.iter().zip(&other.entries);
        let same = pairs.take_while(|(ours, theirs)| ours == theirs).count();
        match (self.entries.get(same), other.entries.get(same)) {
            (Some(ours), Some(theirs)) if (ours.at, &ours.input) == (theirs.at, &theirs.input) => {
                Some(ours.at.after_input())
            }
            (None, None) if (self.end, self.end_checksum) == (other.end, other.end_checksum) => {
                None
            }
            _ => Some(self.wait_end(same).min(other.wait_end(same))),
        }
    }

    /// Appends time, after which the game has this checksum.
    pub(crate) fn push_wait(&mut self, wait: Duration, checksum: u64) {
        self.end = self.end.after_wait(wait);
        self.end_checksum = checksum;
    }

    /// Appends an input that follows `wait`, after which the game has this checksum.
    pub(crate) fn push_input(&mut self, wait: Duration, input: Input, checksum: u64) {
        let at = self.end.after_wait(wait);
        self.entries.push(Entry {
            at,
            input,
            checksum,
        });
        self.end = at.after_input();
        self.end_checksum = checksum;
    }

    /// Each input with the time before it.
    #[cfg(feature = "serde")]
    pub(crate) fn entries(&self) -> impl Iterator<Item = (Duration, &Entry)> {
        self.entries.iter().map(|entry| (entry.at.waited, entry))
    }

    /// The time after the last input, and the checksum at the end.
    #[cfg(feature = "serde")]
    pub(crate) fn tail(&self) -> (Duration, u64) {
        (self.end.waited, self.end_checksum)
    }

    fn game_at(&self, position: Position) -> Result<Game, PlaybackError> {
        let mut cursor = Cursor::new(self);
        while cursor.step_towards(self, position)?.is_some() {}
        Ok(cursor.game)
    }

    /// The point of this replay that `position` stands for. It may come from another replay.
    fn locate(&self, position: Position) -> Position {
        let index = position.index();
        if index > self.entries.len() {
            return self.end;
        }
        let waited = position.waited.min(self.wait_end(index).waited);
        self.wait_start(index).after_wait(waited)
    }

    /// Where the time that follows `inputs` inputs begins.
    fn wait_start(&self, inputs: usize) -> Position {
        let last = self.entries[..inputs].last();
        last.map_or_else(Position::default, |entry| entry.at.after_input())
    }

    /// Where the time that follows `inputs` inputs ends.
    fn wait_end(&self, inputs: usize) -> Position {
        self.entries.get(inputs).map_or(self.end, |entry| entry.at)
    }
}
