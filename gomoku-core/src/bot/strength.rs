//! The levels of play.

/// How well a [`Bot`](super::Bot) plays, and so how long it thinks: ten levels, about evenly spaced
/// in Elo, of which four have names.
///
/// It is written, parsed and serialized as its name or else its number, and every level parses from
/// its number.
///
/// ```
/// use gomoku_core::Strength;
///
/// assert_eq!("hard".parse(), Ok(Strength::Hard));
/// assert_eq!("7".parse(), Ok(Strength::Hard));
/// assert_eq!(Strength::from_level(5).map(|level| level.to_string()), Some("level-5".into()));
/// assert_eq!(Strength::all().next().map(|first| first.to_string()), Some("easy".into()));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Strength {
    /// Level 1 looks no further than its own move. It makes a five and blocks a four, but is often
    /// so busy with its own stones that it overlooks a three. A child can beat it.
    Easy,
    /// Overlooks a three now and then, more often on a diagonal.
    Level2,
    /// Seldom overlooks a three.
    Level3,
    /// Level 4 looks at its move and the reply and answers every three, but misjudges much.
    #[default]
    Medium,
    /// Looks three moves ahead.
    Level5,
    /// Sees short wins by fours.
    Level6,
    /// Level 7 looks six moves ahead and further along threats, and finds long wins by fours.
    Hard,
    /// Searches for some milliseconds.
    Level8,
    /// Searches for some hundredths of a second.
    Level9,
    /// Level 10 looks as far as 30,000 steps allow. Stop it by a clock.
    Expert,
}

/// What a strength means for the search.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The most rounds of search, each one move deeper. With none, the policy alone chooses.
    pub rounds: u32,
    /// The most steps.
    pub steps: u32,
    /// The most by which a score or a move's rank is misjudged.
    pub noise: u16,
    /// On how many moves in a hundred it looks at its own stones alone.
    pub oversight: u32,
    /// Whether the search follows sequences of fours beyond its depth.
    pub sees_fours: bool,
    /// Whether a solver looks for every win by fours.
    pub has_solver: bool,
}

/// The name of each level, with its rounds, steps, noise and oversight.
const LEVELS: [(Strength, &str, u32, u32, u16, u32); 10] = [
    (Strength::Easy, "easy", 0, 0, 1500, 60),
    (Strength::Level2, "level-2", 0, 0, 950, 19),
    (Strength::Level3, "level-3", 0, 0, 570, 3),
    (Strength::Medium, "medium", 2, 50, 500, 0),
    (Strength::Level5, "level-5", 3, 50, 290, 0),
    (Strength::Level6, "level-6", 4, 50, 145, 0),
    (Strength::Hard, "hard", 6, 300, 95, 0),
    (Strength::Level8, "level-8", 60, 8, 60, 0),
    (Strength::Level9, "level-9", 60, 36, 30, 0),
    (Strength::Expert, "expert", 60, 30_000, 6, 0),
];

impl Effort {
    /// That of a level.
    pub fn of(strength: Strength) -> Self {
        let (_, _, rounds, steps, noise, oversight) = LEVELS[strength as usize];
        Self {
            rounds,
            steps,
            noise,
            oversight,
            sees_fours: strength >= Strength::Level6,
            has_solver: strength >= Strength::Hard,
        }
    }
}

impl Strength {
    /// Every strength, from the weakest.
    pub fn all() -> impl Iterator<Item = Self> {
        LEVELS.into_iter().map(|(strength, ..)| strength)
    }

    /// The strength with this number, from 1 to 10.
    pub fn from_level(level: u8) -> Option<Self> {
        Self::all().find(|strength| strength.level() == level)
    }

    /// Its number, from 1 to 10.
    pub const fn level(self) -> u8 {
        self as u8 + 1
    }

    fn name(self) -> &'static str {
        LEVELS[self as usize].1
    }

    /// Reads `7`, `level 7` and their like.
    fn from_number(text: &str) -> Option<Self> {
        let rest = text.strip_prefix("level");
        let number = rest.map_or(text, |rest| rest.trim_start_matches([' ', '-', '_']));
        Self::from_level(number.parse().ok()?)
    }
}

game_support::strength_text!(
    Strength,
    "easy, medium, hard, expert and the levels 1 to 10",
    Strength::from_number,
);
