//! Games and replays under their kind and format version.

use game_support::replay::{Parts, StorableReplay};
use game_support::save::{Saved, Storable};

use super::body::Body;
use super::check::LoadError;
use super::v1::{GameV1, ReplayV1};
use crate::game::Game;
use crate::replay::Replay;

/// A game in its stored form, which every later release can read.
///
/// [`Game`] itself is serialized through this type. Read a `Save` first to get a [`LoadError`]
/// that code can match, as some formats drop the messages of errors. A save holds the seed and so
/// reveals every future deal; a [`View`](crate::View) does not.
///
/// ```
/// use stars_core::{Game, Rules, Save};
///
/// let game = Game::new(Rules::timed(), 7);
/// let bytes = postcard::to_stdvec(&Save::from(&game))?;
/// let save: Save = postcard::from_bytes(&bytes)?;
/// assert_eq!(Game::try_from(save)?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Save = Saved<Game>;

/// A replay in its stored form. Read one first to get a [`LoadError`] that code can match. Loading
/// checks the start like a save and plays nothing; `Replay::verify` checks the rest.
pub type SavedReplay = Saved<Replay>;

game_support::stored!(Game);

impl Storable for Game {
    const KIND: &'static str = "stars-save";

    type Body = Body;
    type V1 = GameV1;
    type LoadError = LoadError;

    fn store(&self) -> Body {
        Body::of(self)
    }

    fn load(body: Body) -> Result<Self, LoadError> {
        body.into_game()
    }

    fn migrate(body: GameV1) -> Result<Self, LoadError> {
        body.into_game()
    }
}

impl StorableReplay for Game {
    const REPLAY_KIND: &'static str = "stars-replay";

    type ReplayV1 = ReplayV1;

    fn migrate_replay(replay: ReplayV1) -> Result<Parts<Self>, LoadError> {
        replay.into_parts()
    }
}
