//! How tiles look. Each kind has a shape of its own, for players who cannot tell the colours apart.

use std::f32::consts::TAU;

use examples::window::{self, centered, palette};
use macroquad::prelude::*;
use stars_core::Kind;

/// The colour, then the shape: its corners, how deep it is notched between them, and its turn.
const LOOKS: [(Color, u8, f32, f32); Kind::COUNT as usize] = [
    (palette::YELLOW, 5, 0.48, 0.0),
    (palette::RED, 10, 1.0, 0.0),
    (palette::GREEN, 3, 0.5, 0.0),
    (palette::BLUE, 4, 0.71, 0.125),
    (palette::PURPLE, 4, 0.71, 0.0),
    (palette::CYAN, 4, 0.35, 0.0),
    (palette::ORANGE, 3, 0.5, 0.5),
    (palette::GREY, 6, 0.87, 0.0),
    (palette::PINK, 8, 0.6, 0.0),
];

/// The kind whose shape is a star.
pub const STAR: Kind = Kind::new(0).unwrap();

pub fn color(kind: Kind) -> Color {
    LOOKS[usize::from(kind.index())].0
}

/// Draws a tile in a cell of `side`. A lit one is paler, with a white shape.
pub fn draw(kind: Kind, center: Vec2, side: f32, lit: bool, alpha: f32) {
    let shade = window::mix(color(kind), BLACK, 0.42);
    let (face, ink) = match lit {
        true => (window::mix(color(kind), WHITE, 0.3), WHITE),
        false => (color(kind), shade),
    };
    let (body, lip) = (centered(center, Vec2::splat(side * 0.92)), side * 0.06);
    let top = Rect::new(body.x, body.y, body.w, body.h - lip);
    window::rounded(body, side * 0.18, shade.with_alpha(alpha));
    window::rounded(top, side * 0.18, face.with_alpha(alpha));
    shape(kind, top.center(), side * 0.29, ink.with_alpha(alpha));
}

pub fn shape(kind: Kind, center: Vec2, radius: f32, color: Color) {
    let (_, corners, notch, turn) = LOOKS[usize::from(kind.index())];
    // A shape that fills its circle would look larger than a pointed one.
    let radius = radius * (1.25 - notch / 2.0);
    let point = |index: u8| {
        let angle = (turn - 0.25 + f32::from(index) / f32::from(2 * corners)) * TAU;
        let reach = if index % 2 == 0 { 1.0 } else { notch };
        center + Vec2::from_angle(angle) * radius * reach
    };
    for index in 0..2 * corners {
        draw_triangle(center, point(index), point(index + 1), color);
    }
}
