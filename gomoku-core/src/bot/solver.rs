//! The public solver for wins by fours.

use alloc::vec::Vec;
use core::fmt;

use super::position::Position;
use super::vcf::{STEP_MOVES, Scope, Vcf};
use crate::board::{Board, Color, Point};
use crate::rules::Rules;

/// What a [`Solver`] has found.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The search has not ended.
    Unknown,
    /// No sequence of fours wins.
    NoWin,
    /// The attacker wins, though perhaps not in the fewest moves. These are legal moves of both
    /// sides in turn, the attacker's first. They end with the five, or with the last four if the
    /// defender has no legal point near a stone.
    Win(Vec<Point>),
}

/// A complete search for a forced win in which every move of the attacker makes a four or a five
/// (a "VCF"), in 1 MiB.
///
/// It plays no forbidden move for either side, so a four whose block is forbidden wins. It takes no
/// account of opening rules, nor of a five that is already on the board.
///
/// ```
/// use gomoku_core::{Color, Rules, Solver, Verdict};
///
/// let rules = Rules::freestyle();
/// let mut board = rules.empty_board();
/// for name in ["a8", "b8", "c8", "d9", "d10"] {
///     board.place(name.parse()?, Color::Black)?;
/// }
/// let Verdict::Win(line) = Solver::new(&rules, &board, Color::Black).finish() else {
///     panic!("d8 makes a four and a three");
/// };
/// assert_eq!(line[0], "d8".parse()?);
/// assert_eq!(Solver::new(&rules, &board, Color::White).finish(), Verdict::NoWin);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    position: Position,
    fours: Vcf,
    wins: Option<bool>,
}

impl Solver {
    /// Starts a search with `attacker` to move, and does the first step of it. The board may have
    /// any size.
    pub fn new(rules: &Rules, board: &Board, attacker: Color) -> Self {
        let mut solver = Self {
            position: Position::new(rules, board, attacker),
            fours: Vcf::new(Scope::Complete),
            wins: None,
        };
        solver.step();
        solver
    }

    /// As [`Solver::new`], under the same rules and on a board of the same size.
    pub(super) fn restart(&mut self, board: &Board, attacker: Color) {
        self.fours.abandon(&mut self.position);
        self.position.load(board, attacker);
        self.wins = None;
        self.step();
    }

    /// Thinks for under a millisecond, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        if !self.is_finished() {
            self.wins = self.fours.run(&mut self.position, &mut { STEP_MOVES });
        }
        !self.is_finished()
    }

    /// Whether the verdict is known.
    pub fn is_finished(&self) -> bool {
        self.wins.is_some()
    }

    /// What is known so far.
    pub fn verdict(&self) -> Verdict {
        match self.wins {
            None => Verdict::Unknown,
            Some(false) => Verdict::NoWin,
            Some(true) => Verdict::Win(self.fours.line().iter().map(|cell| cell.point()).collect()),
        }
    }

    /// Steps until the verdict is known, but at most 10,000 times, and returns it. Positions from
    /// play take a few steps; one built with dozens of unrelated fours can stay
    /// [`Unknown`](Verdict::Unknown), and a further call goes on.
    pub fn finish(&mut self) -> Verdict {
        for _ in 0..10_000 {
            if !self.step() {
                break;
            }
        }
        self.verdict()
    }
}

/// Leaves out the tables.
impl fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Solver")
            .field("verdict", &self.verdict())
            .finish_non_exhaustive()
    }
}
