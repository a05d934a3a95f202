//! Setting and reading the tap-to-blast options that go by name.

use alloc::string::ToString;
use core::fmt::Display;

use game_support::fields::MAX_ITEMS;

use super::goals::{Goal, Target, Weight};
use super::obstacles::ObstacleType;
use super::options::{Rules, RulesBuilder};
use crate::board::{Kind, Layout};

impl RulesBuilder {
    /// The board that each level starts from, which also sets the width and the height.
    pub fn board(mut self, layout: Layout) -> Self {
        (self.0.width, self.0.height) = (layout.width(), layout.height());
        self.0.board = Some(layout);
        self
    }

    /// All that must be removed to win: a count for a kind's letter or an obstacle's name, as in
    /// `[("A", 20), ("crate", 6)]`. With a [`board`](Self::board), a goal that cannot be met on it
    /// is refused.
    pub fn goals<N: Display>(mut self, goals: impl IntoIterator<Item = (N, u32)>) -> Self {
        let goals = goals.into_iter().take(MAX_ITEMS);
        self.0.goals.0 = goals
            .map(|(name, count)| (name.to_string(), count))
            .collect();
        self
    }

    /// Takes all goals away, so that the game is played for points.
    pub fn no_goals(mut self) -> Self {
        self.0.goals.0.clear();
        self
    }

    /// Declares a type of obstacle. It takes the place of a built-in one with its name or its sign.
    ///
    /// ```
    /// use stars_core::{ObstacleType, Place, Rules};
    ///
    /// let ice = ObstacleType::new('i', Place::Loose).with_hp(2);
    /// let rules = Rules::blast().to_builder().obstacle("ice", ice);
    /// let rules = rules.board("? ? ? / i(?) i(?) i(?)".parse()?).goals([("ice", 3)]).build()?;
    /// assert_eq!(rules.obstacle('i'), Some(ice));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn obstacle(mut self, name: &str, obstacle: ObstacleType) -> Self {
        self.0.obstacles.0.insert(name.into(), obstacle);
        self
    }

    /// How often a kind is dealt, against the others. Each weighs 1 unless it is set.
    pub fn weight(mut self, kind: Kind, weight: u16) -> Self {
        let stock = None;
        self.0
            .weights
            .0
            .insert(kind.to_string(), Weight { weight, stock });
        self
    }

    /// Lets `stock` obstacles of a type that falls enter with the refills, at this `weight` against
    /// those of the kinds. One that minds a kind of its own draws it like a tile.
    pub fn supply(mut self, name: &str, weight: u16, stock: u16) -> Self {
        let stock = Some(stock);
        self.0
            .weights
            .0
            .insert(name.into(), Weight { weight, stock });
        self
    }
}

impl Rules {
    /// The board that each level starts from, if it is not a full one of random tiles.
    pub fn board(&self) -> Option<&Layout> {
        self.0.board.as_ref()
    }

    /// All that must be removed to win: kinds first, and then obstacles by name.
    #[inline]
    pub fn goals(&self) -> &[Goal] {
        &self.0.parts.goals
    }

    /// The type of obstacle that has this sign.
    pub fn obstacle(&self, sign: char) -> Option<ObstacleType> {
        self.0.parts.obstacle(sign)
    }

    /// Every type of obstacle with its name: the declared ones, and then the built-in ones.
    pub fn obstacles(&self) -> impl Iterator<Item = (&str, ObstacleType)> {
        let names = self.0.parts.names();
        names.filter_map(|(name, sign)| Some((name, self.obstacle(sign)?)))
    }

    /// A kind's letter or an obstacle's name; `?` for a sign that these rules lack.
    pub fn name_of(&self, target: Target) -> &str {
        self.0.parts.name_of(target)
    }

    /// How often a kind is dealt, against the others; 0 for one that these rules lack.
    pub fn weight(&self, kind: Kind) -> u16 {
        let weight = self.0.parts.weights.get(usize::from(kind.index()));
        weight.map_or(0, |&weight| weight as u16)
    }

    /// The obstacles that enter with the refills, each with its weight and its stock.
    pub fn supplies(&self) -> impl Iterator<Item = (ObstacleType, u16, u16)> {
        let supplies = self.0.parts.supplies.iter();
        supplies.map(|supply| (supply.obstacle, supply.weight as u16, supply.stock as u16))
    }

    pub(crate) fn makes_boosters(&self) -> bool {
        self.0.boosters.sizes().next().is_some()
    }

    /// The stars for a win with this total: one, and one more for each of the
    /// [`star_scores`](Self::star_scores) that it reaches.
    pub fn stars(&self, score: u64) -> u8 {
        1 + self
            .0
            .star_scores
            .iter()
            .filter(|&&least| score >= least)
            .count() as u8
    }
}
