//! What the search remembers of each position on its path.

use super::cell::Cell;
use super::cross::Threat;
use super::query::Query;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// Finding out whether any other move comes near the table's.
    SingularTest,
    TableMove,
    Generate,
    Moves,
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    /// Its `alpha` rises with the best score.
    pub(super) query: Query,
    pub(super) is_principal: bool,
    pub(super) stage: Stage,
    /// The opponent's threat, which the moves must meet.
    pub(super) threat: Threat,
    pub(super) evaluation: i32,
    pub(super) table_move: Option<Cell>,
    /// Set where the node is a singular test: all moves but the table's are tried.
    pub(super) skips_table_move: bool,
    /// The score that the other moves must stay below for the table's to be singular.
    pub(super) singular_beta: i32,
    pub(super) extension: i32,
    /// Where its moves start.
    pub(super) mark: usize,
    pub(super) top_rank: i32,
    pub(super) tried: i32,
    pub(super) best_score: i32,
    /// The best move, if it exceeds alpha.
    pub(super) best: Option<Cell>,
    /// The move on the board, with the full question about it and the one that is being answered.
    pub(super) current: (Cell, Query, Query),
}
