//! Where things are on the screen, counted from the corner of the game's area.

use ratatui::layout::{Position, Rect, Size};
use stars_core::{Board, Cell};

/// Three columns of tile, then one of gap.
const TILE_WIDTH: u16 = 3;
const COLUMN_PITCH: u16 = TILE_WIDTH + 1;
/// The first tile, past the frame and one gap.
const ORIGIN: Position = Position::new(2, 1);
/// The rows inside the frame on a terminal of 24.
const ROOM: u16 = 22;
const PANEL: Size = Size::new(26, 18);
const PANEL_GAP: u16 = 2;

#[derive(Clone, Copy)]
pub struct Layout {
    columns: u16,
    rows: u16,
    tile_height: u16,
}

impl Layout {
    pub fn new(board: &Board) -> Self {
        let rows = u16::from(board.height());
        Self {
            columns: board.width().into(),
            rows,
            tile_height: (ROOM / rows).clamp(1, 2),
        }
    }

    pub fn size(self) -> Size {
        self.frame().union(self.panel()).as_size()
    }

    /// The board with its border.
    pub fn frame(self) -> Rect {
        let width = ORIGIN.x + self.columns * COLUMN_PITCH + 1;
        Rect::new(0, 0, width, ORIGIN.y + self.rows * self.tile_height + 1)
    }

    pub fn panel(self) -> Rect {
        Rect::new(
            self.frame().right() + PANEL_GAP,
            1,
            PANEL.width,
            PANEL.height,
        )
    }

    /// `None` above the board.
    pub fn tile(self, cell: Cell) -> Option<Rect> {
        let row = (self.rows - 1).checked_sub(cell.y().into())?;
        let x = ORIGIN.x + u16::from(cell.x()) * COLUMN_PITCH;
        Some(Rect::new(
            x,
            ORIGIN.y + row * self.tile_height,
            TILE_WIDTH,
            self.tile_height,
        ))
    }

    /// Gaps and the border belong to the tile beside them. `None` outside the border.
    pub fn nearest_cell(self, position: Position) -> Option<Cell> {
        let column = position.x.saturating_sub(ORIGIN.x) / COLUMN_PITCH;
        let row = position.y.saturating_sub(ORIGIN.y) / self.tile_height;
        let x = column.min(self.columns - 1);
        let y = (self.rows - 1).saturating_sub(row);
        self.frame()
            .contains(position)
            .then_some(Cell::new(x as u8, y as u8))
    }
}
