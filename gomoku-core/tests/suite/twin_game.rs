//! The slow, obvious game. It undoes by keeping a copy of each earlier state.

use gomoku_core::{Action, Color, Edit, EndCause, Game, Opening, Point, Rules, Seat};

use crate::generate::Input;
use crate::plain_judge::Trial;
use crate::twin::{Grid, all_points};
use crate::twin_opening::{self, Want};

/// Where a game stands.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub grid: Grid,
    to_move: Color,
    black_seat: Seat,
    offers: Vec<Point>,
    /// `None` after the end.
    to_act: Option<Seat>,
    winner: Option<Seat>,
}

impl State {
    pub fn of(game: &Game) -> Self {
        Self {
            grid: Grid::of(game.board()),
            to_move: game.to_move(),
            black_seat: game.seat_of(Color::Black),
            offers: game.offers().into(),
            to_act: game.seat_to_act(),
            winner: game.winning_seat(),
        }
    }

    fn seat_of(&self, color: Color) -> Seat {
        match color {
            Color::Black => self.black_seat,
            Color::White => self.black_seat.opponent(),
        }
    }

    fn end(&mut self, winner: Option<Seat>) {
        (self.to_act, self.winner) = (None, winner);
    }
}

pub struct Twin {
    pub state: State,
    rules: Rules,
    opening: Opening,
    /// The turns since the start or the last edit, and the state before each.
    turns: Vec<Action>,
    earlier: Vec<State>,
}

impl Twin {
    pub fn starting_like(game: &Game) -> Self {
        let skipped = game.stage().is_none();
        let mut state = State::of(game);
        (state.to_act, state.winner) = (Some(state.seat_of(state.to_move)), None);
        let mut twin = Self {
            state,
            rules: game.rules().clone(),
            opening: if skipped {
                Opening::Free
            } else {
                game.rules().opening()
            },
            turns: Vec::new(),
            earlier: Vec::new(),
        };
        twin.judge();
        twin
    }

    /// Whether the input is accepted.
    pub fn feed(&mut self, input: Input) -> bool {
        let to_act = match (&input, self.state.to_act) {
            (&Input::Act(seat, Action::Undo), _) => return self.undo(seat),
            (_, None) => return false,
            (_, Some(seat)) => seat,
        };
        match input {
            Input::Act(seat, Action::Resign) => self.stop(seat.or(Some(to_act))),
            Input::Act(seat, action) => {
                seat.is_none_or(|seat| seat == to_act) && self.take_turn(to_act, action)
            }
            Input::Edit(Edit::SetStone { point, stone }) => self.set(point, stone),
            Input::Edit(Edit::End(EndCause::TimeUp { loser } | EndCause::Forfeit { loser })) => {
                self.stop(Some(loser))
            }
            Input::Edit(Edit::End(EndCause::AgreedDraw)) => self.stop(None),
            Input::Edit(edit) => panic!("the twin does not know {edit:?}"),
        }
    }

    fn opening_turn(&self) -> Option<(Color, Want)> {
        twin_opening::next(self.opening, &self.turns)
    }

    fn is_forbidden(&self, point: Point) -> bool {
        let board = self.state.grid.to_board();
        let trial = Trial::new(&self.rules, &board, point, self.state.to_move);
        trial.foul().is_some()
    }

    fn allows(&self, action: Action) -> bool {
        let (rules, grid) = (&self.rules, &self.state.grid);
        match (self.opening_turn(), action) {
            (Some((_, want)), _) => want.allows(action, grid, &self.state.offers),
            (None, Action::Place(point)) => {
                grid.is_free(point) && (rules.foul_loses() || !self.is_forbidden(point))
            }
            (None, Action::Pass) => {
                let mut free = all_points(grid.size).filter(|&point| grid.is_free(point));
                rules.allow_pass() && grid.stones.len() >= rules.moves_before_pass().into()
                    || free.all(|point| self.is_forbidden(point))
            }
            _ => false,
        }
    }

    fn take_turn(&mut self, seat: Seat, action: Action) -> bool {
        if !self.allows(action) {
            return false;
        }
        let fouled = matches!(action, Action::Place(point) if self.is_forbidden(point));
        self.earlier.push(self.state.clone());
        self.turns.push(action);
        let state = &mut self.state;
        match action {
            Action::Place(point) => state.grid.set(point, Some(state.to_move)),
            Action::Choose(color) if state.seat_of(color) != seat => {
                state.black_seat = state.black_seat.opponent()
            }
            _ => {}
        }
        if matches!(action, Action::Place(_) | Action::Pass) {
            state.to_move = state.to_move.opponent();
        }
        state.offers = twin_opening::offers(&self.turns);
        let actor = self
            .opening_turn()
            .map_or(self.state.to_move, |(actor, _)| actor);
        self.state.to_act = Some(self.state.seat_of(actor));
        if fouled {
            self.state.end(Some(seat.opponent()));
        } else if self.turns.ends_with(&[Action::Pass; 2]) {
            self.state.end(None);
        } else {
            self.judge();
        }
        true
    }

    fn undo(&mut self, seat: Option<Seat>) -> bool {
        let is_own = |before: &State| seat.is_none() || seat == before.to_act;
        let allowed = self.rules.allow_undo() && self.earlier.last().is_some_and(is_own);
        if allowed {
            self.turns.pop();
            self.state = self.earlier.pop().unwrap();
        }
        allowed
    }

    fn set(&mut self, point: Point, stone: Option<Color>) -> bool {
        if !self.state.grid.contains(point) || self.opening_turn().is_some() {
            return false;
        }
        let before = self.state.grid.clone();
        self.state.grid.set(point, stone);
        if Color::ALL.map(|color| self.has_won(color)) == [true; 2] {
            self.state.grid = before;
            return false;
        }
        self.opening = Opening::Free;
        self.turns.clear();
        self.earlier.clear();
        self.judge();
        true
    }

    fn stop(&mut self, loser: Option<Seat>) -> bool {
        self.earlier.clear();
        self.state.end(loser.map(Seat::opponent));
        true
    }

    pub fn winning_stones(&self, color: Color) -> impl Iterator<Item = Point> {
        let board = self.state.grid.to_board();
        let own = board.stones(color).into_iter();
        own.filter(move |&point| Trial::new(&self.rules, &board, point, color).wins())
    }

    fn has_won(&self, color: Color) -> bool {
        self.winning_stones(color).next().is_some()
    }

    fn judge(&mut self) {
        let winner = Color::ALL.into_iter().find(|&color| self.has_won(color));
        let grid = &self.state.grid;
        if winner.is_some() || grid.stones.len() == usize::from(grid.size).pow(2) {
            self.state
                .end(winner.map(|color| self.state.seat_of(color)));
        }
    }
}
