//! The root of the search: every candidate, one ply deeper each round.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::alpha_beta::{AlphaBeta, PLY, Query, reduction};
use super::cell::Cell;
use super::transposition::{PROVEN, WIN};

/// Half the width of the first window around the last round's score.
const ASPIRATION: i32 = 40;

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub(super) cell: Cell,
    /// For the side to move.
    pub(super) score: i32,
    /// The moves that are expected to follow.
    pub(super) replies: Vec<Cell>,
}

/// Which scores a search must get right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Wanted {
    #[default]
    Best,
    All,
}

#[derive(Clone, Debug, Default)]
pub(super) struct RootSearch {
    wanted: Wanted,
    /// The best first.
    ranking: Vec<Candidate>,
    /// Where all scores are wanted, those of this round. They are ranked together, when it ends.
    pending: Vec<Candidate>,
    round: i32,
    last_round: i32,
    next: usize,
    /// The question about the next candidate, once its move is on the board.
    asked: Option<Query>,
}

impl RootSearch {
    /// Keeps `candidates` in their order until the search knows better.
    pub(super) fn new(candidates: Vec<Candidate>, wanted: Wanted, rounds: i32) -> Self {
        Self {
            wanted,
            last_round: match &candidates[..] {
                [] => 0,
                [five] if five.score >= PROVEN => 0,
                [_] => rounds.min(1),
                _ => rounds,
            },
            ranking: candidates,
            ..Self::default()
        }
    }

    pub(super) fn ranking(&self) -> &[Candidate] {
        &self.ranking
    }

    pub(super) fn is_finished(&self) -> bool {
        self.round >= self.last_round
    }

    pub(super) fn run(&mut self, tree: &mut AlphaBeta, mut budget: i32) {
        while !self.is_finished() && budget > 0 {
            let asked = self.asked.unwrap_or_else(|| {
                tree.position.play(self.ranking[self.next].cell);
                self.first_query()
            });
            self.asked = Some(asked);
            let Some(score) = tree.run(asked.reversed(), &mut budget) else {
                return;
            };
            self.asked = self.follow_up(asked, -score);
            if self.asked.is_none() {
                self.record(-score, tree);
                tree.position.undo();
            }
        }
    }

    fn needs_exact_score(&self) -> bool {
        self.next == 0 || self.wanted == Wanted::All
    }

    fn full_query(&self) -> Query {
        Query {
            depth: self.round * PLY,
            alpha: if self.needs_exact_score() {
                -WIN
            } else {
                self.ranking[0].score
            },
            beta: WIN,
        }
    }

    fn first_query(&self) -> Query {
        let full = self.full_query();
        let expected = self.ranking[self.next].score;
        if !self.needs_exact_score() {
            full.scout(reduction(full.depth, self.next as i32) * 2 / 3)
        } else if self.round > 2 && expected.abs() < PROVEN {
            Query {
                alpha: expected - ASPIRATION,
                beta: expected + ASPIRATION,
                ..full
            }
        } else {
            full
        }
    }

    fn follow_up(&self, asked: Query, score: i32) -> Option<Query> {
        let full = self.full_query();
        if self.needs_exact_score() {
            let missed = score <= asked.alpha || score >= asked.beta;
            (missed && asked.alpha > full.alpha).then_some(full)
        } else {
            full.follow_up(asked, score)
        }
    }

    fn record(&mut self, score: i32, tree: &mut AlphaBeta) {
        if self.needs_exact_score() || score > self.ranking[0].score {
            let candidate = Candidate {
                cell: self.ranking[self.next].cell,
                score,
                replies: tree.expected_line(),
            };
            if self.wanted == Wanted::All {
                self.pending.push(candidate);
            } else {
                self.ranking[self.next] = candidate;
                self.ranking[..=self.next].rotate_right(1);
            }
        }
        self.next += 1;
        if self.next < self.ranking.len() {
            return;
        }
        self.next = 0;
        self.round += 1;
        if self.wanted == Wanted::All {
            self.ranking = core::mem::take(&mut self.pending);
            self.ranking
                .sort_by_key(|candidate| Reverse(candidate.score));
        } else if WIN - self.ranking[0].score.abs() <= 2 * self.round {
            // The end is forced, and too near for a deeper round to change it.
            self.last_round = self.round;
        }
    }
}
