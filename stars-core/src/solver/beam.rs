//! One pass of beam search, from a position to the end of the game.
//!
//! A layer holds boards with the same number of tiles gone, which are alike enough to compare.
//! Under a limit of pops it holds those with the same number played.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use rand::Rng;

use super::columns::{Columns, KINDS, Lane, Pop, Pops};
use super::finds::Finds;
use super::hunches::Hunches;
use super::judge::Judge;
use super::layer::{Footprint, Layer, Node, Queue};
use super::problem::Problem;
use crate::board::{Board, Cell};

/// The work of turning to a board, where that of looking at a pop is 1.
const BOARD_WORK: u64 = 8;
/// With fewer tiles, boards do not compete for niches: details decide which can be cleared.
const FEWEST_THINNED: usize = 64;
/// How many tenths of a tile the counts in a niche span, for the two saved kinds and the rest, in a
/// beam of 64.
const SPANS: [u32; 3] = [15, 40, 40];
/// The memory for the layers of a pass: 256 MiB, less all else.
const LAYER_BYTES: usize = 250 << 20;

#[derive(Clone, Debug)]
pub(super) struct Beam<J, L, const N: usize> {
    pub(super) judge: J,
    hunches: Hunches,
    width: usize,
    /// By kind, 2¹⁶ over the span of counts that share a niche.
    grains: [u32; KINDS],
    kinds: usize,
    layers: Vec<Layer<L, N>>,
    /// By the distance to a layer, how many boards it may hold.
    rooms: Vec<usize>,
    depth: usize,
    /// The boards of the layer at `depth` that are still to be searched.
    waiting: Queue<L, N>,
    /// The last pop to each board that was searched.
    trail: Vec<Footprint>,
    is_exhaustive: bool,
}

/// The room in a layer that is `distance` ahead. Few of the pops that reach far are good.
fn room(problem: &Problem, width: usize, distance: usize) -> usize {
    let near = problem.min_group as u64 + 1;
    let share = width as u64 * near.pow(2) / near.max(distance as u64).pow(2);
    (share as usize).max(width.div_ceil(32))
}

/// A wider beam needs more niches.
fn grains(width: usize) -> [u32; KINDS] {
    let fineness = ((width as u64 + 16) << 12).isqrt().isqrt() as u32;
    let span = |kind: usize| SPANS[kind.min(2)];
    core::array::from_fn(|kind| (fineness * (1 << 16) * 10 / 24 / span(kind)).min(1 << 16))
}

impl<J: Judge<L, N>, L: Lane, const N: usize> Beam<J, L, N> {
    /// The greatest width at which a pass over `tiles` stays within its memory.
    fn widest(problem: &Problem, tiles: usize) -> usize {
        const SAMPLE: usize = 1024;
        // The layers ahead, the one being searched, and a copy of one that grows.
        let nodes: usize = (0..tiles + 2)
            .map(|ahead| room(problem, SAMPLE, ahead.saturating_sub(1)))
            .sum();
        let per_layer = size_of::<Footprint>() + size_of::<u32>();
        LAYER_BYTES / (nodes.div_ceil(SAMPLE) * Layer::<L, N>::NODE_BYTES + (tiles + 1) * per_layer)
    }

    /// A pass of about so much `work`.
    pub(super) fn new(problem: &Problem, board: &Board, work: u64, random: &mut impl Rng) -> Self {
        let tiles = board.tile_count();
        // A pass has a layer for each tile, and a board takes longer the more tiles it has.
        let width = work / (1 + tiles * (16 + tiles / 5)) as u64;
        let width = width.clamp(1, Self::widest(problem, tiles) as u64) as usize;
        let board = Columns::of(board, random);
        let counts = board.counts();
        let depths = 1 + problem.pop_limit.unwrap_or(tiles);
        let first = Node {
            board,
            counts,
            score: 0,
            footprint: Footprint {
                previous: 0,
                cell: Cell::new(0, 0),
            },
        };
        Self {
            judge: J::new(problem, width * tiles, random),
            hunches: Hunches::new(problem, width * tiles),
            width,
            grains: grains(width),
            kinds: counts
                .iter()
                .rposition(|&count| count > 0)
                .map_or(0, |last| last + 1),
            layers: vec![Layer::new(); depths],
            rooms: (0..depths)
                .map(|distance| room(problem, width, distance))
                .collect(),
            depth: 0,
            waiting: Queue::of(first),
            trail: Vec::with_capacity(depths * width),
            is_exhaustive: true,
        }
    }

