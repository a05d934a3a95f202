//! The stored forms of boards and kinds.

use alloc::string::String;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::wire::List;
use crate::board::{Board, BoardError, Kind};

/// A board as rows of text, top first. There is room for more rows than a board has, so that a
/// size out of range gets its own error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Rows(List<String, 256>);

impl Rows {
    pub(super) fn of(board: &Board) -> Self {
        Self(List(board.rows().collect()))
    }

    pub(super) fn to_board(&self) -> Result<Board, BoardError> {
        let Self(List(rows)) = self;
        Board::from_rows(rows.iter().map(String::as_str))
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Rows::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Rows::deserialize(deserializer)?
            .to_board()
            .map_err(Error::custom)
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.index().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = u8::deserialize(deserializer)?;
        let found = Unexpected::Unsigned(index.into());
        Self::new(index).ok_or_else(|| Error::invalid_value(found, &"a kind from 0 to 8"))
    }
}
