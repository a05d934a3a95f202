//! The kinds of decision, and how a ranking of moves settles each.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::iter;

use super::plan::Plan;
use super::root::Candidate;
use crate::board::Point;
use crate::game::{Action, Game};
use crate::rules::Stage;

#[derive(Clone, Debug)]
pub(super) enum Task {
    /// Play the best stone.
    Place,
    /// Find the best stones, whatever an opening allows.
    Analyse,
    /// Play the stone that leaves the game most even, because the opponent then picks a colour.
    Balance,
    /// Offer the best stone that may still be offered.
    Offer,
    /// Keep the opponent's worst offer.
    Keep,
    /// Take the better colour. If offers follow, this holds the game at their start.
    Choose(Option<Box<Game>>),
    /// Ask for so many offers that the worst is even. This holds the game at the start of the most.
    Declare(Option<Box<Game>>),
}

impl Task {
    pub(super) fn of(game: &Game) -> Self {
        let offers_after = |passes: fn(Stage) -> bool| {
            let later = skip(game, passes);
            matches!(later.stage(), Some(Stage::Offer { .. })).then(|| Box::new(later))
        };
        let is_choice = |stage| matches!(stage, Stage::Choose { .. });
        match game.stage() {
            None => Self::Place,
            Some(Stage::Place { .. }) => {
                let later = skip(game, |stage| {
                    matches!(stage, Stage::Place { .. } | Stage::Declare { .. })
                });
                match later.stage().is_some_and(is_choice) {
                    true => Self::Balance,
                    false => Self::Place,
                }
            }
            Some(Stage::Offer { .. }) => Self::Offer,
            Some(Stage::Keep) => Self::Keep,
            Some(Stage::Choose { .. }) => Self::Choose(offers_after(is_choice)),
            Some(Stage::Declare { .. }) => Self::Declare(offers_after(|stage| {
                matches!(stage, Stage::Declare { .. } | Stage::Choose { .. })
            })),
        }
    }

    /// Whether the decision takes the scores of all moves, and not of the best alone.
    pub(super) fn weighs_all(&self) -> bool {
        !matches!(
            self,
            Self::Place | Self::Analyse | Self::Offer | Self::Choose(None)
        )
    }

    /// Whether the next stone on `point` is one of the moves to rank.
    pub(super) fn considers(&self, game: &Game, point: Point) -> bool {
        match self {
            Self::Place | Self::Balance | Self::Keep => game.check(Action::Place(point)).is_ok(),
            Self::Offer => game.check(Action::Offer(point)).is_ok(),
            Self::Analyse | Self::Choose(_) | Self::Declare(_) => true,
        }
    }

    /// `None` if `ranking`, which has the best move first, is empty.
    pub(super) fn decide(&self, game: &Game, ranking: &[Candidate]) -> Option<Plan> {
        let best = ranking.first()?;
        let place = |candidate: &Candidate| Action::Place(candidate.cell.point());
        let (action, candidate, score) = match self {
            Self::Place | Self::Analyse => (place(best), best, best.score),
            Self::Offer => (Action::Offer(best.cell.point()), best, best.score),
            Self::Balance => {
                let even = ranking
                    .iter()
                    .min_by_key(|candidate| candidate.score.abs())?;
                (place(even), even, -even.score.abs())
            }
            Self::Keep => {
                let worst = ranking.last()?;
                (place(worst), worst, -worst.score)
            }
            Self::Choose(offering) => {
                let kept = offers(offering, ranking).pop().unwrap_or(best);
                let color = match kept.score {
                    0.. => game.to_move(),
                    _ => game.to_move().opponent(),
                };
                (Action::Choose(color), kept, kept.score.abs())
            }
            Self::Declare(offering) => {
                let counts = iter::zip(1.., offers(offering, ranking));
                let even = counts.min_by_key(|(_, kept)| kept.score.abs());
                let (count, kept) = even.unwrap_or((1, best));
                (Action::Declare(count), kept, -kept.score.abs())
            }
        };
        let line = iter::once(&candidate.cell).chain(&candidate.replies);
        Some(Plan {
            action,
            score,
            depth: candidate.depth,
            line: line.map(|cell| cell.point()).collect(),
        })
    }
}

/// The game after the coming stages that `passes` accepts, with the most offers declared.
fn skip(game: &Game, passes: impl Fn(Stage) -> bool) -> Game {
    let mut game = game.clone();
    while game.stage().is_some_and(&passes) {
        let advances = |action: &Action| {
            matches!(
                action,
                Action::Place(_) | Action::Choose(_) | Action::Declare(_)
            )
        };
        let action = game.legal_actions().filter(advances).last();
        if action.is_none_or(|action| game.apply(action).is_err()) {
            break;
        }
    }
    game
}

/// The offers that the best player would make, in order: the game refuses symmetric ones.
fn offers<'a>(offering: &Option<Box<Game>>, ranking: &'a [Candidate]) -> Vec<&'a Candidate> {
    let Some(mut game) = offering.clone() else {
        return Vec::new();
    };
    let accepted = |offer: &&Candidate| game.apply(Action::Offer(offer.cell.point())).is_ok();
    ranking.iter().filter(accepted).collect()
}
