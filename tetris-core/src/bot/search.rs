//! A beam search over the known pieces, and then a look at the unknown one.

use alloc::vec::Vec;

use super::beam::{Beam, Line};
use super::judge::Judge;
use super::plan::Plan;
use super::position::{Choice, View};
use crate::rules::Goal;

/// How many of the best lines are tried against every piece that could follow.
const LINES_GUESSED: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    /// Weigh every next turn of this line.
    Branch(usize),
    /// Score this line by the pieces that could follow it.
    Guess(usize),
}

/// A search that has found a move, and may find a better one.
#[derive(Clone, Debug)]
pub(super) struct Search {
    view: View,
    judge: Judge,
    /// The longest lines so far; never none.
    lines: Vec<Line>,
    turns: usize,
    best: usize,
    beam: Beam,
    task: Option<Task>,
}

impl Search {
    /// Weighs the `choices` of the first turn. `None` if there is none.
    pub(super) fn new(view: View, choices: impl Iterator<Item = Choice>) -> Option<Self> {
        let (judge, mut beam) = (Judge::new(&view), Beam::default());
        let start = [Line::empty(view.position.clone())];
        beam.consider((&view, &judge), (&start, 0), choices);
        let lines = Some(beam.extend(&start)).filter(|lines| !lines.is_empty())?;
        let mut search = Self {
            view,
            judge,
            lines,
            turns: 1,
            best: 0,
            beam,
            task: None,
        };
        search.task = search.first_task();
        Some(search)
    }

    pub(super) fn is_finished(&self) -> bool {
        self.task.is_none()
    }

    pub(super) fn best(&self) -> Plan {
        self.lines[self.best].plan()
    }

    pub(super) fn step(&mut self) {
        self.task = self.task.and_then(|task| match task {
            Task::Branch(index) => self.branch(index),
            Task::Guess(index) => self.guess(index),
        });
    }

    fn first_task(&self) -> Option<Task> {
        let effort = self.view.effort;
        let is_empty = self.lines[0].position.board.is_empty();
        let has_won = is_empty && self.view.rules.goal() == Goal::EmptyField;
        if has_won || self.turns == effort.depth {
            None
        } else if self.turns < self.view.pieces.len() {
            Some(Task::Branch(0))
        } else {
            (effort.always_guesses || self.judge.is_cramped).then_some(Task::Guess(0))
        }
    }

    fn branch(&mut self, index: usize) -> Option<Task> {
        let (view, position) = (&self.view, &self.lines[index].position);
        let piece = |holds| position.hand.play(&view.pieces, holds).0;
        let swap = piece(true).filter(|&swap| view.effort.holds && Some(swap) != piece(false));
        for (piece, holds) in [(piece(false), false), (swap, true)] {
            if let Some(piece) = piece {
                let choices = Choice::each_of(view.rules.moves(&position.board, piece), holds);
                self.beam
                    .consider((view, &self.judge), (&self.lines, index), choices);
            }
        }
        if index + 1 < self.lines.len() {
            return Some(Task::Branch(index + 1));
        }
        // If every line ends the game here, the best so far stands.
        self.lines = Some(self.beam.extend(&self.lines)).filter(|lines| !lines.is_empty())?;
        self.turns += 1;
        self.first_task()
    }

    fn guess(&mut self, index: usize) -> Option<Task> {
        self.lines[index].score = self.lines[index].expected_score(&self.view, &self.judge);
        if self.lines[index].score > self.lines[self.best].score {
            self.best = index;
        }
        let next = index + 1;
        (next < self.lines.len().min(LINES_GUESSED)).then_some(Task::Guess(next))
    }
}
