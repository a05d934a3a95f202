//! Pieces of a user's own: their shapes, the boxes that they turn in, and their kicks.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use game_support::{Checksum, Fold};

use super::RulesError;
use super::kicks::Offset;
use crate::board::{Cell, Orientation, Piece, Placement, Shape, Turn};

const MAX_BOX: usize = 5;
const MAX_KICKS: usize = 16;
const MAX_KICK_DISTANCE: u8 = 8;

game_support::described! {
    /// A piece for [`Rules::pieces`](crate::Rules::pieces): one to five cells that are joined by
    /// their sides, the way it appears and turns, and how often it comes.
    ///
    /// ```
    /// use tetris_core::{CustomPiece, Game, KickTable, Piece, Rules};
    ///
    /// let plus = CustomPiece::new(".#./###/.#.")?;
    /// let kicks = KickTable::everywhere([(1, 0), (-1, 0)]);
    /// let corner = CustomPiece::new("#./##")?.with_kicks(kicks);
    /// let pieces = [plus, corner, Piece::T.into()];
    /// let rules = Rules::guideline().to_builder().pieces(pieces).build()?;
    /// assert!(Game::new(rules, 7).preview().any(|piece| piece == Piece::X5));
    /// # Ok::<(), tetris_core::RulesError>(())
    /// ```
    ///
    /// In a rules file it is a table with a `shape`, which is a picture or a name such as `"T"` or
    /// `"F5"`, and perhaps `kicks` and a `weight`.
    #[serde(deny_unknown_fields)]
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    pub struct CustomPiece {
        shape: Drawing,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        kicks: Option<KickTable>,
        #[serde(default = "usual_weight")]
        weight: u16,
    }
}

const fn usual_weight() -> u16 {
    1
}

impl CustomPiece {
    /// The piece in `picture`: rows of `#` and `.` from the top, parted by line ends or `/`. It
    /// appears as it is drawn, and turns in the picture's square of up to 5 x 5. A picture that is
    /// not square lies in the middle of one, or else above and left of the middle.
    ///
    /// # Errors
    ///
    /// [`RulesError::Shape`] if that is not one to five cells that are joined by their sides.
    pub fn new(picture: &str) -> Result<Self, RulesError> {
        Drawing::read(picture).map(Self::drawn_as)
    }

    fn drawn_as(shape: Drawing) -> Self {
        Self {
            shape,
            kicks: None,
            weight: usual_weight(),
        }
    }

    /// Gives it kicks of its own. Without them it has those of the rotation system: of the I in a
    /// square of 4 x 4 or more, and otherwise of the T.
    #[must_use]
    pub fn with_kicks(mut self, kicks: KickTable) -> Self {
        self.kicks = Some(kicks);
        self
    }

    /// Sets how often a [`Randomizer::Weighted`](crate::Randomizer::Weighted) deals it; 1 at first.
    #[must_use]
    pub fn with_weight(mut self, weight: u16) -> Self {
        self.weight = weight;
        self
    }

    /// Which shape it is.
    #[inline]
    pub fn piece(&self) -> Piece {
        self.shape.in_box.piece()
    }

    /// The way it appears, and where it then lies in the square that it turns in.
    pub fn in_box(&self) -> Placement {
        self.shape.in_box
    }

    /// The side of that square.
    pub fn box_size(&self) -> u8 {
        self.shape.size
    }

    /// Its own kicks, if it has any.
    pub fn kicks(&self) -> Option<&KickTable> {
        self.kicks.as_ref()
    }

    /// How often a weighted randomizer deals it.
    pub fn weight(&self) -> u16 {
        self.weight
    }

    /// Whether it is a tetromino, given by name and without kicks. Such a piece appears and turns
    /// as the rotation system says, whatever its square.
    #[inline]
    pub fn is_standard(&self) -> bool {
        self.shape.is_named && self.kicks.is_none() && self.piece().is_tetromino()
    }

    /// How many quarter turns clockwise it has made from the way it appears, as an orientation.
    pub(super) fn state(&self, facing: Orientation) -> Orientation {
        facing.plus(4 - self.shape.in_box.orientation() as usize)
    }

