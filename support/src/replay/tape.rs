//! The replay itself, and all that can be asked of it without playing.

use alloc::vec::Vec;
use core::time::Duration;

use super::position::{Position, SECOND, Time};
use super::recordable::Recordable;
use super::timeline::{At, Timeline};

/// Enough for four months at 100 ticks a second. Beyond them only the end has a checksum.
pub(super) const MAX_CHECKSUMS: usize = 1 << 22;

/// A starting game and all that happened to it, with checksums along the way. A `Recorder` makes
/// one, a `Playback` shows it, and [`verify`](Self::verify) judges it.
///
/// Like a save, it holds the seed and so reveals every future deal.
#[derive(Clone, Debug)]
pub struct Replay<G: Recordable> {
    pub(super) start: G,
    pub(super) timeline: Timeline<G>,
    /// So many of the first inputs are played [as in format 1](Recordable::as_format_1). The
    /// checksums show where that matters, so `==` leaves it out.
    pub(super) format_1_inputs: u64,
    /// One for each `CHECKSUM_INTERVAL` from the start, for as far as they go.
    pub(super) checksums: Vec<u64>,
    /// `None` while `live` is at the end, which spares recording a checksum in every frame.
    pub(super) stored_end: Option<u64>,
    /// What a recorder plays on.
    pub(super) live: G,
}

impl<G: Recordable> Replay<G> {
    /// The most actions, edits and runs of equal buttons in one replay.
    pub const MAX_STEPS: usize = G::MAX_STEPS;

    pub(super) fn new(start: G) -> Self {
        Self {
            live: start.clone(),
            start,
            timeline: Timeline::new(),
            format_1_inputs: 0,
            checksums: Vec::new(),
            stored_end: None,
        }
    }

    /// The game before the first step.
    pub fn start(&self) -> &G {
        &self.start
    }

    /// The point after the last step.
    pub fn end(&self) -> Position<G::Time> {
        self.timeline.end()
    }

    /// The time in play from the start to the end. Pauses do not count.
    pub fn duration(&self) -> Duration {
        self.time_of(self.end())
    }

    /// Every step, in order. Time between two inputs is one step, however it was cut into calls.
    pub fn steps(&self) -> impl Iterator<Item = G::Step> {
        self.steps_since(Position::default())
    }

    /// The steps that bring a game from `position` to the end: what a spectator has yet to see.
    pub fn steps_since(&self, position: Position<G::Time>) -> impl Iterator<Item = G::Step> {
        let steps = self.timeline.steps(self.timeline.clamp(position));
        steps.map(|(_, step)| step)
    }

    /// The point right after so many actions and edits, or the end if there are fewer.
    pub fn after_inputs(&self, inputs: u64) -> Position<G::Time> {
        self.timeline.after_inputs(inputs)
    }

    /// The point after `time` in play and every input made by then, or the end if that is sooner.
    pub fn at_time(&self, time: Duration) -> Position<G::Time> {
        self.at_nanos(time.as_nanos())
    }

    pub(super) fn at_nanos(&self, nanos: u128) -> At<G> {
        let (numerator, denominator) = self.start.time_unit();
        let units = match G::Time::TICKS {
            // The last tick whose time, rounded down to a nanosecond, is not after `nanos`.
            true => ((nanos + 1) * u128::from(denominator) - 1) / (u128::from(numerator) * SECOND),
            false => nanos,
        };
        self.timeline.clamp(Position::new(units, u64::MAX))
    }

    /// The first point at which the starts or the stored checksums differ, or from which the two
    /// go on with different steps, or only one goes on. It plays nothing.
    pub fn first_difference(&self, other: &Self) -> Option<Position<G::Time>> {
        if self.start != other.start {
            return Some(Position::default());
        }
        let mut pairs = self.checksums.iter().zip(&other.checksums);
        let unequal = pairs.position(|(ours, theirs)| ours != theirs);
        let count = unequal.map(|index| (index as u64 + 1) * G::CHECKSUM_INTERVAL);
        let diverged = count.map(|count| self.timeline.after_count(count));
        let end = (self.end_checksum() != other.end_checksum()).then(|| self.end());
        let fork = self.timeline.fork(&other.timeline);
        [fork, diverged, end].into_iter().flatten().min()
    }

    pub(super) fn time_of(&self, position: At<G>) -> Duration {
        Duration::from_units(self.nanos_of(position))
    }

    /// Exact also in a replay that is longer than any `Duration`.
    pub(super) fn nanos_of(&self, position: At<G>) -> u128 {
        if !G::Time::TICKS {
            return position.units;
        }
        let (numerator, denominator) = self.start.time_unit();
        let scaled = (position.units).saturating_mul(u128::from(numerator) * SECOND);
        scaled / u128::from(denominator)
    }

    pub(super) fn end_checksum(&self) -> u64 {
        self.stored_end.unwrap_or_else(|| self.live.checksum())
    }

    /// The least that playing all of it takes.
    pub(super) fn work(&self) -> u64 {
        let inputs = self.timeline.inputs.iter();
        let inputs: u64 = inputs.map(|(_, input)| G::work(input)).sum();
        let ticks = self.end().count() - self.end().inputs;
        inputs.saturating_add(ticks.saturating_mul(self.start.wait_work()))
    }
}

impl<G: Recordable<Time = u16>> Replay<G> {
    /// The point right after so many ticks, or the end if there are fewer.
    pub fn at_tick(&self, ticks: u64) -> Position<u16> {
        self.timeline.before_inputs_at(ticks.into())
    }
}

impl<G: Recordable> PartialEq for Replay<G> {
    fn eq(&self, other: &Self) -> bool {
        (&self.start, &self.timeline) == (&other.start, &other.timeline)
            && self.checksums == other.checksums
            && self.end_checksum() == other.end_checksum()
    }
}

impl<G: Recordable> Eq for Replay<G> {}
