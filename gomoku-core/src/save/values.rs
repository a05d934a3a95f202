//! Boards on the wire, by themselves or inside a stored format.

use alloc::string::{String, ToString};

use game_support::wire::List;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::{Board, BoardError};

/// More than any board has, so that a size out of range is a [`BoardError`] in every format.
const MAX_ROWS: usize = u8::MAX as usize;

/// A board as rows of text, the top row first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Rows(List<String, MAX_ROWS>);

impl Rows {
    pub(super) fn new(board: &Board) -> Self {
        Self(List(board.to_string().lines().map(String::from).collect()))
    }

    pub(super) fn load(&self) -> Result<Board, BoardError> {
        let Self(List(rows)) = self;
        rows.join("\n").parse()
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Rows::new(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Rows::deserialize(deserializer)?
            .load()
            .map_err(Error::custom)
    }
}
