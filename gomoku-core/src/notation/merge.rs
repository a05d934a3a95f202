//! Writing a game into a record.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::change::{BLOCKED, Change, each_change, initial};
use super::error::{RecordError, RecordFault};
use super::properties;
use super::record::Record;
use super::tree::{NodeId, ROOT};
use crate::board::{Board, Color};
use crate::game::{Edit, Entry, Game, Outcome};

/// The game's start, moves and edits, the name of its preset, and its result.
impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let mut record = Self::blank();
        let size = game.board().size();
        record.size = Some(size);
        let root = record.tree.text_mut(ROOT);
        let capitalized = |name: &str| name[..1].to_ascii_uppercase() + &name[1..];
        properties::push(root, "RU", game.rules().preset_name().map(capitalized));
        properties::push(root, "RE", game.outcome().map(result));

        let Course {
            board,
            to_move,
            changes,
        } = Course::of(game);
        let letters = |point| Change::Set(point, None).to_property(size).1;
        properties::push(root, BLOCKED, board.blocked().iter().map(letters));
        for (name, color) in ["AB", "AW"].into_iter().zip(Color::ALL) {
            properties::push(root, name, board.stones(color).iter().map(letters));
        }
        if !board.is_empty() || to_move != Color::Black {
            properties::push(root, "PL", [initial(to_move)]);
        }
        record.append(ROOT, &changes);
        record
    }
}

impl Record {
    /// Adds the moves of a game that [came from this record](Record::to_game), or that starts from
    /// any position of its main line. Those that the tree lacks continue it or begin a last
    /// variation. Gives the node at which the game stands.
    ///
    /// # Errors
    ///
    /// If the game has another size or start. The record is then unchanged.
    pub fn add_game(&mut self, game: &Game) -> Result<NodeId, RecordError> {
        let course = Course::of(game);
        let size = course.board.size();
        let start = self.find_start(&course);
        let start = start.filter(|_| self.size.is_none_or(|own| own == size));
        let mut node = start.ok_or(RecordFault::OtherGame.nowhere())?;
        self.size = Some(size);
        let mut rest = &course.changes[..];
        while let Some((next, used)) = self.follow(node, rest) {
            (node, rest) = (next, &rest[used..]);
        }
        // A comment in a node of its own stays above what follows it.
        while let [only] = self.tree.children(node).take(2).collect::<Vec<_>>()[..] {
            if self.stones_of(only).is_none_or(|stones| !stones.is_empty()) {
                break;
            }
            node = only;
        }
        Ok(self.append(node, rest))
    }

    /// [Adds the game](Record::add_game) and makes it the main line, so that the record opens where
    /// the game stands. A line that it leaves stays as a variation.
    ///
    /// If the game has gone on or was given up, the result becomes the game's, and the one that
    /// the record claimed moves to the comment at the end of its line.
    ///
    /// # Errors
    ///
    /// As [`Record::add_game`].
    pub fn set_main_line(&mut self, game: &Game) -> Result<NodeId, RecordError> {
        let old_end = self.tree.main_end();
        let node = self.add_game(game)?;
        self.tree.promote(node);
        let has_stones = |id| self.stones_of(id).is_none_or(|stones| !stones.is_empty());
        if self.tree.line_from(node).skip(1).any(has_stones) {
            // Moves were taken back. A blank node ends the main line before them.
            let end = self.tree.push(node, None, 0);
            self.tree.promote(end);
        }
        let is_given_up = matches!(
            game.history().last(),
            Some(
                Entry::Resign { .. }
                    | Entry::Edit {
                        edit: Edit::End(_),
                        ..
                    }
            )
        );
        let (old, new) = (self.root().property("RE"), game.outcome().map(result));
        if (self.tree.main_end() != old_end || is_given_up) && old != new {
            if let Some(old) = old.filter(|old| !old.trim().is_empty()) {
                let comment = self.node_at(old_end).comment();
                let lead = comment.map(|text| text + "\n").unwrap_or_default();
                (self.node_mut_at(old_end)).set_comment(&format!("{lead}Result: {old}"));
            }
            self.root_mut().replace("RE", new);
        }
        Ok(node)
    }

