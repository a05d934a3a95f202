//! The machine that runs an opening's table.

use arrayvec::ArrayVec;

use super::action::Action;
use crate::board::{Color, Point};
use crate::rules::{MOST_OFFERS, Opening, Stage, Task, Turn};

/// How far an opening has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Progress {
    /// The opening that this game runs: `Free` if its setup skipped that of the rules.
    opening: Opening,
    turns_left: &'static [Turn],
    /// How many entries at the start of the history are the opening's.
    entries: usize,
    declared: u8,
    offers: ArrayVec<Point, { MOST_OFFERS as usize }>,
}

impl Progress {
    pub(super) fn new(opening: Opening) -> Self {
        Self {
            opening,
            turns_left: opening.turns(),
            entries: 0,
            declared: 0,
            offers: ArrayVec::new(),
        }
    }

    pub(super) fn opening(&self) -> Opening {
        self.opening
    }

    pub(super) fn offers(&self) -> &[Point] {
        &self.offers
    }

    /// Whether a history of this many entries has lost a turn of the opening.
    pub(super) fn is_ahead_of(&self, entries: usize) -> bool {
        self.entries > entries
    }

    /// The colour whose holder is to act, while the opening runs.
    #[inline]
    pub(super) fn actor(&self) -> Option<Color> {
        self.turns_left.first().map(|&(actor, _)| actor)
    }

    #[inline]
    pub(super) fn stage(&self) -> Option<Stage> {
        let offer = |count| Stage::Offer {
            left: count - self.offers.len() as u8,
        };
        Some(match self.turns_left.first()?.1 {
            Task::Place(zone) => Stage::Place { zone },
            Task::Choose => Stage::Choose { may_defer: false },
            Task::ChooseOr(_) => Stage::Choose { may_defer: true },
            Task::Declare(most) => Stage::Declare { most },
            Task::Offer(count) => offer(count),
            Task::OfferDeclared => offer(self.declared),
            Task::Keep => Stage::Keep,
        })
    }

    /// Moves on by an action that was approved. After the opening it does nothing.
    #[inline]
    pub(super) fn advance(&mut self, action: Action) {
        let Some((&(_, task), mut rest)) = self.turns_left.split_first() else {
            return;
        };
        match (task, action) {
            (Task::ChooseOr(branch), Action::Defer) => rest = branch,
            (Task::Keep, _) => self.offers.clear(),
            (_, Action::Declare(count)) => self.declared = count,
            (_, Action::Offer(point)) => {
                self.offers.push(point);
                if self.stage() != Some(Stage::Offer { left: 0 }) {
                    rest = self.turns_left;
                }
            }
            _ => {}
        }
        self.turns_left = rest;
        self.entries += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_opening_is_ahead_only_of_a_history_that_lacks_one_of_its_turns() {
        let mut progress = Progress::new(Opening::Pro);
        // The last two stones come after the opening.
        for x in 0..5 {
            progress.advance(Action::Place(Point::new(x, 0)));
        }
        let is_ahead = [2, 3, 4].map(|entries| progress.is_ahead_of(entries));
        assert_eq!(is_ahead, [true, false, false]);
    }
}
