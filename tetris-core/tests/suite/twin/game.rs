//! A whole game. Only the options and the seed's pieces come from the crate.

use std::collections::VecDeque;

use tetris_core::{
    Action, AfterQueue, Button, Cell, Edit, Game, Gravity, Handling, Input, Leveling, Outcome,
    Phase, Piece, Rules, Status, Tile, Turn,
};

use super::Sight;
use super::falling::Falling;
use super::grid::{Grid, letter, spot};
use super::keys::Keys;
use crate::generate::{Start, Step};
use crate::helpers::{basic, deals};

pub struct Twin {
    rules: Rules,
    grid: Grid,
    stage: Stage,
    paused: bool,
    queue: VecDeque<Piece>,
    after_queue: Box<dyn Iterator<Item = Piece>>,
    handling: Handling,
    keys: Keys,
    /// Parts of a row fallen.
    fall: u64,
    score: u64,
    lines: u32,
    pieces_locked: u64,
    ticks: u64,
}

#[derive(Clone, Copy)]
enum Stage {
    Falling(Falling),
    Clearing { ticks_left: u16 },
    Entering { ticks_left: u16 },
    Over(Outcome),
}

impl Twin {
    pub fn new(start: &Start) -> Self {
        // Dealt on another field with other moves, which must make no difference.
        let dealer = basic().randomizer(start.rules.randomizer().clone());
        let seeded = deals(Game::new(dealer.build().unwrap(), start.seed));
        let mut twin = Self {
            rules: start.rules.clone(),
            grid: (&start.board).into(),
            stage: Stage::Entering { ticks_left: 0 },
            paused: false,
            queue: start.queue.clone().into(),
            after_queue: match start.after_queue {
                AfterQueue::End => Box::new(std::iter::empty()),
                _ => Box::new(seeded),
            },
            handling: start.handling,
            keys: Keys::default(),
            fall: 0,
            score: start.score,
            lines: start.lines,
            pieces_locked: 0,
            ticks: 0,
        };
        twin.end_delays();
        twin
    }

    /// Returns whether the step is accepted.
    pub fn run(&mut self, step: &Step) -> bool {
        match (step, self.status()) {
            (Step::Tick(input), status) => {
                if status == Status::Playing {
                    self.tick(*input);
                }
                true
            }
            (_, Status::Over(_)) => false,
            (Step::Apply(action), _) => self.apply(*action),
            (Step::Edit(edit), _) => self.edit(edit),
        }
    }

    pub fn sight(&self) -> Sight {
        let piece = self.piece();
        Sight {
            status: self.status(),
            phase: match self.stage {
                Stage::Falling(piece) if piece.moved(0, -1).fits(&self.grid) => {
                    Some(Phase::Falling)
                }
                Stage::Falling(_) => Some(Phase::Locking),
                Stage::Clearing { .. } => Some(Phase::Clearing),
                Stage::Entering { .. } => Some(Phase::Entering),
                Stage::Over(_) => None,
            },
            piece: piece.map(|piece| (piece.letter, piece.spots())),
            landing: piece.map(|piece| piece.landed(&self.grid).spots()),
            score: self.score,
            lines: self.lines,
            level: self.level(),
            pieces_locked: self.pieces_locked,
            ticks: self.ticks,
            grid: self.grid.clone(),
        }
    }

    fn status(&self) -> Status {
        match self.stage {
            Stage::Over(outcome) => Status::Over(outcome),
            _ if self.paused => Status::Paused,
            _ => Status::Playing,
        }
    }

    fn piece(&self) -> Option<Falling> {
        match self.stage {
            Stage::Falling(piece) => Some(piece),
            _ => None,
        }
    }

    fn level(&self) -> u32 {
        let gained = match self.rules.leveling() {
            Leveling::Fixed => 0,
            Leveling::Lines(step) => u64::from(self.lines / step),
            Leveling::Points(step) => self.score / u64::from(step),
            other => panic!("the twin does not know {other:?}"),
        };
        let level = u128::from(self.rules.start_level()) + u128::from(gained);
        level.try_into().unwrap_or(u32::MAX)
    }

    /// The parts fallen in a tick, and the parts in a row.
    fn speed(&self) -> (u64, u64) {
        match self.rules.gravity() {
            Gravity::Off => (0, 1),
            &Gravity::Linear { ticks, step } => {
                let ticks = i128::from(ticks) - i128::from(step) * i128::from(self.level());
                (1, ticks.max(1) as u64)
            }
            Gravity::Table(speeds) => {
                let speed = speeds[(self.level() as usize).min(speeds.len() - 1)];
                (speed.numerator().into(), speed.denominator().into())
            }
            other => panic!("the twin does not know {other:?}"),
        }
    }

    fn apply(&mut self, action: Action) -> bool {
        match action {
            Action::SetHandling(handling) => self.handling = handling,
            Action::Resume if self.paused => self.paused = false,
            Action::Pause if !self.paused && self.rules.allow_pause() => self.paused = true,
            _ if self.paused || self.piece().is_none() => return false,
            Action::Left => return self.shift(-1),
            Action::Right => return self.shift(1),
            Action::Rotate(Turn::Clockwise) => return self.turn(1),
            Action::Rotate(Turn::Anticlockwise) => return self.turn(3),
            Action::SoftDrop => _ = self.drop_or_lock(1),
            Action::HardDrop => self.lock(),
            _ => return false,
        }
        true
    }

