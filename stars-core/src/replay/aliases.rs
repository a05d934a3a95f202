//! The types that all games share, for this game.

use core::time::Duration;

use game_support::replay as shared;

use crate::game::{Game, StepError};

/// A starting game and all that happened to it, with a checksum after each input and at the end.
/// Like a save, it reveals every future deal.
///
/// `verify` refuses another start, edits, undos and a game that is not over. Under rules with a
/// clock it also refuses pauses, and more than 20 moves a second beyond a burst of 40.
///
/// ```
/// use stars_core::{Action, Game, Recorder, Rules};
///
/// let daily = Game::new(Rules::samegame(), 7);
/// let mut client = Recorder::new(daily.clone());
/// while let Some(cell) = client.game().hint() {
///     client.apply(Action::Pop(cell))?;
/// }
/// assert_eq!(client.replay().verify(&daily)?.game().score(), client.game().score());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Replay = shared::Replay<Game>;

/// Plays a replay step by step or in real time, and seeks in it.
///
/// ```
/// use stars_core::{Game, Playback, Recorder, Rules};
/// use std::time::Duration;
///
/// let mut recorder = Recorder::new(Game::new(Rules::timed(), 7));
/// recorder.advance(Duration::from_secs(30));
///
/// let mut playback = Playback::new(recorder.into_replay());
/// playback.seek(playback.replay().at_time(Duration::from_secs(20)))?;
/// playback.advance(Duration::from_secs(5))?;
/// assert_eq!(playback.game().time_left(), Some(Duration::from_secs(35)));
/// # Ok::<(), stars_core::PlaybackError>(())
/// ```
pub type Playback = shared::Playback<Game>;

/// A point in a replay, at an input or anywhere in the time between two.
pub type Position = shared::Position<Duration>;

/// Why a replay does not play as it was recorded.
pub type PlaybackError = shared::PlaybackError<Duration, StepError>;

/// What `Replay::verify_with` allows beyond honest play.
pub type Policy<'a> = shared::Policy<'a, Game>;

/// The end of a replay that passed `Replay::verify`.
pub type Verified = shared::Verified<Game>;

/// Why a replay is not one that an honest player could have uploaded.
pub type VerifyError = shared::VerifyError<Duration, StepError>;
