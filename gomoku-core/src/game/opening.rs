//! The machine that runs an opening's table.

use arrayvec::ArrayVec;

use super::{Action, ActionError, Game, Seat};
use crate::board::{Board, Color, Point, PointSet, Symmetry};
use crate::rules::{MOST_OFFERS, Opening, Stage, Task, Turn};

/// How far an opening has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Progress {
    /// The opening that this game runs: `Free` if its setup skipped that of the rules.
    opening: Opening,
    turns_left: &'static [Turn],
    /// How many entries at the start of the history are the opening's.
    entries: usize,
    declared: u8,
    offers: ArrayVec<Point, { MOST_OFFERS as usize }>,
}

impl Progress {
    /// More than any opening adds to a history besides its stones.
    pub(super) const MOST_DECISIONS: usize = 2 * MOST_OFFERS as usize;

    pub(super) fn new(opening: Opening) -> Self {
        Self {
            opening,
            turns_left: opening.turns(),
            entries: 0,
            declared: 0,
            offers: ArrayVec::new(),
        }
    }

    pub(super) fn opening(&self) -> Opening {
        self.opening
    }

    pub(super) fn entries(&self) -> usize {
        self.entries
    }

    /// The colour whose holder is to act, while the opening runs.
    #[inline]
    pub(super) fn actor(&self) -> Option<Color> {
        self.turns_left.first().map(|&(actor, _)| actor)
    }

    #[inline]
    pub(super) fn stage(&self) -> Option<Stage> {
        let offer = |count| Stage::Offer {
            left: count - self.offers.len() as u8,
        };
        Some(match self.turns_left.first()?.1 {
            Task::Place(zone) => Stage::Place { zone },
            Task::Choose => Stage::Choose { may_defer: false },
            Task::ChooseOr(_) => Stage::Choose { may_defer: true },
            Task::Declare(most) => Stage::Declare { most },
            Task::Offer(count) => offer(count),
            Task::OfferDeclared => offer(self.declared),
            Task::Keep => Stage::Keep,
        })
    }

    /// Moves on by an action that was approved. After the opening it does nothing.
    #[inline]
    pub(super) fn advance(&mut self, action: Action) {
        let Some((&(_, task), mut rest)) = self.turns_left.split_first() else {
            return;
        };
        match (task, action) {
            (Task::ChooseOr(branch), Action::Defer) => rest = branch,
            (Task::Keep, _) => self.offers.clear(),
            (_, Action::Declare(count)) => self.declared = count,
            (_, Action::Offer(point)) => {
                self.offers.push(point);
                if self.stage() != Some(Stage::Offer { left: 0 }) {
                    rest = self.turns_left;
                }
            }
            _ => {}
        }
        self.turns_left = rest;
        self.entries += 1;
    }
}

impl Game {
    /// What the opening asks of the [seat to act](Game::seat_to_act): `None` in ordinary play, and
    /// after the end.
    #[inline]
    pub fn stage(&self) -> Option<Stage> {
        self.progress.stage().filter(|_| !self.is_over())
    }

    /// The fifth moves on offer, in order, until one is kept. They are not on the board.
    pub fn offers(&self) -> &[Point] {
        &self.progress.offers
    }

    /// Whether the game started after the opening that its rules have.
    pub(crate) fn skips_opening(&self) -> bool {
        self.progress.opening != self.rules.opening()
    }

    /// Whether `action` is what `stage` asks for. No foul is possible with so few stones.
    pub(super) fn check_in_opening(&self, stage: Stage, action: Action) -> Result<(), ActionError> {
        match (stage, action) {
            (Stage::Place { zone }, Action::Place(point)) => {
                self.check_empty(point)?;
                let allowed = zone.contains(&self.board, point).then_some(());
                allowed.ok_or(ActionError::OutsideZone { point, zone })
            }
            (Stage::Choose { .. }, Action::Choose(_))
            | (Stage::Choose { may_defer: true }, Action::Defer) => Ok(()),
            (Stage::Declare { most }, Action::Declare(count)) => {
                let allowed = (1..=most).contains(&count).then_some(());
                allowed.ok_or(ActionError::OfferCount { count, most })
            }
            (Stage::Offer { .. }, Action::Offer(point)) => self.check_offer(point),
            (Stage::Keep, Action::Place(point)) => {
                let allowed = self.offers().contains(&point).then_some(());
                allowed.ok_or(ActionError::NotOffered { point })
            }
            _ => Err(ActionError::WrongStage { stage }),
        }
    }

    fn check_offer(&self, point: Point) -> Result<(), ActionError> {
        self.check_empty(point)?;
        if self.offers().contains(&point) {
            return Err(ActionError::AlreadyOffered { point });
        }
        let mut offers = self.offers().iter().copied();
        match offers.find(|&offer| are_symmetric(&self.board, point, offer)) {
            Some(offer) => Err(ActionError::SymmetricOffer { point, offer }),
            None => Ok(()),
        }
    }

    /// Brings the seats and the opening in line with an action that was approved.
    #[inline]
    pub(super) fn follow_opening(&mut self, seat: Seat, action: Action) {
        match action {
            Action::Choose(Color::Black) => self.black_seat = seat,
            Action::Choose(Color::White) => self.black_seat = seat.opponent(),
            _ => {}
        }
        self.progress.advance(action);
    }

    /// Runs the opening again, after one of its entries has left the history.
    pub(super) fn rewind_opening(&mut self) {
        self.progress = Progress::new(self.progress.opening);
        self.black_seat = self.start.black_seat;
        for index in 0..self.history.len() {
            if let Some((seat, action)) = self.history[index].turn() {
                self.follow_opening(seat, action);
            }
        }
    }
}

/// Whether a turn or reflection that maps the board's four stones onto themselves maps `from` onto
/// `to`. It goes about the stones' centroid, which may lie between points, and ignores the edges.
fn are_symmetric(board: &Board, from: Point, to: Point) -> bool {
    // In quarters of a point, on a plane with the centroid in its middle.
    const REACH: u8 = 4 * Board::MAX_SIZE;
    let stones = Color::ALL.map(|color| board.stones(color));
    let sum = |axis: fn(Point) -> u8| stones.iter().flatten().map(axis).sum::<u8>();
    let (sum_x, sum_y) = (sum(Point::x), sum(Point::y));
    let lift = |at: Point| Point::new(REACH + 4 * at.x() - sum_x, REACH + 4 * at.y() - sum_y);
    Symmetry::ALL.into_iter().any(|symmetry| {
        let maps = |from, to| symmetry.apply(lift(from), 2 * REACH + 1) == Some(lift(to));
        let stays = |own: &PointSet| own.iter().all(|from| own.iter().any(|to| maps(from, to)));
        maps(from, to) && stones.iter().all(stays)
    })
}
