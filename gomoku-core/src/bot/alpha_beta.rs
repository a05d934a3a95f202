//! Principal variation search below one root move. It keeps its path in a list rather than on the
//! call stack, so it can stop after any move and go on later.

use alloc::vec::Vec;

use super::cell::Cell;
use super::cross::Threat;
use super::evaluation::Evaluator;
use super::move_ordering::MoveStack;
use super::network::Network;
use super::node::{Node, Stage};
use super::position::Position;
use super::query::Query;
use super::random::{mix, spread};
use super::score::{LOGIT, PROVEN, WIN};
use super::selectivity::{self, PLY};
use super::transposition::{Bound, Entry, TranspositionTable};
use super::vcf;
use crate::board::{Board, Color};

/// No line is searched further.
const MAX_PLY: usize = 120;

/// How a player falls short of the full search.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Flaws {
    /// The most by which a position is misjudged.
    pub(super) noise: u16,
    pub(super) seed: u64,
    pub(super) misses_fours: bool,
}

#[derive(Clone, Debug)]
pub(super) struct AlphaBeta {
    pub(super) position: Position,
    pub(super) evaluator: Evaluator,
    pub(super) table: TranspositionTable,
    pub(super) flaws: Flaws,
    /// The moves tried since the last restart.
    pub(super) nodes: u64,
    path: Vec<Node>,
    moves: MoveStack,
    /// For each ply, the last move that refuted a position there.
    killers: [Option<Cell>; MAX_PLY],
}

impl AlphaBeta {
    /// [`restart`](Self::restart) must follow.
    pub(super) fn new(
        position: Position,
        network: Network,
        table: TranspositionTable,
        flaws: Flaws,
    ) -> Self {
        Self {
            position,
            evaluator: Evaluator::new(network),
            table,
            flaws,
            nodes: 0,
            path: Vec::new(),
            moves: MoveStack::default(),
            killers: [None; MAX_PLY],
        }
    }

    /// `earlier` has the last move and the one before.
    pub(super) fn restart(&mut self, board: &Board, to_move: Color, earlier: [Option<Cell>; 2]) {
        self.position.load(board, to_move);
        self.evaluator.load(&self.position, earlier);
        self.table.grow_older();
        self.nodes = 0;
        self.path.clear();
        self.moves.truncate(0);
        self.killers.fill(None);
    }

    #[inline]
    pub(super) fn play(&mut self, cell: Cell) {
        self.nodes += 1;
        self.position.play(cell);
    }

    #[inline]
    pub(super) fn undo(&mut self) {
        self.position.undo();
        self.evaluator.take_back(&self.position);
    }

    /// Starts or resumes a search. Returns `None`, in the middle of a line, once `nodes` reaches
    /// `limit`.
    pub(super) fn run(&mut self, query: Query, limit: u64) -> Option<i32> {
        let mut score = if self.path.is_empty() {
            self.enter(query)
        } else {
            None
        };
        loop {
            score = match score {
                Some(score) if self.path.is_empty() => return Some(score),
                Some(score) => self.absorb(score),
                None if self.nodes >= limit => return None,
                None => self.advance(),
            };
        }
    }

