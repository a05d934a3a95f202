//! Draws the scene, and finds the cell under the mouse.

use std::f32::consts::TAU;

use examples::window::{self, Align, Canvas, palette};
use macroquad::prelude::*;
use stars_core::{Board, Cell, Status};

use crate::app::{App, Tool};
use crate::scene::{self, BURST_TIME, LABEL_TIME, Label, SHAKE_TIME, Tile};
use crate::tile;

const MARGIN: f32 = 8.0;
const GROW_TIME: f32 = 0.18;
const SPARKS: u8 = 5;

pub struct BoardView {
    well: Rect,
    grid: Rect,
    /// The side of a cell.
    side: f32,
}

impl BoardView {
    pub fn new(well: Rect, board: &Board) -> Self {
        let cells = vec2(board.width().into(), board.height().into());
        let side = (window::inset(well, MARGIN).size() / cells).min_element();
        let size = cells * side;
        let corner = well.center() - size / 2.0;
        let grid = Rect::new(corner.x, corner.y, size.x, size.y);
        Self { well, grid, side }
    }

    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let at = vec2(point.x - self.grid.x, self.grid.bottom() - point.y) / self.side;
        // The very edge would round to a cell beyond the board.
        let inside = window::inset(self.grid, 0.5).contains(point);
        inside.then(|| Cell::new(at.x as u8, at.y as u8))
    }

    pub fn draw(&self, canvas: &Canvas, app: &App) {
        window::rounded(self.well, 12.0, palette::WELL);
        // The tiles stay hidden, or a pause would be free time to search.
        if app.waiting || app.game.status() == Status::Paused {
            return;
        }
        let cursor = app.cursor.filter(|_| app.can_aim());
        let popping = cursor.filter(|_| app.tool == Tool::Pop);
        let group = popping.and_then(|cell| app.game.group_at(cell));
        if let Some(cell) = cursor {
            let frame = tile::square(self.center(scene::place(cell)), self.side * 1.04);
            window::rounded(frame, self.side * 0.23, palette::TEXT);
            let hole = window::inset(frame, self.side * 0.06);
            window::rounded(hole, self.side * 0.18, palette::WELL);
        }
        for (&cell, tile) in &app.scene.tiles {
            let lit = group.as_ref().is_some_and(|group| group.contains(cell));
            self.draw_tile(tile, lit);
        }
        if let Some(cell) = cursor {
            self.draw_tool(app.tool, self.center(scene::place(cell)));
        }
        for burst in &app.scene.bursts {
            self.draw_burst(burst);
        }
        for label in &app.scene.labels {
            self.draw_label(canvas, label);
        }
    }

    fn center(&self, at: Vec2) -> Vec2 {
        vec2(self.grid.x, self.grid.bottom()) + (at + 0.5) * vec2(self.side, -self.side)
    }

    fn draw_tile(&self, tile: &Tile, lit: bool) {
        let shake = (tile.shake * 60.0).sin() * tile.shake / SHAKE_TIME * 0.15;
        let center = self.center(tile.at + Vec2::X * shake);
        let side = self.side * window::ease_out(tile.age / GROW_TIME);
        // A tile fades in as it crosses the top edge.
        let alpha = ((center.y - self.grid.y) / self.side * 2.0).min(1.0);
        if alpha > 0.0 && side > 0.0 {
            tile::draw(tile.kind, center, side, lit, alpha);
        }
    }

    fn draw_tool(&self, tool: Tool, center: Vec2) {
        match tool {
            Tool::Pop => {}
            Tool::Paint(kind) => tile::draw(kind, center, self.side * 0.7, false, 1.0),
            Tool::Remove => {
                for arm in [vec2(0.3, 0.3), vec2(0.3, -0.3)] {
                    let (from, to) = (center - arm * self.side, center + arm * self.side);
                    draw_line(from.x, from.y, to.x, to.y, self.side * 0.12, WHITE);
                }
            }
        }
    }

    fn draw_burst(&self, burst: &Tile) {
        let (center, done) = (self.center(burst.at), burst.age / BURST_TIME);
        let left = 1.0 - window::ease_in(done * 3.0);
        if left > 0.0 {
            tile::draw(burst.kind, center, self.side * left, true, 1.0);
        }
        let color = window::mix(WHITE, tile::color(burst.kind), done * 1.5);
        for spark in 0..SPARKS {
            let angle = f32::from(spark) / f32::from(SPARKS) * TAU + burst.at.dot(vec2(1.7, 2.9));
            let flight = Vec2::from_angle(angle) * window::ease_out(done) + Vec2::Y * done * done;
            let radius = self.side * 0.22 * (1.0 - done);
            tile::shape(burst.kind, center + flight * self.side, radius, color);
        }
    }

    fn draw_label(&self, canvas: &Canvas, label: &Label) {
        let done = label.age / LABEL_TIME;
        let alpha = 1.0 - window::ease_in(done * 2.0 - 1.0);
        let half = vec2(label.text.len() as f32 * 6.0 + 12.0, 15.0);
        let at = self.center(label.at) - Vec2::Y * 30.0 * window::ease_out(done);
        let at = at.clamp(
            self.well.point() + half,
            self.well.point() + self.well.size() - half,
        );
        let plate = Rect::new(at.x - half.x, at.y - half.y, half.x * 2.0, half.y * 2.0);
        window::rounded(plate, half.y, palette::WELL.with_alpha(alpha * 0.85));
        canvas.text(
            &label.text,
            at,
            22.0,
            label.color.with_alpha(alpha),
            Align::Center,
        );
    }
}
