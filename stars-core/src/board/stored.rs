//! The stored forms of boards and kinds.

use alloc::string::String;

use game_support::wire::List;
use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::cell::Kind;
use super::position::Board;

game_support::whole_settings!(Board);

/// Rows of text, top first.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Room for more rows than a board has, so that a size out of range gets its own message.
        let List::<String, 256>(rows) = List::deserialize(deserializer)?;
        Self::from_rows(rows.iter().map(String::as_str)).map_err(Error::custom)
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