    /// The corner of its tight bounding box within its square.
    pub(super) fn corner(&self, facing: Orientation) -> Offset {
        let Drawing { in_box, size, .. } = self.shape;
        let (mut x, mut y) = (in_box.corner().x(), in_box.corner().y());
        for quarters in 0..self.state(facing) as usize {
            let width = Shape::of(self.piece(), in_box.orientation().plus(quarters)).width;
            (x, y) = (y, size - x - width);
        }
        (x as i8, y as i8)
    }

    pub(super) fn check_set(pieces: &[Self], width: u8, height: u8) -> Result<(), RulesError> {
        for (index, custom) in pieces.iter().enumerate() {
            let (piece, drawn) = (custom.piece(), custom.in_box());
            if pieces[..index].iter().any(|other| other.piece() == piece) {
                return Err(RulesError::RepeatedPiece { piece });
            }
            if drawn.width().max(drawn.height()) > width.min(height) {
                return Err(RulesError::PieceTooLarge { piece });
            }
            if !custom.kicks.as_ref().is_none_or(KickTable::is_valid) {
                return Err(RulesError::Kicks { piece });
            }
        }
        Ok(())
    }
}

/// The piece as it faces north. A tetromino stays [standard](CustomPiece::is_standard).
impl From<Piece> for CustomPiece {
    fn from(piece: Piece) -> Self {
        Self::drawn_as(Drawing::named(piece))
    }
}

impl Fold for CustomPiece {
    fn fold_into(&self, sum: &mut Checksum) {
        let Drawing {
            in_box,
            size,
            is_named,
        } = self.shape;
        sum.add(self.piece() as u8).add(in_box.orientation() as u8);
        sum.add(in_box.corner().x()).add(in_box.corner().y());
        sum.add(size).add(is_named).add(self.weight);
        sum.fold(&self.kicks);
    }
}

/// A piece in the square that it turns in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "String", into = "String"))]
struct Drawing {
    in_box: Placement,
    size: u8,
    is_named: bool,
}

impl Drawing {
    fn named(piece: Piece) -> Self {
        let shape = Shape::of(piece, Orientation::North);
        let (size, corner) = squared(shape.width, shape.height);
        Self {
            in_box: Placement::new(piece, Orientation::North, corner),
            size,
            is_named: true,
        }
    }

    fn read(picture: &str) -> Result<Self, RulesError> {
        Self::find_piece(picture).ok_or_else(|| RulesError::Shape {
            picture: picture.chars().take(40).collect(),
        })
    }

    fn find_piece(picture: &str) -> Option<Self> {
        let rows = picture.split(['\n', '/']).map(str::trim);
        let rows = Vec::from_iter(rows.filter(|row| !row.is_empty()).take(MAX_BOX + 1));
        let width = rows.iter().map(|row| row.len()).max()?;
        if width.max(rows.len()) > MAX_BOX {
            return None;
        }
        let (size, margin) = squared(width as u8, rows.len() as u8);
        let mut cells = Vec::new();
        for (row, y) in rows.iter().rev().zip(margin.y()..) {
            for (symbol, x) in row.bytes().zip(margin.x()..) {
                match symbol {
                    b'#' => cells.push(Cell::new(x, y)),
                    b'.' => {}
                    _ => return None,
                }
            }
        }
        let least = |part: fn(Cell) -> u8| cells.iter().copied().map(part).min();
        let corner = Cell::new(least(Cell::x)?, least(Cell::y)?);
        let in_box = Piece::all_shapes()
            .filter(|piece| piece.cell_count() == cells.len())
            .flat_map(|piece| Orientation::ALL.map(|way| Placement::new(piece, way, corner)))
            .find(|placement| placement.cells().all(|cell| cells.contains(&cell)))?;
        Some(Self {
            in_box,
            size,
            is_named: false,
        })
    }
}

/// The side of the square around a picture, and the picture's corner in it.
fn squared(width: u8, height: u8) -> (u8, Cell) {
    let size = width.max(height);
    (
        size,
        Cell::new((size - width) / 2, (size - height).div_ceil(2)),
    )
}

