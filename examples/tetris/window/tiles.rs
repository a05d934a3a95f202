//! How cells and pieces look.

use examples::window::{inset, mix, palette, rounded};
use macroquad::prelude::*;
use tetris_core::{Piece, Placement, Tile};

pub fn color(tile: Tile) -> Color {
    match tile {
        Tile::Piece(Piece::I) => palette::CYAN,
        Tile::Piece(Piece::O) => palette::YELLOW,
        Tile::Piece(Piece::L) => palette::ORANGE,
        Tile::Piece(Piece::J) => palette::BLUE,
        Tile::Piece(Piece::T) => palette::PURPLE,
        Tile::Piece(Piece::Z) => palette::RED,
        Tile::Piece(Piece::S) => palette::GREEN,
        _ => palette::GREY,
    }
}

pub fn color_of(placement: Placement) -> Color {
    color(Tile::Piece(placement.piece().color()))
}

/// A block with a dark edge and a gleam.
pub fn block(square: Rect, color: Color) {
    let unit = square.w / 30.0;
    let edge = inset(square, unit);
    let shaded = |toward: Color, by| mix(color, toward, by).with_alpha(color.a);
    rounded(edge, 4.0 * unit, shaded(BLACK, 0.35));
    let face = Rect::new(edge.x, edge.y, edge.w, edge.h - 3.0 * unit);
    rounded(face, 4.0 * unit, color);
    let inner = inset(edge, 4.0 * unit);
    let gleam = Rect::new(inner.x, inner.y, inner.w, 3.0 * unit);
    rounded(gleam, unit, shaded(WHITE, 0.45));
}

/// The outline of a block, on the floor of the well.
pub fn ghost(square: Rect, color: Color) {
    rounded(inset(square, 1.0), 4.0, mix(palette::WELL, color, 0.7));
    rounded(inset(square, 3.0), 2.0, mix(palette::WELL, color, 0.12));
}

/// A piece outside the field, with its middle at `center` and blocks of `side`.
pub fn piece(placement: Placement, center: Vec2, side: f32, color: Color) {
    let extent = vec2(placement.width().into(), placement.height().into());
    let corner = placement.corner();
    for cell in placement.cells() {
        let x = f32::from(cell.x() - corner.x()) - extent.x / 2.0;
        let y = extent.y / 2.0 - f32::from(cell.y() - corner.y() + 1);
        let at = center + vec2(x, y) * side;
        block(Rect::new(at.x, at.y, side, side), color);
    }
}
