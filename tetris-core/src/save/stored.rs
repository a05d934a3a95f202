//! The stored forms of a game, a match and their replays.

use alloc::vec::Vec;

use game_support::replay::{Parts, StorableReplay};
use game_support::save::{Saved, Storable};
use game_support::wire::{bounded, is_default};
use serde::{Deserialize, Serialize};

use super::check::{checked_game, checked_match, checked_rules};
use super::error::LoadError;
use super::v1::{GameV1, MatchReplayV1, MatchV1, ReplayV1};
use crate::game::{Game, State};
use crate::replay::Replay;
use crate::rules::{MAX_PLAYERS, Options};
use crate::versus::{Match, Standing};

/// A game as it was stored. It holds the seed, and so reveals every future piece; send a client
/// [`Game::view`].
///
/// A [`Game`] serializes in this form by itself. Deserialize a `Save` instead to get a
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
pub type Save = Saved<Game>;

/// To a [`Replay`] what a [`Save`] is to a game.
///
/// ```
/// use tetris_core::{Game, Recorder, Replay, Rules, SavedReplay};
///
/// let replay = Recorder::new(Game::new(Rules::basic(), 7)).into_replay();
/// let saved: SavedReplay = postcard::from_bytes(&postcard::to_stdvec(&replay)?)?;
/// assert_eq!(Replay::try_from(saved)?, replay);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type SavedReplay = Saved<Replay>;

/// To a [`Match`] what a [`Save`] is to a game.
pub type SavedMatch = Saved<Match>;

/// To the replay of a [`Match`] what a [`Save`] is to a game.
pub type SavedMatchReplay = Saved<Replay<Match>>;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameBody {
    rules: Options,
    state: State,
}

impl Storable for Game {
    const KIND: &'static str = "tetris-save";

    type Body = GameBody;
    type V1 = GameV1;
    type LoadError = LoadError;

    fn store(&self) -> GameBody {
        GameBody {
            rules: self.rules().to_builder().0,
            state: self.state.clone(),
        }
    }

    fn load(body: GameBody) -> Result<Self, LoadError> {
        checked_game(checked_rules(body.rules)?, body.state)
    }

    fn migrate(body: GameV1) -> Result<Self, LoadError> {
        body.load()
    }
}

impl StorableReplay for Game {
    const REPLAY_KIND: &'static str = "tetris-replay";

    type ReplayV1 = ReplayV1;

    fn migrate_replay(replay: ReplayV1) -> Result<Parts<Self>, LoadError> {
        replay.load()
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchBody {
    rules: Options,
    #[serde(deserialize_with = "bounded::<MAX_PLAYERS, _, _>")]
    games: Vec<State>,
    #[serde(
        default,
        skip_serializing_if = "is_default",
        deserialize_with = "bounded::<MAX_PLAYERS, _, _>"
    )]
    standings: Vec<Standing>,
}

impl Storable for Match {
    const KIND: &'static str = "tetris-match";

    type Body = MatchBody;
    type V1 = MatchV1;
    type LoadError = LoadError;

    fn store(&self) -> MatchBody {
        MatchBody {
            rules: self.rules().to_builder().0,
            games: self.games.iter().map(|game| game.state.clone()).collect(),
            standings: self.standings.clone(),
        }
    }

    fn load(body: MatchBody) -> Result<Self, LoadError> {
        let rules = checked_rules(body.rules)?;
        let load = |state| checked_game(rules.clone(), state);
        let games: Result<_, _> = body.games.into_iter().map(load).collect();
        checked_match(games?, body.standings)
    }

    fn migrate(body: MatchV1) -> Result<Self, LoadError> {
        body.load()
    }
}

impl StorableReplay for Match {
    const REPLAY_KIND: &'static str = "tetris-match-replay";

    type ReplayV1 = MatchReplayV1;

    fn migrate_replay(replay: MatchReplayV1) -> Result<Parts<Self>, LoadError> {
        replay.load()
    }
}

game_support::stored!(Game);
game_support::stored!(Match);
