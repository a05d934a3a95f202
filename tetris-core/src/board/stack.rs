//! A board without its colours, laid out as the move generator reads it.

use core::array::from_fn;
use core::fmt;

use bytemuck::cast;
use wide::u16x16;

use super::grid::{MAX_ROWS, MAX_WIDTH, top};
use super::{Board, BoardError, Cell, Orientation, Piece, Placement, Rows, Shape, Tile};

const BAND_ROWS: u8 = 16;

/// Sixteen rows: a lane for each column, whose *highest* bit is the lowest row.
pub(crate) type Band = [u16; MAX_WIDTH];

/// Each shape on the floor, after a band's width of empty lanes, so that a slice moves it right.
const STAMPS: &[[[u16; 2 * MAX_WIDTH]; 4]; Piece::COUNT] = &{
    let mut stamps = [[[0; 2 * MAX_WIDTH]; 4]; Piece::COUNT];
    let mut index = 0;
    while index < Piece::COUNT * 4 * 5 {
        let (piece, facing, cell) = (index / 20, index / 5 % 4, index % 5);
        let shape = Shape::of(Piece::SHAPES[piece], Orientation::ALL[facing]);
        let (x, y) = if cell < 4 {
            shape.cells[cell]
        } else {
            shape.fifth
        };
        stamps[piece][facing][MAX_WIDTH + x as usize] |= 0x8000 >> y;
        index += 1;
    }
    stamps
};

/// The filled cells of a [`Board`], without their colours: the quickest position to search on.
/// [`Rules::moves_on`](crate::Rules::moves_on) lists its moves. It owns no heap memory.
///
/// ```
/// use tetris_core::{Piece, Rules, Stack};
///
/// let rules = Rules::guideline();
/// let empty = Stack::from(&rules.empty_board());
/// let mut positions = 0;
/// for first in rules.moves_on(&empty, Piece::I) {
///     let mut stack = empty.clone();
///     stack.place(first.placement())?;
///     stack.clear_full_rows();
///     positions += rules.moves_on(&stack, Piece::O).len();
/// }
/// assert_eq!(positions, 153);
/// # Ok::<(), tetris_core::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[repr(C, align(32))]
pub struct Stack {
    /// Empty outside `width` and `height`.
    bands: [Band; MAX_ROWS / BAND_ROWS as usize],
    width: u8,
    height: u8,
    /// The greatest column height.
    top: u8,
}

impl Stack {
    /// From the filled rows of each column, on a board of a valid size.
    #[inline]
    pub(crate) fn from_columns(columns: &[u64; MAX_WIDTH], width: u8, height: u8) -> Self {
        let top = top(columns.iter().fold(0, |rows, column| rows | column));
        let mut bands = [[0; MAX_WIDTH]; 4];
        for (band, floor) in bands.iter_mut().zip((0..top).step_by(BAND_ROWS.into())) {
            *band = from_fn(|x| (columns[x] >> floor) as u16);
            band.iter_mut().for_each(|lane| *lane = lane.reverse_bits());
        }
        Self {
            bands,
            width,
            height,
            top,
        }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows, hidden ones included.
    #[inline]
    pub const fn height(&self) -> u8 {
        self.height
    }

    /// Whether no cell is filled.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.top == 0
    }

    /// The filled cells of column `x`; 0 beyond the board. Bit `y` is row `y`.
    #[inline]
    pub fn column_mask(&self, x: u8) -> u64 {
        let lane = |band: &Band| u64::from(*band.get(usize::from(x)).unwrap_or(&0));
        let from_floor = (self.bands.iter()).fold(0, |rows, band| rows << BAND_ROWS | lane(band));
        from_floor.reverse_bits()
    }

    /// The filled cells of each row, from the floor up. Bit `x` is column `x`.
    pub fn row_masks(&self) -> impl ExactSizeIterator<Item = u16> {
        (0..self.height).map(|y| {
            let lanes = self.bands[usize::from(y / BAND_ROWS)].iter().rev();
            lanes.fold(0, |row, lane| row << 1 | lane << (y % BAND_ROWS) >> 15)
        })
    }

    /// One more than the `y` of the highest filled cell in column `x`; 0 if it has none.
    #[inline]
    pub fn column_height(&self, x: u8) -> u8 {
        top(self.column_mask(x))
    }

    #[inline]
    pub(crate) const fn stack_height(&self) -> u8 {
        self.top
    }

    /// Band number `index`, from the floor up.
    #[inline]
    pub(crate) const fn band(&self, index: usize) -> &Band {
        &self.bands[index]
    }

    /// The sixteen rows from `floor`, which is below 48.
    #[inline]
    pub(crate) fn band_from(&self, floor: u8) -> Band {
        let (index, rows) = (usize::from(floor / BAND_ROWS), u32::from(floor % BAND_ROWS));
        let (low, high) = (self.bands[index], self.bands[index + 1]);
        (u16x16::new(low) << rows | u16x16::new(high) >> 1_u32 >> (15 - rows)).to_array()
    }

