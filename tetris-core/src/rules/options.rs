//! The list of options. Each entry gives a getter on `Rules`, a setter on the builder, a key of
//! rules files and a part of the checksum.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::ops::{Deref, RangeInclusive};

use super::entries::{Entries, Field};
use super::{
    AttackTable, BlockOutRule, CustomPiece, GarbageRule, Goal, Gravity, Handling, Leveling,
    LockRule, MAX_RISE, MasterCheck, Ramp, Randomizer, Ratio, RotationSystem, RulesError, Scoring,
    Sharing, ShiftRule, SoftDropRule, SpinRule, Targeting,
};
use crate::board::{MAX_ROWS, WIDTHS};
use game_support::Checksum;

const VISIBLE_HEIGHTS: RangeInclusive<u8> = 4..=40;
pub(crate) const MAX_PREVIEW: usize = 16;
const MAX_STEPS: usize = 64;

game_support::fields! {
    /// Every option, checked or not. The old values are those of [`Rules::basic`].
    #[derive(Hash)]
    pub(crate) struct Options for Rules, RulesBuilder {
        format_1(30) {
            /// The number of columns: 4 to 16.
            width: u8 = 10,
            /// The number of visible rows: 4 to 40.
            height: u8 = 20,
            /// The rows above the visible ones. There are at most 64 rows in all.
            hidden_rows: u8 = 0,
            /// Where pieces appear and how they turn.
            rotation_system: RotationSystem = RotationSystem::Basic,
            /// Which turns count as spins.
            spin_rule: SpinRule = SpinRule::Off,
            /// How pieces are drawn from the seed.
            randomizer: Randomizer = Randomizer::Weighted([2, 2, 2, 2, 2, 3, 3]) => borrowed,
            /// How many of the next pieces the player sees: 0 to 16.
            preview: u8 = 0,
            /// Whether the player may hold a piece.
            allow_hold: bool = false,
            /// Whether the player may hard-drop.
            allow_hard_drop: bool = true,
            /// How fast pieces fall at each level.
            gravity: Gravity = Gravity::Linear { ticks: 100, step: 1 } => borrowed,
            /// When a piece that has landed locks.
            lock_rule: LockRule = LockRule::OnBlockedDrop,
            /// When a new piece that overlaps the stack ends the game.
            block_out: BlockOutRule = BlockOutRule::AtSpawn,
            /// Whether a piece that locks wholly in the hidden rows ends the game, before any clear.
            lock_out: bool = false,
            /// What the player has to reach.
            goal: Goal = Goal::Off,
            /// How many lines of garbage a clear sends.
            attack: AttackTable = AttackTable::default().with_plain([0, 1, 2, 4]) => borrowed,
            /// How queued garbage rises.
            garbage: GarbageRule = GarbageRule::default() => borrowed,
            /// What locks and drops are worth in points.
            scoring: Scoring = Scoring::new([100, 200, 400, 800]).with_cap(999_999) => borrowed,
            /// What raises the level.
            leveling: Leveling = Leveling::Lines(2),
            /// The level of a game with no lines and no score.
            start_level: u32 = 0,
            /// The length of a tick, in seconds.
            tick_length: Ratio = Ratio::new(1, 100),
            /// The ticks for which full rows stand before they go.
            line_clear_delay: u16 = 0,
            /// Lengthens a line clear to end in a tick whose number is a multiple of this; 0 for any tick.
            line_clear_alignment: u8 = 0,
            /// The ticks before the next piece appears, counted after any line clear.
            entry_delay: u16 = 0,
            /// The ticks added to the entry delay when a piece locks with its pivot in row 0, 1, 2 and so
            /// on: up to 64 entries, of which the last holds for all higher rows. The pivot is in the
            /// lowest row of a flat I, or of a T, J or L that faces north, and otherwise in the next.
            entry_delay_by_row: Vec<u16> = Vec::new(),
            /// The ticks for which the first piece does not fall, unless the player soft-drops. Gravity
            /// counts meanwhile, up to one row.
            first_piece_delay: u16 = 0,
            /// Whether the player may pause.
            allow_pause: bool = true,
            /// The handling that a game starts with, unless its setup gives another.
            suggested_handling: Handling = Handling::new(25, 3),
            /// Whether the player must keep the suggested handling.
            fixed_handling: bool = false,
            /// When left and right charge their repeat.
            shift_rule: ShiftRule = ShiftRule::Standard,
            /// When soft drop acts.
            soft_drop_rule: SoftDropRule = SoftDropRule::Standard,
        }
        later {
            /// The pieces that are dealt, each shape once. With none, the seven tetrominoes.
            pieces: Vec<CustomPiece> = Vec::new(),
            /// How many rows higher than the rotation system says a piece appears, as far as the
            /// hidden rows allow.
            spawn_rise: u8 = 0,
            /// Whether a piece that has no room to appear is tried again one row higher.
            spawn_retry: bool = false,
            /// Whether, after a clear, a piece that has no room to appear moves up until it has.
            clutch_clears: bool = false,
            /// Whether a piece gets a tick of gravity as it appears, so that at 20G it appears on
            /// the stack.
            fall_on_spawn: bool = false,
            /// Whether an initial rotation is one quarter turn without kicks, made before the piece
            /// appears, so that it can save the game. Clockwise wins over anticlockwise.
            irs_at_entry: bool = false,
            /// Whether a tick turns the piece before it shifts it.
            turn_before_shift: bool = false,
            /// Whether soft drop locks a piece that is on the ground, whatever the lock rule.
            soft_drop_locks: bool = false,
            /// The rows a tick that are added to gravity as the game goes on.
            gravity_rise: Option<Ramp> = None,
            /// The level from which no ghost piece is shown.
            ghost_below_level: Option<u32> = None,
            /// The rows of cheese: garbage with the hole in another column in each row. A game whose
            /// setup has no board starts with so many, and a lock that clears nothing refills to that.
            /// There are never more than a [`Goal::GarbageRows`] still needs.
            cheese_rows: u8 = 0,
            /// A clear of garbage that leaves fewer rows of it than this adds one.
            cheese_min_rows: u8 = 0,
            /// The score for each grade after the first. With none there are no grades.
            grade_scores: Vec<u64> = Vec::new(),
            /// What a Grand Master has to pass, by rising level.
            master_checks: Vec<MasterCheck> = Vec::new(),
            /// Who receives an attack in a match of three or more.
            sharing: Sharing = Sharing::Target,
            /// How players pick their targets, until they choose another way.
            targeting: Targeting = Targeting::InTurn,
            /// Whether players must keep that way.
            fixed_targeting: bool = false,
            /// The ticks after which all targets are picked anew; 0 for never.
            target_interval: u16 = 90,
            /// The points for each badge, which adds a quarter to attacks. A knock-out earns one
            /// point and all of the loser's.
            badge_points: Vec<u16> = Vec::new(),
            /// The lines added to a clear with 0, 1, 2 and so on opponents aiming at the player,
            /// in a match of three or more. The last entry holds for any more.
            attackers_bonus: Vec<u8> = Vec::new(),
        }
    }
}

