//! The fewest key presses for a placement.

use core::fmt;

use arrayvec::ArrayVec;

use crate::board::{Board, Cell, MAX_ROWS, Orientation, Placement, Turn};
use crate::rules::Rules;

/// Every way to face, in every column of the widest field.
const STATES: usize = Orientation::ALL.len() * Board::MAX_WIDTH as usize;
/// Out of reach of the floor and the ceiling, whatever the kicks.
const MID_AIR: u8 = MAX_ROWS as u8 / 2;

/// One key press of a [`Rules::finesse`] sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Press {
    /// A tap of left.
    Left,
    /// A tap of right.
    Right,
    /// Left, held until the piece is at the wall.
    DasLeft,
    /// Right, held until the piece is at the wall.
    DasRight,
    /// A quarter turn clockwise.
    Clockwise,
    /// A quarter turn anticlockwise.
    Anticlockwise,
}

impl Press {
    /// Among sequences of one length, those that turn first and tap rather than hold are found first.
    const ALL: [Self; 6] = [
        Self::Clockwise,
        Self::Anticlockwise,
        Self::Left,
        Self::Right,
        Self::DasLeft,
        Self::DasRight,
    ];

    fn play(self, rules: &Rules, air: &Board, from: Placement) -> Option<Placement> {
        let slide = |dx| core::iter::successors(Some(from), |&at| air.moved(at, dx, 0)).last();
        let turn = |turn| Some(in_mid_air(rules.rotate(air, from, turn)?.0));
        match self {
            Self::Left => air.moved(from, -1, 0),
            Self::Right => air.moved(from, 1, 0),
            Self::DasLeft => slide(-1),
            Self::DasRight => slide(1),
            Self::Clockwise => turn(Turn::Clockwise),
            Self::Anticlockwise => turn(Turn::Anticlockwise),
        }
    }
}

/// The names that players use: `left`, `DAS right`, `CW`, `CCW`.
impl fmt::Display for Press {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::DasLeft => "DAS left",
            Self::DasRight => "DAS right",
            Self::Clockwise => "CW",
            Self::Anticlockwise => "CCW",
        })
    }
}

impl Rules {
    /// The fewest taps, holds to the wall and quarter turns that take a new piece to the shape and
    /// column of `target` on an empty field; `None` if nothing does. The drop is not counted.
    ///
    /// ```
    /// use tetris_core::{Cell, Orientation, Piece, Placement, Press, Rules};
    ///
    /// let target = Placement::new(Piece::O, Orientation::North, Cell::new(1, 0));
    /// let presses = Vec::from_iter(Rules::guideline().finesse(target).unwrap());
    /// assert_eq!(presses, [Press::DasLeft, Press::Right]);
    /// ```
    pub fn finesse(
        &self,
        target: Placement,
    ) -> Option<impl ExactSizeIterator<Item = Press> + Clone + fmt::Debug + use<>> {
        Some(shortest(self, target)?.into_iter())
    }
}

/// A breadth-first search. Each state holds the press that reached it, and from which state.
fn shortest(rules: &Rules, target: Placement) -> Option<ArrayVec<Press, STATES>> {
    let air = Board::blank(rules.width(), MAX_ROWS as u8);
    let start = in_mid_air(rules.spawn(&rules.empty_board(), target.piece())?);
    let wanted = outline(target);
    let mut states = ArrayVec::<(Placement, Option<(Press, usize)>), STATES>::new();
    states.push((start, None));
    let mut index = 0;
    loop {
        let (at, _) = *states.get(index)?;
        if outline(at) == wanted {
            break;
        }
        for press in Press::ALL {
            let next = press.play(rules, &air, at);
            if let Some(next) = next.filter(|next| {
                states
                    .iter()
                    .all(|(seen, _)| seen != next || seen.orientation() != next.orientation())
            }) {
                states.push((next, Some((press, index))));
            }
        }
        index += 1;
    }
    let way_back = core::iter::successors(states[index].1, |&(_, from)| states[from].1);
    let mut presses: ArrayVec<_, STATES> = way_back.map(|(press, _)| press).collect();
    presses.reverse();
    Some(presses)
}

fn in_mid_air(piece: Placement) -> Placement {
    let corner = Cell::new(piece.corner().x(), MID_AIR);
    Placement::new(piece.piece(), piece.orientation(), corner)
}

/// The column and the shape, which two orientations may share.
fn outline(piece: Placement) -> (u8, u64) {
    let shape = Placement::new(piece.piece(), piece.orientation(), Cell::new(0, 0));
    let bits = shape.cells().map(|cell| 1 << (8 * cell.y() + cell.x()));
    (piece.corner().x(), bits.sum())
}

/// How a piece was keyed, from [`Stats::last_piece`](super::Stats::last_piece).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Finesse {
    pub(super) placement: Placement,
    pub(super) presses: u32,
    pub(super) faults: u32,
}

impl Finesse {
    /// Where it locked. [`Rules::finesse`] gives the shortest way there.
    pub const fn placement(self) -> Placement {
        self.placement
    }

    /// The presses of left, right and rotate since the last lock or hold. A held key is one, and a
    /// half turn two.
    pub const fn presses(self) -> u32 {
        self.presses
    }

    /// The presses beyond the fewest. A piece during which soft drop was released has none, as
    /// tucks and spins need more.
    pub const fn faults(self) -> u32 {
        self.faults
    }
}
