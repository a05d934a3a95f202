//! Draws in the units of one cell, which reaches from -1 to 1 with `y` downwards.

use std::f32::consts::TAU;

use examples::window::{self, centered};
use macroquad::prelude::*;

pub type Point = (f32, f32);

#[derive(Clone, Copy)]
pub struct Pen {
    pub center: Vec2,
    pub side: f32,
    pub alpha: f32,
    /// Where the `x` axis points. A box does not turn with it.
    pub heading: Vec2,
}

impl Pen {
    pub fn new(center: Vec2, side: f32) -> Self {
        Self {
            center,
            side,
            alpha: 1.0,
            heading: Vec2::X,
        }
    }

    pub fn at(self, point: Point) -> Vec2 {
        self.center + self.heading.rotate(point.into()) * self.side / 2.0
    }

    pub fn ink(self, color: Color) -> Color {
        color.with_alpha(color.a * self.alpha)
    }

    /// A shape whose first corner sees all the others.
    pub fn fill(self, corners: &[Point], color: Color) {
        for pair in corners[1..].windows(2) {
            draw_triangle(
                self.at(corners[0]),
                self.at(pair[0]),
                self.at(pair[1]),
                self.ink(color),
            );
        }
    }

    pub fn oval(self, (x, y): Point, (across, down): Point, color: Color) {
        let rim = |step: u8| {
            let (sin, cos) = (f32::from(step) / 24.0 * TAU).sin_cos();
            (x + across * cos, y + down * sin)
        };
        self.fill(&Vec::from_iter((0..24).map(rim)), color);
    }

    pub fn disc(self, middle: Point, radius: f32, color: Color) {
        self.oval(middle, (radius, radius), color);
    }

    pub fn ring(self, radius: f32, width: f32, color: Color) {
        let (Vec2 { x, y }, unit) = (self.center, self.side / 2.0);
        draw_poly_lines(x, y, 32, radius * unit, 0.0, width * unit, self.ink(color));
    }

    pub fn line(self, points: &[Point], width: f32, color: Color) {
        for pair in points.windows(2) {
            let (from, to) = (self.at(pair[0]), self.at(pair[1]));
            draw_line(
                from.x,
                from.y,
                to.x,
                to.y,
                width * self.side / 2.0,
                self.ink(color),
            );
        }
    }

    /// A box that reaches `half` to each side, with corners of `radius`.
    pub fn slab(self, middle: Point, half: Point, radius: f32, color: Color) {
        let place = centered(self.at(middle), Vec2::from(half) * self.side);
        window::rounded(place, radius * self.side / 2.0, self.ink(color));
    }
}
