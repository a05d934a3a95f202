//! Formulas in a rules file, which changes only the numbers that it names. Where it names another
//! formula than the preset's, the rest are 0.

use alloc::vec::Vec;

use game_support::fields::{MAX_ITEMS, Setting};
use game_support::wire::List;
use serde::{Deserialize, Serialize};

use super::scoring::{EndBonus, Levels, Scoring};

type Table = List<u64, MAX_ITEMS>;

/// Declares what a file says of a formula, and how that changes it. Through `Option`, the file may
/// also say `"off"`.
macro_rules! formula_changes {
    ($($formula:ident, $change:item, |$old:ident, $named:ident| $changed:expr;)*) => {$(
        const _: () = {
            #[derive(Debug, Deserialize, Serialize)]
            #[serde(rename_all = "snake_case", deny_unknown_fields)]
            $change

            game_support::whole_settings!(Change);

            impl Setting for $formula {
                type Change = <Option<Change> as Setting>::Change;

                fn changed($old: Option<Self>, change: Self::Change) -> Self {
                    let $named = <Option<Change>>::changed(None, change);
                    $changed
                }

                fn written(&self, _: Option<&Self>) -> impl Serialize {
                    self
                }
            }
        };
    )*};
}

formula_changes! {
    Scoring,
    pub enum Change {
        #[serde(alias = "Square")]
        Square { factor: Option<u32>, offset: Option<u16> },
        #[serde(alias = "Table")]
        Table(Table),
    },
    |old, named| {
        let (old_factor, old_offset) = match old {
            Some(Self::Square { factor, offset }) => (factor, offset),
            _ => (0, 0),
        };
        match named {
            None => Self::Square { factor: 0, offset: 0 },
            Some(Change::Square { factor, offset }) => Self::Square {
                factor: factor.unwrap_or(old_factor),
                offset: offset.unwrap_or(old_offset),
            },
            Some(Change::Table(table)) => Self::Table(table.0),
        }
    };

    EndBonus,
    pub enum Change {
        #[serde(alias = "Square")]
        Square { base: Option<u32>, factor: Option<u32> },
        #[serde(alias = "Table")]
        Table(Table),
    },
    |old, named| {
        let (old_base, old_factor) = match old {
            Some(Self::Square { base, factor }) => (base, factor),
            _ => (0, 0),
        };
        match named {
            None => Self::Off,
            Some(Change::Square { base, factor }) => Self::Square {
                base: base.unwrap_or(old_base),
                factor: factor.unwrap_or(old_factor),
            },
            Some(Change::Table(table)) => Self::Table(table.0),
        }
    };

    Levels,
    pub enum Change {
        #[serde(alias = "Linear")]
        Linear { first: Option<u64>, step: Option<u64> },
        #[serde(alias = "Table")]
        Table { targets: Option<Table>, step: Option<u64> },
    },
    |old, named| {
        let (old_targets, old_step) = match old {
            Some(Self::Linear { first, step }) => (Vec::from([first]), step),
            Some(Self::Table { targets, step }) => (targets, step),
            _ => (Vec::new(), 0),
        };
        match named {
            None => Self::Off,
            Some(Change::Linear { first, step }) => Self::Linear {
                first: first.or(old_targets.first().copied()).unwrap_or(0),
                step: step.unwrap_or(old_step),
            },
            Some(Change::Table { targets, step }) => Self::Table {
                targets: targets.map_or(old_targets, Vec::from),
                step: step.unwrap_or(old_step),
            },
        }
    };
}
