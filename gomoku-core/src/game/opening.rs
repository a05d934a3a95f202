//! What an opening allows, and what it does to the seats.

use super::action::{Action, ActionError};
use super::progress::Progress;
use super::seat::Seat;
use super::state::Game;
use crate::board::{Board, Color, Point, PointSet, Symmetry};
use crate::rules::Stage;

impl Game {
    /// What the opening asks of the [seat to act](Game::seat_to_act): `None` in ordinary play, and
    /// after the end.
    #[inline]
    pub fn stage(&self) -> Option<Stage> {
        self.progress.stage().filter(|_| !self.is_over())
    }

    /// The fifth moves on offer, in order, until one is kept. They are not on the board.
    pub fn offers(&self) -> &[Point] {
        self.progress.offers()
    }

    /// Whether the game started after the opening that its rules have.
    pub(crate) fn skips_opening(&self) -> bool {
        self.progress.opening() != self.rules.opening()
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
        self.progress = Progress::new(self.progress.opening());
        self.black_seat = self.first_black_seat;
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