/// A valid set of options: a preset, or one changed through [`Rules::to_builder`]. Clones share
/// their data.
///
/// ```
/// use tetris_core::{Gravity, Rules};
///
/// let rules = Rules::basic().to_builder().width(6).gravity(Gravity::Off).build()?;
/// assert_eq!(rules.width(), 6);
/// assert!(rules.to_builder().width(3).build().is_err());
/// # Ok::<(), tetris_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules(pub(crate) Arc<Valid>);

/// Options that have been checked, with what follows from them.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Valid {
    options: Options,
    pub(super) entries: Entries,
}

impl Deref for Valid {
    type Target = Options;

    #[inline]
    fn deref(&self) -> &Options {
        &self.options
    }
}

impl fmt::Debug for Valid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.options.fmt(formatter)
    }
}

impl Rules {
    pub(crate) fn from_valid(options: Options) -> Self {
        let field = Field {
            width: options.width,
            visible: options.height,
            rows: options.height + options.hidden_rows,
            spawn_rise: options.spawn_rise,
        };
        let entries = Entries::new(options.rotation_system, &field, &options.pieces);
        Self(Arc::new(Valid { options, entries }))
    }

    /// A builder that starts from these rules.
    pub fn to_builder(&self) -> RulesBuilder {
        RulesBuilder(Options::clone(&self.0))
    }
}

