//! A chosen start.

use alloc::vec::Vec;

use super::machine::Cleared;
use super::{AfterQueue, Attacks, Events, Game, Garbage, MAX_QUEUE, Queue, State, Supply};
use crate::board::{Board, Piece};
use crate::chance::Seed;
use crate::rules::{Bag, Handling, Leveling, Memory, Rules, Streak};
#[cfg(feature = "serde")]
use {crate::board::letters, game_support::wire::is_default};

game_support::described! {
    /// A chosen start, for puzzles, tests and practice. [`Game::with_setup`] checks it. In a file,
    /// its keys are those of its methods, and a queue is text such as `"TIO"`.
    ///
    /// ```
    /// use tetris_core::{Action, AfterQueue, Game, Outcome, Piece, Rules, Setup, Status};
    ///
    /// let setup = Setup::new()
    ///     .board("####..####/####..####".parse()?)
    ///     .queue([Piece::O])
    ///     .after_queue(AfterQueue::End);
    /// let mut game = Game::with_setup(Rules::basic(), setup, 0)?;
    /// game.apply(Action::HardDrop)?;
    /// assert!(game.board().is_empty());
    /// assert_eq!(game.status(), Status::Over(Outcome::OutOfPieces));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[serde(default, deny_unknown_fields)]
    #[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
    #[must_use]
    pub struct Setup {
        #[serde(skip_serializing_if = "is_default")]
        pub(crate) board: Option<Board>,
        #[serde(
            skip_serializing_if = "is_default",
            serialize_with = "letters::serialize",
            deserialize_with = "letters::deserialize::<_, MAX_QUEUE>"
        )]
        pub(crate) queue: Vec<Piece>,
        #[serde(skip_serializing_if = "is_default")]
        pub(crate) after_queue: AfterQueue,
        #[serde(skip_serializing_if = "is_default")]
        randomizer: Memory,
        #[serde(skip_serializing_if = "is_default")]
        pub(crate) hold: Option<Piece>,
        #[serde(skip_serializing_if = "is_default")]
        hold_used: bool,
        #[serde(skip_serializing_if = "is_default")]
        streak: Streak,
        #[serde(skip_serializing_if = "is_default")]
        incoming: Attacks,
        #[serde(skip_serializing_if = "is_default")]
        score: u64,
        #[serde(skip_serializing_if = "is_default")]
        lines: u32,
        #[serde(skip_serializing_if = "is_default")]
        handling: Option<Handling>,
        #[serde(skip_serializing_if = "is_default")]
        piece_levels: u16,
        #[serde(skip_serializing_if = "is_default")]
        garbage_rows_cleared: u32,
    }
}

/// Why a [`Setup`] does not suit the rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum SetupError {
    /// The board is not as wide as the field, or its stack is higher. In a save, it is not exactly
    /// the size of the field.
    #[error("the board is {} x {}, but the field is {} x {}", found.0, found.1, expected.0, expected.1)]
    #[non_exhaustive]
    WrongSize {
        /// The width and height of the field, hidden rows included.
        expected: (u8, u8),
        /// The width and height of the board.
        found: (u8, u8),
    },
    /// The queue has too many pieces.
    #[error("a queue holds at most {limit} pieces")]
    #[non_exhaustive]
    QueueTooLong {
        /// The most that it may have.
        limit: usize,
    },
    /// The score is higher than the rules allow.
    #[error("the score is above the cap of {cap}")]
    #[non_exhaustive]
    ScoreAboveCap {
        /// The highest score.
        cap: u64,
    },
    /// A piece is held, or hold has been used, but the rules have no hold.
    #[error("the rules do not allow holding")]
    HoldNotAllowed,
    /// The handling is not the one that the rules fix.
    #[error("the rules fix the handling")]
    HandlingNotAllowed,
    /// A match has too few or too many players, or nobody to play against.
    #[error("a match takes 2 to 99 players, in at least two teams and with none empty")]
    Players,
}

impl SetupError {
    pub(crate) fn wrong_size(board: &Board, rules: &Rules) -> Self {
        Self::WrongSize {
            expected: (rules.width(), rules.total_rows()),
            found: (board.width(), board.height()),
        }
    }
}

/// What the rules ask of a setup and of a save alike.
pub(crate) fn check_allowed(
    rules: &Rules,
    score: u64,
    uses_hold: bool,
    handling: Handling,
) -> Result<(), SetupError> {
    let cap = rules.scoring().max_score();
    if score > cap {
        return Err(SetupError::ScoreAboveCap { cap });
    }
    if uses_hold && !rules.allow_hold() {
        return Err(SetupError::HoldNotAllowed);
    }
    if rules.fixed_handling() && handling != rules.suggested_handling() {
        return Err(SetupError::HandlingNotAllowed);
    }
    Ok(())
}

impl Setup {
    /// The ordinary start: an empty field, no score, and pieces from the seed.
    pub fn new() -> Self {
        Self::default()
    }

    /// The stack. The board may be lower than the field, and then lies on its floor. Full rows
    /// stand until the first lock, and count for it.
    pub fn board(mut self, board: Board) -> Self {
        self.board = Some(board);
        self
    }

    /// The first pieces, in order: at most 100,000.
    pub fn queue(mut self, pieces: impl IntoIterator<Item = Piece>) -> Self {
        // One more than the limit is enough to refuse an endless iterator.
        self.queue = pieces.into_iter().take(MAX_QUEUE + 1).collect();
        self
    }

