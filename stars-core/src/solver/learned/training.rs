//! What the workspace's trainer needs of the solver. No part of it is promised to stay.

use alloc::vec::Vec;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::evaluation::{Evaluator, board_facts, stakes};
use super::features::describe;
use super::network::exact_damping;
use super::survey::Survey;
use crate::board::Cell;
use crate::game::Game;
use crate::solver::columns::{Column, Columns, KINDS, Pop, Pops};
use crate::solver::problem::{ONE, Problem};

pub use super::evaluation::STAKES;
pub use super::features::{CLASS_ROWS, CLASSES, TABLE_ROWS, TABLES};
pub use super::network::{
    CEILING, FACT_ROWS, FACTS, FIRST, LAST, LAST_BIAS, MIDDLE, MIDDLE_BIAS, MIXING, Network,
    OUTPUTS, Part, SECOND, STAGES, TILE, TILE_CEILING, TILES,
};

/// A board as the network sees it.
#[derive(Clone, Debug)]
pub struct Sight {
    /// With an empty one at either end.
    columns: Vec<Column<u16>>,
    /// The number of tiles.
    pub tile_count: usize,
    /// Which weights serve the rules.
    pub family: usize,
    /// Which last layers serve the board.
    pub head: usize,
    /// The factor of the pooled tiles.
    pub damping: f32,
    /// The rows of its counts.
    pub facts: Vec<u16>,
    /// What the outputs are multiplied by, in points.
    pub stakes: [f32; STAKES],
}

impl Sight {
    /// Gives the class and the rows of each tile.
    #[inline]
    pub fn tiles(&self, is_mirrored: bool, mut tile: impl FnMut(usize, [u8; TABLES])) {
        let side = 2 * usize::from(is_mirrored);
        for near in self.columns.windows(3) {
            describe([near[side], near[1], near[2 - side]], &mut tile);
        }
    }
}

/// A pop that could be made, or a blow of the hammer on a lone tile.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// A tile of its group.
    pub cell: Cell,
    /// The tiles that it takes.
    pub size: usize,
    /// What it earns at once.
    pub points: f32,
    /// What the network expects to follow.
    pub promise: f32,
}

/// Boards of SameGame or PopStar, valued by a network in training.
#[derive(Debug)]
pub struct Practice<'a> {
    network: &'a Network,
    problem: Problem,
    evaluator: Evaluator,
    survey: Survey,
}

/// A board of a [`Practice`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position(Columns<u16, 16>);

impl<'a> Practice<'a> {
    /// Also gives the board of `game`, with roles for its kinds as a pass of that `seed` has them.
    pub fn new(game: &Game, network: &'a Network, seed: u64) -> (Self, Position) {
        let problem = Problem::of(game);
        let evaluator = Evaluator::new(&problem);
        let practice = Self {
            network,
            survey: Survey::new(1024, false),
            evaluator,
            problem,
        };
        let board = Columns::of(game.board(), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        (practice, Position(board))
    }

    /// The board as the network sees it, and each pop. While there is a pop, `may_hammer` is asked
    /// for each lone tile that is not of the saved kind whether its removal is a choice too.
    pub fn study(
        &mut self,
        Position(board): &Position,
        mut may_hammer: impl FnMut() -> bool,
    ) -> (Sight, Vec<Choice>) {
        let (problem, network, evaluator) = (&self.problem, self.network, &self.evaluator);
        let counts = board.counts();
        let tiles = usize::from(counts.iter().sum::<u16>());
        let mut facts: Vec<u16> = Vec::with_capacity(1 + KINDS);
        board_facts(tiles, &counts, |fact| facts.push(fact as u16));
        let sight = Sight {
            columns: [
                &[Column::EMPTY],
                &board.0[..board.width()],
                &[Column::EMPTY],
            ]
            .concat(),
            tile_count: tiles,
            family: evaluator.family,
            head: evaluator.head(tiles),
            damping: exact_damping(tiles),
            facts,
            stakes: stakes(problem, &counts).map(|stake| stake as f32),
        };
        self.survey.look_at(network, board);
        let mut choice_of = |pop: Pop<u16, 16>| {
            let mut counts = counts;
            counts[board.0[pop.first].kind_at(pop.row)] -= pop.size as u16;
            let sum = self.survey.after(network, &pop);
            let promise = evaluator.promise(problem, network, tiles - pop.size, &counts, &sum);
            Choice {
                cell: Cell::new(pop.first as u8, pop.row as u8),
                size: pop.size,
                points: problem.points[pop.size] as f32,
                promise: promise as f32 / ONE as f32,
            }
        };
        let mut pops = Pops::of(board, problem.min_group);
        let mut choices = Vec::with_capacity(tiles / 2);
        choices.extend(pops.by_ref().map(&mut choice_of));
        if !choices.is_empty() {
            for (x, near) in sight.columns.windows(3).enumerate() {
                let [saved] = near[1].by_kind();
                let mut lone = near[1].occupied() & !near[1].joined(near[0], near[2]) & !saved;
                while lone != 0 {
                    if may_hammer() {
                        choices.push(choice_of(pops.flood(x, lone.trailing_zeros())));
                    }
                    lone &= lone - 1;
                }
            }
        }
        (sight, choices)
    }

    /// The board after a choice that [`study`](Self::study) gave for it.
    pub fn after(&self, Position(board): &Position, choice: Choice) -> Position {
        let (x, y) = (choice.cell.x().into(), choice.cell.y().into());
        let pop = Pops::of(board, self.problem.min_group).flood(x, y);
        Position(board.after(&pop, self.problem.collapse))
    }
}
