//! A beam with whichever judge and form of board suit the game.

use alloc::boxed::Box;

use rand::Rng;

use super::beam::Beam;
use super::finds::Finds;
use super::learned::Learned;
use super::plan::Plan;
use super::problem::Problem;
use super::scatter::Scatter;
use crate::board::Board;

#[derive(Clone, Debug)]
pub(super) enum Pass {
    Standard(Box<Beam<Learned, u16, 16>>),
    Small(Box<Beam<Scatter<u16>, u16, 16>>),
    Large(Box<Beam<Scatter<u32>, u32, 32>>),
}

impl Pass {
    /// A pass of about so much `work`, from the `board` that `opening` leads to.
    pub(super) fn new(
        problem: &Problem,
        board: &Board,
        opening: Plan,
        work: u64,
        random: &mut impl Rng,
    ) -> Self {
        if problem.standard_game.is_some() {
            Self::Standard(Box::new(Beam::new(problem, board, opening, work, random)))
        } else if board.width().max(board.height()) <= 16 {
            Self::Small(Box::new(Beam::new(problem, board, opening, work, random)))
        } else {
            Self::Large(Box::new(Beam::new(problem, board, opening, work, random)))
        }
    }

    /// See [`Beam::advance`].
    pub(super) fn advance(&mut self, problem: &Problem, finds: &mut Finds) -> Option<u64> {
        match self {
            Self::Standard(beam) => beam.advance(problem, finds),
            Self::Small(beam) => beam.advance(problem, finds),
            // Its boards are four times as large.
            Self::Large(beam) => beam.advance(problem, finds).map(|work| work + work / 2),
        }
    }

    /// See [`Beam::is_exhaustive`].
    pub(super) fn is_exhaustive(&self) -> bool {
        match self {
            Self::Standard(beam) => beam.is_exhaustive(),
            Self::Small(beam) => beam.is_exhaustive(),
            Self::Large(beam) => beam.is_exhaustive(),
        }
    }
}
