//! Games and replays as serde reads and writes them.

use game_support::replay::{Parts, StorableReplay};
use game_support::save::{Saved, Storable};

use super::body::Body;
use super::error::LoadError;
use super::v1::{ReplayV1, SaveV1};
use crate::game::Game;
use crate::replay::Replay;

/// A game in its stored form, for any serde format. It holds the options, the start, the history
/// and the board, so undo works after a load.
///
/// Serde on [`Game`] goes through this type. Use it directly to get a [`LoadError`] that code can
/// match, since some formats drop error messages.
///
/// ```
/// use gomoku_core::{Action, Game, Rules, Save};
///
/// let mut game = Game::new(Rules::freestyle());
/// game.apply(Action::Place("h8".parse()?))?;
/// let json = serde_json::to_string(&Save::from(&game))?;
///
/// let save: Save = serde_json::from_str(&json)?;
/// assert_eq!(Game::try_from(save)?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Save = Saved<Game>;

/// A replay in its stored form: the start as a save, then each step with the checksum of the game
/// after it.
///
/// Deserialize it in place of a [`Replay`] to get a [`LoadError`] that code can match. Loading
/// checks the start; `verify` checks the steps.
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
pub type SavedReplay = Saved<Replay>;

impl Storable for Game {
    const KIND: &'static str = "gomoku-save";

    type Body = Body;
    type V1 = SaveV1;
    type LoadError = LoadError;

    fn store(&self) -> Body {
        Body::new(self)
    }

    fn load(body: Body) -> Result<Self, LoadError> {
        body.load()
    }

    fn migrate(save: SaveV1) -> Result<Self, LoadError> {
        save.load_before(&[])
    }
}

game_support::stored!(Game);

impl StorableReplay for Game {
    const REPLAY_KIND: &'static str = "gomoku-replay";

    type ReplayV1 = ReplayV1;

    fn migrate_replay(replay: ReplayV1) -> Result<Parts<Self>, LoadError> {
        replay.into_parts()
    }
}
