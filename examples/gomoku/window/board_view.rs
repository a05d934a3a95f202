//! Draws the board and its marks, and finds the point under the mouse.

use std::f32::consts::TAU;

use examples::gomoku::{Table, closed_points, foul_causes};
use examples::window::{
    Align, CIRCLE_SIDES, Canvas, centered, cross, disc, inset, palette, rounded,
};
use gomoku_core::{Board, Color as Stone, Game, Point};
use macroquad::prelude::*;

const WOOD: Color = Color::from_hex(0xdfb46f);
const RIM: Color = Color::from_hex(0xa97c3c);
const INK: Color = Color::from_hex(0x5b3f1c);
const FORBIDDEN: Color = Color::from_hex(0xd01f2e);

/// Where a board's points lie on the canvas.
pub struct BoardView {
    pub area: Rect,
    /// From the edge of the wood to the first line.
    margin: f32,
    size: u8,
    /// From one line to the next.
    pitch: f32,
}

impl BoardView {
    pub fn new(canvas: &Canvas, size: u8) -> Self {
        let (area, margin) = canvas.either(
            (Rect::new(20.0, 20.0, 600.0, 600.0), 41.0),
            (Rect::new(0.0, 0.0, 390.0, 390.0), 31.0),
        );
        let pitch = (area.w - 2.0 * margin) / f32::from(size - 1);
        Self {
            area,
            margin,
            size,
            pitch,
        }
    }

    pub fn stone_radius(&self) -> f32 {
        0.47 * self.pitch
    }

    pub fn position(&self, point: Point) -> Vec2 {
        let steps = vec2(point.x().into(), -f32::from(point.y()));
        vec2(
            self.area.left() + self.margin,
            self.area.bottom() - self.margin,
        ) + steps * self.pitch
    }

    /// The point nearest to `position`, or `None` if that is off the grid.
    pub fn nearest_point(&self, position: Vec2) -> Option<Point> {
        let steps = ((position - self.position(Point::new(0, 0))) / self.pitch).round();
        let lines = 0.0..f32::from(self.size);
        let line = |steps: f32| lines.contains(&steps).then_some(steps as u8);
        Some(Point::new(line(steps.x)?, line(-steps.y)?))
    }

    pub fn draw_grid(&self, canvas: &Canvas, board: &Board) {
        rounded(self.area, 12.0, RIM);
        rounded(inset(self.area, 3.0), 10.0, WOOD);
        let grid = inset(self.area, self.margin);
        for (line, letter) in (0..self.size).zip('a'..) {
            let Vec2 { x, y } = self.position(Point::new(line, line));
            draw_line(x, grid.top(), x, grid.bottom(), 1.2, INK);
            draw_line(grid.left(), y, grid.right(), y, 1.2, INK);
            let label = |text: String, at| canvas.text(&text, at, 14.0, INK, Align::Center);
            label(letter.into(), vec2(x, grid.bottom() + 0.63 * self.margin));
            label(
                (line + 1).to_string(),
                vec2(grid.left() - 0.65 * self.margin, y),
            );
        }
        let (near, middle, far) = (3, self.size / 2, self.size - 4);
        let corners = [(near, near), (near, far), (far, near), (far, far)];
        for (x, y) in corners.into_iter().chain([(middle, middle)]) {
            self.dot(Point::new(x, y), 0.1, INK);
        }
        for point in board.blocked() {
            let square = centered(self.position(point), Vec2::splat(0.9 * self.pitch));
            rounded(square, 3.0, INK);
        }
    }

    /// What goes over the stones.
    pub fn draw_marks(&self, table: &Table, cursor: Option<Point>) {
        let game = table.game();
        for point in foul_causes(game, cursor) {
            self.ring(point, FORBIDDEN);
        }
        if game.is_over() {
            return;
        }
        if let Some(point) = game.last_move() {
            self.dot(point, 0.12, palette::RED);
        }
        let ghost = |point, size: f32, alpha| {
            let radius = size * self.stone_radius();
            draw_stone(self.position(point), radius, game.to_move(), alpha);
        };
        game.offers().iter().for_each(|&at| ghost(at, 0.6, 0.8));
        if table.waits_for_bot() {
            return;
        }
        self.draw_barred_points(game);
        if let Some(point) = table.hint().point() {
            self.ring(point, palette::BLUE);
        }
        match cursor {
            Some(point) if table.check(game.action_at(point)).is_ok() => ghost(point, 1.0, 0.45),
            Some(point) => self.ring(point, INK),
            None => {}
        }
    }

    fn draw_barred_points(&self, game: &Game) {
        for point in closed_points(game) {
            let square = centered(self.position(point), Vec2::splat(self.pitch));
            rounded(square, 0.0, INK.with_alpha(0.3));
        }
        for point in game.rules().forbidden_points(game.board(), game.to_move()) {
            cross(self.position(point), 0.22 * self.pitch, 3.5, FORBIDDEN);
        }
    }

    pub fn dot(&self, point: Point, share_of_pitch: f32, paint: Color) {
        disc(self.position(point), share_of_pitch * self.pitch, paint);
    }

    fn ring(&self, point: Point, paint: Color) {
        let Vec2 { x, y } = self.position(point);
        draw_poly_lines(
            x,
            y,
            CIRCLE_SIDES,
            self.stone_radius() - 2.0,
            0.0,
            3.0,
            paint,
        );
    }
}

/// A stone with its shadow, lit from the top left.
pub fn draw_stone(center: Vec2, radius: f32, stone: Stone, alpha: f32) {
    let [shine, edge] = match stone {
        Stone::Black => [0x62666f, 0x0b0c10],
        Stone::White => [0xffffff, 0xdcdcd8],
    };
    let shadow = center + vec2(0.06, 0.12) * radius;
    disc(shadow, radius, BLACK.with_alpha(0.25 * alpha * alpha));
    let vertex = |offset: Vec2, hex| {
        let Vec2 { x, y } = center + offset * radius;
        Vertex::new(x, y, 0.0, 0.0, 0.0, Color::from_hex(hex).with_alpha(alpha))
    };
    let sides = u16::from(CIRCLE_SIDES);
    let angles = (0..sides).map(|side| TAU * f32::from(side) / f32::from(sides));
    let rim = angles.map(|angle| vertex(Vec2::from_angle(angle), edge));
    let fan = (0..sides).flat_map(|side| [sides, side, (side + 1) % sides]);
    draw_mesh(&Mesh {
        vertices: rim.chain([vertex(Vec2::splat(-0.35), shine)]).collect(),
        indices: fan.collect(),
        texture: None,
    });
}
