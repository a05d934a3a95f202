//! The stored forms of a position, and those that each game had in format 1.

use alloc::string::{String, ToString};
use core::fmt;
use core::time::Duration;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::position::{Position, Time};

/// Set in `inputs` where `nanos` follows, since postcard cannot tell that by itself.
const HAS_NANOS: u64 = 1 << 63;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Ticked {
    ticks: u64,
    inputs: u64,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Timed {
    inputs: u64,
    /// In decimal digits, because a replay can be longer than any `Duration`.
    #[serde(default)]
    nanos: Option<String>,
    /// Format 1 had these two in its place, or neither.
    #[serde(default, skip_serializing)]
    waited: Duration,
    #[serde(default, skip_serializing)]
    time: Duration,
}

impl<T: Time> Serialize for Position<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (ticks, inputs) = (self.units as u64, self.inputs);
        if T::TICKS {
            return Ticked { ticks, inputs }.serialize(serializer);
        }
        let mark = if serializer.is_human_readable() {
            0
        } else {
            HAS_NANOS
        };
        let timed = Timed {
            inputs: inputs | mark,
            nanos: Some(self.units.to_string()),
            ..Timed::default()
        };
        timed.serialize(serializer)
    }
}

impl<'de, T: Time> Deserialize<'de> for Position<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if T::TICKS {
            let at = Ticked::deserialize(deserializer)?;
            return Ok(Self::new(at.ticks.into(), at.inputs));
        }
        let visitor = TimedVisitor {
            had_time: T::IN_FORMAT_1,
        };
        let fields = &["inputs", "nanos", "waited", "time"];
        let at = deserializer.deserialize_struct("Timed", fields, visitor)?;
        let nanos = at.nanos.map_or(Ok(at.time.units()), |nanos| nanos.parse());
        Ok(Self::new(
            nanos.map_err(Error::custom)?,
            at.inputs & !HAS_NANOS,
        ))
    }
}

struct TimedVisitor {
    /// Whether times follow `inputs` in format 1.
    had_time: bool,
}

impl<'de> Visitor<'de> for TimedVisitor {
    type Value = Timed;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a position in a replay")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Timed, A::Error> {
        Timed::deserialize(MapAccessDeserializer::new(map))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Timed, A::Error> {
        let short = || Error::invalid_length(0, &self);
        let mut at = Timed {
            inputs: fields.next_element()?.ok_or_else(short)?,
            ..Timed::default()
        };
        if at.inputs & HAS_NANOS != 0 {
            at.nanos = fields.next_element()?.ok_or_else(short)?;
        } else if self.had_time {
            at.waited = fields.next_element()?.ok_or_else(short)?;
            at.time = fields.next_element()?.ok_or_else(short)?;
        }
        Ok(at)
    }
}