    /// Whether no board that could beat the best game was left out.
    pub(super) fn is_exhaustive(&self) -> bool {
        self.is_exhaustive
    }

    /// Searches one board, and offers any game that ends there to `finds`. Returns the work
    /// done, or `None` when the pass is over.
    pub(super) fn advance(&mut self, problem: &Problem, finds: &mut Finds) -> Option<u64> {
        let (value, node) = loop {
            if let Some(next) = self.waiting.pop() {
                break next;
            }
            self.depth += 1;
            self.waiting = mem::replace(self.layers.get_mut(self.depth)?, Layer::new()).into();
        };
        self.trail.push(node.footprint);
        let mut pops = 0;
        if self.depth + 1 < self.layers.len() {
            self.judge.look_at(&node.board);
            self.hunches.look_at(&node.board);
            for pop in Pops::of(&node.board, problem.min_group) {
                self.offer(problem, (&node, value), &pop, finds.bar());
                pops += 1;
            }
        }
        if pops == 0 {
            finds.offer(problem, node.score, node.tiles(), || self.line());
        }
        Some(BOARD_WORK + pops + self.judge.take_work())
    }

    /// Offers the board after `pop` to its layer. The `node` has a value of `worth`.
    #[inline]
    fn offer(
        &mut self,
        problem: &Problem,
        (node, worth): (&Node<L, N>, i64),
        pop: &Pop<L, N>,
        bar: u64,
    ) {
        let score = node.score.saturating_add(problem.points[pop.size]);
        let mut counts = node.counts;
        counts[node.board.0[pop.first].kind_at(pop.row)] -= pop.size as u16;
        let left = node.tiles() - pop.size;
        let distance = problem.pop_limit.map_or(pop.size, |_| 1);
        let (layer, room) = (&self.layers[self.depth + distance], self.rooms[distance]);

        // A pass that may still prove its game must keep every board.
        let thins = !self.is_exhaustive && left >= FEWEST_THINNED;
        let niche = thins.then(|| self.niche(&counts));
        let floor = layer.floor(room, niche);
        let key = self.hunches.key(pop);
        let falls_short = |floor: i64| self.hunches.falls_short(key, self.depth, floor - worth);
        if !self.is_exhaustive && floor.is_some_and(falls_short) {
            return;
        }
        let present = &counts[..self.kinds];
        if score.saturating_add(problem.ceiling(present)) <= bar {
            return;
        }
        self.is_exhaustive &= floor.is_none();

        let mut promise = self.judge.promise(problem, &node.board, pop, left, present);
        if problem.pop_limit.is_some() {
            // A pop takes about four tiles, and those out of reach promise nothing.
            let reach = 4 * (self.layers.len() - self.depth - 2);
            promise = promise * reach.min(left) as i64 / left.max(1) as i64;
        }
        let value = problem.value_of(score) + promise;
        // The first board has no value to gain on, and under a limit a gain changes with each pop.
        if self.depth > 0 && problem.pop_limit.is_none() {
            self.hunches.note(key, self.depth, value - worth);
        }
        if floor.is_none_or(|floor| value > floor) {
            let next = Node {
                board: node.board.after(pop, problem.collapse),
                counts,
                score,
                footprint: Footprint {
                    previous: self.trail.len() as u32 - 1,
                    cell: Cell::new(pop.first as u8, pop.row as u8),
                },
            };
            self.layers[self.depth + distance].insert(&next, value, niche, room, self.width);
        }
    }

    /// Boards with about as many tiles of each kind share a niche, and a layer keeps one of them.
    /// Otherwise it fills with slight variations of a single game.
    #[inline]
    fn niche(&self, counts: &[u16; KINDS]) -> u32 {
        let mut niche = 0_u32;
        for (&count, grain) in counts.iter().zip(&self.grains).take(self.kinds) {
            let step = (u32::from(count) * grain) >> 16;
            niche = (niche << 6).wrapping_add(niche >> 26).wrapping_add(step);
        }
        niche.wrapping_mul(0x9E37_79B9)
    }

    /// The pops that lead to the board last searched.
    fn line(&self) -> Vec<Cell> {
        let mut line = Vec::new();
        let mut at = self.trail.len() - 1;
        while at > 0 {
            line.push(self.trail[at].cell);
            at = self.trail[at].previous as usize;
        }
        line.reverse();
        line
    }
}
