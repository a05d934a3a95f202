//! What happened.

use super::{Holes, Outcome};
use crate::board::{Board, BoardError, Cell, Piece, Placement, Rows, Tile};
use crate::rules::{Grade, Handling, Salvo, Seat, Spin};

game_support::growing_enum! {
    /// Something that happened.
    ///
    /// Only `Locked`, `RowsRemoved`, `CellSet`, `GarbageAdded` and `GarbageRose` change the board,
    /// and [`apply_to`](Self::apply_to) does the same to a copy.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Event {
        /// A new piece appeared. Unless it came from hold, the preview has moved up.
        #[non_exhaustive]
        Spawned {
            /// Where it is.
            piece: Placement,
        },
        /// The piece moved sideways, by one column or more.
        #[non_exhaustive]
        Shifted {
            /// Where it was.
            from: Placement,
            /// Where it is.
            to: Placement,
        },
        /// The piece turned.
        #[non_exhaustive]
        Rotated {
            /// Where it was.
            from: Placement,
            /// Where it is.
            to: Placement,
            /// The spin that it has if it locks there.
            spin: Spin,
        },
        /// The piece moved down, by one row or more.
        #[non_exhaustive]
        Dropped {
            /// Where it was.
            from: Placement,
            /// Where it is.
            to: Placement,
            /// What moved it.
            cause: DropCause,
        },
        /// The stack moved into the piece, which rose to the first free place.
        #[non_exhaustive]
        Lifted {
            /// Where it was.
            from: Placement,
            /// Where it is.
            to: Placement,
        },
        /// The piece became part of the stack. Full rows stand until `RowsRemoved`.
        #[non_exhaustive]
        Locked {
            /// Where it lies.
            piece: Placement,
            /// How many rows it clears.
            lines: u8,
            /// The spin with which it locked.
            spin: Spin,
            /// How many locks in a row cleared lines just before this one; 0 if it clears none.
            combo: u16,
            /// Whether this clear and the last were both difficult: four lines, or lines with a
            /// spin.
            back_to_back: bool,
            /// Whether the clear leaves the field empty.
            perfect_clear: bool,
            /// What the lock is worth, before any cap on the score. Drops count only if the scoring
            /// pays them at the lock.
            points: u32,
            /// The lines of garbage that it sends, after cancelling those that were queued; up to
            /// 255.
            attack: u8,
            /// How many of the rows that it clears hold garbage.
            #[serde(default, skip_serializing_if = "game_support::wire::is_default")]
            garbage_rows: u8,
        },
        /// Rows went, by a clear or an edit, and the rows above moved down.
        #[non_exhaustive]
        RowsRemoved {
            /// Where they were before any of them went.
            rows: Rows,
        },
        /// The host filled or emptied a cell.
        #[non_exhaustive]
        CellSet {
            /// The cell.
            cell: Cell,
            /// What it holds.
            tile: Option<Tile>,
        },
        /// The host's garbage pushed the stack up.
        #[non_exhaustive]
        GarbageAdded {
            /// How many rows came in.
            rows: u8,
            /// The column that is empty in each.
            hole: u8,
        },
        /// The score changed.
        #[non_exhaustive]
        ScoreChanged {
            /// The new score.
            score: u64,
        },
        /// The level changed.
        #[non_exhaustive]
        LevelChanged {
            /// The new level.
            level: u32,
        },
        /// The host chose the next pieces. The event does not give them away.
        NextPiecesSet,
        /// The player set their handling.
        #[non_exhaustive]
        HandlingChanged {
            /// The new handling.
            handling: Handling,
        },
        /// The game was paused.
        Paused,
        /// The game was resumed.
        Resumed,
        /// The game ended, and any falling piece is gone. No event follows.
        #[non_exhaustive]
        GameOver {
            /// Why it ended.
            outcome: Outcome,
        },
        /// The falling piece went into hold, or the held piece came out as the last of a fixed
        /// queue. A new piece follows.
        #[non_exhaustive]
        HoldChanged {
            /// What is held.
            held: Option<Piece>,
        },
        /// Garbage was queued or cancelled, or rose.
        #[non_exhaustive]
        IncomingChanged {
            /// How many lines wait.
            lines: u32,
        },
        /// Queued garbage, or cheese, pushed the stack up.
        #[non_exhaustive]
        GarbageRose {
            /// The hole of each row.
            holes: Holes,
        },
        /// A [`Recorder`](crate::Recorder) did not play the tick, because its replay is full.
        ReplayFull,
        /// The lock just before made an attack.
        #[non_exhaustive]
        Attacked {
            /// Its lines before any cancelling, which is what APM counts.
            lines: u16,
            /// What is left for the opponents.
            sent: Salvo,
        },
        /// The grade changed.
        #[non_exhaustive]
        GradeChanged {
            /// The new grade.
            grade: Grade,
        },
        /// In a match of three or more, the player aims at another seat.
        #[non_exhaustive]
        TargetChanged {
            /// That seat.
            target: Seat,
        },
        /// In a match of three or more, an attack came in. `IncomingChanged` follows.
        #[non_exhaustive]
        AttackReceived {
            /// Who sent it.
            from: Seat,
            /// Its lines.
            lines: u8,
        },
        /// In a match of three or more, the player was credited with a knock-out.
        #[non_exhaustive]
        KnockedOut {
            /// Who lost.
            loser: Seat,
            /// The badges that the player has with it.
            badges: u8,
        },
    }
}

impl Event {
    /// Does to `board` what this event did to the game's. A copy that is given every event in order
    /// equals the real board, even when a later release adds events.
    ///
    /// ```
    /// use tetris_core::{Action, Game, Rules};
    ///
    /// let mut game = Game::new(Rules::basic(), 7);
    /// let mut copy = game.board().clone();
    /// for event in game.apply(Action::HardDrop)? {
    ///     event.apply_to(&mut copy)?;
    /// }
    /// assert_eq!(&copy, game.board());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A [`BoardError`] if a piece, a cell or garbage does not fit `board`, which is then unchanged.
    pub fn apply_to(&self, board: &mut Board) -> Result<(), BoardError> {
        match *self {
            Self::Locked { piece, .. } => board.place(piece)?,
            Self::RowsRemoved { rows } => board.remove_rows(rows),
            Self::CellSet { cell, tile } => board.set(cell, tile)?,
            Self::GarbageAdded { rows, hole } => _ = board.add_garbage(rows, hole)?,
            Self::GarbageRose { holes } => {
                let mut raised = board.clone();
                for hole in holes.iter() {
                    raised.add_garbage(1, hole)?;
                }
                *board = raised;
            }
            Self::Spawned { .. }
            | Self::Shifted { .. }
            | Self::Rotated { .. }
            | Self::Dropped { .. }
            | Self::Lifted { .. }
            | Self::ScoreChanged { .. }
            | Self::LevelChanged { .. }
            | Self::HandlingChanged { .. }
            | Self::GameOver { .. }
            | Self::HoldChanged { .. }
            | Self::IncomingChanged { .. }
            | Self::Attacked { .. }
            | Self::GradeChanged { .. }
            | Self::TargetChanged { .. }
            | Self::AttackReceived { .. }
            | Self::KnockedOut { .. }
            | Self::NextPiecesSet
            | Self::ReplayFull
            | Self::Paused
            | Self::Resumed => {}
        }
        Ok(())
    }
}

/// What moved a piece down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum DropCause {
    /// Time.
    Gravity,
    /// A soft drop.
    Soft,
    /// A hard drop.
    Hard,
}
