//! Watching a replay, and moving about in it.

use alloc::vec;
use alloc::vec::Vec;
use core::time::Duration;

use super::{Cursor, PlaybackError, Position, Replay};
use crate::game::{Events, Game};

const INPUTS_PER_KEYFRAME: usize = 64;
/// Keeps a frame short when a replay crowds its inputs into one instant.
const MAX_STEPS_PER_ADVANCE: usize = 1024;

/// Plays a replay step by step or in real time, and seeks in it.
///
/// After an error the game stays where the error arose, and every call gives that error until a
/// seek to an earlier point.
///
/// ```
/// use stars_core::{Game, Playback, Recorder, Rules};
/// use std::time::Duration;
///
/// let mut recorder = Recorder::new(Game::new(Rules::timed(), 7));
/// recorder.advance(Duration::from_secs(30));
///
/// let mut playback = Playback::new(recorder.into_replay());
/// playback.seek(playback.replay().at_time(Duration::from_secs(20)))?;
/// playback.advance(Duration::from_secs(5))?;
/// assert_eq!(playback.game().time_left(), Some(Duration::from_secs(35)));
/// # Ok::<(), stars_core::PlaybackError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    cursor: Cursor,
    /// Number `n` stands just after `n * INPUTS_PER_KEYFRAME` inputs.
    keyframes: Vec<Cursor>,
    /// Time that `advance` was given and has yet to play.
    backlog: Duration,
}

impl Playback {
    /// Stands at the start of `replay`.
    pub fn new(replay: Replay) -> Self {
        let cursor = Cursor::new(&replay);
        Self {
            replay,
            keyframes: vec![cursor.clone()],
            cursor,
            backlog: Duration::ZERO,
        }
    }

    /// The game at the current position.
    pub fn game(&self) -> &Game {
        &self.cursor.game
    }

    /// The replay that is played.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// How far it has come.
    pub fn position(&self) -> Position {
        self.cursor.position
    }

    /// Whether it has reached the end without an error.
    pub fn is_finished(&self) -> bool {
        self.position() == self.replay.end() && self.cursor.fault.is_none()
    }

    /// Plays the next input or stretch of time, and gives its events; `None` at the end.
    ///
    /// # Errors
    ///
    /// A [`PlaybackError`] if the step does not play as recorded.
    pub fn step(&mut self) -> Result<Option<Events>, PlaybackError> {
        self.step_towards(self.replay.end())
    }

    /// Plays all that falls in the next `elapsed` of play, and gives its events.
    ///
    /// One call plays at most 1,024 steps, and leaves the rest to the next calls.
    ///
    /// # Errors
    ///
    /// A [`PlaybackError`] if a step does not play as recorded.
    pub fn advance(&mut self, elapsed: Duration) -> Result<Events, PlaybackError> {
        let due = self.backlog.saturating_add(elapsed);
        let time = self.position().time().saturating_add(due);
        let target = self.replay.at_time(time);
        let mut events = Events::default();
        for _ in 0..MAX_STEPS_PER_ADVANCE {
            match self.step_towards(target)? {
                Some(more) => events.append(more),
                None => break,
            }
        }
        self.backlog = target.time() - self.position().time();
        Ok(events)
    }

    /// Moves to `position`, in either direction.
    ///
    /// Within the part that was played before, it plays at most 64 inputs. Beyond that it plays
    /// all that lies between, so [`verify`](Replay::verify) an untrusted replay first.
    ///
    /// # Errors
    ///
    /// A [`PlaybackError`] if a step before `position` does not play as recorded.
    pub fn seek(&mut self, position: Position) -> Result<(), PlaybackError> {
        let target = self.replay.locate(position);
        let nearest = (target.index() / INPUTS_PER_KEYFRAME).min(self.keyframes.len() - 1);
        let keyframe = &self.keyframes[nearest];
        // A refusal leaves the position before the input, which is itself a good point.
        let stopped = self.cursor.fault.is_some();
        if stopped || !(keyframe.position..=target).contains(&self.cursor.position) {
            self.cursor = keyframe.clone();
        }
        self.backlog = Duration::ZERO;
        while self.step_towards(target)?.is_some() {}
        Ok(())
    }

    fn step_towards(&mut self, target: Position) -> Result<Option<Events>, PlaybackError> {
        let events = self.cursor.step_towards(&self.replay, target)?;
        if self.position().index() == self.keyframes.len() * INPUTS_PER_KEYFRAME {
            self.keyframes.push(self.cursor.clone());
        }
        Ok(events)
    }
}
