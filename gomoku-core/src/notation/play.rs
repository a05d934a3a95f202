//! Playing a line of a record.

use alloc::vec::Vec;
use core::fmt;

use super::change::{BLOCKED, Change, DEFAULT_SIZE, each_change, rectangle};
use super::error::{RecordError, RecordFault};
use super::list;
use super::record::Record;
use super::tree::{NodeId, ROOT};
use crate::board::{Board, Color, Point};
use crate::game::{Action, Edit, Game, Setup};
use crate::rules::{Allowance, Opening, Rules};

/// A change between moves has the whole board looked over, which takes as long as this many trials.
const TRIALS_PER_EDIT: u32 = 100;

/// A change, with its line in the file.
pub(super) type Step = (u32, Change);

impl Record {
    /// `rules` as a referee applies them to this record: on its board, with no opening, with any
    /// pass that it holds allowed, and with a forbidden move losing.
    pub fn fit_rules(&self, rules: &Rules) -> Rules {
        let size = self.size.unwrap_or(rules.size());
        let fitted = rules.to_builder().size(size).opening(Opening::Free);
        let mut fitted = fitted.foul_loses(true);
        if self.nodes().any(|node| node.action() == Some(Action::Pass)) {
            fitted = fitted.allow_pass(true).moves_before_pass(0);
        }
        fitted.build().unwrap_or_else(|_| rules.clone())
    }

    /// Plays the main line under exactly these rules; see [`Record::fit_rules`].
    ///
    /// Unless `PL` says who begins, the first move does. Where `PL` hands the turn over between
    /// moves, the game starts afresh from that position.
    ///
    /// # Errors
    ///
    /// If the rules have another size, or a point is off the board or occupied, or a move is out of
    /// turn, refused by the rules or made after the end, or if the moves take more than their share
    /// of the 25,000,000 [trial stones](Rules::foul) of a file to judge. The error names the move
    /// and its line.
    pub fn to_game(&self, rules: Rules) -> Result<Game, RecordError> {
        self.game_at(self.tree.main_end(), rules)
    }

    /// Plays from the root up to and including a node, in any variation.
    ///
    /// # Errors
    ///
    /// As [`Record::to_game`], or if the node was removed.
    pub fn game_at(&self, id: NodeId, rules: Rules) -> Result<Game, RecordError> {
        if !self.tree.contains(id) {
            return Err(RecordFault::NoSuchNode.nowhere());
        }
        let game = self.play(id, rules);
        game.map_err(|error| error.in_game(self.number))
    }

    fn play(&self, end: NodeId, rules: Rules) -> Result<Game, RecordError> {
        let steps = self.steps_to(end)?;
        let is_setup = |(_, change): &&Step| !matches!(change, Change::Move(..));
        let (setup, play) = steps.split_at(steps.iter().take_while(is_setup).count());
        let first_mover = match play.first() {
            Some(&(_, Change::Move(color, _))) => Some(color),
            _ => (self.tree.line_from(end)).find_map(|id| Some(self.tree.played(id)?.0)),
        };
        let mut game = self.start(rules, setup, first_mover)?;
        let (mut moves, mut allowance) = (0, Allowance::new(self.trials));
        for step @ &(line, change) in play {
            let is_move = !is_setup(&step);
            moves += usize::from(is_move);
            let mut applied = apply(change, &mut game, &mut allowance);
            if allowance.is_spent() {
                applied = Err(RecordFault::TooMuchWork { limit: self.trials });
            }
            applied.map_err(|fault| fault.on_line(line).at_move(is_move.then_some(moves)))?;
        }
        Ok(game)
    }

    pub(super) fn steps_to(&self, end: NodeId) -> Result<Vec<Step>, RecordError> {
        let mut steps = Vec::new();
        for id in self.tree.path_to(end) {
            each_change(&self.tree, id, self.sgf_size(), |change| {
                steps.push((self.tree.line(id), change));
                Ok(())
            })?;
        }
        Ok(steps)
    }

