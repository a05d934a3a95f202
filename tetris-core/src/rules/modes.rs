//! The named rule sets for today's versus play and for practice. Their values are fixed for good.

use super::{
    AttackTable, CustomPiece, GarbageRule, Goal, Gravity, Handling, Initial, KickTable, Leveling,
    LockRule, MasterCheck, Multiplier, Options, Ramp, Randomizer, Ratio, RotationSystem, Rules,
    Scoring, ShiftRule, SoftDropRule, SpinRule, Targeting,
};
use crate::board::{Orientation, Piece, Turn};

/// From each level on, the speed in 256ths of a row per tick.
#[rustfmt::skip]
const TGM_SPEEDS: [(u32, u32); 30] = [
    (0, 4), (30, 6), (35, 8), (40, 10), (50, 12), (60, 16), (70, 32), (80, 48), (90, 64), (100, 80),
    (120, 96), (140, 112), (160, 128), (170, 144), (200, 4), (220, 32), (230, 64), (233, 96),
    (236, 128), (239, 160), (243, 192), (247, 224), (251, 256), (300, 512), (330, 768), (360, 1024),
    (400, 1280), (420, 1024), (450, 768), (500, 5120),
];

/// The scores for grades 8 to S9.
const TGM_GRADES: [u64; 17] = [
    400, 800, 1400, 2000, 3500, 5500, 8000, 12_000, 16_000, 22_000, 30_000, 40_000, 52_000, 66_000,
    82_000, 100_000, 120_000,
];

/// For a clockwise turn: sideways, then down, then up.
#[rustfmt::skip]
const PENTOMINO_KICKS: [(i8, i8); 11] = [
    (-1, 0), (1, 0), (0, -1), (-1, -1), (1, -1), (-2, 0), (2, 0), (0, 1), (-1, 1), (1, 1), (0, 2),
];

impl Rules {
    /// Versus as in TETR.IO's league. It differs from [`guideline`](Self::guideline) in these:
    ///
    /// | Option | Value |
    /// |---|---|
    /// | Rotation | [`RotationSystem::SrsPlus`], with [`SpinRule::AllMiniPlus`] |
    /// | Spawn | Two rows higher, with a second try and clutch clears; no lock out |
    /// | Gravity | 0.02 rows a tick, and 0.0035 more a second from 2:00; no levels |
    /// | Attack | 0, 1, 2, 4; full spins 2, 4, 6, 10; 1 more back-to-back; multiplied by the combo |
    /// | Extras | A surge from a chain of 5; 5 for a perfect clear; 1 for digging with a spin or four lines |
    /// | Margin time | Attacks grow by 0.8% a second from 3:00 |
    /// | Garbage | Travels for 20 ticks, rises 8 rows a lock, one hole an attack; an opener phase of 14 pieces |
    /// | Suggested handling | DAS 10, ARR 2, [`SoftDropRule::League`] with a factor of 6, IRS and IHS by tap |
    ///
    /// The older seasons had chaining in place of charging:
    ///
    /// ```
    /// use tetris_core::{Rules, SpinRule};
    ///
    /// let league = Rules::league();
    /// let attack = league.attack().clone().with_chaining(true).with_surge(None).with_perfect(10);
    /// let older = league
    ///     .to_builder()
    ///     .attack(attack.with_perfect_is_difficult(false).with_garbage_bonus(0))
    ///     .garbage(league.garbage().clone().with_opener_pieces(0))
    ///     .spin_rule(SpinRule::ThreeCorners)
    ///     .build()?;
    /// # Ok::<(), tetris_core::RulesError>(())
    /// ```
    pub fn league() -> Self {
        Self::from_valid(Options {
            spin_rule: SpinRule::AllMiniPlus,
            spawn_rise: 2,
            clutch_clears: true,
            gravity: Gravity::Table([Ratio::new(2400, 120_000)].into()),
            gravity_rise: Some(Ramp::new(7200, Ratio::new(7, 120_000))),
            attack: AttackTable {
                plain: [0, 1, 2, 4],
                spin: Some([0, 2, 4, 6]),
                spin_quad: Some(10),
                back_to_back: 1,
                combo_multiplier: true,
                surge: Some(5),
                perfect: 5,
                perfect_is_difficult: true,
                perfect_separate: true,
                garbage_bonus: 1,
                margin: Some(Ramp::new(10_800, Ratio::new(1, 7500))),
                ..AttackTable::default()
            },
            garbage: GarbageRule {
                cap: 8,
                blocking: true,
                move_within: Ratio::ZERO,
                // A new hole is drawn from all ten columns.
                move_between: Ratio::new(9, 10),
                travel: 20,
                opener_pieces: 14,
                crossing_cancels: true,
            },
            soft_drop_rule: SoftDropRule::League,
            suggested_handling: Handling::new(10, 2)
                .with_soft_drop(2, 2)
                .with_soft_drop_factor(6)
                .with_irs(Initial::Tap)
                .with_ihs(Initial::Tap),
            ..practice(Goal::Off)
        })
    }

