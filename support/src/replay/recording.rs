//! Playing a game and keeping its replay.

use super::cursor::Fault;
use super::playback::Playback;
use super::position::{Position, Time};
use super::recordable::Recordable;
use super::tape::{MAX_CHECKSUMS, Replay};

/// The replay holds as many steps as it can, so the input was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

/// The inside of each crate's `Recorder`, which [`recorder!`](crate::recorder!) gives the methods
/// that all have in common.
#[derive(Clone, Debug)]
pub struct Recording<G: Recordable>(Replay<G>);

impl<G: Recordable> Recording<G> {
    /// Records from `game` as it stands.
    pub fn new(game: G) -> Self {
        Self(Replay::new(game))
    }

    /// Records on from the end of `replay`.
    ///
    /// # Errors
    ///
    /// If it does not play as recorded, or takes too much work.
    pub fn resume(replay: Replay<G>) -> Result<Self, Fault<G>> {
        let mut playback = Playback::new(replay);
        playback.seek(playback.replay().end())?;
        Self::take_over(playback)
    }

    /// Records on from where `playback` stands, and drops the rest of its replay.
    ///
    /// # Errors
    ///
    /// The one that stopped the playback, if any did.
    pub fn take_over(playback: Playback<G>) -> Result<Self, Fault<G>> {
        let (mut replay, cursor) = (playback.replay, playback.cursor);
        cursor.fault.map_or(Ok(()), Err)?;
        let due = cursor.position.count() / G::CHECKSUM_INTERVAL;
        (replay.checksums).truncate(due.try_into().unwrap_or(usize::MAX));
        replay.timeline.truncate(cursor.position);
        replay.format_1_inputs = replay.format_1_inputs.min(cursor.position.inputs);
        (replay.live, replay.stored_end) = (cursor.game, None);
        Ok(Self(replay))
    }

    /// The game as it stands.
    #[inline]
    pub fn game(&self) -> &G {
        &self.0.live
    }

    /// The replay so far.
    pub fn replay(&self) -> &Replay<G> {
        &self.0
    }

    /// Ends the recording.
    pub fn into_replay(self) -> Replay<G> {
        self.0
    }

    /// Whether inputs and ticks are refused.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.0.timeline.len() >= G::MAX_STEPS
    }

    /// Records `input` if `play`, which plays just that, succeeds.
    ///
    /// # Errors
    ///
    /// That of `play`, or [`Full`].
    pub fn input<T, E: From<Full>>(
        &mut self,
        input: G::Step,
        play: impl FnOnce(&mut G) -> Result<T, E>,
    ) -> Result<T, E> {
        if self.is_full() {
            return Err(Full.into());
        }
        let events = play(&mut self.0.live)?;
        let timeline = &mut self.0.timeline;
        timeline.inputs.push((timeline.end().units, input));
        self.keep_checksum();
        Ok(events)
    }

    /// Plays and records a single tick, or any stretch of time. Nothing happens while the game's
    /// time stands still.
    ///
    /// # Errors
    ///
    /// [`Full`], only for a tick: time without buttons takes no room.
    #[inline]
    pub fn wait(&mut self, held: &G::Held, time: G::Time) -> Result<G::Events, Full> {
        let Ok(most) = self.game().time_to_play() else {
            return Ok(G::Events::default());
        };
        if G::Time::TICKS && self.is_full() {
            return Err(Full);
        }
        let time = time.min(most);
        let events = self.0.live.play_wait(held, time);
        self.0.timeline.push_wait(held, time.units());
        if G::Time::TICKS {
            self.keep_checksum();
        }
        Ok(events)
    }

    /// Plays and records any step.
    ///
    /// # Errors
    ///
    /// If the game refuses it or the replay is full. Nothing is then changed.
    pub fn play(&mut self, step: &G::Step) -> Result<G::Events, G::StepError>
    where
        G::StepError: From<Full>,
    {
        let Some((held, time)) = G::as_wait(step) else {
            return self.input(step.clone(), |game| game.play_input(step, &mut 0));
        };
        if !G::Time::TICKS {
            return Ok(self.wait(&held, time)?);
        }
        if self.is_full() {
            return Err(Full.into());
        }
        // One run is one step of the replay, so it goes on even if its first tick takes the last.
        let mut all = G::Events::default();
        for _ in 0..time.units() {
            if self.game().time_to_play().is_err() {
                break;
            }
            G::append(&mut all, self.0.live.play_wait(&held, Time::from_units(1)));
            self.0.timeline.push_wait(&held, 1);
            self.keep_checksum();
        }
        Ok(all)
    }

    #[inline]
    fn keep_checksum(&mut self) {
        let (count, kept) = (self.0.end().count(), self.0.checksums.len());
        // After a stored replay whose checksums stop short, a new one would be in the wrong place.
        if count == (kept as u64 + 1) * G::CHECKSUM_INTERVAL && kept < MAX_CHECKSUMS {
            self.0.checksums.push(self.0.live.checksum());
        }
    }
}

