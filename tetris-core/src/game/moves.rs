//! The moves of the falling piece, and the actions that get it there.

use alloc::vec::Vec;

use super::{Action, Game};
use crate::board::{Board, MAX_ROWS, MAX_WIDTH, Piece, Turn};
use crate::rules::{LockRule, Move, MoveTable, Moves, Rules, Spin};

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
    /// Every resting place that keys can bring the falling piece to from where it is, tucks and
    /// spins included. [`Action::Place`] plays one. There is always a move while a piece is in play,
    /// if only the lock that ends the game; there is none in a pause or a delay.
    ///
    /// Gravity and the lock rule count as they do for a player who taps a key in every other tick,
    /// or holds one that is charged. Gravity that takes `2 * (width + 4)` ticks a row or more rules
    /// nothing out: then these are the [`Rules::moves_from`] there. Under faster gravity, a tuck or
    /// a high stack takes a search that allocates. That search is bounded: it may miss a move that
    /// needs every tick of a long way.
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
        let Some(from) = self.falling() else {
            return Moves::none(Piece::I);
        };
        let moves = self.rules.moves_from(self.board(), from);
        if self.gravity_binds() || moves.is_empty() {
            return self.moves_in_time(from, &moves);
        }
        moves
    }

    /// The [`path`](Rules::path) of the falling piece to `target`; `None` unless that is one of
    /// its [`moves`](Self::moves).
    pub fn path_to(&self, target: Move) -> Option<Vec<Action>> {
        let from = self.falling().filter(|_| self.can_reach(target))?;
        let fatal_lock = || self.rules.last_action().into_iter().collect();
        Some(
            self.rules
                .path(self.board(), from, target)
                .unwrap_or_else(fatal_lock),
        )
    }

    /// Not inlined, so that other actions do without the stack space of a set of moves.
    #[inline(never)]
    pub(super) fn can_reach(&self, target: Move) -> bool {
        let Some(from) = self.falling() else {
            return false;
        };
        let timeless = self.rules.moves_from(self.board(), from);
        match timeless.contains(target) {
            true if self.is_format_1 || !self.gravity_binds() => true,
            true => self.in_time(from, [target]).contains(target),
            false => target == self.plain_lock(from) && self.moves().contains(target),
        }
    }

    #[inline(never)]
    fn moves_in_time(&self, from: Move, timeless: &Moves) -> Moves {
        let moves = self.in_time(from, timeless.iter());
        if !moves.is_empty() {
            return moves;
        }
        let mut fatal = MoveTable::default();
        fatal.insert(self.plain_lock(from));
        fatal.into_moves(from.placement().piece())
    }

    #[inline]
    fn falling(&self) -> Option<Move> {
        let piece = self.piece().filter(|_| !self.state.paused)?;
        Some(Move::new(piece, self.spin()))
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
    /// drop. Where only time locks a piece, the path ends when it rests.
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
            if self.locks_at(board, at) == Some(to) {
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
        Some(self.settled(board, at))
    }

    /// The action that locks a piece which has landed, if there is one.
    fn last_action(&self) -> Option<Action> {
        let soft_locks = self.lock_rule() == LockRule::OnBlockedDrop || self.soft_drop_locks();
        match self.allow_hard_drop() {
            true => Some(Action::HardDrop),
            false => soft_locks.then_some(Action::SoftDrop),
        }
    }

    fn trace_back(&self, visits: &[Visit], mut index: usize) -> Vec<Action> {
        let mut path = Vec::from_iter(self.last_action());
        while let Some((before, action)) = visits[index].came_by {
            path.push(action);
            index = before;
        }
        path.reverse();
        path
    }
}
