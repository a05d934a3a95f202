//! A contest of the best first moves, on made-up queues that go on where the preview ends.
//!
//! A beam of a few hundred lines has mostly found the best line through the known pieces. What is
//! still in doubt is the value of its end, which no wider beam can mend.

use alloc::vec::Vec;
use core::cmp::Reverse;

use game_support::Deal;

use super::judge::{DEFEAT, Judge};
use super::network::LINE;
use super::position::{Draw, Position};
use super::tree::Tree;
use crate::rules::{Bag, Move};

/// The first moves that take part.
pub(super) const CONTENDERS: usize = 4;
/// The ends of lines that each starts from. The first made-up piece shows in time to choose one.
pub(super) const ENDS: usize = 6;
/// The pieces of a made-up queue.
const DEPTH: usize = 4;
/// The lines that are followed after each of them.
const BREADTH: usize = 3;
/// The search's own score counts as so many queues.
const TRUST: u32 = 4;
/// A contender is out once it trails by this, over the root of the number of queues.
const HOPELESS: i32 = 2 * LINE;

/// Where a line leads, and what it earns on the way.
pub(super) type End = (Position, i32);

/// A first move.
#[derive(Clone, Debug)]
pub(super) struct Contender {
    pub(super) opening: usize,
    /// What the search makes of it.
    pub(super) score: i32,
    pub(super) ends: Vec<End>,
}

#[derive(Clone, Debug)]
pub(super) struct Playoff {
    /// Those that are still in, each with its sum over the queues.
    contenders: Vec<(Contender, i64)>,
    /// For each opening that has taken part, what the queues add to its score.
    corrections: Vec<(usize, i32)>,
    /// The search's best score, which the leader is given.
    top_score: i32,
    /// The known pieces, and the bag after them.
    known: (usize, Bag),
    queues: u32,
    queues_played: u32,
    queue: Vec<Draw>,
    /// The contender and the piece of the queue that are being played.
    cursor: (usize, usize),
    beam: Vec<End>,
    /// How many of the beam have been followed, and their branches: a score, an index and a move.
    followed: usize,
    branches: Vec<(i32, usize, Move)>,
}

impl Playoff {
    /// The `contenders` come best first.
    pub(super) fn new(contenders: Vec<Contender>, known: (usize, Bag), queues: u32) -> Self {
        let with_trust = |one: Contender| {
            let sum = i64::from(TRUST) * i64::from(one.score);
            (one, sum)
        };
        Self {
            corrections: contenders.iter().map(|one| (one.opening, 0)).collect(),
            top_score: contenders.first().map_or(0, |one| one.score),
            contenders: contenders.into_iter().map(with_trust).collect(),
            known,
            queues,
            queues_played: 0,
            queue: Vec::new(),
            cursor: (0, 0),
            beam: Vec::new(),
            followed: 0,
            branches: Vec::new(),
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.contenders.len() < 2 || self.queues_played == self.queues
    }

    /// What to add to the search's score of `opening`.
    pub(super) fn correction(&self, opening: usize) -> i32 {
        let entry = self.corrections.iter().find(|entry| entry.0 == opening);
        entry.map_or(0, |entry| entry.1)
    }

    /// Follows one line a turn further, and returns whether that took no new work.
    pub(super) fn step(&mut self, judge: &Judge, tree: &mut Tree) -> bool {
        if self.beam.is_empty() {
            if self.cursor.0 == 0 {
                self.deal(judge);
            }
            self.beam.clone_from(&self.contenders[self.cursor.0].0.ends);
        }
        let (draw, turn) = (self.queue[self.cursor.1], self.known.0 + self.cursor.1);
        let (position, earned) = &self.beam[self.followed];
        let (span, was_known) = tree.grow(judge, (position, draw), position.key(draw));
        for branch in span.take(BREADTH).map(|index| tree.branch(index)) {
            let score = earned + judge.discounted(branch.value, turn);
            self.branches.push((score, self.followed, branch.target));
        }
        self.followed += 1;
        if self.followed == self.beam.len() {
            self.end_turn(judge, draw, turn);
        }
        was_known
    }

    /// Makes up the next queue. Its first piece goes round the bag, and the others are drawn.
    fn deal(&mut self, judge: &Judge) {
        let (mut bag, mut ticket) = (self.known.1, self.queues_played);
        let mut deal = Deal::new(0, 0, self.queues_played.into());
        self.queue.clear();
        for _ in 0..DEPTH {
            let nth = ticket % bag.bits().count_ones();
            let piece = bag.pieces().nth(nth as usize).expect("it is in the bag");
            let draw = Draw::out_of(bag, piece, &judge.rules);
            self.queue.push(draw);
            (bag, ticket) = (draw.bag, deal.below(draw.bag.bits().count_ones()));
        }
    }

    /// Goes on with the best branches of the beam, or with the next contender.
    fn end_turn(&mut self, judge: &Judge, draw: Draw, turn: usize) {
        self.branches.sort_by_key(|branch| Reverse(branch.0));
        // Lines that score the same are twins.
        self.branches.dedup_by_key(|branch| branch.0);
        let best = self.branches.first().map(|branch| branch.0);
        self.cursor.1 += 1;
        let goes_on = self.cursor.1 < self.queue.len();
        let follow = |(_, from, target): (i32, usize, Move)| {
            let (mut position, before) = self.beam[from].clone();
            let earned = judge.play(&mut position, draw.piece, target);
            (position, before + judge.discounted(earned, turn))
        };
        let kept = self.branches.drain(..).take(BREADTH * usize::from(goes_on));
        (self.beam, self.followed) = (kept.map(follow).collect(), 0);
        if !self.beam.is_empty() {
            return;
        }
        let (contender, sum) = &mut self.contenders[self.cursor.0];
        let score = best.unwrap_or(contender.score + DEFEAT);
        *sum += i64::from(score);
        self.cursor = ((self.cursor.0 + 1) % self.contenders.len(), 0);
        if self.cursor.0 == 0 {
            self.end_queue();
        }
    }

    fn end_queue(&mut self) {
        self.queues_played += 1;
        let count = TRUST + self.queues_played;
        let most = self.contenders.iter().map(|entry| entry.1).max();
        let lag = |sum: i64| ((most.unwrap_or(sum) - sum) / i64::from(count)) as i32;
        for (opening, correction) in &mut self.corrections {
            let mut still_in = self.contenders.iter();
            if let Some((one, sum)) = still_in.find(|entry| entry.0.opening == *opening) {
                *correction = self.top_score - lag(*sum) - one.score;
            }
        }
        let margin = HOPELESS / count.isqrt() as i32;
        self.contenders.retain(|entry| lag(entry.1) <= margin);
    }
}
