//! The levels of play.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

/// How well a [`Bot`](super::Bot) plays, and so how long it thinks.
///
/// ```
/// use stars_core::Strength;
///
/// assert_eq!("Expert".parse(), Ok(Strength::Expert));
/// assert_eq!(Strength::all().next(), Some(Strength::Casual));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Strength {
    /// Takes a tap that looks good for the goals, and often overlooks a better one. It looks no
    /// move ahead, and needs no step.
    #[default]
    Casual,
    /// Plays its best taps some moves ahead, against refills of its own drawing.
    Expert,
}

/// A text that names no [`Strength`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no strength called {name:?}; the strengths are casual and expert")]
pub struct ParseStrengthError {
    name: String,
}

impl Strength {
    /// Every strength, from the weakest.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Casual, Self::Expert].into_iter()
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Casual => "casual",
            Self::Expert => "expert",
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
