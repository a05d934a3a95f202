//! The network's score and policy for a position. Its sums are brought up to date only when asked
//! for, since forced moves and the search for fours never need them.

use alloc::vec::Vec;

use super::cell::Cell;
use super::network::{Features, Hidden, Network};
use super::position::Position;
use super::spot::Change;

#[derive(Clone, Debug)]
pub(super) struct Evaluator {
    network: Network,
    /// The sums of the features at each ply, as far as they are known.
    sums: Vec<Features>,
    /// The last move before the position was loaded, and the one before that.
    earlier: [Option<Cell>; 2],
}

impl Evaluator {
    pub(super) fn new(network: Network) -> Self {
        Self {
            network,
            sums: Vec::new(),
            earlier: [None; 2],
        }
    }

    /// Starts from a position that has just been loaded.
    pub(super) fn load(&mut self, position: &Position, earlier: [Option<Cell>; 2]) {
        let points = position.empty().iter();
        let changes = points.map(|cell| [[0; 2], position.classes(cell)]);
        self.sums.clear();
        self.sums
            .push(self.network.updated(&Features::default(), changes));
        self.earlier = earlier;
    }

    /// Must follow every move that is taken back.
    #[inline]
    pub(super) fn take_back(&mut self, position: &Position) {
        self.sums.truncate(position.ply() + 1);
    }

    #[inline(never)]
    fn hidden(&mut self, position: &Position) -> Hidden {
        for ply in self.sums.len() - 1..position.ply() {
            let changes = position.changes_at(ply).iter().map(Change::classes);
            self.sums
                .push(self.network.updated(&self.sums[ply], changes));
        }
        (self.network).hidden(&self.sums[position.ply()], position.to_move())
    }

    /// The score for the side to move, without search.
    pub(super) fn score(&mut self, position: &Position) -> i32 {
        let hidden = self.hidden(position);
        self.network.score(&hidden, position.to_move())
    }

    /// Ranks moves: the logarithm of the chance that each is the best, give or take a constant.
    #[inline]
    pub(super) fn policy(
        &mut self,
        position: &Position,
    ) -> impl Fn(Cell, [u16; 2]) -> i32 + use<'_> {
        let (hidden, mover) = (self.hidden(position), position.to_move());
        let recent = [0, 1].map(|age| match position.ply().checked_sub(age + 1) {
            Some(ply) => position.move_at(ply),
            None => self.earlier[age - position.ply()],
        });
        self.network.policy(&hidden, mover, recent)
    }
}
