//! Which moves keys can make before gravity has its way. A copy of the game is ticked forward, so
//! no rule of time is written here again.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use super::machine::Ride;
use super::{Active, Button, Controls, Game, Input, Stage};
use crate::board::{Placement, Turn};
use crate::rules::{Move, MoveTable, Moves, Spin};

const SHIFTS: [Input; 3] = [Input::NONE, only(Button::Left), only(Button::Right)];
const TURNS: [Input; 4] = [
    Input::NONE,
    only(Button::RotateClockwise),
    only(Button::RotateAnticlockwise),
    only(Button::RotateHalf),
];
const INPUTS: usize = SHIFTS.len() * TURNS.len();

const fn only(button: Button) -> Input {
    Input::NONE.with(button)
}

/// The most that turning lowers the corner of a piece.
const TURN_DEPTH: u64 = 3;

/// With this many ticks to a row there is time to shift and turn one after the other.
const LEISURELY_TICKS: u64 = 4;

impl Game {
    /// Whether a row passes sooner than a player can tap across the field and all the way round.
    #[inline]
    pub(crate) fn gravity_binds(&self) -> bool {
        self.falls_within(2 * (u64::from(self.rules.width()) + 4))
    }

    /// Whether a row takes fewer than `ticks`.
    #[inline]
    fn falls_within(&self, ticks: u64) -> bool {
        u64::from(self.speed.numerator()) * ticks > self.speed.denominator().into()
    }

    /// The move of a piece that is left alone.
    pub(super) fn plain_lock(&self, from: Move) -> Move {
        match self.room_below(from.placement()) {
            0 => self.rules.settled(self.board(), from),
            rows => Move::new(from.placement().lowered(rows), Spin::None),
        }
    }

    /// Those of `candidates` that keys reach in time. Without a clock, the piece reaches them all.
    pub(super) fn in_time(&self, from: Move, candidates: impl IntoIterator<Item = Move>) -> Moves {
        let spare_rows = self.rows_to_spare(from.placement());
        let is_under_the_sky = |one: Move| {
            let mut cells = one.placement().cells();
            one.spin() == Spin::None
                && cells.all(|cell| self.board().column_height(cell.x()) <= cell.y())
        };
        let mut tally = Tally::default();
        for one in candidates {
            if spare_rows.is_some() && is_under_the_sky(one) {
                tally.reached.insert(one);
            } else {
                tally.doubtful.insert(one);
                tally.doubts += 1;
            }
        }
        tally.note(self.plain_lock(from));
        if let (Stage::Active(mut active), 1..) = (self.state.stage, tally.doubts) {
            if let Some(rows @ 1..) = spare_rows {
                self.let_fall(&mut active, rows);
            }
            Trial::new(self).run(active, &mut tally);
        }
        tally.reached.into_moves(from.placement().piece())
    }

    /// Skips the ticks in which the piece falls by up to `rows`. It keeps what gravity has counted
    /// by then, which decides whether the rows that follow take a tick more or less.
    fn let_fall(&self, active: &mut Active, rows: u8) {
        let (step, row) = (
            u64::from(self.speed.numerator()),
            u64::from(self.speed.denominator()),
        );
        let start = (u64::from(active.fall) + u64::from(active.hang) * step).min(row - 1);
        let ticks = (u64::from(rows) * row).saturating_sub(start) / step.max(1);
        let fall = start + ticks * step;
        active.move_to(active.placement.lowered((fall / row) as u8), Spin::None);
        (active.fall, active.hang) = ((fall % row) as u32, 0);
    }

    /// How far the piece can fall and still get to any column, facing any way, above the stack.
    fn rows_to_spare(&self, piece: Placement) -> Option<u8> {
        let x = piece.corner().x();
        let taps = u64::from(x.max(self.rules.width() - x)) + 2;
        let fall = 2 * taps * u64::from(self.speed.numerator());
        let needed = fall.div_ceil(self.speed.denominator().into()) + 1 + TURN_DEPTH;
        let room = piece
            .corner()
            .y()
            .checked_sub(self.board().stack_height())?;
        room.checked_sub(needed.try_into().ok()?)
    }
}

