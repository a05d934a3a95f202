//! Watching a replay, and moving about in it.

use alloc::vec::Vec;
use core::time::Duration;

use super::cursor::{Cursor, Fault};
use super::error::PlaybackError;
use super::position::Position;
use super::recordable::Recordable;
use super::tape::Replay;
use super::timeline::At;

/// From one keyframe to the next there is this share of the work that a call may do.
const KEYFRAMES_PER_LIMIT: u64 = 8192;
/// Keeps a frame short when a replay crowds its inputs into one instant.
const MAX_STEPS_PER_FRAME: usize = 1024;

/// Plays a replay step by step or in real time, seeks in it, and compares each stored checksum
/// that it passes. Every call does bounded work, whoever wrote the replay.
///
/// Where the replay does not play as recorded it stops, and gives that error until a seek to an
/// earlier point.
#[derive(Clone, Debug)]
pub struct Playback<G: Recordable> {
    pub(super) replay: Replay<G>,
    pub(super) cursor: Cursor<G>,
    /// From the start to the furthest point played.
    keyframes: Vec<Cursor<G>>,
    /// The nanoseconds that `advance` was given and has yet to play.
    backlog: u128,
}

impl<G: Recordable> Playback<G> {
    /// Stands at the start of `replay`.
    pub fn new(replay: Replay<G>) -> Self {
        let cursor = Cursor::new(&replay);
        Self {
            replay,
            keyframes: Vec::from([cursor.clone()]),
            cursor,
            backlog: 0,
        }
    }

    /// The game at the current position.
    pub fn game(&self) -> &G {
        &self.cursor.game
    }

    /// The replay that is played.
    pub fn replay(&self) -> &Replay<G> {
        &self.replay
    }

    /// How far it has come.
    pub fn position(&self) -> Position<G::Time> {
        self.cursor.position
    }

    /// The time in play up to the current position.
    pub fn time(&self) -> Duration {
        self.replay.time_of(self.position())
    }

    /// Whether it has reached the end without an error.
    pub fn is_finished(&self) -> bool {
        self.position() == self.replay.end() && self.cursor.fault.is_none()
    }

    /// Plays the next input, single tick or stretch of time; `None` at the end.
    ///
    /// # Errors
    ///
    /// A `PlaybackError` if that does not go as recorded.
    pub fn step(&mut self) -> Result<Option<G::Events>, Fault<G>> {
        let mut played = None;
        self.step_towards(self.replay.end(), |events| played = Some(events))?;
        Ok(played)
    }

    /// Plays all that falls in the next `elapsed` of play: call it once a frame to watch in real
    /// time. One call plays at most 1,024 steps, and leaves the rest to the next calls.
    ///
    /// # Errors
    ///
    /// A `PlaybackError` if that does not go as recorded.
    pub fn advance(&mut self, elapsed: Duration) -> Result<G::Events, Fault<G>> {
        let now = self.replay.nanos_of(self.position());
        let due = (now + self.backlog).saturating_add(elapsed.as_nanos());
        let to = due.min(self.replay.nanos_of(self.replay.end()));
        let events = self.play_frame(self.replay.at_nanos(to))?;
        self.backlog = to.saturating_sub(self.replay.nanos_of(self.position()));
        Ok(events)
    }

    /// Goes to `position`, in either direction. That is quick within what has been played once.
    ///
    /// # Errors
    ///
    /// A `PlaybackError` if the way there does not go as recorded, or is `TooMuchWork` for one
    /// call. The next call then goes on from where this one stopped.
    pub fn seek(&mut self, position: Position<G::Time>) -> Result<(), Fault<G>> {
        let to = self.replay.timeline.clamp(position);
        let passed = self.keyframes.partition_point(|frame| frame.position <= to);
        let keyframe = &self.keyframes[passed - 1];
        let on_the_way = (keyframe.position..=to).contains(&self.position());
        if !on_the_way || self.cursor.fault.is_some() {
            self.cursor = keyframe.clone();
        }
        self.backlog = 0;
        let (limit, before) = (G::WORK_LIMIT, self.cursor.work);
        while self.step_towards(to, drop)? {
            let position = self.position();
            if self.cursor.work - before >= limit && position < to {
                return Err(PlaybackError::TooMuchWork { position, limit });
            }
        }
        Ok(())
    }

    fn play_frame(&mut self, to: At<G>) -> Result<G::Events, Fault<G>> {
        let (mut all, before) = (G::Events::default(), self.cursor.work);
        for _ in 0..MAX_STEPS_PER_FRAME {
            let has_played = self.step_towards(to, |events| G::append(&mut all, events))?;
            if !has_played || self.cursor.work - before >= G::WORK_LIMIT / 64 {
                break;
            }
        }
        Ok(all)
    }

    /// Whether there was a step to play.
    #[inline]
    fn step_towards(&mut self, to: At<G>, take: impl FnOnce(G::Events)) -> Result<bool, Fault<G>> {
        let Some(next) = self.cursor.peek(&self.replay, to)? else {
            return Ok(false);
        };
        self.cursor.play(&self.replay, next, take)?;
        let last = &self.keyframes[self.keyframes.len() - 1];
        let gap = G::WORK_LIMIT / KEYFRAMES_PER_LIMIT + self.game().clone_work();
        if self.cursor.work >= last.work + gap && self.position() > last.position {
            self.keyframes.push(self.cursor.clone());
        }
        Ok(true)
    }
}

impl<G: Recordable<Time = u16>> Playback<G> {
    /// Plays the actions and edits before the next tick, and that tick: at most 1,024 steps.
    ///
    /// # Errors
    ///
    /// A `PlaybackError` if that does not go as recorded.
    pub fn tick(&mut self) -> Result<G::Events, Fault<G>> {
        self.play_frame(self.replay.at_tick(self.position().ticks() + 1))
    }
}
