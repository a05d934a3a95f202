//! Saves: a game, a match or a replay in a versioned form that any serde format can hold.

mod board_v1;
mod check;
mod frozen;
mod game_v1;
mod match_v1;
mod rules_v1;
mod step_v1;
mod tape_v1;
mod wire;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use board_v1::BoardV1;
pub use check::LoadError;
use game_v1::GameV1;
use match_v1::{MatchReplayV1, MatchV1};
use tape_v1::ReplayV1;
use wire::Versioned;

use crate::board::Board;
use crate::game::Game;
use crate::replay::Replay;
use crate::versus::Match;

/// Serializes a live type as its stored one, and checks it on the way back.
macro_rules! serde_through {
    ($live:ty, $stored:ty, $load:path) => {
        impl Serialize for $live {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$stored>::from(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $live {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let stored = <$stored>::deserialize(deserializer)?;
                $load(stored).map_err(Error::custom)
            }
        }
    };
}

serde_through!(Board, BoardV1, BoardV1::load);

fn readable<V1>(stored: Versioned<V1>) -> Result<V1, LoadError> {
    match stored {
        Versioned::V1(body) => Ok(body),
        Versioned::Newer(version) => Err(LoadError::NewerVersion { version }),
    }
}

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
        readable(save.0)?.try_into()
    }
}

serde_through!(Game, Save, Self::try_from);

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
        readable(saved.0)?.load().map(Self)
    }
}

serde_through!(Replay, SavedReplay, Self::try_from);

/// A match in its stored form, not yet checked: to a [`Match`] what a [`Save`] is to a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedMatch(Versioned<MatchV1>);

impl From<&Match> for SavedMatch {
    fn from(live: &Match) -> Self {
        Self(Versioned::V1(live.into()))
    }
}

impl TryFrom<SavedMatch> for Match {
    type Error = LoadError;

    /// Loads two games that pass the checks listed at [`LoadError`]. It is
    /// [`LoadError::OutOfRange`] if their rules or ticks differ, or only one is paused or over.
    fn try_from(saved: SavedMatch) -> Result<Self, LoadError> {
        readable(saved.0)?.try_into()
    }
}

serde_through!(Match, SavedMatch, Self::try_from);

/// A match's replay in its stored form, not yet checked. See [`SavedReplay`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedMatchReplay(Versioned<MatchReplayV1>);

impl From<&Replay<Match>> for SavedMatchReplay {
    fn from(replay: &Replay<Match>) -> Self {
        Self(Versioned::V1(MatchReplayV1::store(&replay.0)))
    }
}

impl TryFrom<SavedMatchReplay> for Replay<Match> {
    type Error = LoadError;

    /// Loads a replay that passes the checks listed at [`LoadError`], and those of a match.
    fn try_from(saved: SavedMatchReplay) -> Result<Self, LoadError> {
        readable(saved.0)?.load().map(Self)
    }
}

serde_through!(Replay<Match>, SavedMatchReplay, Self::try_from);
