//! The best few lines of play of one length.

use alloc::vec::Vec;

use super::judge::{Judge, Verdict};
use super::plan::Plan;
use super::position::{Choice, Hand, Position, View};
use super::stack::Stack;
use crate::board::Piece;
use crate::game::Action;

/// A line of play, and where it leads.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) position: Position,
    actions: Vec<Action>,
    earned: i32,
    pub(super) score: i32,
}

impl Line {
    pub(super) fn empty(position: Position) -> Self {
        Self {
            position,
            actions: Vec::new(),
            earned: 0,
            score: 0,
        }
    }

    pub(super) fn plan(&self) -> Plan {
        Plan {
            line: self.actions.clone(),
            score: self.score,
        }
    }

    /// The mean score after one more turn, over the pieces that could come for it.
    pub(super) fn expected_score(&self, view: &View, judge: &Judge) -> i32 {
        let Position {
            board,
            hand,
            streak,
        } = &self.position;
        let stack = Stack::of(board);
        let best_with = |piece: Piece| {
            let moves = view.rules.moves(board, piece).into_iter();
            let verdicts = moves.map(|target| judge.weigh(&mut stack.clone(), *streak, target));
            let scores = verdicts.map(|verdict| verdict.earned + verdict.outlook);
            scores.max().unwrap_or(Judge::NO_MOVE)
        };
        let spare = hand.held.filter(|_| view.effort.holds);
        let spare = spare.map_or(i32::MIN, &best_with);
        let scores = view
            .rules
            .dealt_pieces()
            .map(|piece| best_with(piece).max(spare));
        self.earned + scores.sum::<i32>() / view.rules.dealt_pieces().count() as i32
    }
}

/// A line and one more turn. Most are dropped again, so none has a board of its own.
#[derive(Clone, Debug)]
struct Branch {
    line: usize,
    choice: Choice,
    hand: Hand,
    stack: Stack,
    verdict: Verdict,
    score: i32,
}

/// The best branches so far, in order. Of equals, the first found leads.
#[derive(Clone, Debug, Default)]
pub(super) struct Beam(Vec<Branch>);

impl Beam {
    /// Weighs `choices` as the next turn of `lines[index]`.
    pub(super) fn consider(
        &mut self,
        (view, judge): (&View, &Judge),
        (lines, index): (&[Line], usize),
        choices: impl Iterator<Item = Choice>,
    ) {
        let Line {
            position, earned, ..
        } = &lines[index];
        let before = Stack::of(&position.board);
        choices.for_each(|choice| {
            let mut stack = before.clone();
            let verdict = judge.weigh(&mut stack, position.streak, choice.target);
            let score = earned + verdict.earned + verdict.outlook;
            let weakest = self.0.get(view.effort.breadth - 1);
            if weakest.is_none_or(|weakest| score > weakest.score) {
                self.admit(Branch {
                    line: index,
                    choice,
                    hand: position.hand.play(&view.pieces, choice.holds).1,
                    stack,
                    verdict,
                    score,
                });
                self.0.truncate(view.effort.breadth);
            }
        });
    }

    /// Two orders of the same moves often meet, and would fill the beam with twins.
    fn admit(&mut self, new: Branch) {
        let place = self.0.partition_point(|old| old.score >= new.score);
        let mut equals = self.0[..place]
            .iter()
            .rev()
            .take_while(|old| old.score == new.score);
        if !equals.any(|old| old.hand == new.hand && old.stack == new.stack) {
            self.0.insert(place, new);
        }
    }

    /// Empties the beam into lines that are a turn longer than `lines`.
    pub(super) fn extend(&mut self, lines: &[Line]) -> Vec<Line> {
        let extend = |branch: Branch| {
            let line = &lines[branch.line];
            let mut board = line.position.board.clone();
            board.paint(branch.choice.target.placement());
            board.clear_full_rows();
            let actions = line.actions.iter().copied().chain(branch.choice.actions());
            Line {
                position: Position {
                    board,
                    hand: branch.hand,
                    streak: branch.verdict.streak,
                },
                actions: actions.collect(),
                earned: line.earned + branch.verdict.earned,
                score: branch.score,
            }
        };
        self.0.drain(..).map(extend).collect()
    }
}
