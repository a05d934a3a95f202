//! The named rule sets. Their values are fixed for good.

use core::iter;

use super::{
    AttackTable, BlockOutRule, Factor, Gravity, Handling, Leveling, LockRule, Multiplier, Options,
    Randomizer, Ratio, RotationSystem, Rules, RulesError, Scoring, ShiftRule, SoftDropRule,
    SpinRule,
};

type Preset = (&'static str, fn() -> Rules);

const PRESETS: &[Preset] = &[
    ("basic", Rules::basic),
    ("guideline", Rules::guideline),
    ("nes", Rules::nes),
    ("league", Rules::league),
    ("royale", Rules::royale),
    ("tgm", Rules::tgm),
    ("sprint", Rules::sprint),
    ("ultra", Rules::ultra),
    ("cheese", Rules::cheese),
    ("pentris", Rules::pentris),
];

/// Millionths of a tick per row at levels 1 to 18: 60 (0.8 - 0.007 (level - 1))^(level - 1).
const GUIDELINE_ROW_TIMES: [u32; 18] = [
    60_000_000, 47_580_000, 37_067_760, 28_363_748, 21_311_816, 15_720_213, 11_380_635, 8_084_084,
    5_632_935, 3_849_095, 2_578_575, 1_693_061, 1_089_200, 686_361, 423_517, 255_813, 151_205,
    87_428,
];

/// Ticks per row at levels 0 to 29.
const NES_ROW_TIMES: [u32; 30] = [
    48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
    1,
];

impl Rules {
    /// A small game with no hold, preview, kicks or lock delay.
    ///
    /// | Option | Value |
    /// |---|---|
    /// | Field | 10 x 20, no hidden rows |
    /// | Pieces | Independent draws: S and Z 3/16 each, the others 2/16 |
    /// | Rotation | [`RotationSystem::Basic`] |
    /// | Time | Ticks of 10 ms, no delays; pausing is allowed |
    /// | Gravity | A row every `max(1, 100 - level)` ticks |
    /// | Lock | [`LockRule::OnBlockedDrop`] |
    /// | Score | 100, 200, 400 or 800 for 1 to 4 lines, up to 999,999 |
    /// | Level | From 0, one for every two lines |
    /// | Attack | 0, 1, 2 or 4 lines, and the default [`GarbageRule`](super::GarbageRule) |
    /// | Suggested handling | Repeat after 250 ms, every 30 ms |
    pub fn basic() -> Self {
        Self::from_valid(Options::default())
    }

    /// The modern game. It has no entry or line-clear delay, so actions alone can play it.
    ///
    /// | Option | Value |
    /// |---|---|
    /// | Field | 10 x 20, and 20 hidden rows |
    /// | Pieces | [`Randomizer::Bag`], five in the preview, and hold |
    /// | Rotation | [`RotationSystem::Srs`], with T-spins by [`SpinRule::ThreeCorners`] |
    /// | Time | 60 ticks a second; pausing is allowed |
    /// | Gravity | (0.8 - 0.007 (level - 1))^(level - 1) seconds a row; 20 rows a tick from level 19 |
    /// | Lock | [`LockRule::Delay`] of 30 ticks, with 15 resets |
    /// | End | Block out at spawn, and lock out; no goal |
    /// | Score | 100, 300, 500, 800; minis 100, 200, 400; T-spins 400, 800, 1200, 1600; half as much again back-to-back; 50 a combo step; all times the level |
    /// | Drops | 1 point a row for soft, 2 for hard |
    /// | Level | From 1, one for every ten lines |
    /// | Attack | 0, 1, 2, 4; minis 0, 1; T-spins 2, 4, 6; 1 more back-to-back |
    /// | Suggested handling | Repeat after 9 ticks, every 2; soft drop at 20 times gravity |
    ///
    /// Where games differ, these are the variants:
    ///
    /// - A piece appears with its lowest cells in the top visible row, and is not tried higher.
    /// - Lock out is judged before lines clear, as in Cold Clear.
    /// - A perfect clear adds 800, 1200, 1800 or 2000 points, and 3200 for four lines back-to-back.
    /// - Versus is Cold Clear's: the classic combo table, 10 lines for a perfect clear in place of
    ///   the whole attack, and the default [`GarbageRule`](super::GarbageRule).
    pub fn guideline() -> Self {
        // Level 0, which only other options can reach, is as slow as level 1.
        let times = iter::once(GUIDELINE_ROW_TIMES[0]).chain(GUIDELINE_ROW_TIMES);
        let speeds = times.map(|time| Ratio::new(1_000_000, time));
        Self::from_valid(Options {
            hidden_rows: 20,
            rotation_system: RotationSystem::Srs,
            spin_rule: SpinRule::ThreeCorners,
            randomizer: Randomizer::Bag,
            preview: 5,
            allow_hold: true,
            gravity: Gravity::Table(speeds.chain([Ratio::new(20, 1)]).collect()),
            lock_rule: LockRule::Delay {
                ticks: 30,
                resets: 15,
            },
            lock_out: true,
            attack: AttackTable {
                plain: [0, 1, 2, 4],
                mini: Some([0, 0, 1]),
                spin: Some([0, 2, 4, 6]),
                back_to_back: 1,
                combo: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5].into(),
                perfect: 10,
                perfect_replaces: true,
                ..AttackTable::default()
            },
            scoring: Scoring {
                mini_points: Some([100, 200, 400]),
                spin_points: Some([400, 800, 1200, 1600]),
                back_to_back: Factor(Ratio::new(3, 2)),
                combo_points: 50,
                perfect_points: [800, 1200, 1800, 2000],
                back_to_back_perfect_points: Some(3200),
                multiplier: Multiplier::LevelBefore,
                soft_drop_points: 1,
                hard_drop_points: 2,
                ..Scoring::new([100, 300, 500, 800])
            },
            leveling: Leveling::Lines(10),
            start_level: 1,
            tick_length: Ratio::new(1, 60),
            suggested_handling: Handling::new(9, 2)
                .with_soft_drop(2, 2)
                .with_soft_drop_factor(20),
            ..Options::default()
        })
    }

    /// The NTSC cartridge for the NES, from level 0. It has delays, so it needs ticks.
    ///
    /// ```
    /// let rules = tetris_core::Rules::nes().to_builder().start_level(18).build()?;
    /// assert_eq!((rules.level(129, 0), rules.level(130, 0)), (18, 19));
    /// # Ok::<(), tetris_core::RulesError>(())
    /// ```
    ///
    /// | Option | Value |
    /// |---|---|
    /// | Field | 10 x 20, and 2 hidden rows |
    /// | Pieces | [`Randomizer::Nes`], one in the preview; no hold or hard drop |
    /// | Rotation | [`RotationSystem::Nes`] |
    /// | Time | 60.0988 ticks a second; pausing is allowed |
    /// | Gravity | From 48 ticks a row at level 0 to 1 at level 29; the first piece hangs for 96 |
    /// | Lock | [`LockRule::OnBlockedDrop`] |
    /// | Delays | Entry 10 to 18 ticks by height; a line clear 17 to 20 more |
    /// | End | [`BlockOutRule::AtLock`]; no goal |
    /// | Score | 40, 100, 300, 1200, times one more than the level after the clear, up to 999,999 |
    /// | Drops | 1 point a row of the soft drop that ends in the lock |
    /// | Level | [`Leveling::Nes`] |
    /// | Fixed handling | [`ShiftRule::Nes`], after 16 ticks and every 6; [`SoftDropRule::Nes`], in the third tick and every 2 |
    ///
    /// It differs from the cartridge in that timing does not change the pieces, long drops pay in
    /// full, and cells that lock in the hidden rows stay. The cartridge has no versus play; attack
    /// and garbage are those of [`basic`](Self::basic).
    pub fn nes() -> Self {
        Self::from_valid(Options {
            hidden_rows: 2,
            rotation_system: RotationSystem::Nes,
            randomizer: Randomizer::Nes,
            preview: 1,
            allow_hard_drop: false,
            gravity: Gravity::Table(NES_ROW_TIMES.map(|time| Ratio::new(1, time)).into()),
            block_out: BlockOutRule::AtLock,
            scoring: Scoring {
                multiplier: Multiplier::LevelAfterPlusOne,
                soft_drop_points: 1,
                soft_drop_at_lock: true,
                cap: Some(999_999),
                ..Scoring::new([40, 100, 300, 1200])
            },
            leveling: Leveling::Nes,
            tick_length: Ratio::new(10_000, 600_988),
            line_clear_delay: 17,
            line_clear_alignment: 4,
            entry_delay: 10,
            entry_delay_by_row: [0, 0, 2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6, 8].into(),
            first_piece_delay: 96,
            suggested_handling: Handling::new(16, 6).with_soft_drop(2, 2),
            fixed_handling: true,
            shift_rule: ShiftRule::Nes,
            soft_drop_rule: SoftDropRule::Nes,
            ..Options::default()
        })
    }

    /// The preset called `name`.
    ///
    /// # Errors
    ///
    /// [`RulesError::UnknownPreset`] unless it is one of [`Rules::preset_names`].
    pub fn preset(name: &str) -> Result<Self, RulesError> {
        match PRESETS.iter().find(|(known, _)| *known == name) {
            Some((_, make)) => Ok(make()),
            None => Err(RulesError::UnknownPreset { name: name.into() }),
        }
    }

    /// The names that [`Rules::preset`] knows.
    pub fn preset_names() -> impl Iterator<Item = &'static str> {
        PRESETS.iter().map(|&(name, _)| name)
    }
}
