//! The public solver.

use alloc::vec::Vec;
use core::fmt;

use super::proof::{Outcome, Proof, Threats};
use crate::board::{Board, Color, Point};
use crate::bot::cell::Cell;
use crate::bot::position::Position;
use crate::rules::Rules;

/// The moves that one step tries.
const STEP_NODES: u32 = 800;
/// The most steps of one call to `finish`.
pub(super) const FINISH_STEPS: u32 = 10_000;

/// What a [`Solver`] has found.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The search has not ended.
    Unknown,
    /// No sequence of the solver's threats wins, within its limit of moves if it has one.
    NoWin,
    /// The attacker wins, and no such win takes fewer moves. These are legal moves of both sides in
    /// turn, the attacker's first. They end with the five, or with the last threat if the defender
    /// has no legal move.
    Win(Vec<Point>),
}

/// Which wins a search looks for.
#[derive(Clone, Copy, Debug)]
pub(in crate::bot) struct Question {
    pub(in crate::bot) threats: Threats,
    /// The most moves of the attacker.
    pub(in crate::bot) longest: u32,
    /// A first move that is not tried.
    pub(in crate::bot) barred: Option<Point>,
}

/// A complete search for the shortest forced win, in 2 MiB: by fours alone (a "VCF") or, through
/// [`with_threats`](Self::with_threats), by threes and fours (a "VCT").
///
/// It plays no forbidden move for either side, so a four whose block is forbidden wins. It takes no
/// account of opening rules, nor of a five that is already on the board.
///
/// ```
/// use gomoku_core::{Color, Rules, Solver, Threats, Verdict};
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
/// let mut white = Solver::new(&rules, &board, Color::White).with_threats(Threats::Vct).within(6);
/// assert_eq!(white.finish(), Verdict::NoWin);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    proof: Proof,
    board: Board,
    /// The attacker's moves in the wins that are being looked for. None is shorter.
    length: u32,
    longest: u32,
    verdict: Verdict,
}

impl Solver {
    /// Starts a search for a VCF with `attacker` to move, and does the first step of it. The board
    /// may have any size.
    pub fn new(rules: &Rules, board: &Board, attacker: Color) -> Self {
        let mut solver = Self::at(Position::new(rules, board, attacker));
        solver.restart(board, attacker);
        solver
    }

    /// [`restart`](Self::restart) must follow.
    pub(in crate::bot) fn at(position: Position) -> Self {
        Self {
            board: position.rules().empty_board(),
            proof: Proof::new(position),
            length: 1,
            longest: u32::MAX,
            verdict: Verdict::Unknown,
        }
    }

    /// Starts again, for a win by these threats.
    #[must_use]
    pub fn with_threats(mut self, threats: Threats) -> Self {
        self.proof.threats = threats;
        self.begin(None);
        self
    }

    /// Starts again, for a win in at most so many `moves` of the attacker, the five among them.
    /// Without a limit, proving that there is no VCT can take very long.
    #[must_use]
    pub fn within(mut self, moves: u32) -> Self {
        self.longest = moves;
        self.begin(None);
        self
    }

    /// Starts again on another board, with the same rules, threats and limit. It is much cheaper
    /// than a new solver.
    pub fn restart(&mut self, board: &Board, attacker: Color) {
        let question = Question {
            threats: self.proof.threats,
            longest: self.longest,
            barred: None,
        };
        self.ask(board, attacker, question);
    }

    pub(in crate::bot) fn ask(&mut self, board: &Board, attacker: Color, question: Question) {
        self.proof.position.load(board, attacker);
        self.board.clone_from(board);
        (self.proof.threats, self.longest) = (question.threats, question.longest);
        self.begin(question.barred);
    }

    fn begin(&mut self, barred: Option<Point>) {
        self.proof.barred = barred.map(Cell::of);
        self.proof.reset();
        (self.length, self.verdict) = (1, Verdict::Unknown);
        self.step();
    }

    /// The board that the search started from, and the attacker.
    pub(super) fn start(&self) -> (&Board, Color) {
        let position = &self.proof.position;
        let attacker = match position.ply() % 2 {
            0 => position.to_move(),
            _ => position.to_move().opponent(),
        };
        (&self.board, attacker)
    }

    pub(super) fn rules(&self) -> &Rules {
        self.proof.position.rules()
    }

    /// Thinks for under a millisecond, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        let mut budget = STEP_NODES;
        while !self.is_finished() {
            let outcome = match self.length <= self.longest {
                true => self.proof.run(self.length, &mut budget),
                false => Some(Outcome::Never),
            };
            match outcome {
                None => return true,
                Some(Outcome::TooShort) => self.length += 1,
                Some(Outcome::Never) => self.verdict = Verdict::NoWin,
                Some(Outcome::Win(line)) => {
                    self.verdict =
                        Verdict::Win(line.iter().rev().map(|cell| cell.point()).collect());
                }
            }
        }
        false
    }

    /// Whether the verdict is known.
    pub fn is_finished(&self) -> bool {
        self.verdict != Verdict::Unknown
    }

    /// What is known so far.
    pub fn verdict(&self) -> Verdict {
        self.verdict.clone()
    }

    /// Steps until the verdict is known, but at most 10,000 times, and returns it. A VCF from play
    /// takes a few steps. A long VCT, or a board built with dozens of fours that bear on each other,
    /// can stay [`Unknown`](Verdict::Unknown), and a further call goes on.
    pub fn finish(&mut self) -> Verdict {
        _ = (0..FINISH_STEPS).all(|_| self.step());
        self.verdict()
    }
}

/// Leaves out the tables.
impl fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Solver")
            .field("threats", &self.proof.threats)
            .field("verdict", &self.verdict)
            .finish_non_exhaustive()
    }
}
