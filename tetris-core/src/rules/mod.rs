//! Presets and options: what is allowed and what it is worth.

mod error;
mod gravity;
mod handling;
mod kicks;
mod leveling;
mod lock;
mod moves;
mod options;
mod presets;
mod randomizer;
mod ratio;
mod rotation;
mod scoring;
mod spin;

use alloc::sync::Arc;

pub use error::RulesError;
pub use gravity::Gravity;
#[cfg(feature = "serde")]
pub(crate) use gravity::MAX_GRAVITY_LEVELS;
pub use handling::Handling;
pub use leveling::Leveling;
pub use lock::LockRule;
pub use moves::{Move, Moves, MovesIntoIter};
pub(crate) use options::Options;
pub use randomizer::Randomizer;
pub use ratio::Ratio;
pub use rotation::RotationSystem;
pub use scoring::Scoring;
pub use spin::{Spin, SpinRule};

use crate::board::{Board, Piece, Placement, Turn};
use crate::checksum::Checksum;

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
pub struct Rules(Arc<Options>);

impl Rules {
    fn from_valid(options: Options) -> Self {
        Self(Arc::new(options))
    }

    /// A builder that starts from these rules.
    pub fn to_builder(&self) -> RulesBuilder {
        RulesBuilder(Options::clone(&self.0))
    }

    /// An empty board the size of the field, hidden rows included.
    pub fn empty_board(&self) -> Board {
        Board::blank(self.width(), self.total_rows())
    }

    pub(crate) fn total_rows(&self) -> u8 {
        self.height() + self.hidden_rows()
    }

    /// Where `piece` appears on a board the size of the field; `None` if it has no room, which
    /// ends a game.
    #[inline]
    pub fn spawn(&self, board: &Board, piece: Piece) -> Option<Placement> {
        let placement = self.entry(piece);
        board.fits(placement).then_some(placement)
    }

    /// Where `piece` appears, whatever lies there.
    #[inline]
    fn entry(&self, piece: Piece) -> Placement {
        let system = self.rotation_system();
        system.spawn(piece, self.width(), self.height(), self.total_rows())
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
        let (to, test) = self.rotation_system().rotate(board, placement, turn)?;
        Some((to, self.spin_rule().classify(board, to, turn, test)))
    }

    /// Which turns count as spins.
    pub fn spin_rule(&self) -> SpinRule {
        match self.rotation_system() {
            RotationSystem::Srs | RotationSystem::SrsPlus => SpinRule::ThreeCorners,
            _ => SpinRule::Off,
        }
    }

    /// The level of a game with so many lines and points.
    #[inline]
    pub fn level(&self, lines: u32, score: u64) -> u32 {
        self.leveling().level(self.start_level(), lines, score)
    }

    pub(crate) fn add_to(&self, sum: &mut Checksum) {
        self.0.add_to(sum);
    }
}

/// Options on their way to becoming [`Rules`]. Get one from [`Rules::to_builder`].
///
/// With the `serde` feature it also deserializes from a hand-written file: a `preset`, and any
/// options by the names of their setters. Each replaces the preset's value whole, and a name that
/// is not known is an error.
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
#[derive(Clone, Debug, PartialEq, Eq)]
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
