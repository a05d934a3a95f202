//! How cells look.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::Span;
use tetris_core::{Cell, Piece, RotationSystem, Rules, Tile};

/// Two characters side by side are about square.
pub const CELL_WIDTH: u16 = 2;

pub fn empty() -> Span<'static> {
    " ·".dark_gray()
}

/// Draws `look` at `cell`, counted from the bottom left of `field`. Rows above it are left out.
pub fn draw(frame: &mut Frame, field: Rect, cell: Cell, look: Span) {
    if let Some(row) = field.height.checked_sub(u16::from(cell.y()) + 1) {
        let x = field.x + CELL_WIDTH * u16::from(cell.x());
        frame.render_widget(look, Rect::new(x, field.y + row, CELL_WIDTH, 1));
    }
}

/// A colour for each of [`Piece::ALL`], from the 256 that more terminals have than true colour.
#[derive(Clone, Copy, Debug)]
pub struct Palette([u8; 7]);

impl Palette {
    /// Gold, blue, tomato, red, green, purple and brown.
    const BASIC: Self = Self([220, 27, 209, 160, 34, 129, 94]);
    /// Cyan, yellow, orange, blue, purple, red and green, as most players know them.
    const MODERN: Self = Self([51, 226, 208, 27, 129, 196, 46]);

    pub fn of(rules: &Rules) -> Self {
        match rules.rotation_system() {
            RotationSystem::Basic => Self::BASIC,
            _ => Self::MODERN,
        }
    }

    pub fn solid(self, tile: Tile) -> Span<'static> {
        "██".fg(self.colour(tile))
    }

    pub fn ghost(self, piece: Piece) -> Span<'static> {
        "░░".fg(self.colour(Tile::Piece(piece)))
    }

    pub fn colour(self, tile: Tile) -> Color {
        match tile {
            Tile::Piece(piece) => Color::Indexed(self.0[piece.color() as usize]),
            _ => Color::Gray,
        }
    }
}