impl fmt::Display for Drawing {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if self.is_named {
            return self.in_box.piece().fmt(formatter);
        }
        for y in (0..self.size).rev() {
            for x in 0..self.size {
                let is_filled = self.in_box.cells().contains(&Cell::new(x, y));
                formatter.write_str(if is_filled { "#" } else { "." })?;
            }
            formatter.write_str(if y > 0 { "/" } else { "" })?;
        }
        Ok(())
    }
}

impl From<Drawing> for String {
    fn from(drawing: Drawing) -> Self {
        alloc::format!("{drawing}")
    }
}

impl TryFrom<String> for Drawing {
    type Error = RulesError;

    fn try_from(text: String) -> Result<Self, RulesError> {
        let named = Piece::from_name(&text.trim().to_ascii_uppercase());
        named.map_or_else(|| Self::read(&text), |piece| Ok(Self::named(piece)))
    }
}

game_support::described! {
    /// The wall kicks of a [`CustomPiece`]: what a turn tries, in order, when the plain turn is
    /// blocked. Each is columns to the right and rows up. A turn has up to 16, of up to 8 cells
    /// each way.
    ///
    /// States count from the way the piece appears, which is [`Orientation::North`] here. In a
    /// file, `clockwise`, `anticlockwise` and `half` each hold four lists, by the state before the
    /// turn.
    #[serde(default, deny_unknown_fields)]
    #[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
    pub struct KickTable {
        #[serde(deserialize_with = "by_state")]
        clockwise: [Vec<Offset>; 4],
        #[serde(deserialize_with = "by_state")]
        anticlockwise: [Vec<Offset>; 4],
        #[serde(deserialize_with = "by_state")]
        half: [Vec<Offset>; 4],
    }
}

impl KickTable {
    /// A table without kicks.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same kicks for every turn.
    pub fn everywhere(kicks: impl IntoIterator<Item = (i8, i8)>) -> Self {
        let kicks = bounded(kicks);
        let by_state = || Orientation::ALL.map(|_| kicks.clone());
        Self {
            clockwise: by_state(),
            anticlockwise: by_state(),
            half: by_state(),
        }
    }

    /// Sets the kicks of `turn` out of the state `from`. They may begin with `(0, 0)` or not.
    #[must_use]
    pub fn with(
        mut self,
        from: Orientation,
        turn: Turn,
        kicks: impl IntoIterator<Item = (i8, i8)>,
    ) -> Self {
        let by_state = match turn {
            Turn::Clockwise => &mut self.clockwise,
            Turn::Anticlockwise => &mut self.anticlockwise,
            Turn::Half => &mut self.half,
        };
        by_state[from as usize] = bounded(kicks);
        self
    }

    /// What `turn` out of the state `from` tries after the plain turn.
    pub fn get(&self, from: Orientation, turn: Turn) -> &[(i8, i8)] {
        let kicks = &self.by_turn()[turn as usize][from as usize];
        kicks.strip_prefix(&[(0, 0)]).unwrap_or(kicks)
    }

    fn by_turn(&self) -> [&[Vec<Offset>; 4]; 3] {
        [&self.clockwise, &self.anticlockwise, &self.half]
    }

    fn is_valid(&self) -> bool {
        let is_near =
            |&(x, y): &Offset| x.unsigned_abs().max(y.unsigned_abs()) <= MAX_KICK_DISTANCE;
        let mut lists = self.by_turn().into_iter().flatten();
        lists.all(|kicks| kicks.len() <= MAX_KICKS && kicks.iter().all(is_near))
    }
}

/// One more than the limit is enough to refuse an endless list.
fn bounded(kicks: impl IntoIterator<Item = Offset>) -> Vec<Offset> {
    kicks.into_iter().take(MAX_KICKS + 1).collect()
}

impl Fold for KickTable {
    fn fold_into(&self, sum: &mut Checksum) {
        for by_state in self.by_turn() {
            sum.fold(by_state);
        }
    }
}

#[cfg(feature = "serde")]
fn by_state<'de, D: serde::Deserializer<'de>>(source: D) -> Result<[Vec<Offset>; 4], D::Error> {
    let lists: [game_support::wire::List<Offset, MAX_KICKS>; 4] =
        serde::Deserialize::deserialize(source)?;
    Ok(lists.map(Vec::from))
}
