//! The stored form of a replay.

use alloc::vec::Vec;
use core::{fmt, mem};

use serde::de::{DeserializeOwned, Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::position::Time;
use super::recordable::Recordable;
use super::tape::{MAX_CHECKSUMS, Replay};
use crate::save::{self, FormatError, Saved, Storable};
use crate::wire::{List, Word, is_default};

/// No game has a higher `MAX_STEPS`.
const MAX_LIST: usize = 1 << 22;
/// Centuries at any usual tick length, and far from an overflow.
const MAX_TICKS: u128 = 1 << 40;
/// Up to here a JavaScript number is exact.
const MAX_EXACT: u128 = 1 << 53;

/// A game whose replays can be stored.
pub trait StorableReplay:
    Storable + Recordable<Step: Serialize + DeserializeOwned, Held: Serialize + DeserializeOwned>
{
    /// The [`KIND`](Storable::KIND) of its replays, such as `tetris-replay`.
    const REPLAY_KIND: &'static str;

    /// A replay in format 1, which is only read.
    type ReplayV1: DeserializeOwned;

    /// Takes a replay of format 1 apart.
    ///
    /// # Errors
    ///
    /// If its start does not load.
    fn migrate_replay(replay: Self::ReplayV1) -> Result<Parts<Self>, Self::LoadError>;
}

/// A replay that has yet to be checked. Times are in ticks or nanoseconds.
#[derive(Debug)]
pub struct Parts<G: Recordable> {
    /// The game before the first step.
    pub start: G,
    /// What was held, and for how long.
    pub runs: Vec<(G::Held, u128)>,
    /// The time since the input before, and the input.
    pub inputs: Vec<(u128, G::Step)>,
    /// How many of the first inputs are played [as in format 1](Recordable::as_format_1).
    pub format_1_inputs: u64,
    /// One for each `CHECKSUM_INTERVAL`, for as far as they go.
    pub checksums: Vec<u64>,
    /// The checksum of the game after the last step.
    pub end_checksum: u64,
}

impl<G: Recordable> Parts<G> {
    fn assemble(self) -> Result<Replay<G>, FormatError> {
        let require = |holds: bool, fault: &str| match holds {
            true => Ok(()),
            false => Err(FormatError::Unreadable(fault.into())),
        };
        let mut replay = Replay::new(self.start);
        let timeline = &mut replay.timeline;
        let most = if G::Time::TICKS {
            MAX_TICKS
        } else {
            u128::MAX >> 1
        };
        for (held, units) in self.runs {
            let fits = units <= most - timeline.end().units;
            require(fits, "the replay's times add up to too much")?;
            timeline.push_wait(&held, units);
        }
        let mut time = 0;
        for (wait, input) in self.inputs {
            let in_time = wait <= timeline.end().units - time;
            require(in_time, "an input comes after the end of the replay")?;
            require(G::as_wait(&input).is_none(), "a wait is listed as an input")?;
            time += wait;
            timeline.inputs.push((time, input));
        }
        require(
            timeline.len() <= G::MAX_STEPS,
            "the replay has too many steps",
        )?;
        let are_there = self.format_1_inputs <= timeline.end().inputs;
        require(are_there, "`format_1_inputs` is more than there are inputs")?;
        let due = timeline.end().count() / G::CHECKSUM_INTERVAL;
        let placed = self.checksums.len() as u64 <= due;
        require(placed, "the replay has more checksums than places for them")?;
        replay.format_1_inputs = self.format_1_inputs;
        (replay.checksums, replay.stored_end) = (self.checksums, Some(self.end_checksum));
        Ok(replay)
    }
}

/// `held` and `held_for` are the two columns of the runs.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body<S, H, I> {
    start: S,
    held: List<H, MAX_LIST>,
    held_for: List<Units, MAX_LIST>,
    inputs: List<(Units, I), MAX_LIST>,
    #[serde(default, skip_serializing_if = "is_default")]
    format_1_inputs: u64,
    checksums: List<Word, MAX_CHECKSUMS>,
    end_checksum: Word,
}

impl<G: StorableReplay> Storable for Replay<G> {
    const KIND: &'static str = G::REPLAY_KIND;

    type Body = Body<G::Body, G::Held, G::Step>;
    type V1 = G::ReplayV1;
    type LoadError = G::LoadError;

    fn store(&self) -> Self::Body {
        let (runs, inputs) = (&self.timeline.runs, &self.timeline.inputs);
        Body {
            start: self.start.store(),
            held: runs.iter().map(|(_, held)| held.clone()).collect(),
            held_for: gaps(runs).map(|(units, _)| units).collect(),
            inputs: gaps(inputs)
                .map(|(wait, input)| (wait, input.clone()))
                .collect(),
            format_1_inputs: self.format_1_inputs,
            checksums: self.checksums.iter().copied().map(Word).collect(),
            end_checksum: Word(self.end_checksum()),
        }
    }

    fn load(body: Self::Body) -> Result<Self, G::LoadError> {
        if body.held.0.len() != body.held_for.0.len() {
            let fault = "`held` and `held_for` differ in length";
            return Err(FormatError::Unreadable(fault.into()).into());
        }
        let times = body.held_for.0.into_iter().map(|units| units.0);
        let inputs = body.inputs.0.into_iter();
        let parts = Parts {
            start: G::load(body.start)?,
            runs: body.held.0.into_iter().zip(times).collect(),
            inputs: inputs.map(|(wait, input)| (wait.0, input)).collect(),
            format_1_inputs: body.format_1_inputs,
            checksums: body.checksums.0.into_iter().map(|word| word.0).collect(),
            end_checksum: body.end_checksum.0,
        };
        Ok(parts.assemble()?)
    }

    fn migrate(body: G::ReplayV1) -> Result<Self, G::LoadError> {
        Ok(G::migrate_replay(body)?.assemble()?)
    }
}

/// Each entry with the time since the one before.
fn gaps<T>(entries: &[(u128, T)]) -> impl Iterator<Item = (Units, &T)> {
    let mut last = 0;
    let gap = move |time: u128| Units(time - mem::replace(&mut last, time));
    (entries.iter().map(|&(time, _)| time).map(gap)).zip(entries.iter().map(|(_, entry)| entry))
}

impl<G: StorableReplay> TryFrom<Saved<Self>> for Replay<G> {
    type Error = G::LoadError;

    fn try_from(saved: Saved<Self>) -> Result<Self, G::LoadError> {
        save::open(saved)
    }
}

impl<G: StorableReplay> Serialize for Replay<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        save::serialize(self, serializer)
    }
}

impl<'de, G: StorableReplay> Deserialize<'de> for Replay<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        save::deserialize(deserializer)
    }
}

/// Ticks or nanoseconds: a number, or a decimal string where JavaScript would round it.
#[derive(Debug)]
struct Units(u128);

impl Serialize for Units {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            ..=MAX_EXACT => serializer.serialize_u64(self.0 as u64),
            _ => serializer.collect_str(&self.0),
        }
    }
}

impl<'de> Deserialize<'de> for Units {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(0))
    }
}

impl Visitor<'_> for Units {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a count of ticks or nanoseconds")
    }

    fn visit_u64<E: Error>(self, units: u64) -> Result<Self, E> {
        Ok(Self(units.into()))
    }

    fn visit_i64<E: Error>(self, units: i64) -> Result<Self, E> {
        units.try_into().map(Self).map_err(Error::custom)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self, E> {
        text.parse().map(Self).map_err(Error::custom)
    }
}
