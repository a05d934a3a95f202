//! Saves: a game or a replay in a versioned form that any serde format can hold.

mod check;
mod frozen;
mod game_v1;
mod rules_v1;
mod step_v1;
mod tape_v1;
mod wire;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use check::LoadError;
use game_v1::GameV1;
use tape_v1::ReplayV1;
use wire::Versioned;

use crate::game::Game;
use crate::replay::Replay;

/// A game in its stored form, not yet checked. It holds the seed, and so reveals every future
/// piece; send a client the save of [`Game::reseed`].
///
/// A [`Game`] serializes through this type by itself. Deserialize a `Save` instead to get a
/// [`LoadError`] that code can match, which formats such as postcard would drop.
///
/// ```
/// use tetris_core::{Game, Rules, Save};
///
/// let game = Game::new(Rules::basic(), 7);
/// let bytes = postcard::to_stdvec(&Save::from(&game))?;
/// let save: Save = postcard::from_bytes(&bytes)?;
/// assert_eq!(Game::try_from(save)?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Save(Versioned<GameV1>);

impl From<&Game> for Save {
    fn from(game: &Game) -> Self {
        Self(Versioned::V1(game.into()))
    }
}

impl TryFrom<Save> for Game {
    type Error = LoadError;

    /// Loads a save that passes the checks listed at [`LoadError`].
    fn try_from(save: Save) -> Result<Self, LoadError> {
        match save.0 {
            Versioned::V1(game) => game.try_into(),
            Versioned::Newer(version) => Err(LoadError::NewerVersion { version }),
        }
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Save::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Save::deserialize(deserializer)?
            .try_into()
            .map_err(Error::custom)
    }
}

/// A replay in its stored form, not yet checked: to a [`Replay`] what a [`Save`] is to a game.
///
/// ```
/// use tetris_core::{Game, Recorder, Replay, Rules, SavedReplay};
///
/// let replay = Recorder::new(Game::new(Rules::basic(), 7)).into_replay();
/// let saved: SavedReplay = postcard::from_bytes(&postcard::to_stdvec(&replay)?)?;
/// assert_eq!(Replay::try_from(saved)?, replay);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedReplay(Versioned<ReplayV1>);

impl From<&Replay> for SavedReplay {
    fn from(replay: &Replay) -> Self {
        Self(Versioned::V1(ReplayV1::store(&replay.0)))
    }
}

impl TryFrom<SavedReplay> for Replay {
    type Error = LoadError;

    /// Loads a replay that passes the checks listed at [`LoadError`].
    fn try_from(saved: SavedReplay) -> Result<Self, LoadError> {
        match saved.0 {
            Versioned::V1(replay) => replay.load().map(Self),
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
        SavedReplay::deserialize(deserializer)?
            .try_into()
            .map_err(Error::custom)
    }
}
