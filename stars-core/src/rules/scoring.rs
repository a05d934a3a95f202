//! What a group and the end of a level are worth, and what a level asks for.

use alloc::vec::Vec;

#[cfg(feature = "serde")]
use game_support::{fields::MAX_ITEMS, wire::bounded};

/// Options that may gain variants, and that a rules file names in snake case.
macro_rules! formulas {
    ($($formula:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(
            feature = "serde",
            derive(serde::Serialize, serde::Deserialize),
            serde(rename_all = "snake_case", deny_unknown_fields)
        )]
        #[non_exhaustive]
        $formula
    )*};
}

formulas! {
    /// The formula or table for the points of a group.
    pub enum Scoring {
        /// `factor * (n - offset)²` for a group of `n`, and nothing for one smaller than `offset`.
        #[cfg_attr(feature = "serde", serde(alias = "Square"))]
        Square {
            /// What the square is multiplied by.
            factor: u32,
            /// How many tiles of a group do not count.
            offset: u16,
        },
        /// The points for a group of 1, 2, 3 and so on. Larger groups score the last entry.
        #[cfg_attr(feature = "serde", serde(alias = "Table"))]
        Table(#[cfg_attr(feature = "serde", serde(deserialize_with = "bounded::<MAX_ITEMS, _, _>"))] Vec<u64>),
    }

    /// The formula or table for the points at the end of a level, by the tiles that are left.
    pub enum EndBonus {
        /// No points.
        #[cfg_attr(feature = "serde", serde(alias = "Off", alias = "none"))]
        Off,
        /// `base - factor * m²` for `m` tiles left, and never below 0.
        #[cfg_attr(feature = "serde", serde(alias = "Square"))]
        Square {
            /// The bonus for an empty board.
            base: u32,
            /// What the square is multiplied by.
            factor: u32,
        },
        /// The points for 0, 1, 2 tiles left and so on. More tiles earn nothing.
        #[cfg_attr(feature = "serde", serde(alias = "Table"))]
        Table(#[cfg_attr(feature = "serde", serde(deserialize_with = "bounded::<MAX_ITEMS, _, _>"))] Vec<u64>),
    }

    /// The formula or table for the total score that each level asks for.
    pub enum Levels {
        /// The game ends with its first level, which has no target.
        #[cfg_attr(feature = "serde", serde(alias = "Off", alias = "none"))]
        Off,
        /// Targets that rise evenly.
        #[cfg_attr(feature = "serde", serde(alias = "Linear"))]
        Linear {
            /// The target of level 1.
            first: u64,
            /// What each later level adds.
            step: u64,
        },
        /// Listed targets, and then ones that rise evenly.
        #[cfg_attr(feature = "serde", serde(alias = "Table"))]
        Table {
            /// The targets of level 1, 2, 3 and so on.
            #[cfg_attr(feature = "serde", serde(deserialize_with = "bounded::<MAX_ITEMS, _, _>"))]
            targets: Vec<u64>,
            /// What each level after those adds.
            step: u64,
        },
    }
}

#[inline]
fn scaled_square(factor: u32, count: usize) -> u64 {
    let count = count as u64;
    count.saturating_mul(count).saturating_mul(factor.into())
}

impl Scoring {
    #[inline]
    pub(super) fn points(&self, size: usize) -> u64 {
        match *self {
            Self::Square { factor, offset } => {
                scaled_square(factor, size.saturating_sub(offset.into()))
            }
            Self::Table(ref table) => table[..size.min(table.len())]
                .last()
                .map_or(0, |&last| last),
        }
    }
}

impl EndBonus {
    #[inline]
    pub(super) fn points(&self, tiles_left: usize) -> u64 {
        match *self {
            Self::Off => 0,
            Self::Square { base, factor } => {
                u64::from(base).saturating_sub(scaled_square(factor, tiles_left))
            }
            Self::Table(ref table) => table.get(tiles_left).copied().unwrap_or(0),
        }
    }
}

impl Levels {
    pub(super) fn target(&self, level: u32) -> Option<u64> {
        let (targets, step) = match self {
            Self::Off => return None,
            Self::Linear { first, step } => (core::slice::from_ref(first), step),
            Self::Table { targets, step } => (&targets[..], step),
        };
        let listed = level.min(targets.len() as u32);
        let rise = step.saturating_mul((level - listed).into());
        Some(targets[..listed as usize].last()?.saturating_add(rise))
    }
}
