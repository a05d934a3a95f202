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
    asking: Option<Seat>,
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
            asking: game.undo_request(),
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

#[derive(Clone)]
pub struct Twin {
    pub state: State,
    rules: Rules,
    opening: Opening,
    /// The turns since the start or the last edit, and the state before each.
    turns: Vec<Action>,
    /// Beside each, whether the turn before it was a pass that no edit followed.
    earlier: Vec<(State, bool)>,
    passed: bool,
    declined: Vec<Seat>,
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
            passed: false,
            declined: Vec::new(),
        };
        twin.judge();
        twin
    }

    /// Whether the input is accepted.
    pub fn feed(&mut self, input: Input) -> bool {
        let mut next = self.clone();
        next.state.asking = None;
        next.declined.clear();
        let accepted = match (input.clone(), self.state.to_act) {
            (Input::Act(seat, Action::Undo), _) => seat.is_none() && next.undo().is_some(),
            (_, None) => false,
            (Input::Act(seat, Action::Resign), Some(to_act)) => next.stop(seat.or(Some(to_act))),
            (Input::Act(seat, action), _) if !input.is_turn() => {
                return seat.is_some_and(|seat| self.negotiate(seat, action));
            }
            (Input::Act(seat, action), Some(to_act)) => {
                seat.is_none_or(|seat| seat == to_act) && next.take_turn(to_act, action, &[])
            }
            (Input::ActWith(action, edits), Some(to_act)) => {
                input.is_turn() && next.take_turn(to_act, action, &edits)
            }
            (Input::Edit(edit), _) => {
                let accepted = next.change(&edit) && !next.has_two_winners();
                next.opening = Opening::Free;
                next.turns.clear();
                next.earlier.clear();
                next.judge();
                accepted
            }
        };
        if accepted {
            *self = next;
        }
        accepted
    }

    fn negotiate(&mut self, seat: Seat, action: Action) -> bool {
        let asker = if action == Action::AskUndo {
            seat
        } else {
            seat.opponent()
        };
        let mut rewound = self.clone();
        let has_turn = std::iter::from_fn(|| rewound.undo()).any(|taker| taker == asker);
        match (action, self.state.asking) {
            (Action::AskUndo, None) if has_turn && !self.declined.contains(&seat) => {
                self.state.asking = Some(seat);
            }
            (Action::AcceptUndo, Some(asking)) if asking == asker => *self = rewound,
            (Action::DeclineUndo, Some(asking)) if asking == asker => {
                self.state.asking = None;
                self.declined.push(asker);
            }
            _ => return false,
        }
        true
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

    fn take_turn(&mut self, seat: Seat, action: Action, edits: &[Edit]) -> bool {
        if !self.allows(action) {
            return false;
        }
        let fouled = matches!(action, Action::Place(point) if self.is_forbidden(point));
        self.earlier.push((self.state.clone(), self.passed));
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
        let passed_before = std::mem::replace(&mut self.passed, action == Action::Pass);
        if !edits.iter().all(|edit| self.change(edit)) || self.has_two_winners() {
            return false;
        }
        if fouled && self.state.to_act.is_some() {
            self.state.end(Some(seat.opponent()));
        }
        self.judge();
        if passed_before && action == Action::Pass && self.state.to_act.is_some() {
            self.state.end(None);
        }
        true
    }

    /// The seat whose turn was taken back.
    fn undo(&mut self) -> Option<Seat> {
        (self.state, self.passed) = self.earlier.pop().filter(|_| self.rules.allow_undo())?;
        self.turns.pop();
        self.declined.clear();
        self.state.to_act
    }

    fn change(&mut self, edit: &Edit) -> bool {
        self.passed = false;
        match *edit {
            _ if self.state.to_act.is_none() => return false,
            Edit::SetStone { point, stone } => {
                if !self.state.grid.is_open(point) || self.opening_turn().is_some() {
                    return false;
                }
                self.state.grid.set(point, stone);
            }
            Edit::End(EndCause::TimeUp { loser } | EndCause::Forfeit { loser }) => {
                self.state.end(Some(loser.opponent()));
            }
            Edit::End(EndCause::AgreedDraw) => self.state.end(None),
            _ => panic!("the twin does not know {edit:?}"),
        }
        true
    }

    fn stop(&mut self, loser: Option<Seat>) -> bool {
        self.earlier.clear();
        self.state.end(loser.map(Seat::opponent));
        true
    }

    fn has_two_winners(&self) -> bool {
        Color::ALL.into_iter().all(|color| self.has_won(color))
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
        if self.state.to_act.is_none() {
            return;
        }
        let winner = Color::ALL.into_iter().find(|&color| self.has_won(color));
        let grid = &self.state.grid;
        if winner.is_some()
            || grid.stones.len() + grid.blocked.len() == usize::from(grid.size).pow(2)
        {
            self.state
                .end(winner.map(|color| self.state.seat_of(color)));
        }
    }
}