    /// Whether `placement` is inside the board and clear of the stack.
    #[inline]
    pub fn fits(&self, placement: Placement) -> bool {
        let is_open = |cell: Cell| {
            let (x, y) = (cell.x(), cell.y());
            let lane = || self.bands[usize::from(y / BAND_ROWS)][usize::from(x)];
            x < self.width && y < self.height && lane() & 0x8000 >> (y % BAND_ROWS) == 0
        };
        placement.cells().all(is_open)
    }

    /// Locks a piece where it is, resting or not, and leaves full rows standing.
    ///
    /// # Errors
    ///
    /// [`BoardError::DoesNotFit`] if it overlaps the stack or sticks out.
    #[inline]
    pub fn place(&mut self, placement: Placement) -> Result<(), BoardError> {
        let (x, y) = (placement.corner().x(), placement.corner().y());
        let (right, ceiling) = (
            x.saturating_add(placement.width()),
            y.saturating_add(placement.height()),
        );
        if right <= self.width && ceiling <= self.height.min(BAND_ROWS) {
            let stamp = &STAMPS[placement.piece() as usize][placement.orientation() as usize];
            let cells = lanes_from(stamp, MAX_WIDTH - usize::from(x)) >> u32::from(y);
            let band = u16x16::new(self.bands[0]);
            if cast::<_, [u64; 4]>(band & cells) == [0; 4] {
                self.bands[0] = (band | cells).to_array();
                self.top = self.top.max(ceiling);
                return Ok(());
            }
        }
        self.place_cell_by_cell(placement)
    }

    #[inline(never)]
    fn place_cell_by_cell(&mut self, placement: Placement) -> Result<(), BoardError> {
        if !self.fits(placement) {
            return Err(BoardError::DoesNotFit { placement });
        }
        for cell in placement.cells() {
            let band = &mut self.bands[usize::from(cell.y() / BAND_ROWS)];
            band[usize::from(cell.x())] |= 0x8000 >> (cell.y() % BAND_ROWS);
            self.top = self.top.max(cell.y() + 1);
        }
        Ok(())
    }

    /// Removes the full rows, and returns where they were.
    #[inline]
    pub fn clear_full_rows(&mut self) -> Rows {
        const WALLS: &[Band] = &[[0; MAX_WIDTH], [!0; MAX_WIDTH]];
        let wall = lanes_from(WALLS.as_flattened(), MAX_WIDTH - usize::from(self.width));
        let full_in = |band: &Band| {
            let [a, b, c, d]: [u64; 4] = cast(u16x16::new(*band) | wall);
            let lanes = a & b & c & d;
            let lanes = lanes & lanes >> 32;
            (lanes & lanes >> 16) as u16
        };
        if self.top <= BAND_ROWS && full_in(&self.bands[0]) == 0 {
            return Rows::default();
        }
        let bands = self.bands.iter();
        self.remove(bands.fold(0, |rows, band| rows << BAND_ROWS | u64::from(full_in(band))))
    }

    /// The floor is the highest bit of `full`.
    #[inline(never)]
    fn remove(&mut self, full: u64) -> Rows {
        let rows = Rows(full.reverse_bits());
        let used = usize::from(self.top.div_ceil(BAND_ROWS));
        for (y, gone) in rows.iter().zip(0..) {
            let y = y - gone;
            for index in usize::from(y / BAND_ROWS)..used {
                let kept = !(u16::MAX >> y.saturating_sub(index as u8 * BAND_ROWS));
                let above = self.bands.get(index + 1).copied().unwrap_or_default();
                for (lane, above) in self.bands[index].iter_mut().zip(above) {
                    *lane = *lane & kept | (*lane << 1 | above >> 15) & !kept;
                }
            }
        }
        let filled_in = |band: &Band| band.iter().fold(0, |rows, lane| rows | lane);
        let bands = self.bands.iter();
        let filled = bands.fold(0, |rows, band| {
            rows << BAND_ROWS | u64::from(filled_in(band))
        });
        self.top = (u64::BITS - filled.trailing_zeros()) as u8;
        rows
    }

    /// A board with garbage in the same cells.
    pub fn to_board(&self) -> Board {
        let mut board = Board::blank(self.width, self.height);
        for x in 0..self.width {
            for y in Rows(self.column_mask(x)).iter() {
                // Every filled cell is on the board.
                _ = board.set(Cell::new(x, y), Some(Tile::Garbage));
            }
        }
        board
    }
}

#[inline]
fn lanes_from(lanes: &[u16], start: usize) -> u16x16 {
    let mut band = [0; MAX_WIDTH];
    band.copy_from_slice(&lanes[start..][..MAX_WIDTH]);
    u16x16::new(band)
}

impl From<&Board> for Stack {
    #[inline]
    fn from(board: &Board) -> Self {
        let columns = from_fn(|x| board.column_bits(x as u8));
        Self::from_columns(&columns, board.width(), board.height())
    }
}

impl fmt::Debug for Stack {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.to_board().fmt(formatter)
    }
}
