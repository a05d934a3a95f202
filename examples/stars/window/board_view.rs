//! Draws the tiles and labels, and finds the cell under the mouse.

use std::f32::consts::TAU;

use examples::stars::{Animation, BURST_TIME, Sprite};
use examples::window::{self, Align, Canvas, centered, ease_in, ease_out, inset, palette, rounded};
use macroquad::prelude::*;
use stars_core::{Board, Cell};

use crate::labels::{LABEL_TIME, Label};
use crate::{layout, tile};

// In seconds.
const GROW_TIME: f32 = 0.18;
const SHAKE_TIME: f32 = 0.3;
const SPARKS: u8 = 5;

pub struct BoardView {
    pub well: Rect,
    grid: Rect,
    /// The side of a cell.
    pub side: f32,
}

impl BoardView {
    pub fn new(canvas: &Canvas, board: &Board) -> Self {
        let well = layout::well(canvas);
        let cells = vec2(board.width().into(), board.height().into());
        let side = (inset(well, canvas.either(8.0, 3.0)).size() / cells).min_element();
        let grid = centered(well.center(), cells * side);
        Self { well, grid, side }
    }

    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let at = vec2(point.x - self.grid.x, self.grid.bottom() - point.y) / self.side;
        // The very edge would round to a cell beyond the board.
        let inside = inset(self.grid, 0.5).contains(point);
        inside.then(|| Cell::new(at.x as u8, at.y as u8))
    }

    pub fn draw_well(&self) {
        rounded(self.well, 12.0, palette::WELL);
    }

    /// If the `latest` label is a refusal, its tile shakes.
    pub fn draw_pieces(&self, animation: &Animation, lit: &[Cell], latest: Option<&Label>) {
        for (cell, sprite) in animation.tiles() {
            let refused = latest.filter(|label| label.is_refusal && label.cells == [cell]);
            self.draw_tile(
                sprite,
                lit.contains(&cell),
                refused.map_or(0.0, |label| shake(label.age)),
            );
        }
        animation.bursts().for_each(|it| self.draw_burst(it));
    }

    fn center(&self, x: f32, y: f32) -> Vec2 {
        vec2(self.grid.x, self.grid.bottom()) + vec2(x + 0.5, -y - 0.5) * self.side
    }

    pub fn center_of(&self, cell: Cell) -> Vec2 {
        self.center(cell.x().into(), cell.y().into())
    }

    fn draw_tile(&self, sprite: Sprite, lit: bool, shift: f32) {
        let center = self.center(sprite.x + shift, sprite.y);
        let side = self.side * ease_out(sprite.age / GROW_TIME);
        // A tile fades in as it crosses the top edge.
        let alpha = ((center.y - self.grid.y) / self.side * 2.0).clamp(0.0, 1.0);
        tile::draw(sprite.kind, center, side, lit, alpha);
    }

    fn draw_burst(&self, burst: Sprite) {
        let (center, done) = (self.center(burst.x, burst.y), burst.age / BURST_TIME);
        let left = 1.0 - ease_in(done * 3.0);
        tile::draw(burst.kind, center, self.side * left, true, 1.0);
        let color = window::mix(WHITE, tile::color(burst.kind), done * 1.5);
        for spark in 0..SPARKS {
            let angle = f32::from(spark) / f32::from(SPARKS) * TAU + burst.x * 1.7 + burst.y * 2.9;
            let flight = Vec2::from_angle(angle) * ease_out(done) + Vec2::Y * done * done;
            let radius = self.side * 0.22 * (1.0 - done);
            tile::shape(burst.kind, center + flight * self.side, radius, color);
        }
    }

    pub fn draw_label(&self, canvas: &Canvas, label: &Label) {
        let sum: Vec2 = label.cells.iter().map(|&cell| self.center_of(cell)).sum();
        let start = match label.cells.len() {
            0 => self.well.center(),
            _ if label.is_refusal => sum - Vec2::Y * self.side * 0.8,
            count => sum / count as f32,
        };
        let done = label.age / LABEL_TIME;
        let half = vec2(label.text.len() as f32 * 6.0 + 12.0, 15.0);
        let at = start - Vec2::Y * 30.0 * ease_out(done);
        let at = at
            .min(self.well.point() + self.well.size() - half)
            .max(self.well.point() + half);
        let alpha = 1.0 - ease_in(done * 2.0 - 1.0);
        let plate = palette::WELL.with_alpha(alpha * 0.85);
        let ink = match label.is_bonus {
            true => palette::ACCENT,
            false => palette::TEXT,
        };
        rounded(centered(at, half * 2.0), half.y, plate);
        canvas.text(&label.text, at, 22.0, ink.with_alpha(alpha), Align::Center);
    }
}

/// How far aside a refused tile is, in cells.
fn shake(age: f32) -> f32 {
    (age * 60.0).sin() * (1.0 - age / SHAKE_TIME).max(0.0) * 0.15
}
