//! What the rules make of a piece, a lock and a span of time.

use core::time::Duration;

use super::entries::custom;
use super::{Bag, Clear, Goal, Move, Multiplier, Ratio, Rules, Spin, Streak};
use crate::board::{Board, BoardError, Orientation, Piece, Placement, Turn};

impl Rules {
    /// An empty board the size of the field, hidden rows included.
    pub fn empty_board(&self) -> Board {
        Board::blank(self.width(), self.total_rows())
    }

    pub(crate) fn total_rows(&self) -> u8 {
        self.height() + self.hidden_rows()
    }

    /// The [`tick_length`](Self::tick_length) to the nearest nanosecond, and at least one, for a
    /// host's own fixed timestep. [`TickClock`](crate::TickClock) keeps time without this rounding.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tetris_core::Rules;
    ///
    /// assert_eq!(Rules::basic().tick_duration(), Duration::from_millis(10));
    /// ```
    pub fn tick_duration(&self) -> Duration {
        let length = self.tick_length();
        let parts = u64::from(length.denominator());
        // Below 2^32 seconds, which is below 2^62 ns.
        let nanos = u64::from(length.numerator()) * 1_000_000_000;
        Duration::from_nanos(((nanos + parts / 2) / parts).max(1))
    }

    /// The nearest whole number of ticks in `time`, as for a [`Goal::Ticks`].
    ///
    /// ```
    /// use std::time::Duration;
    /// use tetris_core::Rules;
    ///
    /// assert_eq!(Rules::nes().ticks_in(Duration::from_secs(120)), 7212);
    /// ```
    pub fn ticks_in(&self, time: Duration) -> u64 {
        let length = self.tick_length();
        let tick = u128::from(length.numerator()) * 1_000_000_000;
        // A duration is below 2^94 ns and the factor below 2^32, so this cannot overflow.
        let time = time.as_nanos() * u128::from(length.denominator());
        ((time + tick / 2) / tick).try_into().unwrap_or(u64::MAX)
    }

    /// Where `piece` appears on a board the size of the field; `None` if it has no room. That
    /// ends a game, except under [`AtLock`](crate::BlockOutRule::AtLock), where the piece lives for
    /// as long as [`moves`](Self::moves) lists a way out.
    #[inline]
    pub fn spawn(&self, board: &Board, piece: Piece) -> Option<Placement> {
        let placement = self.entry(piece);
        let retried = || board.moved(placement, 0, 1).filter(|_| self.spawn_retry());
        board.fits(placement).then_some(placement).or_else(retried)
    }

    /// The pieces that are dealt: the seven tetrominoes, or the [`pieces`](Self::pieces).
    pub fn dealt_pieces(&self) -> impl Iterator<Item = Piece> + use<> {
        Bag::full(self.pieces()).pieces()
    }

    /// Where `piece` appears, whatever lies there.
    #[inline]
    pub(crate) fn entry(&self, piece: Piece) -> Placement {
        self.0.entries.of(piece)
    }

    /// Where a piece is after `turn`, and by which test, counted from 0.
    #[inline]
    pub(crate) fn kick(
        &self,
        board: &Board,
        from: Placement,
        turn: Turn,
    ) -> Option<(Placement, usize)> {
        let (system, piece) = (self.rotation_system(), from.piece());
        if self.0.entries.is_standard(piece) {
            return system.rotate(board, from, turn);
        }
        match custom(self.pieces(), piece) {
            Some(custom) => system.rotate_custom(custom, board, from, turn),
            None => system.rotate_custom(&piece.into(), board, from, turn),
        }
    }

    /// The rows that a piece falls per tick at `level`, after so many `ticks` of a game.
    pub fn speed(&self, level: u32, ticks: u64) -> Ratio {
        /// Rising gravity is rounded down to about a millionth of a row.
        const FINENESS: u32 = 1 << 20;
        let base = self.gravity().speed(level);
        let Some(rise) = self.gravity_rise() else {
            return base;
        };
        let scale = (FINENESS / base.denominator()).max(1);
        let parts = base.denominator() * scale;
        let added = rise.numerator_at(ticks) * u128::from(parts);
        let added = added / u128::from(rise.per_tick().denominator());
        let rows = u128::from(base.numerator()) * u128::from(scale) + added;
        Ratio::new(rows.try_into().unwrap_or(u32::MAX), parts)
    }

    /// Where a piece that fits is after `turn`, and the spin that it has if it locks there; `None`
    /// if the turn is refused.
    #[inline]
    pub fn rotate(
        &self,
        board: &Board,
        placement: Placement,
        turn: Turn,
    ) -> Option<(Placement, Spin)> {
        let (to, test) = self.kick(board, placement, turn)?;
        Some((to, self.spin_rule().classify(board, to, turn, test)))
    }

    /// Whether a piece that locks at `placement` ends the game by [`lock_out`](Self::lock_out).
    #[inline]
    pub fn locks_out(&self, placement: Placement) -> bool {
        self.lock_out() && placement.corner().y() >= self.height()
    }

