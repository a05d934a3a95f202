//! The search for a win by fours alone, which can stop after any move and go on later.

use alloc::vec;
use alloc::vec::Vec;

use super::cell::Cell;
use super::evaluation::Threat;
use super::move_ordering::MoveStack;
use super::position::Position;

/// The moves that one step tries.
pub(super) const STEP_MOVES: i32 = 500;
/// Positions known to hold no win: 256 KiB.
const FAILURES: usize = 1 << 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    /// Every four, so that a failure is a proof.
    Complete,
    /// Only fours that build on the one before.
    Likely,
}

#[derive(Clone, Debug)]
pub(super) struct Vcf {
    scope: Scope,
    /// Where each node's moves start. The attacker moves at the first, and at every second one.
    path: Vec<usize>,
    moves: MoveStack,
    failures: Vec<u64>,
    /// The number of moves that the position had at the start.
    start: usize,
    line: Vec<Cell>,
}

impl Vcf {
    pub(super) fn new(scope: Scope) -> Self {
        Self {
            scope,
            path: Vec::new(),
            moves: MoveStack::default(),
            failures: vec![0; FAILURES],
            start: 0,
            line: Vec::new(),
        }
    }

    /// After a win, the moves of both sides up to the five.
    pub(super) fn line(&self) -> &[Cell] {
        &self.line
    }

    /// Starts or resumes the search, and takes each move from `budget`. Returns whether the side to
    /// move at the start wins; or `None`, leaving `position` in the middle of a line.
    pub(super) fn run(&mut self, position: &mut Position, budget: &mut i32) -> Option<bool> {
        let mut verdict = None;
        if self.path.is_empty() {
            self.start = position.moves().len();
            verdict = self.enter(position);
        }
        while let Some(&mark) = self.path.last() {
            let attacks = self.path.len() % 2 == 1;
            if verdict.is_some() {
                position.undo();
            } else if *budget <= 0 {
                return None;
            }
            // One winning four settles the attacker's node, and one good block the defender's.
            if verdict != Some(attacks) {
                if let Some(cell) = self.moves.take_best(mark, position) {
                    *budget -= 1;
                    position.play(cell);
                    verdict = self.enter(position);
                    continue;
                }
                verdict = Some(!attacks);
                if attacks {
                    self.failures[slot(position)] = position.key();
                }
            }
            self.moves.truncate(mark);
            self.path.pop();
        }
        verdict
    }

    /// Gives up a search that has not ended, and takes back its moves.
    pub(super) fn abandon(&mut self, position: &mut Position) {
        while !self.path.is_empty() && position.moves().len() > self.start {
            position.undo();
        }
        self.path.clear();
        self.moves.truncate(0);
    }

    /// Settles the node that a move has reached, or adds it to the path.
    fn enter(&mut self, position: &Position) -> Option<bool> {
        let mark = self.moves.mark();
        let verdict = match self.path.len() % 2 {
            0 => self.list_fours(position),
            _ => self.list_blocks(position),
        };
        if verdict.is_none() {
            self.path.push(mark);
        }
        verdict
    }

    fn list_fours(&mut self, position: &Position) -> Option<bool> {
        let attacker = position.to_move();
        if let Some(five) = position.point_of(attacker, Threat::Five) {
            return self.win(position, &[five]);
        }
        if self.failures[slot(position)] == position.key() {
            return Some(false);
        }
        let blocks = position.defences(Threat::Five);
        let fours = position.fours(attacker);
        let fours = blocks.map_or(*fours, |blocks| blocks.and(fours));
        let all = self.scope == Scope::Complete || blocks.is_some();
        let previous = position
            .moves()
            .nth_back(1)
            .filter(|_| !self.path.is_empty());
        // Any four may win if its block is forbidden.
        let traps = position.own_rules(attacker.opponent()).has_fouls();
        for cell in fours.iter() {
            let evaluation = position.evaluation(cell, attacker);
            let builds = (traps || evaluation.threat >= Threat::UsefulFour)
                && previous.is_none_or(|previous| previous.is_in_line_with(cell));
            if all || builds || evaluation.threat >= Threat::FourThree {
                let rank = (evaluation.threat as i32) << 16 | i32::from(evaluation.value);
                self.moves.push(cell, rank);
            }
        }
        None
    }

    fn list_blocks(&mut self, position: &Position) -> Option<bool> {
        let defender = position.to_move();
        let Some(blocks) = position.defences(Threat::Five) else {
            return Some(false);
        };
        let mark = self.moves.mark();
        for cell in blocks
            .iter()
            .filter(|&cell| position.is_legal(cell, defender))
        {
            self.moves.push(cell, 0);
        }
        if self.moves.mark() > mark {
            return None;
        }
        // The line ends with a reply that fails and the five, or with the four if no reply is legal.
        let fives = || position.points_of(defender.opponent(), Threat::Five);
        let tries = fives().chain(position.nearby().iter());
        let ending = tries
            .filter(|&reply| position.is_legal(reply, defender))
            .find_map(|reply| {
                let stands = |&five: &Cell| !position.spoilers(five, Threat::Five).contains(reply);
                Some([reply, fives().find(stands)?])
            });
        self.win(position, ending.as_ref().map_or(&[], |ending| ending))
    }

    /// Keeps the line of a win. The last one found lies under the fours that the search settles on.
    fn win(&mut self, position: &Position, ending: &[Cell]) -> Option<bool> {
        self.line.clear();
        self.line.extend(position.moves().skip(self.start));
        self.line.extend(ending);
        Some(true)
    }
}

fn slot(position: &Position) -> usize {
    (position.key() % FAILURES as u64) as usize
}
