//! The stored forms of a game and of a view.

use alloc::vec::Vec;

use game_support::wire::{List, Word, described, is_default};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::check::{LoadError, checked};
use crate::game::{Counts, Dealer, Game, History, PastMove, State, View};
use crate::rules::{Options, RulesBuilder};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    pub(super) rules: Options,
    pub(super) state: State,
    pub(super) seed: Word,
    pub(super) drawn: Counts,
    /// Latest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) history: List<PastMove, { History::MAX_LEN }>,
}

impl Body {
    pub(super) fn of(game: &Game) -> Self {
        Self {
            rules: game.rules.to_builder().0,
            state: game.state.clone(),
            seed: Word(game.dealer.seed),
            drawn: game.dealer.counts,
            history: game.history.iter().cloned().collect(),
        }
    }

    pub(super) fn into_game(self) -> Result<Game, LoadError> {
        let mut history = History::default();
        for past in Vec::from(self.history).into_iter().rev() {
            history.push(past);
        }
        checked(Game {
            rules: RulesBuilder(self.rules)
                .build_stored()
                .map_err(LoadError::Rules)?,
            state: self.state,
            dealer: Dealer {
                seed: self.seed.0,
                counts: self.drawn,
            },
            history,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ViewBody {
    rules: Options,
    state: State,
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (rules, state) = (self.rules.to_builder().0, self.state.clone());
        described::serialize(&ViewBody { rules, state }, serializer)
    }
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let ViewBody { rules, state } = described::deserialize(deserializer)?;
        let rules = RulesBuilder(rules).build_stored().map_err(Error::custom)?;
        Ok(Self { rules, state })
    }
}
