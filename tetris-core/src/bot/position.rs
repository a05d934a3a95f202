//! What a player sees of a game. The search is given this alone, so it cannot know the future.

use alloc::vec::Vec;

use super::strength::Effort;
use crate::board::{Board, Piece};
use crate::game::{Action, Game, Status};
use crate::rules::{Move, Moves, Rules, Streak};

/// What to do with one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice {
    pub(super) holds: bool,
    pub(super) target: Move,
}

impl Choice {
    pub(super) fn each_of(moves: Moves, holds: bool) -> impl Iterator<Item = Self> {
        moves.into_iter().map(move |target| Self { holds, target })
    }

    pub(super) fn actions(self) -> impl Iterator<Item = Action> {
        let hold = self.holds.then_some(Action::Hold);
        hold.into_iter().chain([Action::Place(self.target)])
    }
}

/// The held piece, and how far the known pieces are used up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hand {
    pub(super) held: Option<Piece>,
    next: usize,
}

impl Hand {
    /// The piece that is played with or without a hold, if it is known, and the hand afterwards.
    pub(super) fn play(self, pieces: &[Piece], holds: bool) -> (Option<Piece>, Self) {
        let known = |ahead: usize| pieces.get(self.next + ahead).copied();
        let (piece, held, used) = match (holds, self.held) {
            (false, held) => (known(0), held, 1),
            (true, Some(piece)) => (Some(piece), known(0), 1),
            (true, None) => (known(1), known(0), 2),
        };
        let next = self.next + used;
        (piece, Self { held, next })
    }
}

/// The start of a turn, real or imagined.
#[derive(Clone, Debug)]
pub(super) struct Position {
    pub(super) board: Board,
    pub(super) hand: Hand,
    pub(super) streak: Streak,
}

/// A game as its player sees it.
#[derive(Clone, Debug)]
pub(super) struct View {
    pub(super) rules: Rules,
    pub(super) position: Position,
    /// The falling piece, then the preview.
    pub(super) pieces: Vec<Piece>,
    pub(super) incoming_lines: u32,
    pub(super) effort: Effort,
    can_hold: bool,
}

impl View {
    /// `None` if there is no piece to move.
    pub(super) fn of(game: &Game, mut effort: Effort) -> Option<Self> {
        let falling = game.piece().filter(|_| game.status() == Status::Playing)?;
        let pieces: Vec<_> = [falling.piece()]
            .into_iter()
            .chain(game.preview())
            .collect();
        effort.holds &= game.rules().allow_hold();
        Some(Self {
            rules: game.rules().clone(),
            position: Position {
                board: game.board().clone(),
                hand: Hand {
                    held: game.held(),
                    next: 0,
                },
                streak: game.streak(),
            },
            pieces,
            incoming_lines: game.incoming_lines(),
            effort,
            can_hold: effort.holds && game.check(Action::Hold).is_ok(),
        })
    }

    /// The piece that a hold brings now, if the bot may hold and can see which.
    pub(super) fn swap(&self) -> Option<Piece> {
        let (piece, _) = self.position.hand.play(&self.pieces, true);
        piece.filter(|_| self.can_hold)
    }

    /// Whether the hold slot can be filled only for a piece that is not shown.
    pub(super) fn can_hold_blind(&self) -> bool {
        self.can_hold && self.swap().is_none()
    }
}
