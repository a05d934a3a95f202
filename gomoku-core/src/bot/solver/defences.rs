//! The moves that stop a forced win.

use alloc::vec::Vec;

use super::search::{FINISH_STEPS, Solver, Verdict};
use crate::board::{Board, Color, Point, PointSet};

impl Solver {
    /// Turns to the other side's question: if the defender moved first, which moves would leave the
    /// attacker no such win?
    ///
    /// ```
    /// use gomoku_core::{Color, Rules, Solver};
    ///
    /// let rules = Rules::freestyle();
    /// let mut board = rules.empty_board();
    /// for name in ["g8", "h8", "j8"] {
    ///     board.place(name.parse()?, Color::Black)?;
    /// }
    /// let defences = Solver::new(&rules, &board, Color::Black).defences().finish();
    /// assert_eq!(format!("{defences:?}"), "Some({f8, i8, k8})");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn defences(self) -> Defences {
        let (board, attacker) = self.start();
        let forbidden = self.rules().forbidden_points(board, attacker.opponent());
        let empty = board.empty_points().into_iter();
        Defences {
            untried: empty.filter(|&point| !forbidden.contains(point)).collect(),
            board: board.clone(),
            attacker,
            trial: None,
            found: PointSet::default(),
            solver: self,
        }
    }
}

/// A search for every legal move of the defender that wins, or after which a [`Solver`] finds no
/// win. Where there is no threat, nearly every move is one.
///
/// A four of the defender's stops a VCF if its block is no four, though it may only put the loss
/// off. Against a VCT it must do more, since a block counts as a threat while a three stands.
#[derive(Clone, Debug)]
pub struct Defences {
    solver: Solver,
    board: Board,
    attacker: Color,
    untried: Vec<Point>,
    /// The move that the solver is looking at.
    trial: Option<Point>,
    found: PointSet,
}

impl Defences {
    /// Thinks for under a millisecond, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        let defender = self.attacker.opponent();
        if self.trial.is_some() {
            self.solver.step();
        } else if let Some(point) = self.untried.pop() {
            if self.solver.rules().wins(&self.board, point, defender) {
                self.found.insert(point);
            } else {
                let mut board = self.board.clone();
                board.put(point, Some(defender));
                self.solver.restart(&board, self.attacker);
                self.trial = Some(point);
            }
        }
        let settled = self.trial.take_if(|_| self.solver.is_finished());
        if let Some(point) = settled.filter(|_| self.solver.verdict() == Verdict::NoWin) {
            self.found.insert(point);
        }
        !self.is_finished()
    }

    /// Whether every move has been tried.
    pub fn is_finished(&self) -> bool {
        self.trial.is_none() && self.untried.is_empty()
    }

    /// The defences that are proved so far.
    pub fn found(&self) -> &PointSet {
        &self.found
    }

    /// Steps until every move has been tried, and returns the defences. After 10,000 steps it
    /// returns `None` instead, and a further call goes on.
    pub fn finish(&mut self) -> Option<PointSet> {
        _ = (0..FINISH_STEPS).all(|_| self.step());
        self.is_finished().then_some(self.found)
    }
}
