//! What the threats on the board leave the side to move.

use super::cell::{Cell, Cells};
use super::cross::Threat;
use super::position::Position;
use crate::board::Color;

impl Position {
    /// The legal points where `color` makes `threat`, which is a four or more.
    pub(super) fn points_of(&self, color: Color, threat: Threat) -> impl Iterator<Item = Cell> {
        let makes = move |&cell: &Cell| {
            self.pattern(cell, color).threat == threat && self.is_legal(cell, color)
        };
        self.fours(color).iter().filter(makes)
    }

    #[inline]
    pub(super) fn point_of(&self, color: Color, threat: Threat) -> Option<Cell> {
        let any = self.has(color, threat);
        any.then(|| self.points_of(color, threat).next())?
    }

    /// The points that stop every such `threat` of the opponent, or `None` if there is none to stop.
    #[inline]
    pub(super) fn defences(&self, threat: Threat) -> Option<Cells> {
        let opponent = self.to_move().opponent();
        if !self.has(opponent, threat) {
            return None;
        }
        let each = self.points_of(opponent, threat);
        each.map(|cell| self.spoilers(cell, threat))
            .reduce(|all, these| all.and(&these))
    }

    /// The opponent's most pressing threat, and the moves that do not lose to it at once. Some of
    /// them may be forbidden.
    pub(super) fn forced(&self) -> Option<(Threat, Cells)> {
        if let Some(blocks) = self.defences(Threat::Five) {
            return Some((Threat::Five, blocks));
        }
        let defences = self.defences(Threat::Unstoppable)?;
        Some((Threat::Unstoppable, defences.or(self.fours(self.to_move()))))
    }

    /// The moves that a search tries, some of which may be forbidden, and the threat that they meet.
    pub(super) fn sensible_moves(&self) -> (Threat, Cells) {
        self.forced()
            .unwrap_or_else(|| (Threat::None, self.nearby()))
    }

    /// The threat by which the side to move is sure to win, going by the counts of threats alone,
    /// and the number of moves of both sides up to the five.
    #[inline]
    pub(super) fn quick_win(&self) -> Option<(Threat, i32)> {
        let (mover, opponent) = (self.to_move(), self.to_move().opponent());
        if self.has(mover, Threat::Five) {
            return Some((Threat::Five, 1));
        }
        if self.has(opponent, Threat::Five) {
            return None;
        }
        if self.point_of(mover, Threat::Unstoppable).is_some() {
            return Some((Threat::Unstoppable, 3));
        }
        let mut doubles = [Threat::FourThree, Threat::DoubleThree].into_iter();
        let double = doubles.find(|&double| self.has(mover, double))?;
        (!self.own_rules(mover).has_fouls() && self.fours(opponent).is_empty())
            .then_some((double, 5))
    }

    /// How a game ends in which the side to move cannot stop a five: a reply that fails, and the
    /// five. `None` if no reply is legal.
    pub(super) fn futile_block(&self) -> Option<[Cell; 2]> {
        let fives = || self.points_of(self.to_move().opponent(), Threat::Five);
        let tries = fives().chain(self.empty().iter());
        let mut legal = tries.filter(|&reply| self.is_legal(reply, self.to_move()));
        legal.find_map(|reply| {
            let stands = |&five: &Cell| !self.spoilers(five, Threat::Five).contains(reply);
            Some([reply, fives().find(stands)?])
        })
    }
}