impl<G: Recordable> Replay<G> {
    /// Drops all after `position`. It plays up to there, for the checksum of the new end.
    ///
    /// # Errors
    ///
    /// A `PlaybackError` as for a seek. The replay is then unchanged.
    pub fn truncate(&mut self, position: Position<G::Time>) -> Result<(), Fault<G>> {
        let mut playback = Playback::new(self.clone());
        playback.seek(position)?;
        *self = Recording::take_over(playback)?.0;
        Ok(())
    }
}

/// Inside an `impl` of a `Recorder`, which holds a [`Recording`] as `.0`, writes the methods that
/// do not depend on the game. The crate's own `Playback`, `PlaybackError`, `Position` and
/// `StepError` must be in scope.
#[macro_export]
macro_rules! recorder {
    (
        game: $game:ty, step: $step:ty, events: $events:ty, replay: $replay:ty,
        playback: $playback:ty $(,)?
    ) => {
        /// Records from `game` as it stands, new or not.
        pub fn new(game: $game) -> Self {
            Self($crate::replay::Recording::new(game))
        }

        /// Plays `replay` to its end, and records on from there.
        ///
        /// # Errors
        ///
        /// If it does not play as recorded, or takes more work than one seek may. For such a
        /// long one, seek until a [`Playback`] is at the end, and [`take_over`](Self::take_over).
        pub fn resume(replay: $replay) -> Result<Self, PlaybackError> {
            $crate::replay::Recording::resume(replay).map(Self)
        }

        /// Records on from where `playback` stands, and drops the rest of its replay.
        ///
        /// # Errors
        ///
        /// The error that stopped the playback, if it does not play as recorded.
        pub fn take_over(playback: $playback) -> Result<Self, PlaybackError> {
            $crate::replay::Recording::take_over(playback).map(Self)
        }

        /// Plays and records a step, such as one from another machine's `steps_since`. A step can
        /// be an edit, so a server takes actions from its clients, never steps.
        ///
        /// # Errors
        ///
        /// If the game refuses it, or the replay [is full](Self::is_full). Nothing is then changed.
        pub fn play(&mut self, step: &$step) -> Result<$events, StepError> {
            self.0.play(step)
        }

        /// The game as it stands.
        #[inline]
        pub fn game(&self) -> &$game {
            self.0.game()
        }

        /// The end of the replay so far, to give to `steps_since` later.
        pub fn position(&self) -> Position {
            self.0.replay().end()
        }

        /// Whether the replay holds its `MAX_STEPS`. Further inputs are refused, so nothing is ever
        /// played unrecorded; a new recorder on a clone of the game goes on.
        pub fn is_full(&self) -> bool {
            self.0.is_full()
        }

        /// The replay so far.
        pub fn replay(&self) -> &$replay {
            self.0.replay()
        }

        /// Ends the recording.
        pub fn into_replay(self) -> $replay {
            self.0.into_replay()
        }
    };
}

/// Declares a crate's `StepError` over its two other errors, which both have a `ReplayFull`.
#[macro_export]
macro_rules! step_error {
    ($action:ty, $edit:ty) => {
        /// Why a [`Step`](crate::Step), or an action with edits, was refused. The game is unchanged.
        #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum StepError {
            /// The action was refused, or a replay lets time pass while the game stands still.
            #[error(transparent)]
            Action(#[from] $action),
            /// An edit was refused.
            #[error(transparent)]
            Edit(#[from] $edit),
        }

        impl From<$crate::replay::Full> for $action {
            fn from(_: $crate::replay::Full) -> Self {
                Self::ReplayFull
            }
        }

        impl From<$crate::replay::Full> for $edit {
            fn from(_: $crate::replay::Full) -> Self {
                Self::ReplayFull
            }
        }

        impl From<$crate::replay::Full> for StepError {
            fn from(full: $crate::replay::Full) -> Self {
                Self::Action(full.into())
            }
        }
    };
}