    /// Settles the position that a move has reached, or adds it to the path.
    fn enter(&mut self, mut query: Query) -> Option<i32> {
        let ply = self.position.ply() as i32;
        if let Some((_, moves)) = self.position.quick_win() {
            return Some(WIN - ply - moves);
        }
        // No win is as near as one that is already known.
        if query.alpha >= WIN - ply - 3 {
            return Some(WIN - ply - 3);
        }
        if self.position.ply() >= MAX_PLY {
            return Some(self.evaluate());
        }
        if self
            .position
            .has(self.position.to_move().opponent(), Threat::Five)
        {
            self.push(query, Threat::Five, 0, None);
            return None;
        }

        let entry = self.table.get(self.position.key(), ply);
        if let Some(entry) = entry {
            let is_deep = entry.depth >= query.depth && (!query.is_principal() || query.depth <= 0);
            if (is_deep || entry.is_proof() && !query.is_principal())
                && entry.settles(query.alpha, query.beta)
            {
                return Some(entry.score);
            }
        }
        let evaluation = entry.map_or_else(|| self.evaluate(), |entry| entry.evaluation);
        if query.depth <= 0 {
            return Some(self.leaf(query, evaluation, entry.is_none()));
        }
        if !query.is_principal() {
            let better = entry.filter(|entry| entry.settles(evaluation, evaluation));
            let estimate = better.map_or(evaluation, |entry| entry.score);
            if estimate - selectivity::futility_margin(query.depth) >= query.beta
                && query.beta > -PROVEN
            {
                return Some(estimate.min(PROVEN - 1));
            }
            if estimate + selectivity::razoring_margin(query.depth) <= query.alpha
                && query.alpha < PROVEN
            {
                return Some(self.leaf(query, evaluation, entry.is_none()));
            }
        }
        if entry.is_none() {
            if let Some(win) = self.win_by_fours(evaluation) {
                return Some(win);
            }
        }

        let table_move = entry.and_then(|entry| entry.best).filter(|&cell| {
            self.position.empty().contains(cell)
                && self.position.is_legal(cell, self.position.to_move())
        });
        if table_move.is_none() && query.depth >= 4 * PLY {
            query.depth -= PLY / 2;
        }
        let opponent = self.position.to_move().opponent();
        let threat = match self.position.point_of(opponent, Threat::Unstoppable) {
            Some(_) => Threat::Unstoppable,
            None => Threat::None,
        };
        self.push(query, threat, evaluation, table_move);
        let may_be_singular = |entry: &Entry| {
            query.depth >= selectivity::SINGULAR_DEPTH
                && table_move.is_some()
                && entry.bound != Bound::AtMost
                && entry.depth >= query.depth - 3 * PLY
                && entry.score.abs() < PROVEN
        };
        self.test_singularity(entry.filter(may_be_singular)?.score);
        None
    }

    #[inline]
    fn push(&mut self, query: Query, threat: Threat, evaluation: i32, table_move: Option<Cell>) {
        self.path.push(Node {
            query,
            is_principal: query.is_principal(),
            stage: Stage::TableMove,
            threat,
            evaluation,
            table_move,
            skips_table_move: false,
            singular_beta: 0,
            extension: 0,
            mark: self.moves.open(),
            top_rank: i32::MIN,
            tried: 0,
            best_score: -WIN,
            best: None,
            current: Default::default(),
        });
    }

    /// Searches the last node's position once more, less deep and without the table's move.
    fn test_singularity(&mut self, table_score: i32) {
        let Some(node) = self.path.last_mut() else {
            return;
        };
        node.stage = Stage::SingularTest;
        node.singular_beta = table_score - selectivity::singular_margin(node.query.depth);
        let test = Node {
            query: Query {
                depth: node.query.depth / 2,
                alpha: node.singular_beta - 1,
                beta: node.singular_beta,
            },
            is_principal: false,
            stage: Stage::Generate,
            skips_table_move: true,
            mark: self.moves.open(),
            ..node.clone()
        };
        self.path.push(test);
    }

    fn evaluate(&mut self) -> i32 {
        let Flaws { noise, seed, .. } = self.flaws;
        self.evaluator.score(&self.position) + spread(mix(self.position.key() ^ seed), noise)
    }

    /// The score where the search goes no deeper. A position that is not `new` has been searched
    /// for fours before.
    fn leaf(&mut self, query: Query, evaluation: i32, is_new: bool) -> i32 {
        if evaluation >= query.beta || !is_new {
            let entry = (!is_new).then(|| {
                self.table
                    .get(self.position.key(), self.position.ply() as i32)
            });
            return entry
                .flatten()
                .filter(Entry::is_proof)
                .map_or(evaluation, |entry| entry.score);
        }
        self.win_by_fours(evaluation).unwrap_or_else(|| {
            self.store(evaluation, Bound::Exact, 0, evaluation, None);
            evaluation
        })
    }

    fn win_by_fours(&mut self, evaluation: i32) -> Option<i32> {
        if self.flaws.misses_fours {
            return None;
        }
        let (first, moves) = vcf::find(&mut self.position, &mut self.nodes)?;
        let score = WIN - self.position.ply() as i32 - moves;
        self.store(score, Bound::AtLeast, 0, evaluation, Some(first));
        Some(score)
    }

    #[inline]
    fn store(&mut self, score: i32, bound: Bound, depth: i32, evaluation: i32, best: Option<Cell>) {
        let entry = Entry {
            score,
            bound,
            depth,
            evaluation,
            best,
        };
        self.table
            .put(self.position.key(), self.position.ply() as i32, entry);
    }