    /// What happens when the queue runs out.
    pub fn after_queue(mut self, after_queue: AfterQueue) -> Self {
        self.after_queue = after_queue;
        self
    }

    /// The pieces that a [`Randomizer::Bag`](crate::Randomizer::Bag) deals after the queue, in an
    /// order of its own, before it starts a new bag. Each counts once, and the first 100,000 are read.
    pub fn bag(mut self, pieces: impl IntoIterator<Item = Piece>) -> Self {
        self.randomizer.bag = Bag::new(pieces.into_iter().take(MAX_QUEUE));
        self
    }

    /// The piece in hold. If the game ends with the queue, the held piece is played last.
    pub fn hold(mut self, piece: impl Into<Option<Piece>>) -> Self {
        self.hold = piece.into();
        self
    }

    /// Whether hold has been used, so that the first piece cannot be held.
    pub fn hold_used(mut self, used: bool) -> Self {
        self.hold_used = used;
        self
    }

    /// The combo and the back-to-back chain so far.
    pub fn streak(mut self, streak: Streak) -> Self {
        self.streak = streak;
        self
    }

    /// The lines of each attack that waits to rise, oldest first. The first 100,000 are read.
    pub fn incoming(mut self, attacks: impl IntoIterator<Item = u16>) -> Self {
        self.incoming = attacks.into_iter().take(MAX_QUEUE).collect();
        self
    }

    /// The score so far.
    pub fn score(mut self, score: u64) -> Self {
        self.score = score;
        self
    }

    /// The lines cleared so far.
    pub fn lines(mut self, lines: u32) -> Self {
        self.lines = lines;
        self
    }

    /// The player's handling, in place of the one that the rules suggest.
    pub fn handling(mut self, handling: impl Into<Option<Handling>>) -> Self {
        self.handling = handling.into();
        self
    }

    fn check(&self, rules: &Rules) -> Result<(), SetupError> {
        if let Some(board) = &self.board {
            if board.width() != rules.width() || board.stack_height() > rules.total_rows() {
                return Err(SetupError::wrong_size(board, rules));
            }
        }
        if self.queue.len() > MAX_QUEUE {
            return Err(SetupError::QueueTooLong { limit: MAX_QUEUE });
        }
        let uses_hold = self.hold.is_some() || self.hold_used;
        let handling = self.handling.unwrap_or(rules.suggested_handling());
        check_allowed(rules, self.score, uses_hold, handling)
    }

    /// Starts a game from a setup that suits `rules`.
    fn start(self, rules: Rules, seed: u64) -> Game {
        let has_board = self.board.is_some();
        let state = State {
            board: match self.board {
                Some(board) => board.with_height(rules.total_rows()),
                None => rules.empty_board(),
            },
            supply: Supply {
                queue: Queue::new(&self.queue),
                after_queue: self.after_queue,
                memory: self
                    .randomizer
                    .for_use_by(rules.randomizer(), rules.pieces()),
                seed: Seed(seed),
                ..Supply::default()
            },
            held: self.hold,
            hold_used: self.hold_used,
            streak: self.streak,
            garbage: Garbage {
                attacks: self.incoming,
                ..Garbage::default()
            },
            handling: self.handling.unwrap_or(rules.suggested_handling()),
            score: self.score,
            lines: self.lines,
            piece_levels: self.piece_levels * u16::from(rules.leveling() == Leveling::Tgm),
            garbage_cleared: self.garbage_rows_cleared * u32::from(rules.counts_garbage_rows()),
            ..State::default()
        };
        let mut game = Game::from_state(rules, state);
        if !has_board {
            game.refill_cheese(Cleared::Nothing, &mut Events::default());
        }
        game.spawn(&mut Events::default());
        let hang = game.rules.first_piece_delay();
        game.update_piece(|active| active.hang = hang);
        game
    }
}

impl Game {
    /// A game on an empty field, with its first piece in play.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Setup::new().start(rules, seed)
    }

    /// A game from a chosen start. It is over at once if there is no first piece, or no room for
    /// it.
    ///
    /// # Errors
    ///
    /// A [`SetupError`] if the board, queue, score, hold or handling does not suit `rules`.
    pub fn with_setup(rules: Rules, setup: Setup, seed: u64) -> Result<Self, SetupError> {
        setup.check(&rules)?;
        Ok(setup.start(rules, seed))
    }

    /// The position as a start that these rules accept: all that a [`Setup`] can give, with the
    /// falling piece, the rest of any fixed queue and the preview as its queue. Rows that are being
    /// cleared are gone. It holds no timer and no seed.
    pub fn to_setup(&self) -> Setup {
        let State { supply, .. } = &self.state;
        let mut board = self.board().clone();
        board.remove_rows(self.clearing_rows());
        let falling = self.piece().map(|placement| placement.piece());
        Setup {
            board: Some(board),
            queue: falling.into_iter().chain(supply.known()).collect(),
            after_queue: supply.after_queue,
            randomizer: supply.memory,
            hold: self.held(),
            hold_used: self.state.hold_used,
            streak: self.streak(),
            incoming: self.incoming().collect(),
            score: self.score(),
            lines: self.lines(),
            handling: Some(self.handling()),
            piece_levels: self.state.piece_levels,
            garbage_rows_cleared: self.garbage_rows_cleared(),
        }
    }
}
