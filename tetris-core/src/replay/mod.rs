//! Replays: a start and its inputs, recorded, played back and verified.

mod error;
mod playback;
mod recordable;
mod recorder;
mod step;
pub(crate) mod tape;
mod verified;
mod versus;

pub use error::{PlaybackError, StepError, VerifyError};
pub use playback::Playback;
pub use recordable::Recordable;
pub use recorder::Recorder;
pub(crate) use step::Command;
pub use step::Step;
pub use tape::Position;
use tape::Tape;
pub use verified::Verified;
pub use versus::MatchStep;

use crate::game::{Action, Game};

/// A starting game and all that was done to it. A [`Recorder`] makes one, and a [`Playback`] shows
/// it. All three also take a [`Match`](crate::Match) in place of the game.
///
/// It stores the game's checksum after every 256 ticks and inputs, and at the end. Like a save, it
/// holds the seed and so reveals every future piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay<G: Recordable = Game>(pub(crate) Tape<G>);

impl Replay {
    /// The most actions, edits and runs of equal [`Input`](crate::Input) in one replay: about four
    /// days of play at a person's pace.
    pub const MAX_STEPS: usize = tape::MAX_STEPS;
}

impl<G: Recordable> Replay<G> {
    /// The game before the first step.
    pub fn start(&self) -> &G {
        &self.0.start
    }

    /// The point after the last step.
    pub fn end(&self) -> Position {
        self.0.timeline.end()
    }

    /// Every step, in order.
    pub fn steps(&self) -> impl Iterator<Item = G::Step> {
        self.steps_since(Position::default())
    }

    /// The steps that take the game at `position` to the end.
    pub fn steps_since(&self, position: Position) -> impl Iterator<Item = G::Step> {
        let timeline = &self.0.timeline;
        timeline
            .spans(timeline.clamp(position), self.end())
            .map(G::entry)
    }

    /// The point right after so many actions and edits, or the end if there are fewer.
    pub fn after_inputs(&self, inputs: u64) -> Position {
        self.0.timeline.after_inputs(inputs)
    }

    /// The point right after so many ticks, or the end if there are fewer.
    pub fn at_tick(&self, ticks: u64) -> Position {
        self.0.timeline.at_tick(ticks)
    }

    /// Drops all after `position`. It plays up to there for the checksum of the new end, so
    /// [`verify`](Self::verify) an untrusted replay first.
    ///
    /// # Errors
    ///
    /// A [`PlaybackError`] if the part to be kept does not play as recorded. The replay is then
    /// unchanged.
    pub fn truncate(&mut self, position: Position) -> Result<(), PlaybackError> {
        self.0.cut(position)
    }

    /// The first point at which the starts or the stored checksums differ, or from which the two
    /// go on with different steps, or only one goes on. It plays nothing.
    pub fn first_difference(&self, other: &Self) -> Option<Position> {
        self.0.first_difference(&other.0)
    }

    /// Plays a replay that a client wrote, from the game that the server handed out.
    ///
    /// Work is counted before anything is played: 1 for each tick, action and edit, 1 more for each
    /// cell or piece that an edit lists, and at each stored checksum 1 for every 64 pieces of the
    /// start's fixed queue. No unit costs much more than one search for a piece's moves.
    ///
    /// Loading takes time and memory in proportion to the bytes read, so limit the size of an
    /// upload too.
    ///
    /// ```
    /// use tetris_core::{Action, Game, Recorder, Rules, VerifyError};
    ///
    /// let daily = Game::new(Rules::basic(), 7);
    /// let mut client = Recorder::new(daily.clone());
    /// client.apply(Action::HardDrop)?;
    ///
    /// let verified = client.replay().verify(&daily, 1_000_000)?;
    /// assert_eq!((verified.game(), verified.edits()), (client.game(), 0));
    /// let other = Game::new(Rules::basic(), 8);
    /// assert_eq!(client.replay().verify(&other, 1_000_000), Err(VerifyError::WrongStart));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A [`VerifyError`] if it starts from another game, takes more than `work_limit`, or does not
    /// play as recorded.
    pub fn verify(&self, expected_start: &G, work_limit: u64) -> Result<Verified<G>, VerifyError> {
        let game = self.0.verify(expected_start, work_limit)?;
        let count = |counts: fn(&Command) -> bool| {
            let commands = self.0.timeline.commands().iter();
            commands
                .filter(|(_, command)| counts(G::plain(command)))
                .count() as u64
        };
        Ok(Verified {
            game,
            pauses: count(|command| *command == Command::Action(Action::Pause)),
            edits: count(|command| matches!(command, Command::Edit(_))),
        })
    }
}
