//! The openings, and their names.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

/// A way to start a game that takes away black's advantage. Any opening goes with any rules.
///
/// Stones always go down black, white, black, whoever places them. [`Game::stage`] tells what is
/// to be done, and [`Game::seat_to_act`] by whom. It parses from its name, in either case and with
/// or without the hyphen.
///
/// ```
/// use gomoku_core::{Action, Color, Game, Opening, Rules, Seat, Stage};
///
/// let rules = Rules::freestyle().to_builder().opening(Opening::Swap2).build()?;
/// let mut game = Game::new(rules);
/// for name in ["h8", "h9", "k11"] {
///     game.apply_as(Seat::First, Action::Place(name.parse()?))?;
/// }
/// assert!(matches!(game.stage(), Some(Stage::Choose { may_defer: true, .. })));
///
/// game.apply_as(Seat::Second, Action::Choose(Color::Black))?;
/// assert_eq!(game.stage(), None);
/// assert_eq!((game.seat_to_act(), game.to_move()), (Some(Seat::First), Color::White));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// [`Game::stage`]: crate::Game::stage
/// [`Game::seat_to_act`]: crate::Game::seat_to_act
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opening {
    /// `free`: no opening rule.
    #[default]
    Free,
    /// `pro`: move 1 is on the centre, and move 3 outside the central 5 x 5.
    Pro,
    /// `long-pro`: move 1 is on the centre, and move 3 outside the central 7 x 7.
    LongPro,
    /// `swap`: one player places three stones, and the other chooses a colour.
    Swap,
    /// `swap2`: as `swap`, but the chooser may defer, place two more stones and hand the choice
    /// back.
    Swap2,
    /// `rif`: one player places three stones, on the centre, in the central 3 x 3 and in the 5 x 5.
    /// The other chooses a colour. After move 4 black offers two fifth moves, and white keeps one.
    Rif,
    /// `soosyrv-8`: as `rif`, but after move 4 white declares how many fifth moves are to be
    /// offered, from 1 to 8, and black then chooses a colour.
    Soosyrv8,
    /// `taraguchi-10`: moves 1 to 5 lie in central squares of side 1, 3, 5, 7 and 9, and after each
    /// the other player chooses a colour. After move 4 black may defer instead and offer ten fifth
    /// moves, of which white keeps one.
    Taraguchi10,
}

/// The text is not the name of an opening.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the openings are: {}", Opening::all().map(Opening::name).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct ParseOpeningError;

impl Opening {
    /// Every opening, `Free` first.
    pub fn all() -> impl Iterator<Item = Self> {
        [
            Self::Free,
            Self::Pro,
            Self::LongPro,
            Self::Swap,
            Self::Swap2,
            Self::Rif,
            Self::Soosyrv8,
            Self::Taraguchi10,
        ]
        .into_iter()
    }

    fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Pro => "pro",
            Self::LongPro => "long-pro",
            Self::Swap => "swap",
            Self::Swap2 => "swap2",
            Self::Rif => "rif",
            Self::Soosyrv8 => "soosyrv-8",
            Self::Taraguchi10 => "taraguchi-10",
        }
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Opening {
    type Err = ParseOpeningError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let plain = |name: &str| -> String { name.to_ascii_lowercase().replace(['-', '_'], "") };
        let wanted = plain(name);
        let is_wanted = |opening: &Self| plain(opening.name()) == wanted;
        Self::all().find(is_wanted).ok_or(ParseOpeningError)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Opening {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let refuse = |error| serde::de::Error::custom(format_args!("`{name:.40}`: {error}"));
        name.parse().map_err(refuse)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Opening {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// In a rules file, `"off"` is [`Opening::Free`].
#[cfg(feature = "serde")]
const _: () = {
    use game_support::fields::Setting;

    impl Setting for Opening {
        type Change = game_support::fields::OrOff<Self>;

        fn changed(_: Option<Self>, change: Self::Change) -> Self {
            change.0.unwrap_or_default()
        }

        fn written(&self, _: Option<&Self>) -> impl serde::Serialize {
            self
        }
    }
};