    /// The [`league`](Self::league) for a crowd, with the badges of Tetris 99: targets are random,
    /// 2, 6, 14 and 30 points each add a quarter to attacks, and a clear sends 1, 3, 5, 7 or 9 more
    /// lines against 2, 3, 4, 5 or more attackers.
    pub fn royale() -> Self {
        Self::from_valid(Options {
            targeting: Targeting::Random,
            badge_points: [2, 6, 14, 30].into(),
            attackers_bonus: [0, 0, 1, 3, 5, 7, 9].into(),
            ..Self::league().to_builder().0
        })
    }

    /// Tetris: The Grand Master, from level 0 to 999. It has delays, so it needs ticks.
    ///
    /// | Option | Value |
    /// |---|---|
    /// | Field | 10 x 20, and 1 hidden row |
    /// | Pieces | [`Randomizer::History`] with four rolls, one in the preview; no hold or hard drop |
    /// | Rotation | [`RotationSystem::Ars`], before the shift; IRS without kicks |
    /// | Gravity | From 1/64 of a row a tick to 20G at level 500; a ghost below level 100 |
    /// | Lock | After 30 ticks on the ground, restarted only by falling; at once by soft drop |
    /// | Delays | Entry 30 ticks; a line clear 41 more |
    /// | Score, level | [`Multiplier::Tgm`] and [`Leveling::Tgm`] |
    /// | Grades | 9 to S9 by score; GM for 12,000 by level 300 in 4:15, 40,000 by 500 in 7:30 and 126,000 by 999 in 13:30 |
    /// | Fixed handling | DAS 14, ARR 1, [`ShiftRule::Tgm`] and [`SoftDropRule::Tgm`] |
    pub fn tgm() -> Self {
        let speed = |level| {
            let step = TGM_SPEEDS.partition_point(|&(from, _)| from <= level);
            Ratio::new(TGM_SPEEDS[step - 1].1, 256)
        };
        Self::from_valid(Options {
            hidden_rows: 1,
            rotation_system: RotationSystem::Ars,
            randomizer: Randomizer::History { rolls: 4 },
            preview: 1,
            allow_hard_drop: false,
            gravity: Gravity::Table((0..=500).map(speed).collect()),
            lock_rule: LockRule::Delay {
                ticks: 30,
                resets: 0,
            },
            goal: Goal::Level(999),
            scoring: Scoring::new([1, 2, 3, 4]).with_multiplier(Multiplier::Tgm),
            leveling: Leveling::Tgm,
            tick_length: Ratio::new(1, 60),
            line_clear_delay: 41,
            entry_delay: 30,
            suggested_handling: Handling::new(14, 1).with_irs(Initial::Hold),
            fixed_handling: true,
            shift_rule: ShiftRule::Tgm,
            soft_drop_rule: SoftDropRule::Tgm,
            fall_on_spawn: true,
            irs_at_entry: true,
            turn_before_shift: true,
            soft_drop_locks: true,
            ghost_below_level: Some(100),
            grade_scores: TGM_GRADES.into(),
            master_checks: [
                MasterCheck::new(300, 12_000, 15_300),
                MasterCheck::new(500, 40_000, 27_000),
                MasterCheck::new(999, 126_000, 48_600),
            ]
            .into(),
            ..Options::default()
        })
    }

    /// Forty lines against the clock: [`guideline`](Self::guideline) at level 1 throughout, with
    /// SRS+, a second try for a blocked piece, and no lock out.
    pub fn sprint() -> Self {
        Self::from_valid(practice(Goal::Lines(40)))
    }

    /// The highest score in two minutes, and otherwise as [`sprint`](Self::sprint).
    pub fn ultra() -> Self {
        Self::from_valid(practice(Goal::Ticks(7200)))
    }

    /// A cheese race as in Jstris: dig out 18 rows of garbage, nine of which are on the field at a
    /// time. Otherwise as [`sprint`](Self::sprint). Set the goal for 10 or 100 rows, or for no end.
    pub fn cheese() -> Self {
        Self::from_valid(Options {
            cheese_rows: 9,
            cheese_min_rows: 3,
            ..practice(Goal::GarbageRows(18))
        })
    }

    /// The [`guideline`](Self::guideline) on a field of 12 x 20, with a bag of all 29 pieces of one
    /// to five cells. Those that are no tetrominoes kick up to two cells.
    pub fn pentris() -> Self {
        let mirrored = PENTOMINO_KICKS.map(|(dx, dy)| (-dx, dy));
        let kicks = (Orientation::ALL.into_iter())
            .fold(KickTable::everywhere(PENTOMINO_KICKS), |table, from| {
                table.with(from, Turn::Anticlockwise, mirrored)
            });
        let custom = |piece: Piece| match piece.is_tetromino() {
            true => CustomPiece::from(piece),
            false => CustomPiece::from(piece).with_kicks(kicks.clone()),
        };
        Self::from_valid(Options {
            width: 12,
            pieces: Piece::all_shapes().map(custom).collect(),
            ..Self::guideline().to_builder().0
        })
    }
}

fn practice(goal: Goal) -> Options {
    Options {
        rotation_system: RotationSystem::SrsPlus,
        leveling: Leveling::Off,
        lock_out: false,
        spawn_retry: true,
        goal,
        ..Rules::guideline().to_builder().0
    }
}