    /// Plays the last node's next move, or leaves the node if it has none.
    fn advance(&mut self) -> Option<i32> {
        let Some((cell, reduction)) = self.next_move() else {
            return self.leave();
        };
        let node = self.path.last_mut()?;
        let extension = core::mem::take(&mut node.extension);
        let full = Query {
            depth: node.query.depth - selectivity::cost(node.threat) + extension,
            ..node.query
        };
        let asked = if node.tried == 0 {
            full
        } else {
            full.scout(reduction)
        };
        node.tried += 1;
        node.current = (cell, full, asked);
        self.table.prefetch(self.position.key_after(cell));
        self.play(cell);
        self.enter(asked.reversed())
    }

    /// The last node's next move, and by how much less deep it is tried at first.
    fn next_move(&mut self) -> Option<(Cell, i32)> {
        let node = self.path.last_mut()?;
        if node.stage == Stage::TableMove {
            node.stage = Stage::Generate;
            if let Some(cell) = node.table_move {
                return Some((cell, 0));
            }
        }
        if node.stage == Stage::Generate {
            node.stage = Stage::Moves;
            let position = &self.position;
            let (_, cells) = position.sensible_moves();
            if node.threat == Threat::Five {
                cells.iter().for_each(|cell| self.moves.push(cell, 0));
            } else {
                let (policy, killer) = (
                    self.evaluator.policy(position),
                    self.killers[position.ply()],
                );
                for cell in cells.iter() {
                    let bonus = if Some(cell) == killer { LOGIT } else { 0 };
                    self.moves
                        .push(cell, policy(cell, position.classes(cell)) + bonus);
                }
            }
        }
        let (cell, rank) = loop {
            let (cell, rank) = self.moves.take_best(node.mark, &self.position)?;
            node.top_rank = node.top_rank.max(rank);
            if Some(cell) != node.table_move {
                break (cell, rank);
            }
        };
        if node.threat == Threat::Five {
            return Some((cell, 0));
        }
        let (depth, gap) = (node.query.depth, node.top_rank - rank);
        // A loss is proved only by trying every move.
        if node.best_score > -PROVEN && selectivity::is_pruned(depth, node.tried, gap) {
            return None;
        }
        let reduction = selectivity::reduction(depth, node.tried, gap);
        Some((
            cell,
            (reduction - if node.is_principal { PLY / 2 } else { 0 }).max(0),
        ))
    }

    /// Takes the answer to the last node's question, as the side to move after it sees it.
    fn absorb(&mut self, answer: i32) -> Option<i32> {
        let node = self.path.last_mut()?;
        if node.stage == Stage::SingularTest {
            node.stage = Stage::TableMove;
            if answer < node.singular_beta {
                node.extension =
                    selectivity::SINGULAR_EXTENSION.min(selectivity::cost(node.threat));
            } else if node.singular_beta >= node.query.beta {
                // Two moves refute this position.
                self.moves.truncate(node.mark);
                return self.path.pop().map(|node| node.singular_beta);
            }
            return None;
        }
        let (score, (cell, full, asked)) = (-answer, node.current);
        if let Some(again) = full.follow_up(asked, score) {
            node.current.2 = again;
            return self.enter(again.reversed());
        }
        node.best_score = node.best_score.max(score);
        if score > node.query.alpha {
            (node.query.alpha, node.best) = (score, Some(cell));
        }
        let is_refuted = score >= node.query.beta;
        self.undo();
        if !is_refuted {
            return None;
        }
        self.killers[self.position.ply()] = Some(cell);
        self.leave()
    }

    fn leave(&mut self) -> Option<i32> {
        let node = self.path.pop()?;
        self.moves.truncate(node.mark);
        let ply = self.position.ply() as i32;
        let score = match (node.tried, node.threat) {
            (1.., _) => node.best_score,
            _ if node.skips_table_move => node.query.alpha,
            (_, Threat::Five) => ply + 2 - WIN,
            (_, Threat::Unstoppable) => ply + 4 - WIN,
            _ => 0,
        };
        if !node.skips_table_move && node.threat != Threat::Five {
            let bound = match node.best {
                _ if score >= node.query.beta => Bound::AtLeast,
                None if node.tried > 0 => Bound::AtMost,
                _ => Bound::Exact,
            };
            self.store(
                score,
                bound,
                node.query.depth,
                node.evaluation,
                node.best.or(node.table_move),
            );
        }
        Some(score)
    }
}
