//! Saved replays.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::LoadError;
use super::replay_v1::ReplayV1;
use super::wire::Versioned;
use crate::replay::Replay;

/// A replay in its stored form, which every later release can read.
///
/// [`Replay`] itself is serialized through this type. Read a `SavedReplay` first to get a
/// [`LoadError`] that code can match. Loading checks the start like a save and plays nothing;
/// [`Replay::verify`] checks the rest.
///
/// ```
/// use stars_core::{Game, Recorder, Replay, Rules, SavedReplay};
///
/// let replay = Recorder::new(Game::new(Rules::timed(), 7)).into_replay();
/// let saved: SavedReplay = postcard::from_bytes(&postcard::to_stdvec(&replay)?)?;
/// assert_eq!(Replay::try_from(saved)?, replay);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedReplay(Versioned<ReplayV1>);

impl From<&Replay> for SavedReplay {
    fn from(replay: &Replay) -> Self {
        Self(Versioned::V1(ReplayV1::of(replay)))
    }
}

impl TryFrom<SavedReplay> for Replay {
    type Error = LoadError;

    fn try_from(saved: SavedReplay) -> Result<Self, LoadError> {
        match saved.0 {
            Versioned::V1(body) => body.into_replay(),
            Versioned::Newer(version) => Err(LoadError::NewerVersion { version }),
        }
    }
}

impl Serialize for Replay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedReplay::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Replay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_from(SavedReplay::deserialize(deserializer)?).map_err(Error::custom)
    }
}