    /// The first node of the main line that has the game's starting position.
    fn find_start(&self, course: &Course) -> Option<NodeId> {
        let (mut board, mut to_move) = (self.bare_board(course.board.size()).ok()?, None);
        for id in self.tree.line_from(ROOT) {
            let visited = each_change(&self.tree, id, self.sgf_size(), |change| {
                let (point, stone) = match change {
                    Change::Move(color, point) => {
                        to_move = Some(color.opponent());
                        (point, Some(color))
                    }
                    Change::Set(point, stone) => (Some(point), stone),
                    Change::ToMove(color) => {
                        to_move = Some(color);
                        (None, None)
                    }
                };
                let set = point.map_or(Ok(()), |point| board.set(point, stone));
                set.map_err(RecordFault::Board)
            });
            visited.ok()?;
            if board == course.board && to_move.is_none_or(|color| color == course.to_move) {
                return Some(id);
            }
        }
        None
    }

    /// The next node below `node` that makes the first of `changes`, and how many it makes.
    fn follow(&self, node: NodeId, changes: &[Change]) -> Option<(NodeId, usize)> {
        self.tree.children(node).find_map(|child| {
            let mut line = self
                .tree
                .line_from(child)
                .map(|id| (id, self.stones_of(id)));
            let (id, own) = line.find(|(_, own)| !own.as_ref().is_some_and(Vec::is_empty))?;
            own.filter(|own| changes.starts_with(own))
                .map(|own| (id, own.len()))
        })
    }

    /// The changes of a node that a game's history shows, if they can be read.
    fn stones_of(&self, id: NodeId) -> Option<Vec<Change>> {
        let mut changes = Vec::new();
        let visited = each_change(&self.tree, id, self.sgf_size(), |change| {
            changes.extend(Some(change).filter(|change| !matches!(change, Change::ToMove(_))));
            Ok(())
        });
        visited.ok().map(|()| changes)
    }

    fn append(&mut self, mut node: NodeId, changes: &[Change]) -> NodeId {
        for &change in changes {
            if let Change::Move(color, point) = change {
                node = self.tree.push(node, Some((color, point)), 0);
            } else {
                node = self.tree.push(node, None, 0);
                let (name, value) = change.to_property(self.sgf_size());
                properties::push(self.tree.text_mut(node), name, [value]);
            }
        }
        node
    }
}

/// A game as a record sees it.
struct Course {
    /// The position before the first move, with the edits that were made until then.
    board: Board,
    to_move: Color,
    changes: Vec<Change>,
}

impl Course {
    fn of(game: &Game) -> Self {
        let start = game.at_start();
        let (mut board, mut changes) = (start.board().clone(), Vec::new());
        for entry in game.history() {
            match *entry {
                Entry::Place { color, point, .. } => changes.push(Change::Move(color, Some(point))),
                Entry::Pass { color, .. } => changes.push(Change::Move(color, None)),
                Entry::Edit {
                    edit: Edit::SetStone { point, stone },
                    ..
                } => match changes.is_empty() {
                    true => board.put(point, stone),
                    false => changes.push(Change::Set(point, stone)),
                },
                _ => {}
            }
        }
        let to_move = start.to_move();
        Self {
            board,
            to_move,
            changes,
        }
    }
}

fn result(outcome: Outcome) -> String {
    let cause = match outcome {
        Outcome::Resignation { .. } => "R",
        Outcome::TimeUp { .. } => "T",
        Outcome::Forfeit { .. } | Outcome::Foul { .. } => "F",
        Outcome::Five { .. } | Outcome::FullBoard | Outcome::AgreedDraw | Outcome::Passes => "",
    };
    let won = |winner| format!("{}+{cause}", initial(winner));
    outcome.winner().map_or_else(|| "0".into(), won)
}