#[derive(Default)]
struct Tally {
    reached: MoveTable,
    doubtful: MoveTable,
    doubts: usize,
}

impl Tally {
    fn note(&mut self, one: Move) {
        if self.doubtful.remove(one) {
            self.reached.insert(one);
            self.doubts -= 1;
        }
    }
}

/// A breadth-first search over ticks.
struct Trial {
    game: Game,
    ticks: u64,
    /// By place and by the keys that are down, the most [`time_left`] with which the piece has
    /// been there.
    best: Vec<u32>,
    waiting: VecDeque<(Active, Controls)>,
}

impl Trial {
    fn new(game: &Game) -> Self {
        let board = game.board();
        let places = 4 * usize::from(board.width()) * usize::from(board.height());
        Self {
            game: game.clone(),
            ticks: game.ticks(),
            best: vec![0; places * INPUTS],
            waiting: VecDeque::new(),
        }
    }

    fn run(mut self, start: Active, tally: &mut Tally) {
        let half_turns = self.game.rules.rotation_system().allows(Turn::Half);
        let turns = &TURNS[..TURNS.len() - usize::from(!half_turns)];
        let is_hurried = self.game.falls_within(LEISURELY_TICKS);
        self.waiting.push_back((start, self.game.state.controls));
        while let Some(from) = self.waiting.pop_front().filter(|_| tally.doubts > 0) {
            for (shift_index, shift) in SHIFTS.into_iter().enumerate() {
                for (turn_index, turn) in turns.iter().enumerate() {
                    let is_stale = turn_index > 0 && turn.pressed_since(from.1.held).is_empty();
                    if !is_stale && (is_hurried || shift_index == 0 || turn_index == 0) {
                        let keys = shift_index * TURNS.len() + turn_index;
                        self.try_keys(from, Input(shift.0 | turn.0), keys, tally);
                    }
                }
            }
        }
    }

    /// Plays a tick. With no key down before or now, it plays on until the piece falls.
    fn try_keys(
        &mut self,
        (mut from, controls): (Active, Controls),
        input: Input,
        keys: usize,
        tally: &mut Tally,
    ) {
        let game = &mut self.game;
        let waits = input.is_empty() && controls.held.is_empty();
        if waits {
            if game.room_below(from.placement) == 0 {
                return;
            }
            from.hang = 0;
        }
        (game.state.stage, game.state.controls) = (Stage::Active(from), controls);
        game.calm_ticks = 0;
        let active = loop {
            (game.state.ticks, game.ride) = (self.ticks, Some(Ride::Trying(None)));
            game.tick(input);
            match (game.ride, game.state.stage) {
                (Some(Ride::Trying(Some(locked))), _) => {
                    return tally.note(game.rules.settled(game.board(), locked));
                }
                (_, Stage::Active(active)) if waits && active.placement == from.placement => {}
                (_, Stage::Active(active)) => break active,
                _ => return,
            }
        };
        tally.note(game.plain_lock(Move::new(active.placement, active.spin)));
        let (piece, board) = (active.placement, game.board());
        let row = usize::from(piece.corner().y()) * usize::from(board.width());
        let place =
            ((row + usize::from(piece.corner().x())) * 4 + piece.orientation() as usize) * INPUTS;
        let left = time_left(active, game.speed.numerator());
        // Whatever can be done with keys down can be done with none.
        if left > self.best[place].max(self.best[place + keys]) {
            self.best[place + keys] = left;
            self.waiting.push_back((active, game.state.controls));
        }
    }
}

/// Orders the timers of a piece, from 1 up: by its resets, its lock delay and its way to the next
/// row. Whole ticks are enough of the last, and bound how often a place is tried again.
fn time_left(active: Active, fall_per_tick: u32) -> u32 {
    let fallen = (active.fall / fall_per_tick.max(1)).min(254);
    !(u32::from(active.resets) << 24 | u32::from(active.rested) << 8 | fallen)
}
