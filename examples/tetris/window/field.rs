//! The well: a copy of the board that is kept from events, and the animations that they start.

use examples::tetris::shapes;
use examples::window::{ease_in, ease_out, inset, mix, palette, rounded};
use macroquad::prelude::*;
use tetris_core::{Board, Cell, Event, Game, Phase, Placement, Rows};

use crate::tiles;

const SIDE: f32 = 30.0;

// In seconds. The game does not wait for any of them.
const FLASH_TIME: f32 = 0.2;
const BURST_TIME: f32 = 0.5;
const SETTLE_TIME: f32 = 0.22;

enum Effect {
    Lock(Placement),
    /// A block of a cleared row flies off.
    Burst(Cell, Color),
}

pub struct Field {
    /// In units of its own, with the floor at 0. The rows in which pieces enter show under a lid.
    well: Rect,
    board: Board,
    /// Each with its age.
    effects: Vec<(Effect, f32)>,
    /// The last rows to go, and how long ago: the rows above fall into their place.
    removed: Option<(Rows, f32)>,
}

impl Field {
    pub fn new(game: &Game) -> Self {
        let rules = game.rules();
        let size = SIDE
            * vec2(
                rules.width().into(),
                (rules.height() + shapes::headroom(rules)).into(),
            );
        Self {
            well: Rect::new(0.0, -size.y, size.x, size.y),
            board: game.board().clone(),
            effects: Vec::new(),
            removed: None,
        }
    }

    pub fn well(&self) -> Rect {
        self.well
    }

    pub fn notice(&mut self, event: Event) {
        match event {
            Event::Locked { piece, .. } => self.effects.push((Effect::Lock(piece), 0.0)),
            Event::RowsRemoved { rows, .. } => {
                self.effects
                    .retain(|(it, _)| !matches!(it, Effect::Lock(_)));
                for (cell, tile) in self.board.tiles().filter(|(at, _)| rows.contains(at.y())) {
                    let burst = Effect::Burst(cell, tiles::color(tile));
                    self.effects.push((burst, 0.0));
                }
                self.removed = Some((rows, 0.0));
            }
            _ => {}
        }
        let applied = event.apply_to(&mut self.board);
        applied.expect("the copy equals the board");
    }

    pub fn age(&mut self, seconds: f32) {
        self.effects.retain_mut(|(_, age)| {
            *age += seconds;
            *age < BURST_TIME
        });
        if let Some((_, age)) = &mut self.removed {
            *age += seconds;
        }
    }

    /// `hint` is the bot's placement.
    pub fn draw(&self, game: &Game, hint: Option<Placement>) {
        let well = self.well;
        draw_well(well, game);
        let squares = |placement| squares(placement, well);
        // How far a lock delay or a line-clear delay has run.
        let progress = |phase| match game.phase() {
            Some(current) if current == phase => game.phase_progress().to_f32(),
            _ => 0.0,
        };
        // First, so that rows which still fall pass in front of it.
        if let Some(landing) = game.landing().filter(|_| game.shows_ghost()) {
            squares(landing).for_each(|square| tiles::ghost(square, tiles::color_of(landing)));
        }
        if let Some(hint) = hint {
            squares(hint)
                .for_each(|square| rounded(inset(square, 8.0), 7.0, tiles::color_of(hint)));
        }
        let full = game.clearing_rows();
        for (cell, tile) in self
            .board
            .tiles()
            .filter(|&(cell, _)| square(cell).top() >= well.top())
        {
            let glow = progress(Phase::Clearing) * f32::from(full.contains(cell.y()));
            let square = square(cell).offset(vec2(0.0, -SIDE * self.rows_to_fall(cell.y())));
            tiles::block(square, mix(tiles::color(tile), WHITE, ease_out(glow)));
        }
        if let Some(piece) = game.piece() {
            let paleness = 0.5 * progress(Phase::Locking);
            let color = mix(tiles::color_of(piece), WHITE, paleness);
            squares(piece).for_each(|square| tiles::block(square, color));
        }
        for (effect, age) in &self.effects {
            effect.draw(*age, well);
        }
    }

