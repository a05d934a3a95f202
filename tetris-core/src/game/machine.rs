//! The game, and what can be read from it.

use super::{Outcome, Phase, Stage, State, Status};
use crate::board::{Board, Piece, Placement, Rows};
use crate::rules::{Bag, Goal, Handling, LockRule, Move, Ratio, Rules, Spin, Streak, Targeting};

/// The whole state of a game. Cloning it allocates nothing.
///
/// Drive it by [`apply`](Self::apply) for single moves, by [`tick`](Self::tick) for real time, or
/// by both. The same rules, seed and calls give the same game on every platform.
///
/// ```
/// use tetris_core::{Action, Game, Outcome, Rules};
///
/// let mut game = Game::new(Rules::basic(), 7);
/// while !game.is_over() {
///     game.apply(Action::HardDrop)?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome::BlockOut));
/// # Ok::<(), tetris_core::ActionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) rules: Rules,
    pub(crate) state: State,
    // Both follow from the rules and the state, and are kept because every tick needs the speed.
    pub(super) level: u32,
    pub(super) speed: Ratio,
    /// Whether the rules have a lock delay, which ticks must then look out for.
    pub(super) delays_lock: bool,
    /// The ticks that pass before a time goal is reached or gravity starts to rise.
    pub(super) steady_ticks: u64,
    /// So many of the next ticks are known to be calm. Only a tick raises it, and whatever else
    /// changes the piece, the board or the speed sets it to 0.
    pub(super) calm_ticks: u32,
    /// Set only within [`Game::apply_with`], and in a copy that tries out keys.
    pub(super) ride: Option<Ride>,
    /// Set only while a replay plays an input of format 1, where `Place` knew no gravity, and a
    /// line clear also took the rows that `SetCells` had filled.
    pub(crate) is_format_1: bool,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        // Equal placements may face different ways, and then turn differently.
        let facing = |game: &Self| game.piece().map(Placement::orientation);
        self.state == other.state && facing(self) == facing(other) && self.rules == other.rules
    }
}

impl Eq for Game {}

/// What a lock has removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cleared {
    Nothing,
    Lines,
    /// Lines with garbage among them, under rules with cheese.
    Cheese,
}

/// How far an action has come on which edits ride.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ride {
    Acting,
    /// The piece has locked, and what follows a lock waits for the edits.
    Locked {
        cleared: Cleared,
        entry_delay: u16,
    },
    /// A lock is only noted here, and changes nothing.
    Trying(Option<Move>),
}

impl Game {
    pub(crate) fn from_state(rules: Rules, state: State) -> Self {
        let level = rules.level(state.level_lines(), state.score);
        let speed = rules.speed(level, state.ticks);
        let before_goal = match rules.goal() {
            Goal::Ticks(ticks) => ticks.saturating_sub(1),
            _ => u64::MAX,
        };
        let before_rise = (rules.gravity_rise()).map_or(u64::MAX, |rise| rise.after().into());
        Self {
            delays_lock: rules.lock_rule() != LockRule::OnBlockedDrop,
            steady_ticks: before_goal.min(before_rise),
            rules,
            state,
            level,
            speed,
            calm_ticks: 0,
            ride: None,
            is_format_1: false,
        }
    }

