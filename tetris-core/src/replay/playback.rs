//! Watching a replay.

use super::tape::Player;
use super::{PlaybackError, Position, Recordable, Replay};
use crate::game::Game;

/// Plays a [`Replay`], and compares each stored checksum that it passes.
///
/// After an error it stays where that happened, and gives the error again until it is sent back by
/// [`seek`](Self::seek).
///
/// ```
/// use tetris_core::{Action, Game, Playback, Recorder, Rules};
///
/// let mut recorder = Recorder::new(Game::new(Rules::basic(), 7));
/// recorder.apply(Action::HardDrop)?;
/// recorder.apply(Action::HardDrop)?;
///
/// let mut playback = Playback::new(recorder.into_replay());
/// while let Some(events) = playback.step()? {
///     println!("{events:?}");
/// }
/// playback.seek(playback.replay().after_inputs(1))?;
/// assert_eq!(playback.game().pieces_locked(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playback<G: Recordable = Game> {
    replay: Replay<G>,
    player: Player<G>,
}

impl<G: Recordable> Playback<G> {
    /// A playback at the start of `replay`.
    pub fn new(replay: Replay<G>) -> Self {
        let player = Player::new(&replay.0);
        Self { replay, player }
    }

    /// The game at the current position.
    pub fn game(&self) -> &G {
        self.player.machine()
    }

    /// What is being played.
    pub fn replay(&self) -> &Replay<G> {
        &self.replay
    }

    /// How far it has been played.
    pub fn position(&self) -> Position {
        self.player.position()
    }

    /// Whether it has reached the end without an error.
    pub fn is_finished(&self) -> bool {
        self.position() == self.replay.end() && !self.player.has_failed()
    }

    /// Plays the next action, edit or single tick; `None` at the end.
    ///
    /// # Errors
    ///
    /// A [`PlaybackError`] if that does not go as recorded.
    pub fn step(&mut self) -> Result<Option<G::Output>, PlaybackError> {
        self.player.step(&self.replay.0)
    }

    /// Plays the actions and edits before the next tick, and that tick. To watch in real time, call
    /// it as often as a [`TickClock`](crate::TickClock) says.
    ///
    /// # Errors
    ///
    /// A [`PlaybackError`] if that does not go as recorded.
    pub fn tick(&mut self) -> Result<G::Output, PlaybackError> {
        let mut all = G::Output::default();
        self.player
            .tick(&self.replay.0, |events| G::append(&mut all, &events))?;
        Ok(all)
    }

    /// Goes to `position`, in either direction. Within what has been played once, that takes fewer
    /// than 2,048 ticks and inputs. [`Replay::verify`] an untrusted replay first: the way to a new
    /// point takes as long as the replay claims.
    ///
    /// # Errors
    ///
    /// A [`PlaybackError`] if the way there does not go as recorded.
    pub fn seek(&mut self, position: Position) -> Result<(), PlaybackError> {
        self.player.seek(&self.replay.0, position)
    }
}
