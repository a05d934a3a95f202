//! The root of the search: iterative deepening over the candidates, with aspiration windows.

use alloc::vec::Vec;

use super::alpha_beta::AlphaBeta;
use super::cell::Cell;
use super::query::Query;
use super::score::{PROVEN, WIN};
use super::selectivity::{self, PLY};
use super::variation;

/// A forced result is searched this many rounds further, for a shorter win or a longer defence.
const ROUNDS_AFTER_PROOF: u32 = 2;

/// A score is first looked for this near to the last round's.
const ASPIRATION: i32 = 60;

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub(super) cell: Cell,
    /// For the side to move.
    pub(super) score: i32,
    /// How far the policy ranks the move below its favourite.
    pub(super) gap: i32,
    /// The round that gave the score, or 0.
    pub(super) depth: u32,
    /// The moves that are expected to follow.
    pub(super) replies: Vec<Cell>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct RootSearch {
    /// How many of the best moves need exact scores.
    wanted: usize,
    /// In the order of search. Those before `next` are ranked by this round.
    candidates: Vec<Candidate>,
    /// The wanted moves, the best first, as of the last time that all had scores of one round.
    ranking: Vec<Candidate>,
    /// The rounds that are complete.
    round: u32,
    last_round: u32,
    next: usize,
    /// The question about the next candidate, once its move is on the board.
    asked: Option<Query>,
}

impl RootSearch {
    /// Keeps `candidates` in their order until the search knows better.
    pub(super) fn new(candidates: Vec<Candidate>, wanted: usize, rounds: u32) -> Self {
        let wanted = wanted.min(candidates.len());
        let is_settled = candidates.first().is_none_or(|five| five.score >= PROVEN);
        Self {
            wanted,
            last_round: if is_settled { 0 } else { rounds },
            ranking: candidates[..wanted].to_vec(),
            candidates,
            ..Self::default()
        }
    }

    pub(super) fn ranking(&self) -> &[Candidate] {
        &self.ranking
    }

    pub(super) fn is_finished(&self) -> bool {
        self.round >= self.last_round
    }

    /// Searches until it is finished or `search` has tried `limit` moves.
    pub(super) fn run(&mut self, search: &mut AlphaBeta, limit: u64) {
        while !self.is_finished() && search.nodes < limit {
            let asked = self.asked.unwrap_or_else(|| {
                search.play(self.candidates[self.next].cell);
                self.first_query()
            });
            self.asked = Some(asked);
            let Some(answer) = search.run(asked.reversed(), limit) else {
                return;
            };
            let score = -answer;
            self.asked = self.follow_up(asked, score);
            if self.asked.is_none() {
                self.record(score, search);
                search.undo();
            } else if self.wanted == 1 && self.next > 0 && asked.depth == self.full_query().depth {
                // It is better than the best, though the time may not suffice to say by how much.
                self.ranking[0] = self.scored(score, search);
            }
        }
    }

    fn needs_exact_score(&self) -> bool {
        self.next < self.wanted
    }

    fn full_query(&self) -> Query {
        Query {
            depth: self.round as i32 * PLY,
            alpha: match self.needs_exact_score() {
                true => -WIN,
                false => self.candidates[self.wanted - 1].score,
            },
            beta: WIN,
        }
    }

    fn first_query(&self) -> Query {
        let (full, candidate) = (self.full_query(), &self.candidates[self.next]);
        if !self.needs_exact_score() {
            let reduction = selectivity::reduction(full.depth, self.next as i32, candidate.gap);
            full.scout(reduction * 10 / 16)
        } else if self.round > 2 && candidate.score.abs() < PROVEN {
            Query {
                alpha: candidate.score - ASPIRATION,
                beta: candidate.score + ASPIRATION,
                ..full
            }
        } else {
            full
        }
    }

    fn follow_up(&self, asked: Query, score: i32) -> Option<Query> {
        let full = self.full_query();
        if !self.needs_exact_score() {
            return full.follow_up(asked, score);
        }
        let width = if score.abs() >= PROVEN {
            2 * WIN
        } else {
            asked.beta - asked.alpha
        };
        if score <= asked.alpha && asked.alpha > -WIN {
            Some(Query {
                alpha: (score - width).max(-WIN),
                ..asked
            })
        } else if score >= asked.beta && asked.beta < WIN {
            Some(Query {
                beta: (score + width).min(WIN),
                ..asked
            })
        } else {
            None
        }
    }

    fn scored(&self, score: i32, search: &mut AlphaBeta) -> Candidate {
        Candidate {
            score,
            depth: self.round + 1,
            replies: variation::expected(search, score.abs() >= PROVEN),
            ..self.candidates[self.next]
        }
    }

    fn record(&mut self, score: i32, search: &mut AlphaBeta) {
        let is_ranked = score > self.full_query().alpha;
        if is_ranked {
            self.candidates[self.next] = self.scored(score, search);
            let ranked = &self.candidates[..self.next.min(self.wanted)];
            let place = ranked.partition_point(|other| other.score >= score);
            self.candidates[place..=self.next].rotate_right(1);
        }
        self.next += 1;
        let is_complete = self.next == self.candidates.len();
        if self.next >= self.wanted
            && (is_ranked || self.ranking[0].cell != self.candidates[0].cell)
        {
            self.ranking = self.candidates[..self.wanted].to_vec();
        }
        if !is_complete {
            return;
        }
        self.next = 0;
        self.round += 1;
        let wanted = &self.candidates[..self.wanted];
        if wanted
            .iter()
            .all(|candidate| candidate.score.abs() >= PROVEN)
        {
            self.last_round = self.last_round.min(self.round + ROUNDS_AFTER_PROOF);
        }
    }
}
