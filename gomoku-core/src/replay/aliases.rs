//! The types of a replay, for this game.

use game_support::replay as shared;

use crate::game::{Game, StepError};

/// A starting game and every input that it accepted, each with the checksum of the game after it.
/// Unlike [`Game::history`], it keeps the moves that were taken back. A
/// [`Recorder`](crate::Recorder) makes one, and a [`Playback`] shows it.
///
/// `verify` refuses another start, an edit, a move that is taken back, a resignation, a game that
/// is not over, and more than 131,072 units of work: one for each input, and for each full 100
/// [trial stones](crate::Rules::foul). A [`Policy`] allows more.
///
/// A replay shows that its steps are legal, not who chose them: its writer moves for both seats.
///
/// ```
/// use gomoku_core::{Action, Color, Game, Recorder, Rules};
///
/// let start = Game::new(Rules::freestyle());
/// let mut client = Recorder::new(start.clone());
/// for point in ["h8", "h9", "i8", "i9", "j8", "j9", "k8", "k9", "l8"] {
///     assert!(client.replay().verify(&start).is_err(), "the game is not over");
///     client.apply(Action::Place(point.parse()?))?;
/// }
/// let outcome = client.replay().verify(&start)?.game().outcome();
/// assert_eq!(outcome.and_then(|outcome| outcome.winner()), Some(Color::Black));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Replay = shared::Replay<Game>;

/// Plays a [`Replay`] step by step or in real time, and seeks in it. Every call does bounded work.
///
/// ```
/// use gomoku_core::{Action, Game, Playback, Recorder, Rules};
///
/// let mut recorder = Recorder::new(Game::new(Rules::freestyle()));
/// recorder.apply(Action::Place("h8".parse()?))?;
/// recorder.apply(Action::Place("i9".parse()?))?;
///
/// let mut playback = Playback::new(recorder.into_replay());
/// playback.seek(playback.replay().after_inputs(1))?;
/// assert_eq!(playback.game().last_move(), Some("h8".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Playback = shared::Playback<Game>;

/// A point in a [`Replay`]: after so many inputs and so much time. The default is the start.
pub type Position = shared::Position<shared::Elapsed>;

/// Why a [`Replay`] cannot be played on.
pub type PlaybackError = shared::PlaybackError<shared::Elapsed, StepError>;

/// What `verify_with` allows beyond what [`Replay`]'s `verify` does.
///
/// ```
/// use gomoku_core::{Action, Game, Policy, Recorder, Rules, Seat};
///
/// let start = Game::new(Rules::freestyle());
/// let mut client = Recorder::new(start.clone());
/// client.apply_as(Seat::Second, Action::Resign)?;
///
/// // Whoever uploads a game may resign it for themselves, and not for the opponent.
/// let from = |seat| Policy::new().allow_steps(move |game, step| step.resigning_seat(game) == Some(seat));
/// assert!(client.replay().verify_with(&start, from(Seat::Second)).is_ok());
/// assert!(client.replay().verify_with(&start, from(Seat::First)).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Policy<'a> = shared::Policy<'a, Game>;

/// The end of a [`Replay`] that passed `verify`.
pub type Verified = shared::Verified<Game>;

/// Why a [`Replay`] is not one that an honest player could have uploaded.
pub type VerifyError = shared::VerifyError<shared::Elapsed, StepError>;
