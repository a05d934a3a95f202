//! Draws the pieces and what flies over them, and finds the cell under the mouse.

use std::f32::consts::TAU;

use examples::stars::{Animation, BURST_TIME, Sprite, Wave};
use examples::window::{self, Align, Canvas, centered, ease_in, ease_out, inset, palette, rounded};
use macroquad::prelude::*;
use stars_core::game::Blast;
use stars_core::{Cell, Piece, Rules};

use crate::labels::{LABEL_TIME, Label};
use crate::pen::Pen;
use crate::{layout, pieces, tile};

// In seconds.
const GROW_TIME: f32 = 0.18;
const SHAKE_TIME: f32 = 0.3;
const SPARKS: u8 = 5;

pub struct BoardView<'a> {
    pub canvas: &'a Canvas,
    pub rules: Rules,
    pub well: Rect,
    grid: Rect,
    /// The side of a cell.
    pub side: f32,
}

impl<'a> BoardView<'a> {
    pub fn new(canvas: &'a Canvas, rules: &Rules) -> Self {
        let well = layout::well(canvas);
        let cells = vec2(rules.width().into(), rules.height().into());
        let side = (inset(well, canvas.either(8.0, 3.0)).size() / cells).min_element();
        let (grid, rules) = (centered(well.center(), cells * side), rules.clone());
        Self {
            canvas,
            rules,
            well,
            grid,
            side,
        }
    }

    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let at = vec2(point.x - self.grid.x, self.grid.bottom() - point.y) / self.side;
        // The very edge would round to a cell beyond the board.
        let inside = inset(self.grid, 0.5).contains(point);
        inside.then(|| Cell::new(at.x as u8, at.y as u8))
    }

    pub fn center_of(&self, cell: Cell) -> Vec2 {
        self.center(cell.x().into(), cell.y().into())
    }

    pub fn draw_well(&self) {
        rounded(self.well, 12.0, palette::WELL);
    }

    /// If the `latest` label is a refusal, its piece shakes.
    pub fn draw_pieces(&self, animation: &Animation, lit: &[Cell], latest: Option<&Label>) {
        let board = animation.board();
        let cells = || board.cells().filter(|&cell| !board.is_gap(cell));
        let square = |cell| Pen::new(self.center_of(cell), self.side);
        if self.rules.board().is_some() {
            let floor = |cell| square(cell).slab((0.0, 0.0), (1.06, 1.06), 0.2, palette::PANEL);
            cells().for_each(floor);
        }
        for (cell, sprite) in animation.pieces() {
            let refused = latest.filter(|label| label.is_refusal && label.cells == [cell]);
            let shift = refused.map_or(0.0, |label| shake(label.age));
            self.draw_sprite(
                sprite,
                shift,
                ease_out(sprite.age / GROW_TIME),
                lit.contains(&cell),
            );
        }
        for (cell, cover) in cells().filter_map(|cell| Some((cell, board.cover(cell)?))) {
            self.draw_piece(Piece::Obstacle(cover.obstacle()), square(cell), false);
        }
        animation
            .bursts()
            .iter()
            .for_each(|&it| self.draw_burst(it));
        for wave in animation.waves() {
            for (cell, glow) in cells()
                .map(|cell| (cell, wave.glow(cell)))
                .filter(|it| it.1 > 0.0)
            {
                let fire = window::mix(palette::ORANGE, WHITE, glow).with_alpha(0.8 * glow);
                square(cell).slab((0.0, 0.0), (1.0, 1.0), 0.3, fire);
            }
            self.draw_front(wave);
        }
        // Two that combine circle each other.
        for (turn, &fuse) in (0_u16..).zip(animation.fuses()) {
            let swing = (fuse.age * 22.0 + f32::from(turn) * TAU / 2.0).sin();
            self.draw_sprite(
                fuse,
                0.14 * swing,
                1.0 + 0.25 * ease_out(fuse.age / GROW_TIME),
                true,
            );
        }
    }

    pub fn draw_piece(&self, piece: Piece, pen: Pen, lit: bool) {
        pieces::draw(self.canvas, &self.rules, piece, pen, lit);
    }

    pub fn draw_label(&self, label: &Label) {
        let sum: Vec2 = label.cells.iter().map(|&cell| self.center_of(cell)).sum();
        let start = match label.cells.len() {
            0 => self.well.center(),
            _ if label.is_refusal => sum - Vec2::Y * self.side * 0.8,
            count => sum / count as f32,
        };
        let done = label.age / LABEL_TIME;
        let half = vec2(self.canvas.text_width(&label.text, 22.0) / 2.0 + 12.0, 15.0);
        let at = start - Vec2::Y * 30.0 * ease_out(done);
        let at = at
            .min(self.well.point() + self.well.size() - half)
            .max(self.well.point() + half);
        let alpha = 1.0 - ease_in(done * 2.0 - 1.0);
        let plate = palette::WELL.with_alpha(alpha * 0.85);
        let ink = if label.is_bonus {
            palette::ACCENT
        } else {
            palette::TEXT
        };
        rounded(centered(at, half * 2.0), half.y, plate);
        self.canvas
            .text(&label.text, at, 22.0, ink.with_alpha(alpha), Align::Center);
    }

    fn center(&self, x: f32, y: f32) -> Vec2 {
        vec2(self.grid.x, self.grid.bottom()) + vec2(x + 0.5, -y - 0.5) * self.side
    }

    fn draw_sprite(&self, sprite: Sprite, shift: f32, size: f32, lit: bool) {
        let center = self.center(sprite.x + shift, sprite.y);
        // A piece fades in as it crosses the top edge.
        let alpha = ((center.y - self.grid.y) / self.side * 2.0).clamp(0.0, 1.0);
        if size > 0.0 {
            self.draw_piece(
                sprite.piece,
                Pen {
                    alpha,
                    ..Pen::new(center, self.side * size)
                },
                lit,
            );
        }
    }

    fn draw_burst(&self, burst: Sprite) {
        let (center, done) = (self.center(burst.x, burst.y), burst.age / BURST_TIME);
        self.draw_sprite(burst, 0.0, 1.0 - ease_in(done * 3.0), done >= 0.0);
        let color = window::mix(WHITE, pieces::color(burst.piece), done * 1.5);
        for spark in (0..SPARKS).filter(|_| done >= 0.0) {
            let angle = f32::from(spark) / f32::from(SPARKS) * TAU + burst.x * 1.7 + burst.y * 2.9;
            let flight = Vec2::from_angle(angle) * ease_out(done) + Vec2::Y * done * done;
            let (at, radius) = (center + flight * self.side, self.side * 0.22 * (1.0 - done));
            match burst.piece {
                Piece::Tile(kind) => tile::shape(kind, at, radius, color),
                _ => draw_poly(at.x, at.y, 4, radius * 0.8, done * 400.0, color),
            }
        }
    }

    /// The rockets that lead a wave, or the ring of any other.
    fn draw_front(&self, wave: &Wave) {
        let (center, reach) = (self.center_of(wave.cell), wave.reach());
        let (axes, spread): (&[Vec2], i16) = match wave.blast {
            Blast::Row => (&[Vec2::X], 0),
            Blast::Column => (&[Vec2::Y], 0),
            Blast::Cross { radius, .. } => (&[Vec2::X, Vec2::Y], radius.into()),
            _ => {
                let (cells, color) = match wave.blast {
                    Blast::Square { radius, .. } => (f32::from(radius) + 1.0, palette::ACCENT),
                    Blast::Color(kind) => (5.0, tile::color(kind)),
                    _ => (6.0, WHITE),
                };
                let done = ease_out(wave.age / BURST_TIME);
                let pen = Pen {
                    alpha: 1.0 - done,
                    ..Pen::new(center, self.side)
                };
                return pen.ring(2.0 * cells * done, 0.5, color);
            }
        };
        for heading in axes.iter().flat_map(|&axis| [axis, -axis]) {
            for lane in -spread..=spread {
                let at = center + (heading * reach + heading.perp() * f32::from(lane)) * self.side;
                if self.grid.contains(at) {
                    pieces::rocket(Pen {
                        heading,
                        ..Pen::new(at, self.side * 1.2)
                    });
                }
            }
        }
    }
}

/// How far aside a refused piece is, in cells.
fn shake(age: f32) -> f32 {
    (age * 60.0).sin() * (1.0 - age / SHAKE_TIME).max(0.0) * 0.15
}
