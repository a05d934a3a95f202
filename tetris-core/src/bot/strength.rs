//! The levels of play.

/// How well a [`Bot`](super::Bot) plays, and so how long it thinks.
///
/// ```
/// use tetris_core::Strength;
///
/// assert_eq!("hard".parse(), Ok(Strength::Hard));
/// assert_eq!(Strength::all().next().map(|first| first.to_string()), Some("easy".into()));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Strength {
    /// Looks at the falling piece alone, and plays to survive.
    Easy,
    /// Also uses hold and the next piece. With no next piece to see and a high stack, it weighs
    /// every piece that could come.
    #[default]
    Medium,
    /// Plans four pieces deep. Where clears attack, it builds for four lines and spins.
    Hard,
    /// As `Hard`, but through the preview and into the bag, and with many more lines of play.
    /// [`Bot::with_steps`](super::Bot::with_steps) lets it think for longer.
    Expert,
}

/// What a strength means for the search.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// The most pieces in a line of play.
    pub(super) depth: usize,
    /// How many lines of play are followed further after each piece.
    pub(super) breadth: usize,
    pub(super) holds: bool,
    pub(super) attacks: bool,
    /// Whether it weighs the first unknown piece on a low stack too.
    pub(super) always_guesses: bool,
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
        let (depth, breadth) = match self {
            Self::Easy => (1, 1),
            Self::Medium => (2, 4),
            Self::Hard => (4, 16),
            Self::Expert => (7, 80),
        };
        Effort {
            depth,
            breadth,
            holds: self >= Self::Medium,
            attacks: self >= Self::Hard,
            always_guesses: self >= Self::Hard,
        }
    }
}

game_support::strength_text!(Strength, "easy, medium, hard, expert");
