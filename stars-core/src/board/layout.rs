//! The board that a level starts from.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use game_support::{Checksum, Fold};

use super::cell::Cell;
use super::error::BoardError;
use super::signs::{Dialect, Spot, split_rows};

/// A level's start as its designer writes it: the text of a [`Board`](crate::Board), where `?` is
/// a tile drawn from the seed, and an obstacle without a number has all the hit points of its type.
/// If every cell is one character, the spaces may be left out.
///
/// ```
/// use stars_core::{Cell, Game, Rules};
///
/// let layout = "# ? ? # / ? (?) ? ? / x2 ? ? x2".parse()?;
/// let rules = Rules::blast().to_builder().board(layout).goals([("crate", 2)]).build()?;
/// assert!(Game::new(rules, 7).board().is_gap(Cell::new(0, 2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Layout {
    /// Row by row from the top.
    spots: Vec<Spot>,
    width: u8,
}

impl Layout {
    /// The number of columns.
    pub fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u8 {
        (self.spots.len() / usize::from(self.width)) as u8
    }

    /// In reading order.
    pub(crate) fn spots(&self) -> impl Iterator<Item = (Cell, Spot)> {
        let row = |y| (0..self.width).map(move |x| Cell::new(x, y));
        let cells = (0..self.height()).rev().flat_map(row);
        cells.zip(self.spots.iter().copied())
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = String> {
        self.spots.chunks(self.width.into()).map(|row| {
            let words: Vec<_> = row.iter().map(|&spot| Dialect::Layout.word(spot)).collect();
            words.join(" ")
        })
    }

    pub(crate) fn from_rows<'a>(
        rows: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<Self, BoardError> {
        let (spots, width) = Dialect::Layout.read_rows(rows)?;
        Ok(Self { spots, width })
    }
}

impl FromStr for Layout {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::from_rows(split_rows(text))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.rows().collect::<Vec<_>>().join("\n"))
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let rows: Vec<_> = self.rows().collect();
        write!(formatter, "Layout({})", rows.join(" / "))
    }
}

impl Fold for Layout {
    fn fold_into(&self, sum: &mut Checksum) {
        let code = |spot: &Spot| spot.slot.code() | (u64::from(spot.is_random) << 50);
        sum.add(self.width).add_list(self.spots.iter().map(code));
    }
}
