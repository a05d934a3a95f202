//! What was held in each tick, and the commands between ticks.

use alloc::vec::Vec;
use core::iter;

use super::Position;

/// Ticks with the same buttons `H`, and commands `C` (actions and edits). Equal histories have
/// equal timelines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Timeline<H, C> {
    /// Each with the tick count at its end. None is empty, and neighbours differ.
    runs: Vec<(u64, H)>,
    /// Each with the tick count at which it was given.
    commands: Vec<(u64, C)>,
}

/// A command, or ticks that no command interrupts.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Span<'a, H, C> {
    Ticks(H, u16),
    Command(&'a C),
}

impl<H: Copy + Eq, C> Timeline<H, C> {
    pub(crate) const fn new() -> Self {
        Self {
            runs: Vec::new(),
            commands: Vec::new(),
        }
    }

    /// The number of runs and commands.
    pub(crate) fn len(&self) -> usize {
        self.runs.len() + self.commands.len()
    }

    pub(crate) fn end(&self) -> Position {
        Position {
            ticks: self.runs.last().map_or(0, |&(end, _)| end),
            inputs: self.commands.len() as u64,
        }
    }

    /// Each run with the tick count at its end.
    #[cfg(feature = "serde")]
    pub(crate) fn runs(&self) -> &[(u64, H)] {
        &self.runs
    }

    /// Each command with the tick count at which it was given.
    pub(crate) fn commands(&self) -> &[(u64, C)] {
        &self.commands
    }

    /// `count` is above 0.
    pub(crate) fn push_ticks(&mut self, held: H, count: u64) {
        match self.runs.last_mut() {
            Some((end, last)) if *last == held => *end += count,
            _ => self.runs.push((self.end().ticks + count, held)),
        }
    }

    /// `tick` is not before that of the last command, nor after the end.
    pub(crate) fn push_command(&mut self, tick: u64, command: C) {
        self.commands.push((tick, command));
    }

    pub(crate) fn at_tick(&self, ticks: u64) -> Position {
        self.clamp(Position {
            ticks,
            inputs: self.commands_before(ticks),
        })
    }

    pub(crate) fn after_inputs(&self, inputs: u64) -> Position {
        match inputs.checked_sub(1) {
            None => Position::default(),
            Some(_) if inputs > self.end().inputs => self.end(),
            Some(last) => Position {
                ticks: self.commands[last as usize].0,
                inputs,
            },
        }
    }

    /// The point after so many ticks and commands together, which is not beyond the end.
    pub(crate) fn after_moves(&self, moves: u64) -> Position {
        let numbered = self.commands.iter().zip(0..);
        let inputs = numbered.take_while(|((tick, _), index)| tick + index < moves);
        let inputs = inputs.count() as u64;
        Position {
            ticks: moves - inputs,
            inputs,
        }
    }

    /// The last point of this timeline that is not after `position`.
    pub(crate) fn clamp(&self, position: Position) -> Position {
        let Position { ticks, inputs } = position;
        if position >= self.end() {
            return self.end();
        }
        let first = self.commands_before(ticks);
        if inputs < first {
            return Position {
                ticks: ticks - 1,
                inputs: first,
            };
        }
        Position {
            ticks,
            inputs: inputs.min(self.commands_before(ticks + 1)),
        }
    }

    /// All between two points of this timeline.
    pub(crate) fn spans(
        &self,
        from: Position,
        to: Position,
    ) -> impl Iterator<Item = Span<'_, H, C>> {
        let mut at = from;
        let mut run = self.runs.partition_point(|&(end, _)| end <= at.ticks);
        iter::from_fn(move || {
            if at >= to {
                return None;
            }
            let stop = match self.commands.get(at.inputs as usize) {
                Some((tick, command)) if *tick == at.ticks => {
                    at.inputs += 1;
                    return Some(Span::Command(command));
                }
                Some((tick, _)) => to.ticks.min(*tick),
                None => to.ticks,
            };
            let &(end, held) = self.runs.get(run)?;
            let count = u16::try_from(stop.min(end) - at.ticks).unwrap_or(u16::MAX);
            at.ticks += u64::from(count);
            run += usize::from(at.ticks == end);
            Some(Span::Ticks(held, count))
        })
    }

    /// Drops all after a point of this timeline.
    pub(crate) fn truncate(&mut self, position: Position) {
        self.commands.truncate(position.inputs as usize);
        let whole = self.runs.partition_point(|&(end, _)| end <= position.ticks);
        let cut = self.runs.get(whole).map(|&(_, held)| held);
        self.runs.truncate(whole);
        if let Some(held) = cut.filter(|_| self.end().ticks < position.ticks) {
            self.runs.push((position.ticks, held));
        }
    }

    /// The point from which the two go on differently, or only one goes on.
    pub(crate) fn fork(&self, other: &Self) -> Option<Position>
    where
        C: Eq,
    {
        let mut at = Position::default();
        let (mut ours, mut theirs) = (self.spans(at, self.end()), other.spans(at, other.end()));
        loop {
            match (ours.next(), theirs.next()) {
                (None, None) => return None,
                (Some(Span::Command(a)), Some(Span::Command(b))) if a == b => at.inputs += 1,
                (Some(Span::Ticks(a, count)), Some(Span::Ticks(b, other_count))) if a == b => {
                    at.ticks += u64::from(count.min(other_count));
                    if count != other_count {
                        return Some(at);
                    }
                }
                _ => return Some(at),
            }
        }
    }

    fn commands_before(&self, ticks: u64) -> u64 {
        self.commands.partition_point(|&(tick, _)| tick < ticks) as u64
    }
}
