//! The steps that led to a position.

use super::action::Action;
use super::edit::Edit;
use super::event::Event;
use super::seat::Seat;
use crate::board::{Board, Color, Point};

/// One step of [`Game::history`](crate::Game::history).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Entry {
    /// A player put down a stone.
    #[non_exhaustive]
    Place {
        /// Who placed it.
        seat: Seat,
        /// Its colour.
        color: Color,
        /// Where.
        point: Point,
    },
    /// A player gave up.
    #[non_exhaustive]
    Resign {
        /// Who.
        seat: Seat,
    },
    /// The host stepped in, or a clock ran out.
    #[non_exhaustive]
    Edit {
        /// What it did.
        edit: Edit,
        /// Whether it [rode on](crate::Game::apply_with) the turn before, and is undone with it.
        with_turn: bool,
        /// The stone that was on the point that it set.
        replaced: Option<Color>,
    },
    /// A player gave up the turn.
    #[non_exhaustive]
    Pass {
        /// Who.
        seat: Seat,
        /// The colour that placed no stone.
        color: Color,
    },
    /// A player chose a colour, deferred, declared or offered in an opening.
    #[non_exhaustive]
    Decide {
        /// Who.
        seat: Seat,
        /// What they did.
        action: Action,
    },
}

impl Entry {
    /// The edit, if it rode on the turn before.
    #[inline]
    pub(crate) fn riding_edit(&self) -> Option<&Edit> {
        match self {
            Self::Edit {
                edit,
                with_turn: true,
                ..
            } => Some(edit),
            _ => None,
        }
    }

    /// Who took a turn with it, and by which action. These are the entries that can be undone.
    #[inline]
    pub(crate) fn turn(&self) -> Option<(Seat, Action)> {
        match *self {
            Self::Place { seat, point, .. } => Some((seat, Action::Place(point))),
            Self::Pass { seat, .. } => Some((seat, Action::Pass)),
            Self::Decide { seat, action } => Some((seat, action)),
            Self::Resign { .. } | Self::Edit { .. } => None,
        }
    }

    /// Takes it off the position that it led to, and gives the event that reports that.
    #[inline]
    pub(super) fn reverse(&self, board: &mut Board, to_move: &mut Color) -> Option<Event> {
        match *self {
            Self::Place { color, point, .. } => {
                board.remove(point);
                *to_move = color;
                return Some(Event::TakenBack { point, color });
            }
            Self::Edit {
                edit: Edit::SetStone { point, .. },
                replaced,
                ..
            } => {
                return Some(Event::set_stone(board, point, replaced));
            }
            Self::Pass { color, .. } => *to_move = color,
            _ => {}
        }
        self.turn()
            .map(|(seat, action)| Event::Retracted { seat, action })
    }
}
