//! The types of obstacle, as data.

use game_support::{Checksum, Fold};

use crate::board::{Kind, Obstacle};

/// Where an obstacle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Place {
    /// In a cell, and it falls like a tile.
    Falls,
    /// In a cell, where it stays and holds up the pieces above.
    Fixed,
    /// Over a cell. Pieces fall through it, and a pop of its cell hurts it.
    Loose,
    /// Over a cell, whose piece it holds. A pop beside it hurts it.
    Tight,
}

/// Which pops hurt an obstacle. A file has `"no"`, `"any"`, `"own"` or a kind's letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pops {
    /// None.
    No,
    /// All.
    #[default]
    Any,
    /// Those of the kind that each obstacle has on the board, as in `cA`.
    Own,
    /// Those of this kind.
    Of(Kind),
}

/// How the obstacles of one sign behave.
///
/// All rules know the types of this table, and [`RulesBuilder::obstacle`](super::RulesBuilder::obstacle)
/// adds more.
///
/// | Name | Sign | `place` | `hp` | `pop` | `blast` | `exit` |
/// |---|---|---|---|---|---|---|
/// | `balloon` | `o` | falls | 1 | any | yes | no |
/// | `colored_balloon` | `c` | falls | 1 | own | yes | no |
/// | `vase` | `v` | falls | 2 | any | yes | no |
/// | `pinata` | `p` | falls | 1 | no | yes | no |
/// | `duck` | `d` | falls | 1 | no | no | yes |
/// | `crate` | `x` | fixed | 1 | any | yes | no |
/// | `stone` | `s` | fixed | 1 | no | yes | no |
/// | `wall` | `w` | fixed | 1 | no | no | no |
/// | `bubble` | `b` | loose | 1 | any | yes | no |
/// | `cage` | `g` | tight | 1 | any | yes | no |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[must_use]
pub struct ObstacleType {
    sign: char,
    place: Place,
    #[cfg_attr(feature = "serde", serde(default = "one"))]
    hp: u8,
    #[cfg_attr(feature = "serde", serde(default))]
    pop: Pops,
    #[cfg_attr(feature = "serde", serde(default = "yes"))]
    blast: bool,
    #[cfg_attr(feature = "serde", serde(default))]
    exit: bool,
}

const fn one() -> u8 {
    1
}

const fn yes() -> bool {
    true
}

pub(super) const BUILT_IN: [(&str, ObstacleType); 10] = {
    use Place::{Falls, Fixed, Loose, Tight};
    const fn hard(sign: char, place: Place) -> ObstacleType {
        ObstacleType::new(sign, place).with_pop(Pops::No)
    }
    [
        ("balloon", ObstacleType::new('o', Falls)),
        (
            "colored_balloon",
            ObstacleType::new('c', Falls).with_pop(Pops::Own),
        ),
        ("vase", ObstacleType::new('v', Falls).with_hp(2)),
        ("pinata", hard('p', Falls)),
        ("duck", hard('d', Falls).with_blast(false).with_exit(true)),
        ("crate", ObstacleType::new('x', Fixed)),
        ("stone", hard('s', Fixed)),
        ("wall", hard('w', Fixed).with_blast(false)),
        ("bubble", ObstacleType::new('b', Loose)),
        ("cage", ObstacleType::new('g', Tight)),
    ]
};

impl ObstacleType {
    /// A type with one hit point, which any pop or blast takes. Its `sign` is from `a` to `z`.
    pub const fn new(sign: char, place: Place) -> Self {
        Self {
            sign,
            place,
            hp: one(),
            pop: Pops::Any,
            blast: yes(),
            exit: false,
        }
    }

    /// The letter that stands for it on a board.
    pub const fn sign(self) -> char {
        self.sign
    }

    /// Where it is.
    pub const fn place(self) -> Place {
        self.place
    }

    /// The hit points of a new one, from 1 to 99. Each pop or blast takes at most one.
    pub const fn hp(self) -> u8 {
        self.hp
    }

    /// Which pops hurt it.
    pub const fn pop(self) -> Pops {
        self.pop
    }

    /// Whether blasts hurt it.
    pub const fn blast(self) -> bool {
        self.blast
    }

    /// Whether it is collected in the lowest cell of its column. It must be one that falls.
    pub const fn exit(self) -> bool {
        self.exit
    }

    /// Sets [`hp`](Self::hp).
    pub const fn with_hp(self, hp: u8) -> Self {
        Self { hp, ..self }
    }

    /// Sets [`pop`](Self::pop).
    pub const fn with_pop(self, pop: Pops) -> Self {
        Self { pop, ..self }
    }

    /// Sets [`blast`](Self::blast).
    pub const fn with_blast(self, blast: bool) -> Self {
        Self { blast, ..self }
    }

    /// Sets [`exit`](Self::exit).
    pub const fn with_exit(self, exit: bool) -> Self {
        Self { exit, ..self }
    }

    /// Whether a pop of `kind` hurts `obstacle`, which is of this type.
    #[inline]
    pub(crate) fn minds(self, obstacle: Obstacle, kind: Kind) -> bool {
        match self.pop {
            Pops::No => false,
            Pops::Any => true,
            Pops::Own => obstacle.kind() == Some(kind),
            Pops::Of(own) => own == kind,
        }
    }
}

impl Fold for ObstacleType {
    fn fold_into(&self, sum: &mut Checksum) {
        let pop = match self.pop {
            Pops::No => 0,
            Pops::Any => 1,
            Pops::Own => 2,
            Pops::Of(kind) => 3 + kind.index(),
        };
        sum.add(self.sign).add(self.place as u8).add(self.hp);
        sum.add(pop).add(self.blast).add(self.exit);
    }
}

#[cfg(feature = "serde")]
mod stored {
    use alloc::string::String;

    use serde::de::{Error, Unexpected};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Kind, Pops};

    impl Serialize for Pops {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            match self {
                Self::No => serializer.serialize_str("no"),
                Self::Any => serializer.serialize_str("any"),
                Self::Own => serializer.serialize_str("own"),
                Self::Of(kind) => serializer.collect_str(kind),
            }
        }
    }

    impl<'de> Deserialize<'de> for Pops {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let word = String::deserialize(deserializer)?;
            let expected = "\"no\", \"any\", \"own\" or a kind from \"A\" to \"I\"";
            match word.to_ascii_lowercase().as_str() {
                "no" | "off" | "none" => Ok(Self::No),
                "any" => Ok(Self::Any),
                "own" => Ok(Self::Own),
                _ => (Kind::from_name(&word).map(Self::Of))
                    .ok_or_else(|| Error::invalid_value(Unexpected::Str(&word), &expected)),
            }
        }
    }
}
