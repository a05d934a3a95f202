//! A board in version 1 of the stored formats, which is also how it serializes by itself.

use alloc::string::String;

use serde::{Deserialize, Serialize};

use super::wire::List;
use crate::board::{Board, BoardError, MAX_ROWS};

/// Every row, from the top.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct BoardV1(List<String, MAX_ROWS>);

impl From<&Board> for BoardV1 {
    fn from(board: &Board) -> Self {
        Self(List(board.text_rows().collect()))
    }
}

impl BoardV1 {
    pub(super) fn load(self) -> Result<Board, BoardError> {
        Board::from_text_rows(self.0.0.iter().map(String::as_str))
    }
}
