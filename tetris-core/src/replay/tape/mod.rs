//! Recording and playback for anything that ticks: nothing here knows of a game.

mod cursor;
mod position;
mod timeline;

use alloc::vec::Vec;
use core::fmt::Debug;

use cursor::Cursor;
pub(crate) use cursor::Player;
pub use position::Position;
pub(crate) use timeline::{Span, Timeline};

use super::{PlaybackError, StepError, VerifyError};

/// The most runs and commands on a tape.
pub(crate) const MAX_STEPS: usize = 1 << 22;
/// Enough for four months at 100 ticks a second. Beyond them only the end has a checksum.
pub(crate) const MAX_CHECKSUMS: usize = 1 << 22;
/// The ticks and commands from one stored checksum to the next. Fixed by the stored format.
pub(crate) const CHECKSUM_INTERVAL: u64 = 256;

/// A deterministic state that ticks and commands move on.
pub(crate) trait Machine: Clone + Debug + Eq {
    /// The buttons of a tick.
    type Held: Copy + Debug + Eq;
    /// An action or an edit.
    type Command: Clone + Debug + Eq;
    type Events;

    /// Refused when time stands still.
    fn run_tick(&mut self, held: Self::Held) -> Result<Self::Events, StepError>;
    fn run_command(&mut self, command: &Self::Command) -> Result<Self::Events, StepError>;
    fn digest(&self) -> u64;
    /// What a command costs, where a tick costs 1.
    fn work(command: &Self::Command) -> u64;
    /// What a digest costs beyond its bounded part. Play adds no more than a bounded amount.
    fn digest_work(&self) -> u64;
}

/// A start, what was done to it, and checksums of what came of that.
#[derive(Clone, Debug)]
pub(crate) struct Tape<M: Machine> {
    pub(crate) start: M,
    pub(crate) timeline: Timeline<M::Held, M::Command>,
    /// One for each `CHECKSUM_INTERVAL` from the start, for as far as they go.
    pub(crate) checksums: Vec<u64>,
    /// `None` while `live` is at the end, which spares recording a checksum in every tick.
    sealed_end: Option<u64>,
    /// What a recorder plays on.
    live: M,
}

impl<M: Machine> Tape<M> {
    pub(crate) fn new(start: M) -> Self {
        Self {
            live: start.clone(),
            start,
            timeline: Timeline::new(),
            checksums: Vec::new(),
            sealed_end: None,
        }
    }

    /// Stops recording, with `checksum` for the end.
    pub(crate) fn seal(&mut self, checksum: u64) {
        self.sealed_end = Some(checksum);
    }

    pub(crate) fn end_checksum(&self) -> u64 {
        self.sealed_end.unwrap_or_else(|| self.live.digest())
    }

    pub(crate) fn live(&self) -> &M {
        &self.live
    }

    pub(crate) fn is_full(&self) -> bool {
        self.timeline.len() >= MAX_STEPS
    }

    #[inline]
    pub(crate) fn record_tick(&mut self, held: M::Held) -> Result<M::Events, StepError> {
        let events = self.live.run_tick(held)?;
        self.record(|timeline| timeline.push_ticks(held, 1));
        Ok(events)
    }

    /// Records `command` if `run`, which plays it, succeeds.
    pub(crate) fn record_command<E>(
        &mut self,
        command: M::Command,
        run: impl FnOnce(&mut M) -> Result<M::Events, E>,
    ) -> Result<M::Events, E> {
        let events = run(&mut self.live)?;
        self.record(|timeline| timeline.push_command(timeline.end().ticks, command));
        Ok(events)
    }

    #[inline]
    fn record(&mut self, push: impl FnOnce(&mut Timeline<M::Held, M::Command>)) {
        if self.sealed_end.is_none() {
            push(&mut self.timeline);
            extend_checksums(&mut self.checksums, &self.live, self.timeline.end());
            self.seal_if_full();
        }
    }

    fn seal_if_full(&mut self) {
        if self.is_full() {
            self.seal(self.live.digest());
        }
    }

    /// Plays up to `position`, drops the rest, and gets ready to record on from there.
    pub(crate) fn cut(&mut self, position: Position) -> Result<(), PlaybackError> {
        let position = self.timeline.clamp(position);
        let mut checksums = Vec::new();
        let mut cursor = Cursor::new(self);
        cursor.run(self, position, |machine, at, _| {
            extend_checksums(&mut checksums, machine, at);
        })?;
        self.timeline.truncate(position);
        (self.live, self.checksums, self.sealed_end) = (cursor.machine, checksums, None);
        self.seal_if_full();
        Ok(())
    }

    pub(crate) fn work(&self) -> u64 {
        let commands = self.timeline.commands().iter();
        let commands: u64 = commands.map(|(_, command)| M::work(command)).sum();
        self.timeline.end().ticks
            + commands
            + self.checksums.len() as u64 * self.start.digest_work()
    }

    /// The machine at the end.
    pub(crate) fn verify(&self, expected_start: &M, limit: u64) -> Result<M, VerifyError> {
        if self.start != *expected_start {
            return Err(VerifyError::WrongStart);
        }
        let work = self.work();
        if work > limit {
            return Err(VerifyError::TooMuchWork { work, limit });
        }
        let mut cursor = Cursor::new(self);
        cursor.run(self, self.timeline.end(), |_, _, _| {})?;
        Ok(cursor.machine)
    }

    pub(crate) fn first_difference(&self, other: &Self) -> Option<Position> {
        if self.start != other.start {
            return Some(Position::default());
        }
        let mut pairs = self.checksums.iter().zip(&other.checksums);
        let unequal = pairs.position(|(ours, theirs)| ours != theirs);
        let moves = unequal.map(|index| (index as u64 + 1) * CHECKSUM_INTERVAL);
        let diverged = moves.map(|moves| self.timeline.after_moves(moves));
        let end = (self.end_checksum() != other.end_checksum()).then(|| self.timeline.end());
        let fork = self.timeline.fork(&other.timeline);
        [fork, diverged, end].into_iter().flatten().min()
    }
}

/// Adds the checksum of `machine` if the next one is due at `position`.
#[inline]
fn extend_checksums(checksums: &mut Vec<u64>, machine: &impl Machine, position: Position) {
    if position.moves() % CHECKSUM_INTERVAL == 0 && checksums.len() < MAX_CHECKSUMS {
        checksums.push(machine.digest());
    }
}

impl<M: Machine> PartialEq for Tape<M> {
    fn eq(&self, other: &Self) -> bool {
        (&self.start, &self.timeline) == (&other.start, &other.timeline)
            && self.checksums == other.checksums
            && self.end_checksum() == other.end_checksum()
    }
}

impl<M: Machine> Eq for Tape<M> {}
