//! Level files that a designer writes by hand, and the campaign.

mod campaign;
mod error;
mod file;
mod locate;

use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

pub use error::{LevelError, LevelFault};

use crate::rules::Rules;

/// A tap-to-blast level: its rules, with a name and a tip for the player.
///
/// It is read from TOML or JSON. The file is a [rules file](crate::RulesBuilder) with two more keys,
/// `name` and `tip`. Its `preset` is `"blast"` unless it names another, it has no goals and no
/// `star_scores` but its own, and its `board` is a [`Layout`](crate::Layout) that sets the size.
///
/// ```
/// use stars_core::{Game, Level};
///
/// let level: Level = r#"
///     name = "Crates"
///     move_limit = 12
///     goals = { crate = 2, A = 10 }
///     board = """
///         ? ? # ? ?
///         ? ? ? ? ?
///         ? ? ? ? ?
///         x2 ? ? ? x2
///     """
/// "#.parse()?;
/// let game = Game::new(level.rules().clone(), 7);
/// assert_eq!(game.goals_left(), [10, 2]);
/// # Ok::<(), stars_core::LevelError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Level {
    name: String,
    tip: String,
    rules: Rules,
}

impl Level {
    /// The longest text that is read: 1 MiB.
    pub const MAX_BYTES: usize = error::MAX_BYTES;

    /// Twenty levels that bring in the parts one by one, and grow harder. They may be tuned between
    /// releases; a save or a replay holds its own rules.
    pub fn campaign() -> Vec<Self> {
        let read = |text: &str| text.parse().expect("the campaign's files are tested");
        campaign::FILES.map(read).into()
    }

    /// What the player sees it called. It may be empty, and has no control characters.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A sentence for the player at its start. It may be empty, and has no control characters.
    pub fn tip(&self) -> &str {
        &self.tip
    }

    /// What to give [`Game::new`](crate::Game::new).
    pub fn rules(&self) -> &Rules {
        &self.rules
    }
}

impl FromStr for Level {
    type Err = LevelError;

    /// Reads JSON if the text begins with `{`, and TOML if not.
    fn from_str(text: &str) -> Result<Self, LevelError> {
        let (name, tip, rules) = file::read(text)?;
        Ok(Self { name, tip, rules })
    }
}
