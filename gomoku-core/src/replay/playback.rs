//! Watching a replay.

use alloc::vec;
use alloc::vec::Vec;

use super::cursor::Cursor;
use super::{PlaybackError, Position, Replay};
use crate::game::{Events, Game};
use crate::rules::Allowance;

/// The fewest steps between two keyframes.
const KEYFRAME_GAP: usize = 64;

/// A keyframe copies the history, so the gap grows by a step for this many entries. That keeps the
/// memory of all keyframes linear in the steps.
const ENTRIES_PER_STEP: usize = 8;

/// Plays a [`Replay`] step by step, and seeks in both directions. Every step is held against its
/// stored checksum.
///
/// ```
/// use gomoku_core::{Action, Game, Playback, Recorder, Rules};
///
/// let mut recorder = Recorder::new(Game::new(Rules::freestyle()));
/// recorder.apply(Action::Place("h8".parse()?))?;
/// recorder.apply(Action::Place("i9".parse()?))?;
///
/// let mut playback = Playback::new(recorder.into_replay());
/// while let Some(events) = playback.step()? {
///     println!("{events:?}");
/// }
/// playback.seek(playback.replay().after_inputs(1))?;
/// assert_eq!(playback.game().last_move(), Some("h8".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    cursor: Cursor,
    /// In rising order, from the start to the furthest position played.
    keyframes: Vec<Cursor>,
}

impl Playback {
    /// Stands at the start of `replay`.
    pub fn new(replay: Replay) -> Self {
        let cursor = Cursor::new(replay.start.clone());
        Self {
            replay,
            keyframes: vec![cursor.clone()],
            cursor,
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

    /// How far it has been played.
    pub fn position(&self) -> Position {
        Position::after(self.cursor.played)
    }

    /// Whether it has reached the end without an error.
    pub fn is_finished(&self) -> bool {
        self.position() == self.replay.end() && self.cursor.check().is_ok()
    }

    /// Plays the next input and gives its events, or `None` at the end.
    ///
    /// # Errors
    ///
    /// If the step is refused, and playback stays before it; or if it diverges, and playback stays
    /// after it, to show the game that differs. The error repeats until a seek to an earlier point.
    pub fn step(&mut self) -> Result<Option<Events>, PlaybackError> {
        let events = self
            .cursor
            .step(&self.replay, &mut Allowance::unlimited())?;
        let gap = KEYFRAME_GAP + self.game().history().len() / ENTRIES_PER_STEP;
        let last = self.keyframes.last().map_or(0, |keyframe| keyframe.played);
        if self.cursor.played >= last + gap {
            self.keyframes.push(self.cursor.clone());
        }
        Ok(events)
    }

    /// Goes to `position`, earlier or later, from the nearest keyframe.
    ///
    /// Steps that were never reached have to be played first, so [`verify`](Replay::verify) an
    /// untrusted replay beforehand to bound the work.
    ///
    /// # Errors
    ///
    /// If a step on the way fails. Playback then stands where [`step`](Self::step) leaves it.
    pub fn seek(&mut self, position: Position) -> Result<(), PlaybackError> {
        let target = self.replay.index_of(position);
        let reached = self
            .keyframes
            .partition_point(|frame| frame.played <= target);
        let keyframe = &self.keyframes[reached - 1];
        if !(keyframe.played..=target).contains(&self.cursor.played) {
            self.cursor = keyframe.clone();
        }
        while self.cursor.played < target {
            self.step()?;
        }
        self.cursor.check()
    }
}