    /// The stack, dimmed, with the piece as it appeared and a piece at `mark`.
    pub fn draw_with(&self, game: &Game, mark: Placement) {
        draw_well(self.well, game);
        let dimmed = |color| mix(color, palette::WELL, 0.55);
        for (cell, tile) in self.board.tiles() {
            if square(cell).top() >= self.well.top() {
                tiles::block(square(cell), dimmed(tiles::color(tile)));
            }
        }
        if let Some(piece) = game.piece() {
            squares(piece, self.well).for_each(|at| tiles::ghost(at, tiles::color_of(piece)));
        }
        squares(mark, self.well).for_each(|at| rounded(inset(at, -2.0), 6.0, WHITE));
        squares(mark, self.well).for_each(|at| tiles::block(at, tiles::color_of(mark)));
    }

    /// How far above its place row `y` is drawn.
    fn rows_to_fall(&self, y: u8) -> f32 {
        let Some((rows, age)) = self.removed else {
            return 0.0;
        };
        let was_at = rows.iter().fold(y, |y, gone| y + u8::from(gone <= y));
        f32::from(was_at - y) * (1.0 - ease_in(age / SETTLE_TIME))
    }
}

impl Effect {
    fn draw(&self, age: f32, well: Rect) {
        let flash = 1.0 - ease_out(age / FLASH_TIME);
        match *self {
            Self::Lock(piece) => {
                for square in squares(piece, well) {
                    rounded(inset(square, 1.0), 4.0, WHITE.with_alpha(0.7 * flash));
                }
            }
            Self::Burst(cell, color) => {
                let (start, t) = (square(cell), age / BURST_TIME);
                let outwards = start.center().x - well.center().x;
                let toss = 40.0 + 15.0 * f32::from((3 * cell.x() + cell.y()) % 5);
                let flown = vec2(0.2 * outwards * ease_out(t), (130.0 * t - 2.0 * toss) * t);
                let shrunk = inset(start, ease_in(t) * SIDE / 2.0).offset(flown);
                tiles::block(shrunk, mix(color, WHITE, flash));
            }
        }
    }
}

/// The garbage that waits, up from the bottom of `bar`: red if it can rise, and yellow
/// while it still travels.
pub fn draw_meter(bar: Rect, row_height: f32, game: &Game) {
    let height = |lines: u32| bar.h.min(row_height * lines as f32);
    let (all, ready) = (
        height(game.incoming_lines()),
        height(game.incoming_lines() - game.travelling_lines()),
    );
    draw_rectangle(
        bar.x,
        bar.bottom() - all,
        bar.w,
        all,
        palette::YELLOW.with_alpha(0.6),
    );
    draw_rectangle(bar.x, bar.bottom() - ready, bar.w, ready, palette::RED);
}

fn draw_well(well: Rect, game: &Game) {
    draw_meter(Rect::new(-11.0, well.y, 6.0, well.h), SIDE, game);
    rounded(inset(well, -4.0), 8.0, palette::LINE);
    rounded(inset(well, -2.0), 6.0, palette::WELL);
    let faint = mix(palette::WELL, palette::LINE, 0.35);
    let lid = well.h - SIDE * f32::from(game.rules().height());
    draw_rectangle(well.x, well.y, well.w, lid, faint);
    for step in 1..(well.w / SIDE) as u8 {
        let x = well.x + SIDE * f32::from(step);
        draw_line(x, well.top(), x, well.bottom(), 1.0, faint);
    }
    for step in 1..(well.h / SIDE) as u8 {
        let y = well.y + SIDE * f32::from(step);
        draw_line(well.left(), y, well.right(), y, 1.0, faint);
    }
}

fn square(cell: Cell) -> Rect {
    let (x, y) = (f32::from(cell.x()), f32::from(cell.y()) + 1.0);
    Rect::new(SIDE * x, -SIDE * y, SIDE, SIDE)
}

fn squares(placement: Placement, well: Rect) -> impl Iterator<Item = Rect> {
    placement
        .cells()
        .map(square)
        .filter(move |square| square.top() >= well.top())
}
