//! The cells of a board that hold more than a tile.

use alloc::vec;
use alloc::vec::Vec;

use super::piece::Slot;

/// A board has these only while some cell needs them, so equal boards are stored alike.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Extras {
    /// In the order of the cells. A plain cell is empty here, whatever its tile.
    slots: Vec<Slot>,
    /// Bit `y` of entry `x` is set for each cell that is not plain.
    columns: [u32; 32],
    height: u8,
}

impl Extras {
    pub(super) fn new(width: u8, height: u8) -> Self {
        Self {
            slots: vec![Slot::EMPTY; usize::from(width) * usize::from(height)],
            columns: [0; 32],
            height,
        }
    }

    #[inline]
    fn index(&self, x: u8, y: u8) -> usize {
        usize::from(x) * usize::from(self.height) + usize::from(y)
    }

    #[inline]
    pub(super) fn column(&self, x: u8) -> u32 {
        self.columns[usize::from(x) % 32]
    }

    #[inline]
    pub(super) fn get(&self, x: u8, y: u8) -> Option<Slot> {
        ((self.column(x) >> y) & 1 == 1).then(|| self.slots[self.index(x, y)])
    }

    #[inline]
    pub(super) fn set(&mut self, x: u8, y: u8, slot: Option<Slot>) {
        let index = self.index(x, y);
        self.slots[index] = slot.unwrap_or(Slot::EMPTY);
        let column = &mut self.columns[usize::from(x) % 32];
        *column = (*column & !(1 << y)) | (u32::from(slot.is_some()) << y);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.columns == [0; 32]
    }
}
