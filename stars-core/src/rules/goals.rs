//! What a level asks for, and what enters it.

use game_support::{Checksum, Fold};

use crate::board::Kind;

/// What a goal counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Target {
    /// Tiles of this kind, however they are removed.
    Tile(Kind),
    /// Obstacles with this sign, as they break or are collected.
    Obstacle(char),
}

/// A number of tiles or obstacles to remove.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    pub(crate) target: Target,
    pub(crate) count: u32,
}

impl Goal {
    /// What it counts. [`Rules::name_of`](super::Rules::name_of) gives its name.
    pub const fn target(self) -> Target {
        self.target
    }

    /// How many it asks for, above zero.
    pub const fn count(self) -> u32 {
        self.count
    }
}

/// How often a kind or an obstacle enters. A file has a number for a kind, and
/// `{ weight = 1, stock = 3 }` for an obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Weight {
    pub(crate) weight: u16,
    pub(crate) stock: Option<u16>,
}

impl Fold for Weight {
    fn fold_into(&self, sum: &mut Checksum) {
        sum.add(self.weight).add_option(self.stock);
    }
}

#[cfg(feature = "serde")]
mod stored {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Weight;

    #[derive(Serialize, Deserialize)]
    #[serde(untagged, deny_unknown_fields)]
    #[serde(expecting = "a weight is a whole number from 0 to 65535, or { weight = 1, stock = 3 }")]
    enum Written {
        Endless(u16),
        Stocked { weight: u16, stock: u16 },
    }

    impl Serialize for Weight {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let weight = self.weight;
            let stocked = |stock| Written::Stocked { weight, stock };
            let written = self.stock.map_or(Written::Endless(weight), stocked);
            written.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Weight {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let (weight, stock) = match Written::deserialize(deserializer)? {
                Written::Endless(weight) => (weight, None),
                Written::Stocked { weight, stock } => (weight, Some(stock)),
            };
            Ok(Self { weight, stock })
        }
    }
}
