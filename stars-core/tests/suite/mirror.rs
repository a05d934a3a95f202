//! A game as a frontend knows it: from its start and its events alone.

use std::time::Duration;

use stars_core::{Board, Cell, Event, Game, Kind, PowerUp, Status};

use crate::twin::Grid;

#[derive(Debug, PartialEq, Eq)]
pub struct Mirror {
    grid: Grid,
    /// Kept by the crate, where `grid` is kept by this file.
    board: Board,
    score: u64,
    time_left: Option<Duration>,
    status: Status,
    level: u32,
    move_limit: Option<u32>,
    moves_left: Option<u32>,
    stock: Vec<u32>,
}

impl Mirror {
    pub fn of(game: &Game) -> Self {
        Self {
            grid: Grid::of(game.board()),
            board: game.board().clone(),
            score: game.score(),
            time_left: game.time_left(),
            status: game.status(),
            level: game.level(),
            move_limit: game.rules().move_limit(),
            moves_left: game.moves_left(),
            stock: PowerUp::all().map(|each| game.stock(each)).collect(),
        }
    }

    /// Runs the clock, which no event reports.
    pub fn wait(&mut self, elapsed: Duration) {
        if self.status == Status::Playing {
            self.time_left = self.time_left.map(|left| left.saturating_sub(elapsed));
        }
    }

    /// Panics at an event that takes a tile which is not there, or lands one on another.
    pub fn follow(&mut self, event: &Event) {
        event.apply_to(&mut self.board).unwrap();
        let mut small: Board = "AB\nBA".parse().unwrap();
        let before = small.clone();
        if event.apply_to(&mut small).is_err() {
            assert_eq!(small, before);
        }
        match *event {
            Event::Popped {
                kind,
                ref cells,
                points,
                ..
            } => {
                for &cell in cells {
                    self.take(cell, kind);
                }
                self.score = self.score.saturating_add(points);
            }
            Event::MoveSpent { moves_left, .. } => self.moves_left = Some(moves_left),
            Event::Removed { cell, kind, .. } => self.take(cell, kind),
            Event::Placed { cell, kind, .. } => {
                self.grid.replace(cell, Some(kind));
            }
            Event::Fell { from, to, kind, .. } => {
                assert!(from.x() == to.x() && from.y() > to.y(), "{event:?}");
                self.take(from, kind);
                self.land(to, kind);
            }
            Event::Entered {
                cell, kind, from_y, ..
            } => {
                // The new tiles of a column wait in a stack on top of it, so each falls as far
                // as there are new tiles, and the highest of them stops in the top row.
                let fall = from_y - cell.y();
                let lowest_new = self.grid.height() - fall;
                assert!(cell.y() >= lowest_new, "{event:?}");
                self.land(cell, kind);
            }
            Event::Dealt { ref board, .. } | Event::Shuffled { ref board, .. } => {
                self.grid = Grid::of(board)
            }
            Event::ScoreChanged { score, .. } => self.score = score,
            Event::TimeAdded { time, .. } => {
                let left = self.time_left.expect("only a clock gains time");
                self.time_left = Some(left.saturating_add(time));
            }
            Event::Slid { from_x, to_x, .. } => {
                let (from, to) = (usize::from(from_x), usize::from(to_x));
                let passed = &self.grid.0[to..from];
                assert!(passed.iter().flatten().all(Option::is_none), "{event:?}");
                assert!(to < from && self.grid.0[from][0].is_some(), "{event:?}");
                self.grid.0.swap(from, to);
            }
            Event::PowerUpUsed {
                power_up, points, ..
            } => {
                self.stock[power_up as usize] -= 1;
                self.score = self.score.saturating_add(points);
            }
            Event::StockChanged {
                power_up, stock, ..
            } => self.stock[power_up as usize] = stock,
            Event::BonusAwarded {
                tiles_left, points, ..
            } => {
                assert_eq!(tiles_left, self.grid.tile_count());
                self.score = self.score.saturating_add(points);
            }
            Event::LevelFinished { level, .. } => {
                assert_eq!(level, self.level);
                self.status = Status::LevelFinished;
            }
            Event::LevelStarted { level, .. } => {
                (self.level, self.moves_left) = (level, self.move_limit);
                self.status = Status::Playing;
            }
            Event::Undone {
                ref board,
                score,
                time_left,
                moves_left,
                ..
            } => {
                (self.grid, self.status) = (Grid::of(board), Status::Playing);
                (self.score, self.time_left, self.moves_left) = (score, time_left, moves_left);
            }
            Event::Paused => self.status = Status::Paused,
            Event::Resumed => self.status = Status::Playing,
            Event::GameOver { outcome, .. } => self.status = Status::Over(outcome),
            _ => panic!("the mirror does not know {event:?}"),
        }
    }

    fn take(&mut self, cell: Cell, kind: Kind) {
        assert_eq!(self.grid.replace(cell, None), Some(kind), "at {cell}");
    }

    fn land(&mut self, cell: Cell, kind: Kind) {
        assert_eq!(self.grid.replace(cell, Some(kind)), None, "at {cell}");
        if let Some(y) = cell.y().checked_sub(1) {
            let below = self.grid.get(Cell::new(cell.x(), y));
            assert!(below.is_some(), "a tile stopped in mid-air at {cell}");
        }
    }
}
