//! A good tap, without a search.

use core::cmp::Reverse;

use super::appraisal::Appraisal;
use super::play::Game;
use super::status::Status;
use crate::board::{Cell, Group, Kind};

impl Game {
    /// A tap worth making, found in microseconds; `None` unless the game is in play. A
    /// [`Bot`](crate::Bot) or a [`Solver`](crate::Solver) finds better ones, given time.
    ///
    /// | In a game | It is |
    /// |---|---|
    /// | With goals, boosters or obstacles | The tap that does most for the goals at a glance |
    /// | With refills, a clock or a limit of moves | A largest group |
    /// | Like SameGame | The pop that leaves the fewest lone tiles, saving the commonest kind for last |
    pub fn hint(&self) -> Option<Cell> {
        if self.state.status != Status::Playing {
            None
        } else if !self.rules.plays_plainly(&self.state.board) {
            let mut best = None;
            let appraisal = Appraisal::of(self);
            appraisal.for_each_tap(|cell, worth| best = best.max(Some((worth, Reverse(cell)))));
            best.map(|(_, Reverse(cell))| cell)
        } else if self.rules.refill() || self.time_left().is_some() || self.moves_left().is_some() {
            let moves = self
                .groups()
                .map(|group| (Reverse(group.size()), group.cell()));
            moves.min().map(|(_, cell)| cell)
        } else {
            self.patient_hint()
        }
    }

    /// Points grow with the square of a group, so one kind is left to gather while the rest go.
    fn patient_hint(&self) -> Option<Cell> {
        let (board, mut counts) = (&self.state.board, [0_u16; Kind::COUNT as usize]);
        board
            .free_tiles()
            .for_each(|(_, kind)| counts[usize::from(kind.index())] += 1);
        let saved = (0..self.rules.kinds())
            .max_by_key(|&kind| counts[usize::from(kind)])
            .map(Kind)?;
        let cost = |group: Group| {
            let (mut after, cell) = (board.clone(), group.cell());
            self.rules.pop(&mut after, cell);
            let (lone, saved_links) = after.cohesion(saved);
            let spent = if group.kind() == saved {
                group.size()
            } else {
                0
            };
            (
                spent,
                lone as isize - saved_links as isize,
                Reverse(cell.y()),
                cell,
            )
        };
        self.groups().map(cost).min().map(|(.., cell)| cell)
    }
}
