//! The levels of play.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

/// How well a [`Bot`](super::Bot) plays, and so how long it thinks.
///
/// ```
/// use gomoku_core::Strength;
///
/// assert_eq!("hard".parse(), Ok(Strength::Hard));
/// assert_eq!(Strength::all().next().map(|first| first.to_string()), Some("easy".into()));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Strength {
    /// Looks no further than its own move. It makes a five and blocks a four, but often overlooks a
    /// three, so a beginner can beat it.
    Easy,
    /// Looks at its move and the reply, and answers every three.
    #[default]
    Medium,
    /// Looks five moves ahead and further along threats, and finds wins by fours.
    Hard,
    /// Looks as far as 30,000 steps allow. Stop it by a clock.
    Expert,
}

/// What a strength means for the search.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// The most rounds of search, each one ply deeper.
    pub(super) rounds: i32,
    pub(super) steps: u32,
    pub(super) looks_for_fours: bool,
}

impl Strength {
    /// Every strength, from the weakest.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert].into_iter()
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    pub(super) fn effort(self) -> Effort {
        let (rounds, steps) = match self {
            Self::Easy => (0, 0),
            Self::Medium => (2, 50),
            Self::Hard => (5, 300),
            Self::Expert => (60, 30_000),
        };
        Effort {
            rounds,
            steps,
            looks_for_fours: self >= Self::Hard,
        }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Strength {
    type Err = ParseStrengthError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = Self::all().find(|strength| strength.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| ParseStrengthError { name: name.into() })
    }
}

/// A text that names no [`Strength`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "there is no strength called {name:?}; the strengths are {}",
    strength_list()
)]
#[non_exhaustive]
pub struct ParseStrengthError {
    name: String,
}

fn strength_list() -> String {
    let names: Vec<_> = Strength::all().map(Strength::name).collect();
    names.join(", ")
}