    /// Does to `board` and `streak` what a game does when a piece locks at `target`: places it and
    /// removes the full rows. One that [`locks_out`](Self::locks_out) clears nothing and has no
    /// spin. [`Board`] has an example.
    ///
    /// # Errors
    ///
    /// [`BoardError::DoesNotFit`] if it overlaps the stack or sticks out. Nothing is then changed.
    #[inline]
    pub fn lock(
        &self,
        board: &mut Board,
        streak: &mut Streak,
        target: Move,
    ) -> Result<Clear, BoardError> {
        board.place(target.placement())?;
        if self.locks_out(target.placement()) {
            return Ok(streak.record(0, Spin::None, false));
        }
        let rows = board.full_rows();
        if rows.is_empty() {
            return Ok(streak.record(0, target.spin(), false));
        }
        let garbage = !rows.among(board.garbage_rows()).is_empty();
        board.remove_rows(rows);
        let clear = self.record(streak, rows.len(), target.spin(), board.is_empty());
        Ok(clear.with_garbage(garbage && self.attack().garbage_bonus() > 0))
    }

    /// [`Streak::record`] under these rules, which may count the length of the back-to-back chain
    /// and take a perfect clear as difficult.
    #[inline]
    pub fn record(&self, streak: &mut Streak, lines: usize, spin: Spin, perfect: bool) -> Clear {
        let mut clear = streak.record(lines, spin, perfect);
        if lines == 0 {
            return clear;
        }
        let attack = self.attack();
        clear.difficult |= perfect && attack.perfect_is_difficult();
        streak.back_to_back = clear.difficult;
        if attack.chaining() || attack.surge().is_some() {
            streak.further_difficult = clear.chain_continued();
        }
        if self.scoring().multiplier() == Multiplier::Tgm {
            streak.combo_weight = clear.combo_factor() - 1;
        }
        clear
    }

    /// The level of a game with so many lines and points. Under [`Leveling::Tgm`](super::Leveling::Tgm), count each piece
    /// that has raised the level as a line, here and in [`points`](Self::points).
    #[inline]
    pub fn level(&self, lines: u32, score: u64) -> u32 {
        self.leveling().level(self.start_level(), lines, score)
    }

    /// The points for `clear`, without those for drops, in a game that had so many lines and
    /// points before it. The [`cap`](crate::Scoring::cap) on the score is not applied.
    #[inline]
    pub fn points(&self, clear: Clear, lines: u32, score: u64) -> u32 {
        self.points_after_soft_drop(clear, lines, score, 0)
    }

    #[inline]
    pub(crate) fn points_after_soft_drop(
        &self,
        clear: Clear,
        lines: u32,
        score: u64,
        soft_ticks: u16,
    ) -> u32 {
        let points = self.scoring().base_points(clear);
        if points == 0 {
            return 0;
        }
        let multiplier = match self.scoring().multiplier() {
            Multiplier::Off => 1,
            Multiplier::LevelBefore => self.level(lines, score).max(1),
            Multiplier::LevelAfterPlusOne => {
                let lines = lines.saturating_add(clear.lines().into());
                self.level(lines, score).saturating_add(1)
            }
            Multiplier::Tgm => {
                let level = self
                    .level(lines, score)
                    .saturating_add(clear.lines().into());
                let bravo = if clear.perfect_clear() { 4 } else { 1 };
                (level.div_ceil(4) + u32::from(soft_ticks))
                    .saturating_mul(bravo * u32::from(clear.combo_factor()))
            }
        };
        points
            .saturating_mul(multiplier.into())
            .try_into()
            .unwrap_or(u32::MAX)
    }

    #[inline]
    pub(crate) fn counts_garbage_rows(&self) -> bool {
        self.cheese_rows() > 0 || matches!(self.goal(), Goal::GarbageRows(_))
    }

    /// The entry delay that follows the lock of `piece`.
    #[inline]
    pub(crate) fn entry_delay_after(&self, piece: Placement) -> u16 {
        let by_row = self.entry_delay_by_row();
        let Some(highest) = by_row.last() else {
            return self.entry_delay();
        };
        let pivot_is_lowest = match piece.piece() {
            Piece::T | Piece::J | Piece::L => piece.orientation() == Orientation::North,
            _ => piece.height() == 1,
        };
        let row = usize::from(piece.corner().y()) + usize::from(!pivot_is_lowest);
        self.entry_delay()
            .saturating_add(*by_row.get(row).unwrap_or(highest))
    }

    /// The length of a line clear that follows a lock in tick number `tick`.
    #[inline]
    pub(crate) fn line_clear_delay_after(&self, tick: u64) -> u16 {
        let (delay, step) = (self.line_clear_delay(), self.line_clear_alignment());
        if step == 0 {
            return delay;
        }
        let (end, step) = (tick.saturating_add(delay.into()), u64::from(step));
        delay.saturating_add(((step - end % step) % step) as u16)
    }
}
