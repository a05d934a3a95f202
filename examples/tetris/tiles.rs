//! How cells look.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::Span;
use tetris_core::{Cell, Piece, Tile};

/// Two characters side by side are about square.
pub const CELL_WIDTH: u16 = 2;

pub fn empty() -> Span<'static> {
    " ·".dark_gray()
}

pub fn solid(tile: Tile) -> Span<'static> {
    match tile {
        Tile::Piece(piece) => "██".fg(colour(piece)),
        _ => "██".gray(),
    }
}

pub fn ghost(piece: Piece) -> Span<'static> {
    "░░".fg(colour(piece))
}

/// Draws `look` at `cell`, counted from the bottom left of `field`. Hidden rows are left out.
pub fn draw(frame: &mut Frame, field: Rect, cell: Cell, look: Span) {
    if let Some(row) = field.height.checked_sub(u16::from(cell.y()) + 1) {
        let x = field.x + CELL_WIDTH * u16::from(cell.x());
        frame.render_widget(look, Rect::new(x, field.y + row, CELL_WIDTH, 1));
    }
}

/// From the 256-colour palette, which more terminals have than true colour.
fn colour(piece: Piece) -> Color {
    Color::Indexed(match piece {
        Piece::I => 220, // gold
        Piece::O => 27,  // blue
        Piece::L => 209, // tomato
        Piece::J => 160, // red
        Piece::T => 34,  // green
        Piece::Z => 129, // purple
        Piece::S => 94,  // brown
    })
}
