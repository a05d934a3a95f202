//! What was held as time passed, and the inputs in between.

use alloc::vec::Vec;
use core::iter;

use super::position::{Position, Time};
use super::recordable::Recordable;

pub(super) type At<G> = Position<<G as Recordable>::Time>;

/// Equal histories have equal timelines, however their time was cut into calls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Timeline<G: Recordable> {
    /// Each with the time at its end. None is empty, and neighbours differ.
    pub(super) runs: Vec<(u128, G::Held)>,
    /// Each with the time at which it was given.
    pub(super) inputs: Vec<(u128, G::Step)>,
}

/// A step, borrowed from a timeline.
pub(super) enum Next<'a, G: Recordable> {
    Input(&'a G::Step),
    Wait(&'a G::Held, G::Time),
}

impl<G: Recordable> Timeline<G> {
    pub(super) const fn new() -> Self {
        Self {
            runs: Vec::new(),
            inputs: Vec::new(),
        }
    }

    /// The steps that count towards the limit. Without ticks all time is one run.
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.inputs.len() + if G::Time::TICKS { self.runs.len() } else { 0 }
    }

    #[inline]
    pub(super) fn end(&self) -> At<G> {
        let units = self.runs.last().map_or(0, |&(end, _)| end);
        Position::new(units, self.inputs.len() as u64)
    }

    #[inline]
    pub(super) fn push_wait(&mut self, held: &G::Held, units: u128) {
        match self.runs.last_mut() {
            Some((end, last)) if last == held => *end = end.saturating_add(units),
            _ if units == 0 => {}
            _ => self.runs.push((self.end().units + units, held.clone())),
        }
    }

    /// The point after so much time, and before the inputs that were given then.
    pub(super) fn before_inputs_at(&self, units: u128) -> At<G> {
        self.clamp(Position::new(units, self.inputs_before(units)))
    }

    pub(super) fn after_inputs(&self, inputs: u64) -> At<G> {
        match inputs.checked_sub(1) {
            None => Position::default(),
            Some(_) if inputs > self.end().inputs => self.end(),
            Some(last) => Position::new(self.inputs[last as usize].0, inputs),
        }
    }

    /// The first point with this [`count`](Position::count), which is not beyond the end.
    pub(super) fn after_count(&self, count: u64) -> At<G> {
        if !G::Time::TICKS {
            return self.after_inputs(count);
        }
        let numbered = self.inputs.iter().zip(0..);
        let inputs = numbered.take_while(|((tick, _), index)| tick + index < count.into());
        let inputs = inputs.count() as u64;
        Position::new((count - inputs).into(), inputs)
    }

    /// The last point of this timeline that is not after `position`.
    pub(super) fn clamp(&self, position: At<G>) -> At<G> {
        let Position { units, inputs, .. } = position;
        if position >= self.end() {
            return self.end();
        }
        match self.inputs_before(units) {
            first if inputs < first => Position::new(units - 1, first),
            _ => Position::new(units, inputs.min(self.inputs_before(units + 1))),
        }
    }

    /// The step from `at` towards `to`, which are points of this timeline. `run` is an index that
    /// only this method moves, from 0.
    #[inline]
    pub(super) fn next(&self, at: At<G>, to: At<G>, run: &mut usize) -> Option<Next<'_, G>> {
        if at >= to {
            return None;
        }
        let stop = match self.inputs.get(at.inputs as usize) {
            Some((time, input)) if *time == at.units => return Some(Next::Input(input)),
            Some((time, _)) => to.units.min(*time),
            None => to.units,
        };
        while self.runs.get(*run)?.0 <= at.units {
            *run += 1;
        }
        let (end, held) = &self.runs[*run];
        Some(Next::Wait(
            held,
            Time::from_units(stop.min(*end) - at.units),
        ))
    }

    /// Each step from a point of this timeline on, with the point before it.
    pub(super) fn steps(&self, mut at: At<G>) -> impl Iterator<Item = (At<G>, G::Step)> {
        let mut run = self.runs.partition_point(|&(end, _)| end <= at.units);
        iter::from_fn(move || {
            let before = at;
            let step = match self.next(at, self.end(), &mut run)? {
                Next::Input(input) => {
                    at.inputs += 1;
                    input.clone()
                }
                Next::Wait(held, time) => {
                    at.units += time.units();
                    G::wait_step(held.clone(), time)
                }
            };
            Some((before, step))
        })
    }

    /// Drops all after a point of this timeline.
    pub(super) fn truncate(&mut self, position: At<G>) {
        self.inputs.truncate(position.inputs as usize);
        let whole = self.runs.partition_point(|&(end, _)| end <= position.units);
        let cut = self.runs.drain(whole..).next();
        if let Some((_, held)) = cut {
            self.push_wait(&held, position.units - self.end().units);
        }
    }

    /// The point from which the two go on differently, or only one goes on.
    pub(super) fn fork(&self, other: &Self) -> Option<At<G>> {
        let mut theirs = other.steps(Position::default());
        for (mut at, step) in self.steps(Position::default()) {
            let Some((_, their_step)) = theirs.next() else {
                return Some(at);
            };
            if step != their_step {
                at.units += match (G::as_wait(&step), G::as_wait(&their_step)) {
                    (Some(ours), Some(theirs)) if ours.0 == theirs.0 => {
                        ours.1.min(theirs.1).units()
                    }
                    _ => 0,
                };
                return Some(at);
            }
        }
        theirs.next().map(|(at, _)| at)
    }

    fn inputs_before(&self, units: u128) -> u64 {
        self.inputs.partition_point(|&(time, _)| time < units) as u64
    }
}
