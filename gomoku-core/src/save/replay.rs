//! Stored replays.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::LoadError;
use super::v1::SaveV1;
use super::wire::{Format, List, Versioned, Word};
use crate::replay::{Record, Replay, Step};

/// A replay in its stored form, for any serde format: the start as a save, then each step with the
/// checksum of the game after it.
///
/// Serde on [`Replay`] goes through this type. Use it directly to get a [`LoadError`] that code can
/// match. Loading checks the start and plays no step; [`Replay::verify`] plays them.
///
/// ```
/// use gomoku_core::{Action, Game, Recorder, Replay, Rules, SavedReplay};
///
/// let mut recorder = Recorder::new(Game::new(Rules::freestyle()));
/// recorder.apply(Action::Place("h8".parse()?))?;
/// let json = serde_json::to_string(recorder.replay())?;
///
/// let saved: SavedReplay = serde_json::from_str(&json)?;
/// assert_eq!(&Replay::try_from(saved)?, recorder.replay());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedReplay(Versioned<ReplayV1>);

/// Version 1 of the replay format. Its fields are fixed, and [`Step`] grows only at the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ReplayV1 {
    start: SaveV1,
    steps: List<RecordV1, { Replay::MAX_STEPS }>,
}

impl Format for ReplayV1 {
    const NAME: &'static str = "gomoku-replay";
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordV1 {
    step: Step,
    checksum: Word,
}

impl From<&Replay> for SavedReplay {
    fn from(replay: &Replay) -> Self {
        let steps = replay.records.iter().map(|record| RecordV1 {
            step: record.step.clone(),
            checksum: Word(record.checksum),
        });
        Self(Versioned::V1(ReplayV1 {
            start: SaveV1::new(replay.start()),
            steps: List(steps.collect()),
        }))
    }
}

impl TryFrom<SavedReplay> for Replay {
    type Error = LoadError;

    fn try_from(saved: SavedReplay) -> Result<Self, LoadError> {
        let ReplayV1 { start, steps } = saved.0.known()?;
        let records = steps.0.into_iter().map(|record| Record {
            step: record.step,
            checksum: record.checksum.0,
        });
        Ok(Self {
            start: start.load()?,
            records: records.collect(),
        })
    }
}

impl Serialize for Replay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedReplay::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Replay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_from(SavedReplay::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