    /// The rules it is played by.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The locked cells, without the falling piece.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.state.board
    }

    /// Whether it is playing, paused or over.
    #[inline]
    pub fn status(&self) -> Status {
        match self.state.stage {
            Stage::Over(outcome) => Status::Over(outcome),
            _ if self.state.paused => Status::Paused,
            _ => Status::Playing,
        }
    }

    /// Whether it has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Why it ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        match self.state.stage {
            Stage::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// The falling piece; `None` during a delay and after the end. Under
    /// [`BlockOutRule::AtLock`](crate::BlockOutRule::AtLock) it may overlap the stack.
    #[inline]
    pub fn piece(&self) -> Option<Placement> {
        match self.state.stage {
            Stage::Active(active) => Some(active.placement),
            _ => None,
        }
    }

    /// Where a hard drop would put the falling piece: its ghost.
    #[inline]
    pub fn landing(&self) -> Option<Placement> {
        let piece = self.piece()?;
        Some(piece.lowered(self.room_below(piece)))
    }

    /// Whether the rules show the [`landing`](Self::landing) to the player at this level.
    pub fn shows_ghost(&self) -> bool {
        (self.rules.ghost_below_level()).is_none_or(|level| self.level < level)
    }

    /// The rows that stand until the line-clear delay has passed; none outside it.
    pub fn clearing_rows(&self) -> Rows {
        match self.state.stage {
            Stage::Clearing(..) => self.board().full_rows().without(self.state.spared),
            _ => Rows::default(),
        }
    }

    /// The rows that gravity moves the piece per tick, at this level and time.
    #[inline]
    pub fn gravity(&self) -> Ratio {
        self.speed
    }

    /// How the player picks a target in a match of three or more.
    #[inline]
    pub fn targeting(&self) -> Targeting {
        self.state.targeting.unwrap_or(self.rules.targeting())
    }

    /// The spin that the falling piece has if it locks where it is.
    #[inline]
    pub fn spin(&self) -> Spin {
        match self.state.stage {
            Stage::Active(active) => active.spin,
            _ => Spin::None,
        }
    }

    /// How many more shifts and turns restart the falling piece's [`LockRule::Delay`], if it has
    /// one.
    pub fn lock_resets_left(&self) -> Option<u8> {
        match (self.state.stage, self.rules.lock_rule()) {
            (Stage::Active(active), LockRule::Delay { resets, .. }) => Some(resets - active.resets),
            _ => None,
        }
    }

    /// The next pieces that the player sees, in order: as many as the rules show, or as are left.
    pub fn preview(&self) -> impl Iterator<Item = Piece> {
        self.state.supply.known().take(self.rules.preview().into())
    }

    /// What is left in the bag after the preview, as a player who counts knows it: the pieces that
    /// can show next. That is every piece at the end of a bag, and under other randomizers.
    ///
    /// ```
    /// use tetris_core::{Game, Rules};
    ///
    /// // One piece falls, and five are shown.
    /// assert_eq!(Game::new(Rules::guideline(), 7).bag().count(), 1);
    /// ```
    pub fn bag(&self) -> impl Iterator<Item = Piece> + use<> {
        let left = self.state.supply.memory.bag;
        let is_used_up = left == Bag::default();
        let pieces = self.rules.dealt_pieces();
        pieces.filter(move |&piece| is_used_up || left.contains(piece))
    }

    /// The piece in hold.
    #[inline]
    pub fn held(&self) -> Option<Piece> {
        self.state.held
    }

    /// The combo and the back-to-back chain that the next lock builds on.
    #[inline]
    pub fn streak(&self) -> Streak {
        self.state.streak
    }

    /// What the game is doing, or was when it was paused; `None` after the end.
    pub fn phase(&self) -> Option<Phase> {
        match self.state.stage {
            Stage::Active(_) if self.landing() == self.piece() => Some(Phase::Locking),
            Stage::Active(_) => Some(Phase::Falling),
            Stage::Clearing(..) => Some(Phase::Clearing),
            Stage::Entering(_) => Some(Phase::Entering),
            Stage::Over(_) => None,
        }
    }

    /// How far the phase is towards the next row, the lock or the end of the delay: from 0 and
    /// below 1. It stays 0 for a piece that time does not move or lock, and after the end.
    pub fn phase_progress(&self) -> Ratio {
        match (self.state.stage, self.rules.lock_rule()) {
            (Stage::Active(active), LockRule::Delay { ticks, .. })
                if self.landing() == self.piece() =>
            {
                Ratio::new(active.rested.into(), ticks.into())
            }
            (Stage::Active(active), _) => Ratio::new(active.fall, self.speed.denominator()),
            (Stage::Clearing(wait, _) | Stage::Entering(wait), _) => {
                Ratio::new(wait.waited.into(), wait.length.into())
            }
            (Stage::Over(_), _) => Ratio::ZERO,
        }
    }

    /// The points so far.
    #[inline]
    pub fn score(&self) -> u64 {
        self.state.score
    }

    /// The lines cleared so far.
    #[inline]
    pub fn lines(&self) -> u32 {
        self.state.lines
    }

    /// The level, which sets the speed.
    #[inline]
    pub fn level(&self) -> u32 {
        self.level
    }

    /// How many pieces have locked.
    #[inline]
    pub fn pieces_locked(&self) -> u64 {
        self.state.pieces_locked
    }

    /// The ticks played, without those spent paused.
    #[inline]
    pub fn ticks(&self) -> u64 {
        self.state.ticks
    }

    /// How the player's held buttons repeat.
    #[inline]
    pub fn handling(&self) -> Handling {
        self.state.handling
    }

    /// A copy with what the player can see, and every other piece and garbage hole drawn from
    /// `seed`. It keeps the preview, the held piece and what the bag must still contain.
    ///
    /// A clone or a save knows all that is to come; this is fair to search on. A fixed
    /// queue is hidden beyond the preview: only the number of pieces left is
    /// kept, and only if the game ends with them.
    #[must_use]
    pub fn reseed(&self, seed: u64) -> Self {
        let mut game = self.clone();
        game.state.supply.reseed(seed, &self.rules);
        (game.state.garbage.drawn, game.state.garbage.cheese_drawn) = (0, 0);
        game
    }
}
