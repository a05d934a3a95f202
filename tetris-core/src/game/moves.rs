//! The moves of the falling piece, and the actions that get it there.

use alloc::vec::Vec;

use super::{Action, Game};
use crate::board::{Board, MAX_ROWS, MAX_WIDTH, Piece, Turn};
use crate::rules::{LockRule, Move, Moves, Rules, Spin};

/// In the order of [`Rules::steps`].
const STEPS: [Action; 6] = [
    Action::Rotate(Turn::Clockwise),
    Action::Rotate(Turn::Anticlockwise),
    Action::Rotate(Turn::Half),
    Action::Left,
    Action::Right,
    Action::SoftDrop,
];

impl Game {
    /// Every resting place that the falling piece can reach from where it is, as
    /// [`Rules::moves`] describes; none if no piece is in play. [`Action::Place`] plays one.
    ///
    /// ```
    /// use tetris_core::{Action, Game, Rules};
    ///
    /// let mut game = Game::new(Rules::guideline(), 7);
    /// let moves = game.moves();
    /// let lowest = moves.iter().min_by_key(|one| one.placement().height()).unwrap();
    /// assert_eq!(game.path_to(lowest).unwrap().last(), Some(&Action::HardDrop));
    /// game.apply(Action::Place(lowest))?;
    /// assert_eq!(game.pieces_locked(), 1);
    /// # Ok::<(), tetris_core::ActionError>(())
    /// ```
    #[inline]
    pub fn moves(&self) -> Moves {
        match self.falling() {
            Some(from) => self.rules.moves_from(self.board(), from),
            None => Moves::none(Piece::I),
        }
    }

    /// The [`path`](Rules::path) of the falling piece to `target`; `None` unless that is one of
    /// its [`moves`](Self::moves).
    pub fn path_to(&self, target: Move) -> Option<Vec<Action>> {
        self.rules.path(self.board(), self.falling()?, target)
    }

    /// Not inlined, so that other actions do without the stack space of a set of moves.
    #[inline(never)]
    pub(super) fn can_reach(&self, target: Move) -> bool {
        self.moves().contains(target)
    }

    #[inline]
    fn falling(&self) -> Option<Move> {
        Some(Move::new(self.piece()?, self.spin()))
    }
}

/// A state of the search for a path.
struct Visit {
    at: Move,
    /// The visit before this one, and the action that led here.
    came_by: Option<(usize, Action)>,
}

impl Rules {
    /// A shortest sequence of actions that locks a piece on the cells of `to` with its spin; `None`
    /// unless [`moves_from`](Self::moves_from) lists that. Each soft drop is one row. Among paths
    /// of equal length, it turns and shifts as early as it can.
    ///
    /// The last action is the one that locks: a hard drop, or where the rules have none a soft
    /// drop. With neither a hard drop nor [`LockRule::OnBlockedDrop`], only time locks a piece,
    /// and the path ends when it rests.
    ///
    /// The path assumes that no tick passes between its actions.
    pub fn path(&self, board: &Board, from: Move, to: Move) -> Option<Vec<Action>> {
        if !self.moves_from(board, from).contains(to) {
            return None;
        }
        let mut seen = [[[0_u64; MAX_WIDTH]; 4]; 3];
        let mut is_new = |at: Move| {
            let (facing, corner) = (at.placement().orientation(), at.placement().corner());
            let rows = &mut seen[at.spin() as usize][facing as usize][usize::from(corner.x())];
            let before = *rows;
            *rows |= 1 << corner.y();
            *rows != before
        };
        let mut visits = Vec::with_capacity(MAX_ROWS * MAX_WIDTH);
        visits.push(Visit {
            at: from,
            came_by: None,
        });
        let mut index = 0;
        loop {
            let at = visits.get(index)?.at;
            if self.locks_at(board, at).map(Move::listed) == Some(to.listed()) {
                return Some(self.trace_back(&visits, index));
            }
            for (next, action) in self.steps(board, at.placement()).into_iter().zip(STEPS) {
                if let Some(at) = next.filter(|&next| is_new(next)) {
                    let came_by = Some((index, action));
                    visits.push(Visit { at, came_by });
                }
            }
            index += 1;
        }
    }

    /// The move that a piece makes if it is locked with no further step.
    fn locks_at(&self, board: &Board, at: Move) -> Option<Move> {
        let landing = board.landing(at.placement()).or_else(|| {
            // A buried piece is free if there is room one row down.
            board.landing(at.placement().offset(0, -1)?)
        })?;
        if landing != at.placement() {
            return self
                .allow_hard_drop()
                .then_some(Move::new(landing, Spin::None));
        }
        let may_spin = self.spin_rule().allows_at(board, landing);
        Some(if may_spin {
            at
        } else {
            Move::new(landing, Spin::None)
        })
    }

    fn trace_back(&self, visits: &[Visit], mut index: usize) -> Vec<Action> {
        let mut path = Vec::from_iter(match self.lock_rule() {
            _ if self.allow_hard_drop() => Some(Action::HardDrop),
            LockRule::OnBlockedDrop => Some(Action::SoftDrop),
            LockRule::Delay { .. } => None,
        });
        while let Some((before, action)) = visits[index].came_by {
            path.push(action);
            index = before;
        }
        path.reverse();
        path
    }
}
