//! Random levels, with every part mixed into every preset.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use stars_core::{
    Boosters, Game, Kind, Levels, ObstacleType, Place, Pops, PowerUp, Rules, RulesBuilder,
};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound as u32) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn cell(&mut self, clutter: usize) -> String {
        let falling = [
            "?", "?", "A", ">", "^", "*", "@B", "o", "cA", "v", "p", "d", "e",
        ];
        if self.below(100) >= clutter {
            return "?".into();
        }
        match self.below(8) {
            0 => self.pick(&["#", "#", "."]).into(),
            1 => self.pick(&["x", "x3", "s", "w", "f", "(x)", "(.)"]).into(),
            2 => format!("{}({})", self.pick(&["", "b2", "h"]), self.pick(&falling)),
            3 => format!("{}[{}]", self.pick(&["", "g2", "j"]), self.pick(&falling)),
            _ => self.pick(&falling).into(),
        }
    }

    fn obstacle(&mut self, sign: char, place: Place) -> ObstacleType {
        let pops = [Pops::No, Pops::Any, Pops::Of(Kind::new(1).unwrap())];
        let own = ObstacleType::new(sign, place).with_hp(self.pick(&[1, 2, 3]));
        let own = own.with_pop(self.pick(&pops)).with_blast(!self.one_in(3));
        own.with_exit(place == Place::Falls && self.one_in(2))
    }

    fn options(&mut self) -> RulesBuilder {
        let name = self.pick(&["blast", "blast", "timed", "popstar", "samegame"]);
        let boosters = match self.below(4) {
            0 => Boosters::off(),
            1 => Boosters::off().with_bomb(3).with_bomb_radius(2),
            2 => Boosters::off()
                .with_rocket(2)
                .with_bomb(3)
                .with_color_bomb(4),
            _ => Boosters::standard(),
        };
        let preset = Rules::preset(name).unwrap();
        let mut rules = preset
            .to_builder()
            .no_goals()
            .levels(Levels::Off)
            .boosters(boosters);
        for (name, sign, place) in [
            ("egg", 'e', Place::Falls),
            ("fence", 'f', Place::Fixed),
            ("haze", 'h', Place::Loose),
            ("jail", 'j', Place::Tight),
        ] {
            rules = rules.obstacle(name, self.obstacle(sign, place));
        }
        for name in ["duck", "egg", "colored_balloon"] {
            if self.one_in(3) {
                rules = rules.supply(name, self.pick(&[1, 9]), self.pick(&[0, 2, 9]));
            }
        }
        rules
            .kinds(self.pick(&[2, 3, 4, 6]))
            .weight(Kind::new(0).unwrap(), self.pick(&[0, 1, 4]))
            .min_group(self.pick(&[1, 2, 2, 2, 2, 3]))
            .refill(preset.refill() != self.one_in(5))
            .collapse(preset.collapse() != self.one_in(5))
            .move_limit(self.pick(&[None, Some(3), Some(12)]))
            .star_scores([500, 3000])
            .stock(PowerUp::Shuffle, 2)
            .allow_undo(true)
    }

    pub fn game(&mut self) -> Game {
        let sides = [3, 4, 5, 6, 7, 9, 9, 17];
        let (width, height) = match self.below(20) {
            0 => self.pick(&[(1, 9), (9, 1), (32, 3), (3, 32)]),
            _ => (self.pick(&sides), self.pick(&sides)),
        };
        let clutter = self.pick(&[0, 10, 30, 60]);
        let mut row = |_| {
            (0..width)
                .map(|_| self.cell(clutter))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let layout = (0..height).map(&mut row).collect::<Vec<_>>().join("/");
        let rules = self.options().board(layout.parse().unwrap());

        // Those goals are kept that the builder finds within reach.
        let mut goals = Vec::new();
        for _ in 0..self.below(5) {
            let name = self.pick(&[
                "A", "B", "B", "duck", "crate", "vase", "bubble", "cage", "egg", "jail",
            ]);
            goals.push((
                name,
                if name.len() == 1 {
                    self.pick(&[4, 25])
                } else {
                    self.pick(&[1, 2])
                },
            ));
            if rules.clone().goals(goals.clone()).build().is_err() {
                goals.pop();
            }
        }
        Game::new(
            rules.goals(goals).build().unwrap(),
            self.below(1 << 30) as u64,
        )
    }
}
