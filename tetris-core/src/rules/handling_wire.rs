//! How a handling is written. It is part of an action and an event, whose first bytes must still
//! read, and binary formats cannot tell that a struct has gained fields.

use core::fmt;

use game_support::fields::Setting;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::handling::{Handling, Initial};

/// A time in hundredths of a tick, up to `MAX`. In a file it is a number of ticks, such as `7.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticks<const MAX: u32>(u32);

type Long = Ticks<{ 100 * u16::MAX as u32 }>;
type Short = Ticks<{ 10 * u8::MAX as u32 }>;

impl<const MAX: u32> Serialize for Ticks<MAX> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 100 {
            0 => serializer.serialize_u32(self.0 / 100),
            _ => serializer.serialize_f64(f64::from(self.0) / 100.0),
        }
    }
}

impl<'de, const MAX: u32> Deserialize<'de> for Ticks<MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (ticks, most) = (f64::deserialize(deserializer)?, f64::from(MAX) / 100.0);
        if !(0.0..=most).contains(&ticks) {
            return Err(Error::custom(format_args!(
                "expected 0 to {most} ticks, not {ticks}"
            )));
        }
        Ok(Self((ticks * 100.0 + 0.5) as u32))
    }
}

crate::wire::whole_or_off!(Long = Ticks(0), Short = Ticks(0));

game_support::fields! {
    /// The settings of a [`Handling`], by their names in a file.
    #[derive(Copy)]
    pub struct Timing {
        shift_delay: Long = Ticks(1000),
        shift_interval: Long = Ticks(200),
        soft_drop_delay: u16 = 2,
        soft_drop_interval: u16 = 2,
        soft_drop_factor: u16 = 0,
        das_cut: Short = Ticks(0),
        irs: Initial = Initial::Off,
        ihs: Initial = Initial::Off,
    }
}

game_support::fold_as_number!(Initial);

impl<const MAX: u32> game_support::Fold for Ticks<MAX> {
    fn fold_into(&self, sum: &mut game_support::Checksum) {
        sum.add(self.0);
    }
}

impl From<Handling> for Timing {
    fn from(handling: Handling) -> Self {
        let (delay, interval) = handling.shift_hundredths();
        Self {
            shift_delay: Ticks(delay),
            shift_interval: Ticks(interval),
            soft_drop_delay: handling.soft_drop_delay(),
            soft_drop_interval: handling.soft_drop_interval(),
            soft_drop_factor: handling.soft_drop_factor(),
            das_cut: Ticks(handling.cut_hundredths()),
            irs: handling.irs(),
            ihs: handling.ihs(),
        }
    }
}

impl From<Timing> for Handling {
    fn from(timing: Timing) -> Self {
        Self::new(timing.soft_drop_delay, timing.soft_drop_interval)
            .with_shift(timing.shift_delay.0, timing.shift_interval.0)
            .with_soft_drop_factor(timing.soft_drop_factor)
            .with_cut(timing.das_cut.0)
            .with_irs(timing.irs)
            .with_ihs(timing.ihs)
    }
}

/// The settings of format 1. Most handlings have no others, and are written as these alone.
#[derive(Serialize)]
struct Plain {
    shift_delay: u16,
    shift_interval: u16,
    soft_drop_delay: u16,
    soft_drop_interval: u16,
    soft_drop_factor: u16,
}

/// In place of the plain settings, this says that a table of all settings follows.
const TABLE_FOLLOWS: [u16; 5] = [u16::MAX; 5];

fn from_plain([delay, interval, drop_delay, drop_interval, factor]: [u16; 5]) -> Handling {
    let handling = Handling::new(delay, interval).with_soft_drop(drop_delay, drop_interval);
    handling.with_soft_drop_factor(factor)
}

impl Serialize for Handling {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let plain = Plain {
            shift_delay: self.shift_delay(),
            shift_interval: self.shift_interval(),
            soft_drop_delay: self.soft_drop_delay(),
            soft_drop_interval: self.soft_drop_interval(),
            soft_drop_factor: self.soft_drop_factor(),
        };
        let numbers = [
            plain.shift_delay,
            plain.shift_interval,
            plain.soft_drop_delay,
            plain.soft_drop_interval,
            plain.soft_drop_factor,
        ];
        let is_plain = self.is_plain() && numbers != TABLE_FOLLOWS;
        match (serializer.is_human_readable(), is_plain) {
            (true, true) => plain.serialize(serializer),
            (true, false) => Timing::from(*self).serialize(serializer),
            (false, true) => (numbers, ()).serialize(serializer),
            (false, false) => (TABLE_FOLLOWS, Timing::from(*self)).serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Handling {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.is_human_readable() {
            true => Timing::deserialize(deserializer).map(Self::from),
            false => deserializer.deserialize_tuple(2, Binary),
        }
    }
}

struct Binary;

impl<'de> Visitor<'de> for Binary {
    type Value = Handling;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a handling")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<Handling, A::Error> {
        let handling = match parts.next_element()? {
            Some(TABLE_FOLLOWS) => parts.next_element::<Timing>()?.map(Handling::from),
            Some(numbers) => parts.next_element()?.map(|()| from_plain(numbers)),
            None => None,
        };
        handling.ok_or_else(|| Error::invalid_length(1, &self))
    }
}

impl Setting for Handling {
    type Change = <Timing as Setting>::Change;

    fn changed(old: Option<Self>, change: Self::Change) -> Self {
        Timing::changed(old.map(Timing::from), change).into()
    }

    fn written(&self, old: Option<&Self>) -> impl Serialize {
        Change(Timing::from(*self), old.copied().map(Timing::from))
    }
}

/// The settings that differ from those before.
struct Change(Timing, Option<Timing>);

impl Serialize for Change {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.written(self.1.as_ref()).serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use game_support::Checksum;
    use serde::de::value::{self, SeqDeserializer};

    use super::*;

    #[test]
    fn a_binary_handling_that_is_cut_short_is_named_in_the_error() {
        let nothing = SeqDeserializer::<_, value::Error>::new(core::iter::empty::<u8>());
        let message = Binary.visit_seq(nothing).unwrap_err().to_string();
        assert!(message.ends_with("expected a handling"), "{message}");
    }

    #[test]
    fn a_time_folds_as_its_hundredths() {
        let time: Long = Ticks(750);
        assert_eq!(
            Checksum::default().fold(&time).finish(),
            Checksum::default().add(750_u32).finish()
        );
    }
}
