//! Each opening as a list of turns.

use super::name::Opening;
use super::stage::Zone::{self, Anywhere, Inside, Outside};
use crate::board::Board;
use crate::board::Color::{self, Black, White};
use Task::{Choose, ChooseOr, Declare, Keep, Offer, OfferDeclared, Place};

/// The most fifth moves that any table asks for.
pub(crate) const MOST_OFFERS: u8 = 10;

/// A task for whoever holds the colour when the turn comes.
pub(crate) type Turn = (Color, Task);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Place(Zone),
    Choose,
    /// Choose, or defer and go on with these turns in place of the rest.
    ChooseOr(&'static [Turn]),
    /// A number up to this one.
    Declare(u8),
    /// This many fifth moves.
    Offer(u8),
    OfferDeclared,
    Keep,
}

const PRO: &[Turn] = &[
    (Black, Place(Inside(1))),
    (White, Place(Anywhere)),
    (Black, Place(Outside(5))),
];

const LONG_PRO: &[Turn] = &[
    (Black, Place(Inside(1))),
    (White, Place(Anywhere)),
    (Black, Place(Outside(7))),
];

const SWAP: &[Turn] = &[
    (Black, Place(Anywhere)),
    (Black, Place(Anywhere)),
    (Black, Place(Anywhere)),
    (White, Choose),
];

const SWAP2: &[Turn] = &[
    (Black, Place(Anywhere)),
    (Black, Place(Anywhere)),
    (Black, Place(Anywhere)),
    (White, ChooseOr(TWO_MORE_STONES)),
];

const TWO_MORE_STONES: &[Turn] = &[
    (White, Place(Anywhere)),
    (White, Place(Anywhere)),
    (Black, Choose),
];

const RIF: &[Turn] = &[
    (Black, Place(Inside(1))),
    (Black, Place(Inside(3))),
    (Black, Place(Inside(5))),
    (White, Choose),
    (White, Place(Anywhere)),
    (Black, Offer(2)),
    (White, Keep),
];

const SOOSYRV_8: &[Turn] = &[
    (Black, Place(Inside(1))),
    (Black, Place(Inside(3))),
    (Black, Place(Inside(5))),
    (White, Choose),
    (White, Place(Anywhere)),
    (White, Declare(8)),
    (Black, Choose),
    (Black, OfferDeclared),
    (White, Keep),
];

const TARAGUCHI_10: &[Turn] = &[
    (Black, Place(Inside(1))),
    (White, Choose),
    (White, Place(Inside(3))),
    (Black, Choose),
    (Black, Place(Inside(5))),
    (White, Choose),
    (White, Place(Inside(7))),
    (Black, ChooseOr(&[(Black, Offer(10)), (White, Keep)])),
    (Black, Place(Inside(9))),
    (White, Choose),
];

impl Opening {
    pub(crate) fn turns(self) -> &'static [Turn] {
        match self {
            Self::Free => &[],
            Self::Pro => PRO,
            Self::LongPro => LONG_PRO,
            Self::Swap => SWAP,
            Self::Swap2 => SWAP2,
            Self::Rif => RIF,
            Self::Soosyrv8 => SOOSYRV_8,
            Self::Taraguchi10 => TARAGUCHI_10,
        }
    }

    /// Whether any point serves for each of its stones, so that some may be blocked.
    pub(crate) fn fits_any_board(self) -> bool {
        matches!(self, Self::Free | Self::Swap | Self::Swap2)
    }

    /// The side of the smallest board on which no choice leaves a player without an action: 6 for
    /// `pro` and `soosyrv-8`, 7 for `taraguchi-10`, 8 for `long-pro` and 5 for the rest.
    pub fn min_size(self) -> u8 {
        min_size(self.turns())
    }
}

fn min_size(turns: &[Turn]) -> u8 {
    let needed = |&(_, task): &Turn| match task {
        Place(Outside(side)) => side + 1,
        ChooseOr(branch) => min_size(branch),
        // Four points hold stones, and an offer rules out up to four: itself and its images.
        Declare(offers) | Offer(offers) => (4 + 4 * offers - 1).isqrt() + 1,
        Place(_) | Choose | OfferDeclared | Keep => 0,
    };
    turns.iter().map(needed).fold(Board::MIN_SIZE, u8::max)
}
