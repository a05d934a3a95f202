//! What players do, and why they may not.

use super::seat::Seat;
use crate::board::{BoardError, Color, Point};
use crate::rules::{Foul, Stage, Zone};

/// What a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Action {
    /// Puts a stone of the colour to move on an empty point. It is also how an offer is kept.
    Place(Point),
    /// Takes back the last move, pass or decision, if [the rules allow](crate::Rules::allow_undo),
    /// even one that ended the game. It never reaches past a resignation or an edit by itself. It is
    /// for players at one table: [a seat](crate::Game::apply_as) has to [ask](Self::AskUndo).
    Undo,
    /// Gives up. Either seat may, whoever is to move.
    Resign,
    /// Gives up the turn; two passes in a row are a draw. It takes rules that
    /// [allow it](crate::Rules::allow_pass), and no opening under way. Under any rules, a player
    /// to whom every empty point is forbidden may pass.
    Pass,
    /// In an opening, takes this colour from here on. To choose the other player's is to swap,
    /// which leaves the board and the colour to move alone.
    Choose(Color),
    /// In an opening, takes the other way out of a choice of colour: to place two more stones in
    /// Swap2, or to offer ten fifth moves in Taraguchi-10.
    Defer,
    /// In an opening, says how many fifth moves black is to offer.
    Declare(u8),
    /// In an opening, offers one fifth move.
    Offer(Point),
    /// Asks the other seat for a takeback of the asker's last turn, with all that followed it. Play
    /// goes on, and the request lapses with the next turn or edit.
    AskUndo,
    /// Grants the other seat's request, which takes the turns back.
    AcceptUndo,
    /// Refuses the other seat's request. That seat cannot ask again before the next turn or edit.
    DeclineUndo,
}

impl Action {
    /// Whether it is a move, a pass or a decision of an opening.
    #[inline]
    pub(crate) fn takes_turn(self) -> bool {
        !matches!(self, Self::Undo | Self::Resign) && !self.is_about_consent()
    }

    #[inline]
    pub(super) fn is_about_consent(self) -> bool {
        matches!(self, Self::AskUndo | Self::AcceptUndo | Self::DeclineUndo)
    }
}

/// Why an action was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum ActionError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// It is the other seat's turn, or the other seat's move to take back.
    #[error("only {expected} may do that")]
    #[non_exhaustive]
    WrongSeat {
        /// The seat that may act.
        expected: Seat,
    },
    /// The board has no such point.
    #[error("{}", BoardError::OffBoard { point: *point })]
    #[non_exhaustive]
    OffBoard {
        /// The point that was asked for.
        point: Point,
    },
    /// A stone is already there.
    #[error("{}", BoardError::Occupied { point: *point })]
    #[non_exhaustive]
    Occupied {
        /// The point that was asked for.
        point: Point,
    },
    /// The rules have undo turned off.
    #[error("these rules allow no undo")]
    UndoNotAllowed,
    /// No move was made since the start, or since the host's last edit.
    #[error("there is no move to take back")]
    NothingToUndo,
    /// The move is a foul, and the rules refuse those.
    #[error("{point} is forbidden: {kind}")]
    #[non_exhaustive]
    Forbidden {
        /// The point that was asked for.
        point: Point,
        /// What the stone would make.
        kind: Foul,
    },
    /// The rules have no passes.
    #[error("these rules allow no pass")]
    PassNotAllowed,
    /// Too few stones are on the board for a pass.
    #[error("no pass is allowed in the first {moves} moves")]
    #[non_exhaustive]
    PassTooEarly {
        /// How many it takes.
        moves: u8,
    },
    /// The action belongs to an opening, and none is under way.
    #[error("no opening is under way")]
    NoOpening,
    /// The opening asks for something else.
    #[error("the opening asks to {stage}")]
    #[non_exhaustive]
    WrongStage {
        /// What it asks for.
        stage: Stage,
    },
    /// The opening wants the stone in another part of the board.
    #[error("{point} is not {zone}")]
    #[non_exhaustive]
    OutsideZone {
        /// The point that was asked for.
        point: Point,
        /// Where the stone may go.
        zone: Zone,
    },
    /// The number of offers that was declared is out of range.
    #[error("the number of offers is {count}, but must be from 1 to {most}")]
    #[non_exhaustive]
    OfferCount {
        /// The number that was asked for.
        count: u8,
        /// The largest allowed.
        most: u8,
    },
    /// The point is on offer already.
    #[error("{point} is on offer already")]
    #[non_exhaustive]
    AlreadyOffered {
        /// The point that was asked for.
        point: Point,
    },
    /// The point is an earlier offer, turned or mirrored.
    #[error("{point} is symmetric to the offer {offer}")]
    #[non_exhaustive]
    SymmetricOffer {
        /// The point that was asked for.
        point: Point,
        /// The earlier offer.
        offer: Point,
    },
    /// The point to keep is not one of the offers.
    #[error("{point} is not on offer")]
    #[non_exhaustive]
    NotOffered {
        /// The point that was asked for.
        point: Point,
    },
    /// A seat cannot take a move back by itself.
    #[error("a move is taken back only if the opponent agrees: ask for it")]
    UndoNeedsConsent,
    /// A request or its answer came through `apply`, and not [`apply_as`](crate::Game::apply_as).
    #[error("only a named seat can ask for a takeback, or answer")]
    NeedsSeat,
    /// A request for a takeback waits for its answer.
    #[error("a request for a takeback is open already")]
    UndoRequestOpen,
    /// This seat's request was declined, and nothing has been played since.
    #[error("the takeback was declined")]
    UndoDeclined,
    /// There is no request to answer.
    #[error("nobody has asked for a takeback")]
    NoUndoRequest,
    /// The [`Recorder`](crate::Recorder) holds as many steps as a replay can.
    #[error("the replay is full")]
    ReplayFull,
    /// The point is [blocked](crate::Board::block).
    #[error("{}", BoardError::Blocked { point: *point })]
    #[non_exhaustive]
    Blocked {
        /// The point that was asked for.
        point: Point,
    },
    /// The judge cannot tell whether the move is a double three; see [`Foul::Undecided`].
    #[error("{point} cannot be judged within the limit of {limit} trial stones")]
    #[non_exhaustive]
    Undecided {
        /// The point that was to be judged.
        point: Point,
        /// The trial stones that the judge may play.
        limit: u32,
    },
}

/// Refuses any `seat` but the `expected` one.
#[inline]
pub(super) fn only(expected: Seat, seat: Seat) -> Result<(), ActionError> {
    (seat == expected)
        .then_some(())
        .ok_or(ActionError::WrongSeat { expected })
}
