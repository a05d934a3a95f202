//! The stored forms of boards, layouts, kinds and obstacles.

use alloc::string::String;
use core::fmt;

use game_support::wire::List;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::cell::Kind;
use super::layout::Layout;
use super::piece::Obstacle;
use super::position::Board;
use super::signs::read_obstacle;

game_support::whole_settings!(Board, Layout);

/// Room for more rows than a board has, so that a size out of range gets its own message.
type Rows = List<String, 256>;

/// Rows of text, top first.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let List(rows) = Rows::deserialize(deserializer)?;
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

/// Rows of text, top first.
impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows().collect::<Rows>().serialize(serializer)
    }
}

/// Rows of text or, in a file written by hand, one text with them all.
impl<'de> Deserialize<'de> for Layout {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(LayoutVisitor)
        } else {
            deserializer.deserialize_seq(LayoutVisitor)
        }
    }
}

struct LayoutVisitor;

impl<'de> Visitor<'de> for LayoutVisitor {
    type Value = Layout;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("rows of text")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Layout, E> {
        text.parse().map_err(Error::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, rows: A) -> Result<Layout, A::Error> {
        let List(rows) = Rows::deserialize(SeqAccessDeserializer::new(rows))?;
        self.visit_str(&rows.join("\n"))
    }
}

/// As in the text of a board.
impl Serialize for Obstacle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Obstacle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let refuse = || Error::invalid_value(Unexpected::Str(&text), &"an obstacle, such as x2");
        read_obstacle(&text, 1, 0).ok_or_else(refuse)
    }
}
