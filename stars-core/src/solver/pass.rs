//! A beam or a walk, with whichever judge and form of board suit the game.

use alloc::boxed::Box;

use rand::Rng;

use super::beam::Beam;
use super::finds::Finds;
use super::learned::Learned;
use super::problem::Problem;
use super::scatter::Scatter;
use super::walk::{Climate, Walk};
use crate::board::Board;

#[derive(Clone, Debug)]
pub(super) enum Pass {
    StandardBeam(Box<Beam<Learned, u16, 16>>),
    SmallBeam(Box<Beam<Scatter<u16>, u16, 16>>),
    LargeBeam(Box<Beam<Scatter<u32>, u32, 32>>),
    SmallWalk(Box<Walk<u16, 16>>),
    LargeWalk(Box<Walk<u32, 32>>),
}

fn is_small(board: &Board) -> bool {
    board.width().max(board.height()) <= 16
}

impl Pass {
    /// A beam of about so much `work`.
    pub(super) fn beam(problem: &Problem, board: &Board, work: u64, random: &mut impl Rng) -> Self {
        if problem.standard_game.is_some() {
            Self::StandardBeam(Box::new(Beam::new(problem, board, work, random)))
        } else if is_small(board) {
            Self::SmallBeam(Box::new(Beam::new(problem, board, work, random)))
        } else {
            Self::LargeBeam(Box::new(Beam::new(problem, board, work, random)))
        }
    }

    /// See [`Walk::new`].
    pub(super) fn walk(
        problem: &Problem,
        board: &Board,
        finds: &Finds,
        climate: Climate,
        work: u64,
        random: &mut impl Rng,
    ) -> Self {
        if is_small(board) {
            Self::SmallWalk(Walk::new(problem, board, finds, climate, work, random).into())
        } else {
            Self::LargeWalk(Walk::new(problem, board, finds, climate, work / 2, random).into())
        }
    }

    /// See [`Beam::advance`] and [`Walk::advance`].
    pub(super) fn advance(&mut self, problem: &Problem, finds: &mut Finds) -> Option<u64> {
        match self {
            Self::StandardBeam(beam) => beam.advance(problem, finds),
            Self::SmallBeam(beam) => beam.advance(problem, finds),
            // Its boards are four times as large.
            Self::LargeBeam(beam) => beam.advance(problem, finds).map(|work| work + work / 2),
            Self::SmallWalk(walk) => walk.advance(problem, finds),
            Self::LargeWalk(walk) => walk.advance(problem, finds).map(|work| 2 * work),
        }
    }

    /// See [`Beam::is_exhaustive`].
    pub(super) fn is_exhaustive(&self) -> bool {
        match self {
            Self::StandardBeam(beam) => beam.is_exhaustive(),
            Self::SmallBeam(beam) => beam.is_exhaustive(),
            Self::LargeBeam(beam) => beam.is_exhaustive(),
            Self::SmallWalk(_) | Self::LargeWalk(_) => false,
        }
    }
}
