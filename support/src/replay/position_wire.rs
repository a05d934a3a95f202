//! The stored forms of a position, which are those that each game had in format 1.

use core::fmt;
use core::time::Duration;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::position::{Position, Time};

/// Set in `inputs` where an optional time follows, since postcard cannot tell that by itself.
const HAS_TIME: u64 = 1 << 63;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Ticked {
    ticks: u64,
    inputs: u64,
}

#[derive(Serialize)]
struct Untimed {
    inputs: u64,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Timed {
    inputs: u64,
    /// Unused, but binary formats hold it.
    #[serde(default)]
    waited: Duration,
    #[serde(default)]
    time: Duration,
}

impl<T: Time> Serialize for Position<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (ticks, inputs) = (self.units as u64, self.inputs);
        if T::TICKS {
            return Ticked { ticks, inputs }.serialize(serializer);
        }
        if T::OPTIONAL && self.units == 0 {
            return Untimed { inputs }.serialize(serializer);
        }
        let is_marked = T::OPTIONAL && !serializer.is_human_readable();
        let timed = Timed {
            inputs: if is_marked { inputs | HAS_TIME } else { inputs },
            waited: Duration::ZERO,
            time: Duration::from_units(self.units),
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
        let at = if T::OPTIONAL {
            deserializer.deserialize_struct("Timed", &["inputs", "waited", "time"], MaybeTimed)?
        } else {
            Timed::deserialize(deserializer)?
        };
        Ok(Self::new(at.time.units(), at.inputs & !HAS_TIME))
    }
}

struct MaybeTimed;

impl<'de> Visitor<'de> for MaybeTimed {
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
        if at.inputs & HAS_TIME != 0 {
            at.waited = fields.next_element()?.ok_or_else(short)?;
            at.time = fields.next_element()?.ok_or_else(short)?;
        }
        Ok(at)
    }
}