    pub(super) fn sgf_size(&self) -> u8 {
        self.size.unwrap_or(DEFAULT_SIZE)
    }

    /// A board with no stones, and the points that the root says are blocked.
    pub(super) fn bare_board(&self, size: u8) -> Result<Board, RecordError> {
        let mut board = Board::empty(size);
        let blocked = self.root().values(BLOCKED).try_for_each(|value| {
            let mut points = rectangle(value.as_bytes(), size)?;
            points.try_for_each(|point| board.block(point).map_err(RecordFault::Board))
        });
        blocked.map_err(|fault| fault.on_line(self.tree.line(ROOT)))?;
        Ok(board)
    }

    fn start(
        &self,
        rules: Rules,
        steps: &[Step],
        mut to_move: Option<Color>,
    ) -> Result<Game, RecordError> {
        let mut board = self.bare_board(self.size.unwrap_or(rules.size()))?;
        for &(line, change) in steps {
            match change {
                Change::Set(point, stone) => (board.set(point, stone))
                    .map_err(|cause| RecordFault::Board(cause).on_line(line))?,
                Change::ToMove(color) | Change::Move(color, _) => to_move = Some(color),
            }
        }
        let [black, white] = Color::ALL.map(|color| board.stones(color).len());
        let to_move = to_move.unwrap_or(Color::ALL[usize::from(black > white)]);
        let setup = Setup::new().board(board).to_move(to_move);
        Game::with_setup(rules, setup).map_err(|cause| RecordFault::Setup(cause).nowhere())
    }
}

fn apply(change: Change, game: &mut Game, allowance: &mut Allowance) -> Result<(), RecordFault> {
    match change {
        Change::Move(color, _) if color != game.to_move() && !game.is_over() => {
            Err(RecordFault::OutOfTurn { color })
        }
        Change::Move(_, point) => {
            let action = point.map_or(Action::Pass, Action::Place);
            let played = game.apply_within(None, action, allowance);
            played.map(drop).map_err(RecordFault::Illegal)
        }
        Change::ToMove(color) if color == game.to_move() || game.is_over() => Ok(()),
        Change::ToMove(color) => {
            allowance.lend(TRIALS_PER_EDIT);
            let setup = game.to_setup().to_move(color);
            *game = Game::with_setup(game.rules().clone(), setup).map_err(RecordFault::Setup)?;
            Ok(())
        }
        Change::Set(point, stone) => {
            allowance.lend(TRIALS_PER_EDIT);
            let edited = game.edit(Edit::SetStone { point, stone });
            edited.map(drop).map_err(RecordFault::Edit)
        }
    }
}

/// The setup stones that are not cleared again, black and white in turn while both last.
fn setup_stones(changes: &[Change]) -> Vec<Point> {
    let mut settled = Board::empty(Board::MAX_SIZE);
    let mut stones = [Vec::new(), Vec::new()];
    for &change in changes.iter().rev() {
        let Change::Set(point, stone) = change else {
            continue;
        };
        if let (Ok(()), Some(color)) = (settled.place(point, Color::Black), stone) {
            stones[color as usize].push(point);
        }
    }
    let [mut black, mut white] = stones;
    let rounds = 0..black.len().max(white.len());
    let in_turn = rounds.flat_map(|_| [black.pop(), white.pop()]);
    in_turn.flatten().collect()
}

/// The setup stones, black and white in turn as listed, and then the moves. A pass is `pass`.
impl fmt::Display for Record {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let steps = self.steps_to(self.tree.main_end()).unwrap_or_default();
        let changes: Vec<_> = steps.into_iter().map(|(_, change)| change).collect();
        let setup = setup_stones(&changes).into_iter().map(Some);
        let moves = self.main_line().filter(|node| node.color().is_some());
        let mut points = setup.chain(moves.map(|node| node.point()));
        points.try_for_each(|point| formatter.write_str(&list::name(point)))
    }
}
