//! Alpha-beta search below one root move. It keeps its path in a list rather than on the call
//! stack, so it can stop after any move and go on later.

use alloc::vec::Vec;

use super::cell::Cell;
use super::evaluation::Threat;
use super::move_ordering::MoveStack;
use super::position::Position;
use super::transposition::{Bound, Entry, PROVEN, TranspositionTable, WIN};
use super::vcf::{Scope, Vcf};
use crate::board::{Board, Color};

/// The depth that an ordinary move uses up.
pub(super) const PLY: i32 = 4;
/// Past the horizon, threes are still answered down to this depth.
const FLOOR: i32 = -2 * PLY;
/// The most moves for one search by fours inside the tree.
const FOURS_MOVES: i32 = 48;
/// How far one ply is expected to move a score.
const MARGIN: i32 = 50;

/// What is asked about a position: its score, if that lies between `alpha` and `beta`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Query {
    pub(super) depth: i32,
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Query {
    fn is_wide(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same question, as the opponent sees it.
    pub(super) fn reversed(self) -> Self {
        Self {
            depth: self.depth,
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }

    /// The cheap first look at a late move: can it beat `alpha` at all?
    pub(super) fn scout(self, reduction: i32) -> Self {
        Self {
            depth: self.depth - reduction,
            beta: self.alpha + 1,
            ..self
        }
    }

    /// The closer look that a move needs, if any, after `asked` gave `score` in place of this query.
    pub(super) fn follow_up(self, asked: Self, score: i32) -> Option<Self> {
        if score <= self.alpha {
            None
        } else if asked.depth < self.depth {
            Some(self.scout(0))
        } else {
            (asked.beta < self.beta && score < self.beta).then_some(self)
        }
    }
}

/// How much less deeply a move is searched after `tried` others.
pub(super) fn reduction(depth: i32, tried: i32) -> i32 {
    if depth < 2 * PLY || tried < 2 {
        return 0;
    }
    let log = |value: i32| (value * value).ilog2() as i32;
    (log(depth / PLY) + 2) * log(tried) / 4
}

#[derive(Clone, Copy, Debug)]
struct Node {
    /// Its `alpha` rises with the best score.
    query: Query,
    /// The question about the move that is being searched.
    asked: Query,
    /// The opponent's threat that must be answered.
    facing: Threat,
    estimate: i32,
    mark: usize,
    tried: i32,
    current: Option<Cell>,
    result: Entry,
}

impl Node {
    /// The full question about a move from here. Forced replies use up little depth or none.
    fn after_move(&self) -> Query {
        let cost = match self.facing {
            Threat::Five => 0,
            Threat::Unstoppable => PLY / 2,
            _ => PLY,
        };
        Query {
            depth: self.query.depth - cost,
            ..self.query
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct AlphaBeta {
    pub(super) position: Position,
    looks_for_fours: bool,
    table: TranspositionTable,
    fours: Vcf,
    path: Vec<Node>,
    moves: MoveStack,
}

impl AlphaBeta {
    pub(super) fn new(position: Position, looks_for_fours: bool) -> Self {
        Self {
            position,
            looks_for_fours,
            table: TranspositionTable::new(),
            fours: Vcf::new(Scope::Likely),
            path: Vec::new(),
            moves: MoveStack::default(),
        }
    }

    /// Drops the search in progress for another position, and keeps the tables.
    pub(super) fn restart(&mut self, board: &Board, to_move: Color) {
        self.position.load(board, to_move);
        self.path.clear();
        self.moves.truncate(0);
    }

    /// Starts or resumes the search, and takes each move from `budget`. Returns the score for the
    /// side to move at the start; or `None`, leaving the position in the middle of a line.
    pub(super) fn run(&mut self, query: Query, budget: &mut i32) -> Option<i32> {
        let mut score = None;
        if self.path.is_empty() {
            score = self.enter(query, budget);
        }
        while let Some(mut node) = self.path.pop() {
            let again = score.and_then(|score| self.take_score(&mut node, -score));
            if again.is_none() && *budget <= 0 {
                self.path.push(node);
                return None;
            }
            if let Some(asked) = again.or_else(|| self.play_next(&mut node)) {
                self.path.push(Node { asked, ..node });
                score = self.enter(asked.reversed(), budget);
            } else {
                score = Some(self.leave(node));
            }
        }
        score
    }

    /// The moves that the table expects from here.
    pub(super) fn expected_line(&mut self) -> Vec<Cell> {
        let mut line = Vec::new();
        loop {
            let position = &mut self.position;
            let mover = position.to_move();
            let five = position.point_of(mover, Threat::Five);
            let stored = || self.table.get(position.key(), 0)?.best;
            let legal = |&cell: &Cell| position.is_empty(cell) && position.is_legal(cell, mover);
            let Some(cell) = five.or_else(stored).filter(legal) else {
                break;
            };
            line.push(cell);
            position.play(cell);
            if five.is_some() {
                break;
            }
        }
        line.iter().for_each(|_| self.position.undo());
        line
    }

    fn ply(&self) -> i32 {
        self.position.moves().len() as i32
    }

    /// Scores the node that a move has reached, or adds it to the path.
    fn enter(&mut self, query: Query, budget: &mut i32) -> Option<i32> {
        *budget -= 1;
        let (ply, key) = (self.ply(), self.position.key());
        let mover = self.position.to_move();
        if let Some(moves) = self.position.quick_win() {
            return Some(WIN - ply - moves);
        }
        if query.alpha >= WIN - ply {
            return Some(query.alpha);
        }
        let known = self.table.get(key, ply);
        if let Some(entry) = known {
            let deep = i32::from(entry.depth) >= query.depth && !query.is_wide();
            let high = entry.bound != Bound::AtMost && entry.score >= query.beta;
            let low = entry.bound != Bound::AtLeast && entry.score <= query.alpha;
            if high && (deep || entry.score >= PROVEN) || low && (deep || entry.score <= -PROVEN) {
                return Some(entry.score);
            }
        }

        let forced = self.position.forced();
        let facing = forced.map_or(Threat::None, |(threat, _)| threat);
        let estimate = self.position.estimate();
        if facing == Threat::None {
            let margin = MARGIN * query.depth.max(0) / PLY;
            let may_stand = query.depth <= 0 || !query.is_wide() && query.beta > -PROVEN;
            let safe = query.depth <= 0 || !self.position.has(mover.opponent(), Threat::FourThree);
            if may_stand && safe && estimate - margin >= query.beta {
                return Some(estimate - margin);
            }
        }
        if facing != Threat::Five {
            if let Some(score) = known.is_none().then(|| self.win_by_fours(budget)).flatten() {
                return Some(score);
            }
            if query.depth <= if facing == Threat::None { 0 } else { FLOOR } {
                return Some(estimate);
            }
        }

        let mark = self.moves.mark();
        let hint = known.and_then(|entry| entry.best);
        let cells = forced.map_or_else(|| self.position.nearby(), |(_, cells)| cells);
        for cell in cells.iter() {
            let first = if hint == Some(cell) { WIN } else { 0 };
            self.moves.push(cell, self.position.promise(cell) + first);
        }
        let moves_to_loss = if facing == Threat::Five { 2 } else { 4 };
        self.path.push(Node {
            query,
            asked: query,
            facing,
            estimate,
            mark,
            tried: 0,
            current: None,
            result: Entry {
                score: ply + moves_to_loss - WIN,
                bound: Bound::AtMost,
                depth: query.depth as i16,
                best: hint,
            },
        });
        None
    }

    fn win_by_fours(&mut self, budget: &mut i32) -> Option<i32> {
        let mover = self.position.to_move();
        let has = |threat| self.position.has(mover, threat);
        let traps = self.position.own_rules(mover.opponent()).has_fouls() && has(Threat::Four);
        if !self.looks_for_fours || !(has(Threat::UsefulFour) || has(Threat::FourThree) || traps) {
            return None;
        }
        let mut left = FOURS_MOVES;
        let wins = self.fours.run(&mut self.position, &mut left);
        self.fours.abandon(&mut self.position);
        *budget -= FOURS_MOVES - left;
        wins.filter(|&wins| wins)?;
        let (ply, line) = (self.ply(), self.fours.line());
        let entry = Entry {
            score: WIN - ply - line.len() as i32,
            bound: Bound::AtLeast,
            depth: 0,
            best: line.first().copied(),
        };
        self.table.put(self.position.key(), ply, entry);
        Some(entry.score)
    }

    /// Plays the next move that is evaluation a search, and returns the question about it.
    fn play_next(&mut self, node: &mut Node) -> Option<Query> {
        if node.result.bound == Bound::AtLeast {
            return None;
        }
        let (mover, depth) = (self.position.to_move(), node.query.depth);
        // Nothing is skipped while every move so far loses, so that a loss is a proof.
        let may_skip = node.result.score > -PROVEN;
        let width = 4 + 2 * depth / PLY;
        let futile = node.estimate + MARGIN * (depth + PLY) / PLY <= node.query.alpha;
        loop {
            if may_skip && node.facing == Threat::None && node.tried >= 2 * width {
                return None;
            }
            let cell = self.moves.take_best(node.mark, &self.position)?;
            let threat = self.position.evaluation(cell, mover).threat;
            let blocks = self.position.evaluation(cell, mover.opponent()).threat >= Threat::Four;
            let skip = match (node.facing, threat) {
                (Threat::None, Threat::None) => futile || node.tried >= width,
                (Threat::None, Threat::Four) => depth <= 2 * PLY && !blocks,
                (Threat::Unstoppable, _) => depth <= 0 && threat >= Threat::Four && !blocks,
                _ => false,
            };
            node.tried += 1;
            if skip && may_skip {
                continue;
            }
            node.current = Some(cell);
            self.position.play(cell);
            let query = node.after_move();
            let late = reduction(depth, node.tried - 1);
            return Some(match (node.tried, threat) {
                (1, _) => query,
                (_, Threat::None | Threat::Four) => query.scout(late),
                _ => query.scout(late / 2),
            });
        }
    }

    /// Takes in the score of the move just searched and takes the move back, unless it needs the
    /// closer look that this returns.
    fn take_score(&mut self, node: &mut Node, score: i32) -> Option<Query> {
        if let Some(again) = node.after_move().follow_up(node.asked, score) {
            return Some(again);
        }
        self.position.undo();
        node.result.score = node.result.score.max(score);
        if score > node.query.alpha {
            node.result.best = node.current;
            if score >= node.query.beta {
                node.result.bound = Bound::AtLeast;
            } else {
                node.result.bound = Bound::Exact;
                node.query.alpha = score;
            }
        }
        None
    }

    fn leave(&mut self, mut node: Node) -> i32 {
        self.moves.truncate(node.mark);
        if node.current.is_none() && node.facing == Threat::None {
            // No point is left to play.
            node.result.score = 0;
        }
        self.table.put(self.position.key(), self.ply(), node.result);
        node.result.score
    }
}
