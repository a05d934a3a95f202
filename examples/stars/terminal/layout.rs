//! Where things are on the screen, counted from the corner of the game's area.

use ratatui::layout::{Position, Rect, Size};
use stars_core::{Board, Cell};

/// The columns of a tile, and from one tile to the next. The first that fits is used.
const TILE_SIZES: [(u16, u16); 3] = [(3, 4), (3, 3), (2, 2)];
/// The room for tiles on a terminal of 80 x 24.
const ROOM: Size = Size::new(48, 22);
/// Holds a title and a banner, however small the board.
const LEAST_FRAME: Size = Size::new(32, 7);
const PANEL: Size = Size::new(26, 23);
const PANEL_GAP: u16 = 2;

#[derive(Clone, Copy)]
pub struct Layout {
    columns: u16,
    rows: u16,
    tile: Size,
    pitch: u16,
    frame: Rect,
    /// The corner of the top left tile.
    origin: Position,
}

impl Layout {
    pub fn new(board: &Board) -> Self {
        let (columns, rows) = (u16::from(board.width()), u16::from(board.height()));
        let [.., narrowest] = TILE_SIZES;
        let fits = |&(_, pitch): &(u16, u16)| columns * pitch <= ROOM.width;
        let (width, pitch) = TILE_SIZES.into_iter().find(fits).unwrap_or(narrowest);
        let tile = Size::new(width, (ROOM.height / rows).clamp(1, 2));
        let tiles = Size::new((columns - 1) * pitch + width, rows * tile.height);
        // A border all round, and a gap at each side.
        let frame_width = LEAST_FRAME.width.max(tiles.width + 4);
        let frame_height = LEAST_FRAME.height.max(tiles.height + 2);
        Self {
            columns,
            rows,
            tile,
            pitch,
            frame: Rect::new(0, 0, frame_width, frame_height),
            origin: Position::new(
                (frame_width - tiles.width) / 2,
                frame_height - tiles.height - 1,
            ),
        }
    }

    pub fn size(self) -> Size {
        self.frame.union(self.panel()).as_size()
    }

    /// The board with its border.
    pub fn frame(self) -> Rect {
        self.frame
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
        let x = self.origin.x + u16::from(cell.x()) * self.pitch;
        let y = self.origin.y + row * self.tile.height;
        Some(Rect::new(x, y, self.tile.width, self.tile.height))
    }

    /// Gaps and the border belong to the tile beside them. `None` outside the border.
    pub fn nearest_cell(self, position: Position) -> Option<Cell> {
        let column = position.x.saturating_sub(self.origin.x) / self.pitch;
        let row = position.y.saturating_sub(self.origin.y) / self.tile.height;
        let x = column.min(self.columns - 1);
        let y = (self.rows - 1).saturating_sub(row);
        self.frame()
            .contains(position)
            .then_some(Cell::new(x as u8, y as u8))
    }
}
