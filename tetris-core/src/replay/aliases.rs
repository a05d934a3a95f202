//! The types of replays, for a game and for a match.

use game_support::replay;

use crate::game::{Game, StepError};

/// A starting game and all that was done to it. A [`Recorder`](super::Recorder) makes one, and a
/// [`Playback`] shows it. All three also take a [`Match`](crate::Match) in place of the game.
///
/// It stores the game's checksum after every 256 ticks and inputs, and at the end. Like a save, it
/// holds the seed and so reveals every future piece.
///
/// A leaderboard is one call of `verify`:
///
/// ```
/// use tetris_core::{Action, Game, Recorder, Rules, VerifyError};
///
/// let daily = Game::new(Rules::basic(), 7);
/// let mut client = Recorder::new(daily.clone());
/// while client.apply(Action::HardDrop).is_ok() {}
///
/// assert_eq!(client.replay().verify(&daily)?.game(), client.game());
/// let other = Game::new(Rules::basic(), 8);
/// assert_eq!(client.replay().verify(&other), Err(VerifyError::WrongStart));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// It allows any handling that the rules allow. Unless a [`Policy`] says otherwise, it refuses:
///
/// - other rules, another seed or another setup;
/// - an edit, and a game that is not over;
/// - under rules with gravity or a goal to race for, a pause, and more than 15 pieces a
///   second after a burst of 20. The fastest sprints are at about half of that;
/// - more than 2^23 ticks and inputs, which is 38 hours at 60 ticks a second. A match may take
///   2^25, with each player's ticks counted. An [`Action::Place`](crate::Action::Place) counts as
///   16, or about 1,000 under fast gravity, and each cell or piece of an edit as 1.
pub type Replay<G = Game> = replay::Replay<G>;

/// Plays a [`Replay`], seeks in it, and compares each stored checksum that it passes.
///
/// ```
/// use tetris_core::{Action, Game, Playback, Recorder, Rules};
///
/// let mut recorder = Recorder::new(Game::new(Rules::basic(), 7));
/// recorder.apply(Action::HardDrop)?;
/// recorder.apply(Action::HardDrop)?;
///
/// let mut playback = Playback::new(recorder.into_replay());
/// while let Some(events) = playback.step()? {
///     println!("{events:?}");
/// }
/// playback.seek(playback.replay().after_inputs(1))?;
/// assert_eq!(playback.game().pieces_locked(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Playback<G = Game> = replay::Playback<G>;

/// A point in a replay, which may lie inside a run of ticks. The default is the start.
pub type Position = replay::Position<u16>;

/// What `verify_with` allows beyond honest play. See [`Replay`].
pub type Policy<'a, G = Game> = replay::Policy<'a, G>;

/// The end and the duration of a replay that passed `verify`.
pub type Verified<G = Game> = replay::Verified<G>;

/// Why a replay cannot be played on.
pub type PlaybackError = replay::PlaybackError<u16, StepError>;

/// Why a replay is not one that an honest player could have uploaded.
pub type VerifyError = replay::VerifyError<u16, StepError>;