/// Options on their way to becoming [`Rules`]. Get one from [`Rules::to_builder`].
///
/// With the `serde` feature it is, like [`Rules`], a rules file: a `preset`, and any options by the
/// names of their setters. A file changes only what it names, inside tables too. The word `"off"`
/// turns an option off, and a name that is not known is an error.
///
/// ```
/// # #[cfg(feature = "serde")] {
/// let file = r#"
///     preset = "basic"
///     width = 8
///     tick_length = [1, 60]
///     gravity = { linear = { ticks = 48, step = 5 } }
///     scoring = { line_points = [40, 100, 300, 1200], cap = 999999 }
/// "#;
/// let rules = toml::from_str::<tetris_core::RulesBuilder>(file)?.build()?;
/// assert_eq!((rules.width(), rules.height()), (8, 20));
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct RulesBuilder(pub(crate) Options);

impl RulesBuilder {
    /// Checks the options.
    ///
    /// # Errors
    ///
    /// A [`RulesError`] that names the first option outside its limits.
    pub fn build(self) -> Result<Rules, RulesError> {
        self.0.check()?;
        Ok(Rules::from_valid(self.0))
    }
}

impl Options {
    fn check(&self) -> Result<(), RulesError> {
        let Self {
            width,
            height,
            hidden_rows,
            tick_length,
            preview,
            ..
        } = *self;
        if !WIDTHS.contains(&width.into())
            || !VISIBLE_HEIGHTS.contains(&height)
            || usize::from(height) + usize::from(hidden_rows) > MAX_ROWS
        {
            return Err(RulesError::Size {
                width,
                height,
                hidden_rows,
            });
        }
        if tick_length.numerator() == 0 || tick_length.denominator() == 0 {
            return Err(RulesError::TickLength);
        }
        if usize::from(preview) > MAX_PREVIEW {
            return Err(RulesError::Preview { preview });
        }
        if self.entry_delay_by_row.len() > MAX_ROWS {
            return Err(RulesError::EntryDelayByRow);
        }
        CustomPiece::check_set(&self.pieces, width, height)?;
        self.randomizer.check(&self.pieces)?;
        if self.attackers_bonus.len() > MAX_STEPS {
            return Err(RulesError::Attack);
        }
        self.gravity_rise.map_or(Ok(()), Ramp::check)?;
        if self.cheese_rows > MAX_RISE.min(height - 4)
            || (1..self.cheese_min_rows).contains(&self.cheese_rows)
        {
            return Err(RulesError::Cheese);
        }
        check_steps("grade_scores", &self.grade_scores, |&score| score)?;
        check_steps("master_checks", &self.master_checks, |check| {
            check.level().into()
        })?;
        check_steps("badge_points", &self.badge_points, |&points| points.into())?;
        self.lock_rule.check()?;
        self.goal.check()?;
        self.attack.check()?;
        self.garbage.check()?;
        self.scoring.check()?;
        self.gravity.check()?;
        self.leveling.check()?;
        match self.goal {
            Goal::Level(level) if level > self.leveling.highest_level(self.start_level) => {
                Err(RulesError::UnreachableLevel)
            }
            _ => Ok(()),
        }
    }

    /// The suggested handling is left out: only the handling in use bears on a game.
    pub(crate) fn add_to(&self, sum: &mut Checksum) {
        sum.add(self.width).add(self.height).add(self.hidden_rows);
        self.rotation_system.add_to(sum);
        self.randomizer.add_to(sum);
        self.gravity.add_to(sum);
        self.lock_rule.add_to(sum);
        self.scoring.add_to(sum);
        self.leveling.add_to(self.start_level, sum);
        sum.add(self.start_level);
        self.tick_length.add_to(sum);
        sum.add(self.line_clear_delay)
            .add(self.entry_delay)
            .add(self.allow_pause);
        self.spin_rule.add_to(sum);
        sum.add(self.preview)
            .add(self.allow_hold)
            .add(self.allow_hard_drop);
        sum.add(self.block_out as u8).add(self.lock_out);
        self.goal.add_to(sum);
        self.attack.add_to(sum);
        self.garbage.add_to(sum);
        sum.add(self.line_clear_alignment)
            .add_list(self.entry_delay_by_row.iter().copied())
            .add(self.first_piece_delay);
        sum.add(self.fixed_handling)
            .add(self.shift_rule as u8)
            .add(self.soft_drop_rule as u8);
        self.add_later(sum);
    }
}

fn check_steps<T>(option: &str, steps: &[T], key: fn(&T) -> u64) -> Result<(), RulesError> {
    let rises = steps.windows(2).all(|pair| key(&pair[0]) < key(&pair[1]));
    if rises && steps.len() <= MAX_STEPS {
        return Ok(());
    }
    Err(RulesError::Steps {
        option: option.into(),
    })
}
