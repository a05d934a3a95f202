//! What a client draws.

use alloc::vec::Vec;

use super::clock::Clock;
use super::seat::Seat;
use super::state::Game;
use super::status::{Outcome, Status};
use crate::board::{Board, Color, Point};
use crate::rules::{Rules, Stage};
#[cfg(feature = "serde")]
use game_support::wire::bounded;

game_support::described! {
    /// Where a game stands, without its history: what a server sends a client to draw. Its getters
    /// are those of [`Game`].
    ///
    /// ```
    /// # #[cfg(feature = "serde")] {
    /// use gomoku_core::{Game, Rules, Seat, View};
    ///
    /// let message = serde_json::to_string(&Game::new(Rules::renju()).view())?;
    /// let view: View = serde_json::from_str(&message)?;
    /// assert_eq!(view.seat_to_act(), Some(Seat::First));
    /// assert!(view.rules().forbidden_points(view.board(), view.to_move()).is_empty());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct View {
        rules: Rules,
        board: Board,
        outcome: Option<Outcome>,
        to_move: Color,
        black_seat: Seat,
        seat_to_act: Option<Seat>,
        stage: Option<Stage>,
        #[serde(deserialize_with = "bounded::<{ crate::rules::MOST_OFFERS as usize }, _, _>")]
        offers: Vec<Point>,
        last_move: Option<Point>,
        undo_request: Option<Seat>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        clocks: Option<[Clock; 2]>,
    }
}

impl Game {
    /// What a player sees. Gomoku hides nothing, so both seats and any spectator get the same.
    pub fn view(&self) -> View {
        View {
            rules: self.rules.clone(),
            board: self.board.clone(),
            outcome: self.outcome,
            to_move: self.to_move,
            black_seat: self.black_seat,
            seat_to_act: self.seat_to_act(),
            stage: self.stage(),
            offers: self.offers().into(),
            last_move: self.last_move(),
            undo_request: self.undo_request(),
            clocks: self.later.clocks,
        }
    }
}

impl View {
    /// See [`Game::rules`].
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// See [`Game::board`].
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// See [`Game::status`].
    pub fn status(&self) -> Status {
        self.outcome.map_or(Status::Playing, Status::Over)
    }

    /// See [`Game::is_over`].
    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// See [`Game::outcome`].
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// See [`Game::to_move`].
    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// See [`Game::seat_to_act`].
    pub fn seat_to_act(&self) -> Option<Seat> {
        self.seat_to_act
    }

    /// See [`Game::color_of`].
    pub fn color_of(&self, seat: Seat) -> Color {
        Color::ALL[usize::from(seat != self.black_seat)]
    }

    /// See [`Game::stage`].
    pub fn stage(&self) -> Option<Stage> {
        self.stage
    }

    /// See [`Game::offers`].
    pub fn offers(&self) -> &[Point] {
        &self.offers
    }

    /// See [`Game::last_move`].
    pub fn last_move(&self) -> Option<Point> {
        self.last_move
    }

    /// See [`Game::undo_request`].
    pub fn undo_request(&self) -> Option<Seat> {
        self.undo_request
    }

    /// See [`Game::clock`]. Until the next view, show [`Clock::after`] for the seat to act.
    pub fn clock(&self, seat: Seat) -> Option<Clock> {
        Some(self.clocks?[seat as usize])
    }
}
