//! The levels of play.

/// How well a [`Bot`](super::Bot) plays, and so how long it thinks.
///
/// ```
/// use stars_core::Strength;
///
/// assert_eq!("Expert".parse(), Ok(Strength::Expert));
/// assert_eq!(Strength::all().next(), Some(Strength::Casual));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Strength {
    /// Takes a tap that looks good for the goals, and often overlooks a better one. It looks no
    /// move ahead, and needs no step.
    #[default]
    Casual,
    /// Plays its best taps some moves ahead, against refills of its own drawing.
    Expert,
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

game_support::strength_text!(Strength, "casual and expert");
