//! One pass of beam search, from a position to the end of the game.
//!
//! A layer holds boards with the same number of tiles gone, which are alike enough to compare.
//! Under a limit of pops it holds those with the same number played.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::columns::{Columns, KINDS, Lane, Pops};
use super::evaluation::Evaluator;
use super::layer::{Footprint, Layer, Node};
use super::plan::Plan;
use super::problem::Problem;
use super::shape::Survey;
use crate::board::Cell;

/// The work of turning to a board, where that of evaluating a pop is 1.
pub(super) const BOARD_WORK: u64 = 6;
/// Counts of a kind that differ by less than this may share a [`niche`].
const GRAIN: u16 = 5;
/// With fewer tiles, boards do not compete for niches: details decide which can be cleared.
const FEWEST_THINNED: usize = 25;

#[derive(Clone, Debug)]
pub(super) struct Beam<L, const N: usize> {
    evaluator: Evaluator,
    survey: Survey<L>,
    width: usize,
    /// The pops that lead to the first board.
    opening: Vec<Cell>,
    kinds: usize,
    layers: Vec<Layer<L, N>>,
    /// By the distance to a layer, how many boards it may hold.
    rooms: Vec<usize>,
    depth: usize,
    /// The boards of the layer at `depth` that are still to be searched.
    waiting: Vec<Node<L, N>>,
    /// The last pop to each board that was searched.
    trail: Vec<Footprint>,
    is_exhaustive: bool,
}

/// Boards with about as many tiles of each kind share a niche, and a layer keeps one of them.
/// Otherwise it fills with slight variations of a single game.
fn niche(counts: &[u16]) -> u32 {
    let mix = |niche: u32, count: &u16| {
        (niche.rotate_left(5) ^ u32::from(count / GRAIN)).wrapping_mul(0x9E37_79B9)
    };
    counts.iter().fold(0, mix)
}

/// The room in a layer that is `distance` ahead. Few of the pops that reach far are good.
fn room(problem: &Problem, width: usize, distance: usize) -> usize {
    let near = problem.min_group as u64 + 1;
    let share = width as u64 * near.pow(2) / near.max(distance as u64).pow(2);
    (share as usize).max(width.div_ceil(32))
}

impl<L: Lane, const N: usize> Beam<L, N> {
    /// The greatest width at which a pass over `tiles` stays within `bytes`.
    pub(super) fn widest(problem: &Problem, tiles: usize, bytes: usize) -> usize {
        const SAMPLE: usize = 1024;
        // The layers ahead, the one being searched, and a copy of one that grows.
        let nodes: usize = (0..tiles + 2)
            .map(|ahead| room(problem, SAMPLE, ahead.saturating_sub(1)))
            .sum();
        let per_layer = size_of::<Footprint>() + size_of::<u32>();
        bytes / (nodes.div_ceil(SAMPLE) * Layer::<L, N>::NODE_BYTES + (tiles + 1) * per_layer)
    }

    /// A pass from the `board` that `opening` leads to.
    pub(super) fn new(
        problem: &Problem,
        evaluator: Evaluator,
        width: usize,
        board: Columns<L, N>,
        opening: Plan,
    ) -> Self {
        let counts = board.counts();
        let tiles = usize::from(counts.iter().sum::<u16>());
        let depths = 1 + problem
            .pop_limit
            .map_or(tiles, |limit| limit - opening.line.len());
        let footprint = Footprint {
            previous: 0,
            cell: Cell::new(0, 0),
        };
        Self {
            evaluator,
            survey: Survey::new(),
            width,
            kinds: counts
                .iter()
                .rposition(|&count| count > 0)
                .map_or(0, |last| last + 1),
            layers: vec![Layer::new(); depths],
            rooms: (0..depths)
                .map(|distance| room(problem, width, distance))
                .collect(),
            depth: 0,
            waiting: vec![Node {
                board,
                score: opening.score,
                footprint,
            }],
            opening: opening.line,
            trail: Vec::with_capacity(depths * width),
            is_exhaustive: true,
        }
    }

    /// Whether no board that could beat the best game was left out.
    pub(super) fn is_exhaustive(&self) -> bool {
        self.is_exhaustive
    }

    /// Searches one board, and puts any game that beats `best` in its place. Returns the work
    /// done, or `None` when the pass is over.
    pub(super) fn advance(&mut self, problem: &Problem, best: &mut Plan) -> Option<u64> {
        let node = loop {
            if let Some(node) = self.waiting.pop() {
                break node;
            }
            self.depth += 1;
            self.waiting =
                mem::replace(self.layers.get_mut(self.depth)?, Layer::new()).into_nodes();
        };
        self.trail.push(node.footprint);
        let counts = node.board.counts();
        let pops = if self.depth + 1 < self.layers.len() {
            self.branch(problem, &node, counts, best.score)
        } else {
            0
        };
        if pops == 0 {
            let left = usize::from(counts.iter().sum::<u16>());
            let score = node.score.saturating_add(problem.bonus[left]);
            if score > best.score {
                let line = self.line();
                *best = Plan { score, line };
            }
        }
        Some(BOARD_WORK + pops)
    }

    /// Offers each board that follows `node` to its layer, and returns how many there are.
    fn branch(
        &mut self,
        problem: &Problem,
        node: &Node<L, N>,
        counts: [u16; KINDS],
        best: u64,
    ) -> u64 {
        let tiles = usize::from(counts.iter().sum::<u16>());
        self.survey.look_at(&node.board);
        let mut pops = 0;
        for pop in Pops::of(&node.board, problem.min_group) {
            pops += 1;
            let score = node.score.saturating_add(problem.points[pop.size]);
            let mut counts = counts;
            counts[node.board.0[pop.first].kind_at(pop.row)] -= pop.size as u16;
            let counts = &counts[..self.kinds];
            if score.saturating_add(problem.ceiling(counts)) <= best {
                continue;
            }

            let mut shape = self.survey.after(&node.board, &pop, problem.collapse);
            let left = tiles - pop.size;
            let mut promise = self.evaluator.promise(left, counts, &mut shape)
                + self.evaluator.earned(problem.bonus_within_reach(counts));
            let mut distance = pop.size;
            if problem.pop_limit.is_some() {
                distance = 1;
                // A pop takes about four tiles, and those out of reach promise nothing.
                let reach = 4 * (self.layers.len() - self.depth - 2);
                promise = promise * reach.min(left) as i64 / left.max(1) as i64;
            }
            let value = self.evaluator.earned(score) + promise;

            let (layer, room) = (
                &mut self.layers[self.depth + distance],
                self.rooms[distance],
            );
            if let Some(floor) = layer.floor(room) {
                self.is_exhaustive = false;
                if value <= floor {
                    continue;
                }
            }
            let next = Node {
                board: node.board.after(&pop, problem.collapse),
                score,
                footprint: Footprint {
                    previous: self.trail.len() as u32 - 1,
                    cell: Cell::new(pop.first as u8, pop.row as u8),
                },
            };
            // A pass that may still prove its game must keep every board.
            let thins = !self.is_exhaustive && left >= FEWEST_THINNED;
            let niche = thins.then(|| niche(counts));
            layer.insert(&next, value, niche, room, self.width);
        }
        pops
    }

    /// The pops that lead to the board last searched.
    fn line(&self) -> Vec<Cell> {
        let mut line = self.opening.clone();
        let mut at = self.trail.len() - 1;
        while at > 0 {
            line.push(self.trail[at].cell);
            at = self.trail[at].previous as usize;
        }
        line[self.opening.len()..].reverse();
        line
    }
}
