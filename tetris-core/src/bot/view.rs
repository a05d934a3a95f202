//! What a player sees of a game. The search is given this alone, so it cannot know the future.

use alloc::vec::Vec;

use super::position::{Choice, Draw, Position};
use super::strength::Effort;
use crate::board::Piece;
use crate::game::{Action, Game, Status};
use crate::rules::{Bag, Move, Ratio, Rules};

/// A game as its player sees it.
#[derive(Clone, Debug)]
pub(super) struct View {
    pub(super) rules: Rules,
    pub(super) gravity: Ratio,
    pub(super) position: Position,
    /// The pieces that the turns draw. There is at least one.
    pub(super) draws: Vec<Draw>,
    pub(super) effort: Effort,
    /// Whether any garbage has come in this game.
    pub(super) was_attacked: bool,
    /// The falling piece, then the preview.
    pieces: Vec<Piece>,
    held: Option<Piece>,
    can_hold: bool,
}

impl View {
    /// `None` if there is no piece to move.
    pub(super) fn of(game: &Game, mut effort: Effort) -> Option<Self> {
        let falling = game.piece().filter(|_| game.status() == Status::Playing)?;
        let (rules, falling) = (game.rules(), falling.piece());
        let pieces: Vec<_> = [falling].into_iter().chain(game.preview()).collect();
        effort.holds &= rules.allow_hold();
        let (spare, drawn) = match game.held() {
            None if effort.holds && pieces.len() > 1 => (Some(falling), &pieces[1..]),
            held => (held.filter(|_| effort.holds), &pieces[..]),
        };
        let backwards = drawn
            .iter()
            .rev()
            .scan(Bag::new(game.bag()), |bag, &piece| {
                let draw = Draw { piece, bag: *bag };
                *bag = draw.bag_before(rules);
                Some(draw)
            });
        let mut draws: Vec<_> = backwards.collect();
        draws.reverse();
        Some(Self {
            rules: rules.clone(),
            gravity: game.gravity(),
            position: Position::of(game, spare),
            draws,
            effort,
            was_attacked: game.incoming_lines() > 0
                || game.garbage_rows_cleared() > 0
                || !game.board().garbage_rows().is_empty(),
            pieces,
            held: game.held(),
            can_hold: effort.holds && game.check(Action::Hold).is_ok(),
        })
    }

    /// The piece that a hold brings now, if the bot may hold and can see which.
    pub(super) fn swap(&self) -> Option<Piece> {
        let piece = self.held.or(self.pieces.get(1).copied());
        piece.filter(|_| self.can_hold)
    }

    /// Whether the hold slot can be filled only for a piece that is not shown.
    pub(super) fn can_hold_blind(&self) -> bool {
        self.can_hold && self.swap().is_none()
    }

    /// Every legal way to play the turn of `game`, which this is a view of.
    pub(super) fn choices(&self, game: &Game) -> Vec<Choice> {
        let mut choices: Vec<_> = Choice::each_of(game.moves(), false).collect();
        let mut swapped = game.clone();
        if self.swap().is_some() && swapped.apply(Action::Hold).is_ok() {
            choices.extend(Choice::each_of(swapped.moves(), true));
        }
        choices
    }

    /// The actions that play `line`, which begins with one of `choices`.
    pub(super) fn actions(&self, line: &[Move], choices: &[Choice]) -> Vec<Action> {
        let (mut next, mut has_held, mut actions) = (0, self.held.is_some(), Vec::new());
        for &target in line {
            let unheld = Choice {
                holds: false,
                target,
            };
            let holds = match next {
                0 => !choices.contains(&unheld),
                _ => self.pieces[next] != target.placement().piece(),
            };
            next += 1 + usize::from(holds && !has_held);
            has_held |= holds;
            actions.extend(Choice { holds, target }.actions());
        }
        actions
    }
}
