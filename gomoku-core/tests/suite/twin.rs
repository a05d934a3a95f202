//! The slow, obvious rules: a map of stones, scanned along rays.

use std::collections::{BTreeMap, BTreeSet};

use gomoku_core::{Action, Board, Color, Edit, Game, Point, Seat};

use crate::generate::Input;

pub fn all_points(size: u8) -> impl Iterator<Item = Point> {
    (0..size).flat_map(move |y| (0..size).map(move |x| Point::new(x, y)))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub size: u8,
    pub stones: BTreeMap<Point, Color>,
}

impl Grid {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let stones = all_points(size).filter_map(|point| Some((point, board.get(point)?)));
        Self {
            size,
            stones: stones.collect(),
        }
    }

    pub fn contains(&self, point: Point) -> bool {
        point.x() < self.size && point.y() < self.size
    }

    pub fn is_free(&self, point: Point) -> bool {
        self.contains(point) && !self.stones.contains_key(&point)
    }

    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        match stone {
            Some(color) => self.stones.insert(point, color),
            None => self.stones.remove(&point),
        };
    }

    pub fn wins(&self, point: Point, color: Color) -> bool {
        let ray = |dx: i8, dy: i8| {
            let step = |from: &Point| {
                let x = from.x().checked_add_signed(dx)?;
                let next = Point::new(x, from.y().checked_add_signed(dy)?);
                (self.stones.get(&next) == Some(&color)).then_some(next)
            };
            std::iter::successors(step(&point), step).count()
        };
        let five = |(dx, dy): (i8, i8)| ray(dx, dy) + 1 + ray(-dx, -dy) >= 5;
        self.contains(point) && [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(five)
    }

    pub fn winning_stones(&self, color: Color) -> BTreeSet<Point> {
        let wins = |point: &Point| self.stones[point] == color && self.wins(*point, color);
        self.stones.keys().copied().filter(wins).collect()
    }
}

/// Where a game stands.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub grid: Grid,
    pub to_move: Color,
    pub over: bool,
    pub winner: Option<Seat>,
}

impl State {
    pub fn of(game: &Game) -> Self {
        Self {
            grid: Grid::of(game.board()),
            to_move: game.to_move(),
            over: game.is_over(),
            winner: game.winning_seat(),
        }
    }
}

/// A whole game. It undoes by keeping a copy of each earlier state.
pub struct Twin {
    pub state: State,
    undoable: Vec<State>,
    undo_allowed: bool,
    black_seat: Seat,
}

impl Twin {
    pub fn starting_like(game: &Game) -> Self {
        let mut twin = Self {
            state: State {
                over: false,
                winner: None,
                ..State::of(game)
            },
            undoable: Vec::new(),
            undo_allowed: game.rules().allow_undo(),
            black_seat: game.seat_of(Color::Black),
        };
        for point in all_points(twin.state.grid.size) {
            twin.judge(point);
        }
        twin
    }

    /// Whether the input is accepted.
    pub fn feed(&mut self, input: Input) -> bool {
        match input {
            Input::Act(seat, Action::Undo) => self.allow_undo(seat),
            _ if self.state.over => false,
            Input::Act(seat, Action::Place(point)) => self.place(seat, point),
            Input::Act(seat, Action::Resign) => {
                self.stop(Some(seat.unwrap_or(self.seat_of(self.state.to_move))))
            }
            Input::Edit(Edit::Set { point, stone }) => self.set(point, stone),
            Input::Edit(Edit::Timeout { loser } | Edit::Forfeit { loser }) => {
                self.stop(Some(loser))
            }
            Input::Edit(Edit::AgreeDraw) => self.stop(None),
            _ => panic!("the twin does not know {input:?}"),
        }
    }

    fn seat_of(&self, color: Color) -> Seat {
        if color == Color::Black {
            self.black_seat
        } else {
            self.black_seat.opponent()
        }
    }

    fn may_move(&self, seat: Option<Seat>, state: &State) -> bool {
        seat.is_none_or(|seat| seat == self.seat_of(state.to_move))
    }

    fn place(&mut self, seat: Option<Seat>, point: Point) -> bool {
        let allowed = self.may_move(seat, &self.state) && self.state.grid.is_free(point);
        if allowed {
            self.undoable.push(self.state.clone());
            self.state.grid.set(point, Some(self.state.to_move));
            self.state.to_move = self.state.to_move.opponent();
            self.judge(point);
        }
        allowed
    }

    fn allow_undo(&mut self, seat: Option<Seat>) -> bool {
        let own_move = self
            .undoable
            .last()
            .is_some_and(|before| self.may_move(seat, before));
        let allowed = self.undo_allowed && own_move;
        if allowed {
            self.state = self.undoable.pop().unwrap();
        }
        allowed
    }

    fn set(&mut self, point: Point, stone: Option<Color>) -> bool {
        let allowed = self.state.grid.contains(point);
        if allowed {
            self.undoable.clear();
            self.state.grid.set(point, stone);
            self.judge(point);
        }
        allowed
    }

    fn stop(&mut self, loser: Option<Seat>) -> bool {
        self.undoable.clear();
        self.state.over = true;
        self.state.winner = loser.map(Seat::opponent);
        true
    }

    fn judge(&mut self, changed: Point) {
        let grid = &self.state.grid;
        let five = grid
            .stones
            .get(&changed)
            .filter(|&&color| grid.wins(changed, color));
        if let Some(&color) = five {
            self.state.winner = Some(self.seat_of(color));
        }
        let full = grid.stones.len() == usize::from(grid.size).pow(2);
        self.state.over = self.state.winner.is_some() || full;
    }
}