    fn tick(&mut self, input: Input) {
        self.ticks += 1;
        let wishes = self.keys.update(input, self.handling);
        if let Stage::Clearing { ticks_left } | Stage::Entering { ticks_left } = &mut self.stage {
            *ticks_left -= 1;
            return self.end_delays();
        }
        for _ in 0..wishes.columns.abs() {
            self.shift(wishes.columns.signum());
        }
        for (button, quarters) in [
            (Button::RotateClockwise, 1),
            (Button::RotateAnticlockwise, 3),
        ] {
            if wishes.pressed.holds(button) {
                self.turn(quarters);
            }
        }
        if wishes.pressed.holds(Button::HardDrop) {
            self.lock();
        } else if self.drop_or_lock(wishes.rows.into()) {
            let (parts, row) = self.speed();
            let fall = self.fall + parts;
            self.fall = fall % row;
            self.drop_or_lock(fall / row);
        }
    }

    fn try_move(&mut self, change: impl Fn(Falling, &Grid) -> Falling) -> bool {
        let moved = change(self.piece().unwrap(), &self.grid);
        let fits = moved.fits(&self.grid);
        if fits {
            self.stage = Stage::Falling(moved);
        }
        fits
    }

    fn shift(&mut self, right: i32) -> bool {
        self.try_move(|piece, _| piece.moved(right, 0))
    }

    fn turn(&mut self, quarters: usize) -> bool {
        self.try_move(|piece, grid| piece.turned(quarters, grid))
    }

    /// Returns whether the piece is still in play.
    fn drop_or_lock(&mut self, rows: u64) -> bool {
        let falls = |_: &u64| self.try_move(|piece, _| piece.moved(0, -1));
        let blocked = rows > 0 && (0..rows).take_while(falls).count() == 0;
        if blocked {
            self.lock();
        }
        !blocked
    }

    fn lock(&mut self) {
        let piece = self.piece().unwrap().landed(&self.grid);
        self.grid.paint(&piece.spots(), piece.letter);
        self.pieces_locked += 1;
        let lines = self.grid.full_rows().len();
        self.stage = if lines == 0 {
            let ticks_left = self.rules.entry_delay();
            Stage::Entering { ticks_left }
        } else {
            self.lines = self.lines.saturating_add(lines as u32);
            self.add_score(self.rules.scoring().line_points()[lines.min(4) - 1].into());
            let ticks_left = self.rules.line_clear_delay();
            Stage::Clearing { ticks_left }
        };
        self.end_delays();
    }

    fn add_score(&mut self, points: i64) {
        let cap = self.rules.scoring().cap().unwrap_or(u64::MAX);
        self.score = (i128::from(self.score) + i128::from(points)).clamp(0, cap.into()) as u64;
        self.fall = self.fall.min(self.speed().1 - 1);
    }

    fn end_delays(&mut self) {
        if let Stage::Clearing { ticks_left: 0 } = self.stage {
            self.grid.remove_rows(&self.grid.full_rows());
            let ticks_left = self.rules.entry_delay();
            self.stage = Stage::Entering { ticks_left };
        }
        if let Stage::Entering { ticks_left: 0 } = self.stage {
            let next = self.queue.pop_front().or_else(|| self.after_queue.next());
            let spawn =
                |piece: Piece| Falling::spawn(piece.letter(), &self.grid, self.rules.height());
            self.stage = match next.map(spawn) {
                None => Stage::Over(Outcome::OutOfPieces),
                Some(piece) if piece.fits(&self.grid) => Stage::Falling(piece),
                Some(_) => Stage::Over(Outcome::BlockOut),
            };
            self.fall = 0;
        }
    }

    fn edit(&mut self, edit: &Edit) -> bool {
        match *edit {
            Edit::SetCells(ref cells) if cells.iter().all(|&change| self.may_set(change)) => {
                for &(cell, tile) in cells {
                    self.grid.set(spot(cell), letter(tile));
                }
            }
            Edit::RemoveRow(y) if i32::from(y) < self.grid.height() => {
                self.grid.remove_rows(&[y]);
                self.lift();
            }
            Edit::AddGarbage { rows, hole } if self.grid.accepts_garbage(rows, hole) => {
                match self.grid.add_garbage(rows, hole) {
                    0 => self.lift(),
                    _ => self.stage = Stage::Over(Outcome::TopOut),
                }
            }
            Edit::SetNextPieces(ref pieces) => self.queue = pieces.clone().into(),
            Edit::AddScore(points) => self.add_score(points),
            Edit::End(cause) => self.stage = Stage::Over(Outcome::Ended(cause)),
            _ => return false,
        }
        true
    }

    fn may_set(&self, (cell, tile): (Cell, Option<Tile>)) -> bool {
        let covers = |piece: Falling| piece.spots().contains(&spot(cell));
        self.grid.get(spot(cell)).is_some() && !(tile.is_some() && self.piece().is_some_and(covers))
    }

    fn lift(&mut self) {
        if let Some(piece) = self.piece() {
            let mut places = (0..self.grid.height()).map(|up| piece.moved(0, up));
            let free = places.find(|place| place.fits(&self.grid));
            self.stage = free.map_or(Stage::Over(Outcome::TopOut), Stage::Falling);
        }
    }
}
