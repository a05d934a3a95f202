//! What a game reports.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::time::Duration;

#[cfg(feature = "serde")]
use game_support::wire::is_default;

use super::blast::Blast;
use super::status::Outcome;
use crate::board::{Board, Booster, Cell, Kind, Obstacle, Piece};
use crate::rules::PowerUp;

game_support::growing_enum! {
    /// One thing that happened. [`apply_to`](Self::apply_to) does the same to a copy of the board.
    ///
    /// A move gives, in this order and as far as they apply:
    ///
    /// 1. `MoveSpent`, for a tap under a limit of moves.
    /// 2. For a group: `Popped`, each `Damaged`, `BoosterMade` and `TimeAdded`. For a booster:
    ///    `Triggered`, or `Combined` and each `Converted`. For a power-up: `PowerUpUsed` and one of
    ///    `Removed`, `Placed` and `Shuffled`.
    /// 3. For each link of a chain, `Fired`. Then, cell by cell, the cover's `Damaged` and the
    ///    piece's `Removed`, `Damaged` or `Triggered`; or for a colour bomb `Popped` and each
    ///    `Damaged`.
    /// 4. Each column's `Fell` and `Entered`, with `PieceFell` and `PieceEntered` among them, from
    ///    the left and from the bottom up. If a column closes: every fall, then every `Slid`, then
    ///    every entry. Then each `Collected`, and if there is any, this step again.
    /// 5. `Dealt` or `Shuffled`, if rules with refills are left without a move.
    /// 6. `BonusAwarded`, and `LevelFinished` or `GameOver`.
    ///
    /// `GoalChanged` follows each event that lowers a goal.
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Event {
        /// The player popped a group, or a colour bomb the tiles of its kind, and their cells are
        /// empty.
        #[non_exhaustive]
        Popped {
            /// The kind of its tiles.
            kind: Kind,
            /// Where they stood.
            cells: Vec<Cell>,
            /// What the group is worth.
            points: u64,
        },
        /// A blast, a power-up or the host removed a tile, and its cell is empty.
        #[non_exhaustive]
        Removed {
            /// Where it stood.
            cell: Cell,
            /// Its kind.
            kind: Kind,
            /// What a blast earned for it.
            #[serde(default, skip_serializing_if = "is_default")]
            points: u64,
        },
        /// The host or a power-up put a tile in the place of another.
        #[non_exhaustive]
        Placed {
            /// Where it stands.
            cell: Cell,
            /// Its kind.
            kind: Kind,
        },
        /// A tile fell straight down.
        #[non_exhaustive]
        Fell {
            /// The cell that it left.
            from: Cell,
            /// The cell where it landed.
            to: Cell,
            /// Its kind.
            kind: Kind,
        },
        /// A new tile fell in from above the board.
        #[non_exhaustive]
        Entered {
            /// The cell where it landed.
            cell: Cell,
            /// Its kind.
            kind: Kind,
            /// The row that it starts from. A column's new tiles are stacked on top of the board,
            /// so if every tile moves one cell a step, none overtakes another.
            from_y: u8,
        },
        /// A whole board was dealt: for a new level, or because no move was left.
        #[non_exhaustive]
        Dealt {
            /// The new board.
            board: Box<Board>,
        },
        /// The host changed the score.
        #[non_exhaustive]
        ScoreChanged {
            /// The new total.
            score: u64,
        },
        /// A large group or the host put time on the clock.
        #[non_exhaustive]
        TimeAdded {
            /// How much the clock gained.
            time: Duration,
        },
        /// The player paused.
        Paused,
        /// The player resumed.
        Resumed,
        /// The game ended.
        #[non_exhaustive]
        GameOver {
            /// How it ended.
            outcome: Outcome,
        },
        /// A whole column slid left into an empty one.
        #[non_exhaustive]
        Slid {
            /// The column that it left.
            from_x: u8,
            /// The column where it stopped.
            to_x: u8,
        },
        /// The player spent one of a power-up. Its effect follows.
        #[non_exhaustive]
        PowerUpUsed {
            /// Which one.
            power_up: PowerUp,
            /// What its use is worth.
            points: u64,
        },
        /// The free tiles were permuted: by a power-up, or because no move was left.
        #[non_exhaustive]
        Shuffled {
            /// The board afterwards.
            board: Box<Board>,
            /// Where each tile that moved came from, and where it went. If no shuffle brought a
            /// group, a few have another kind on `board`.
            #[serde(default, skip_serializing_if = "is_default")]
            moves: Vec<(Cell, Cell)>,
        },
        /// The host or an undo changed the stock of a power-up.
        #[non_exhaustive]
        StockChanged {
            /// Which one.
            power_up: PowerUp,
            /// The new count.
            stock: u32,
        },
        /// The end of a level earned points.
        #[non_exhaustive]
        BonusAwarded {
            /// How many tiles are on the board.
            tiles_left: usize,
            /// The bonus, above zero.
            points: u64,
        },
        /// A level ended with its target met, and the game waits for the player.
        #[non_exhaustive]
        LevelFinished {
            /// Its number.
            level: u32,
        },
        /// A level began, with all the moves of the limit. `Dealt` follows.
        #[non_exhaustive]
        LevelStarted {
            /// Its number.
            level: u32,
        },
        /// A move was taken back, and the game is in play. `GoalChanged` and `StockChanged` follow
        /// for each goal and stock that it changed.
        #[non_exhaustive]
        Undone {
            /// The board as it was before the move.
            board: Box<Board>,
            /// The new total.
            score: u64,
            /// The time on the clock, if there is one.
            time_left: Option<Duration>,
            /// The pops that are left, if there is a limit.
            moves_left: Option<u32>,
        },
        /// A tap took one move of the limit.
        #[non_exhaustive]
        MoveSpent {
            /// The taps that are left.
            moves_left: u32,
        },
        /// The host added moves. A game that was lost for want of them is in play again.
        #[non_exhaustive]
        MovesAdded {
            /// The taps that are left.
            moves_left: u32,
        },
        /// A pop or a blast took a hit point from an obstacle.
        #[non_exhaustive]
        Damaged {
            /// Where it is.
            cell: Cell,
            /// What is left of it. With no hit points it is gone.
            obstacle: Obstacle,
            /// Whether it is the cell's cover, and not its piece.
            is_cover: bool,
            /// What the hit is worth.
            points: u64,
        },
        /// A large group left a booster, or the host put one in the place of a tile.
        #[non_exhaustive]
        BoosterMade {
            /// Where it stands.
            cell: Cell,
            /// Which one.
            booster: Booster,
        },
        /// A booster was tapped or hit. It left the board, and fires when those before it have.
        #[non_exhaustive]
        Triggered {
            /// Where it stood.
            cell: Cell,
            /// Which one.
            booster: Booster,
        },
        /// The tapped booster and those joined to it left the board, and the two strongest combine.
        #[non_exhaustive]
        Combined {
            /// The tapped cell.
            cell: Cell,
            /// Where they all stood.
            cells: Vec<Cell>,
            /// The two strongest, the stronger first. Of equals, the earlier in `cells` leads.
            boosters: [Booster; 2],
        },
        /// A colour bomb that combined took a tile, which left the board and will fire as a
        /// booster.
        #[non_exhaustive]
        Converted {
            /// Where it stood.
            cell: Cell,
            /// Its kind.
            kind: Kind,
            /// What it fires as.
            booster: Booster,
            /// What the tile is worth.
            points: u64,
        },
        /// One link of a chain. What it does follows, up to the next.
        #[non_exhaustive]
        Fired {
            /// Its centre.
            cell: Cell,
            /// What it reaches.
            blast: Blast,
        },
        /// A booster or an obstacle fell straight down.
        #[non_exhaustive]
        PieceFell {
            /// The cell that it left.
            from: Cell,
            /// The cell where it landed.
            to: Cell,
            /// Which one.
            piece: Piece,
        },
        /// A new obstacle fell in from above the board.
        #[non_exhaustive]
        PieceEntered {
            /// The cell where it landed.
            cell: Cell,
            /// Which one.
            piece: Piece,
            /// The row that it starts from, as in `Entered`.
            from_y: u8,
        },
        /// An obstacle such as a duck left at the bottom of its column.
        #[non_exhaustive]
        Collected {
            /// Where it stood.
            cell: Cell,
            /// Which one.
            obstacle: Obstacle,
            /// What it is worth.
            points: u64,
        },
        /// The event before this one lowered a goal, or an undo raised it.
        #[non_exhaustive]
        GoalChanged {
            /// Its number among [the rules' goals](crate::Rules::goals), from 0.
            goal: usize,
            /// What is left of it.
            left: u32,
        },
    }
}
