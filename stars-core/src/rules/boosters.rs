//! Which groups leave boosters, and what blasts are worth.

use crate::board::{Booster, Kind};

game_support::fields! {
    /// The sizes from which a tapped group leaves a booster. It leaves the strongest that it earns.
    ///
    /// ```
    /// use stars_core::{Boosters, Rules};
    ///
    /// let bombs = Boosters::off().with_bomb(6).with_bomb_radius(2);
    /// let rules = Rules::timed().to_builder().boosters(bombs).build()?;
    /// assert_eq!((rules.boosters().rocket(), rules.boosters().bomb()), (None, Some(6)));
    /// # Ok::<(), stars_core::RulesError>(())
    /// ```
    #[derive(Copy, Hash)]
    pub struct Boosters(off = Self::default()) {
        /// The smallest group that leaves a rocket: upright if it spans more rows than columns.
        rocket, with_rocket: Option<usize> = None,
        /// The smallest group that leaves a bomb.
        bomb, with_bomb: Option<usize> = None,
        /// The smallest group that leaves a colour bomb of its kind.
        color_bomb, with_color_bomb: Option<usize> = None,
        /// How far a bomb reaches, from 1 for 3 x 3 cells to 15. Two bombs reach twice as far and
        /// one cell more.
        bomb_radius, with_bomb_radius: u8 = 1,
    }
}

impl Boosters {
    /// No group leaves a booster.
    pub fn off() -> Self {
        Default::default()
    }

    /// A rocket from 5 tiles, a bomb from 7 and a colour bomb from 9.
    pub fn standard() -> Self {
        Self::off().with_rocket(5).with_bomb(7).with_color_bomb(9)
    }

    /// The sizes that are set, from the weakest booster's.
    pub(super) fn sizes(&self) -> impl Iterator<Item = usize> {
        [self.rocket, self.bomb, self.color_bomb]
            .into_iter()
            .flatten()
    }

    /// What a group of `size` tiles leaves, with any rocket lying down.
    #[inline]
    pub(crate) fn earned(&self, size: usize, kind: Kind) -> Option<Booster> {
        let earns = |least: Option<usize>| least.is_some_and(|least| size >= least);
        if earns(self.color_bomb) {
            Some(Booster::ColorBomb(kind))
        } else if earns(self.bomb) {
            Some(Booster::Bomb)
        } else {
            earns(self.rocket).then_some(Booster::Rocket)
        }
    }
}

game_support::fields! {
    /// The points for what boosters, obstacles and goals bring about.
    #[derive(Copy, Hash)]
    pub struct BlastPoints(off = Self { tile: 0, hit: 0, collected: 0, move_left: 0 }) {
        /// For each tile that a booster removes: 20 by default.
        tile, with_tile: u32 = 20,
        /// For each hit point taken from an obstacle: 50 by default.
        hit, with_hit: u32 = 50,
        /// For each obstacle that is collected at the bottom: 50 by default.
        collected, with_collected: u32 = 50,
        /// For each move that is left when the goals are met: 500 by default.
        move_left, with_move_left: u32 = 500,
    }
}
