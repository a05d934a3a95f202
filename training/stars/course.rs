//! The rounds of training: play some games, learn from them, and let the better network play on.

use game_support::Deal;
use stars_core::solver::training::{LAST_BIAS, Network};
use stars_core::{Kind, Rules};

use crate::lessons::{Lesson, play};
use crate::model::Model;

const LESSONS_PER_ROUND: usize = 2048;
const BATCHES_PER_ROUND: usize = 7;
const BATCH: usize = 384;
/// The newest lessons, from which the batches are drawn.
const MEMORY: usize = 40_000;
/// The share of the newest weights in those that play.
const FRESHNESS: f32 = 0.15;
/// A board that turns out better than expected counts this much more, and a worse one less,
/// because a wide beam makes use of luck.
const OPTIMISM: f32 = 0.2;
/// Of ten games, how many are PopStar once it has joined.
const POPSTAR_GAMES: u32 = 3;

/// Sums over the rounds since the last report.
#[derive(Debug, Default)]
pub struct Tally {
    /// Of SameGame.
    pub games: u32,
    pub worth: f64,
    pub studied: u64,
    pub squared_error: f64,
}

/// In one game of three a kind is up to twice as common as the others. Even deals alone would
/// seldom show the network the largest groups.
fn varied(rules: Rules, deal: &mut Deal) -> Rules {
    if deal.below(3) > 0 {
        return rules;
    }
    let mut builder = rules.to_builder();
    for kind in (0..rules.kinds()).filter_map(Kind::new) {
        let extra = if kind.index() == 0 { deal.below(17) } else { 0 };
        builder = builder.weight(kind, 16 + extra as u16);
    }
    builder.build().expect("each kind has a weight")
}

pub struct Course {
    pub network: Box<Network>,
    pub tally: Tally,
    model: Model,
    deal: Deal,
    memory: Vec<Lesson>,
    oldest: usize,
    terms: Terms,
}

struct Terms {
    rounds: u32,
    /// The first rounds, which have no PopStar.
    samegame_rounds: u32,
    rate: f32,
    hammer_price: f32,
}

impl Course {
    /// From random weights. With a cheap hammer the network learns what the largest groups take.
    pub fn first(seed: u64, rounds: u32) -> Self {
        let mut deal = Deal::new(seed, 0, 0);
        let terms = Terms {
            rounds,
            samegame_rounds: rounds - rounds / 3,
            rate: 0.002,
            hammer_price: 0.135,
        };
        Self::of(Model::random(&mut deal), deal, terms)
    }

    /// From the `network` of a first course. With a dear hammer it learns not to count on one.
    pub fn second(seed: u64, rounds: u32, network: &Network) -> Self {
        let terms = Terms {
            rounds,
            samegame_rounds: 0,
            rate: 0.0007,
            hammer_price: 0.45,
        };
        Self::of(Model::of_network(network), Deal::new(seed, 1, 0), terms)
    }

    fn of(mut model: Model, deal: Deal, terms: Terms) -> Self {
        let mut network = Box::new(const { Network([0; 2 * LAST_BIAS.end()]) });
        model.publish(1.0, &mut network);
        Self {
            network,
            tally: Tally::default(),
            model,
            deal,
            memory: Vec::new(),
            oldest: 0,
            terms,
        }
    }

    pub fn rounds(&self) -> u32 {
        self.terms.rounds
    }

    /// Makes a `round`, counted from 1.
    pub fn advance(&mut self, round: u32) {
        let Terms {
            rounds,
            samegame_rounds,
            rate,
            ..
        } = self.terms;
        if samegame_rounds > 0 && round == samegame_rounds + 1 {
            self.model.copy_family();
            self.model.publish(0.0, &mut self.network);
        }
        self.gather(round > samegame_rounds);
        let rising = (round as f32 / 40.0).min(1.0);
        let falling = (1.02 - round as f32 / rounds as f32).min(1.0);
        for _ in 0..BATCHES_PER_ROUND {
            (0..BATCH).for_each(|_| self.study());
            self.model.descend(rate * rising * falling);
        }
        self.model.publish(FRESHNESS, &mut self.network);
    }

    fn gather(&mut self, has_popstar: bool) {
        let mut lessons = Vec::new();
        let (network, price, deal) = (&self.network, self.terms.hammer_price, &mut self.deal);
        while lessons.len() < LESSONS_PER_ROUND {
            if has_popstar && deal.below(10) < POPSTAR_GAMES {
                let rules = varied(Rules::popstar(), deal);
                play(&rules, network, price, deal, &mut lessons);
            } else {
                let rules = varied(Rules::samegame(), deal);
                self.tally.worth += f64::from(play(&rules, network, price, deal, &mut lessons));
                self.tally.games += 1;
            }
        }
        for lesson in lessons {
            if self.memory.len() < MEMORY {
                self.memory.push(lesson);
            } else {
                self.memory[self.oldest] = lesson;
                self.oldest = (self.oldest + 1) % MEMORY;
            }
        }
    }

    fn study(&mut self) {
        let lesson = &self.memory[self.deal.below(self.memory.len() as u32) as usize];
        let is_mirrored = self.deal.below(2) == 0;
        self.model.study(&lesson.sight, is_mirrored, |value| {
            let error = (value - lesson.value) / lesson.unit;
            self.tally.squared_error += f64::from(error * error);
            self.tally.studied += 1;
            let weight = 1.0 - OPTIMISM * error.signum();
            weight * error.clamp(-2.0, 2.0) / lesson.unit / BATCH as f32
        });
    }
}

#[cfg(test)]
mod tests {
    use stars_core::Game;
    use stars_core::solver::training::Practice;

    use super::*;

    #[test]
    fn the_second_course_starts_where_the_first_ended() {
        let network = Course::first(1, 1).network;
        assert!(Course::second(2, 1, &network).network.0 == network.0);
    }

    #[test]
    fn the_solver_values_a_board_as_the_trainer_does() {
        let mut course = Course::first(1, 1);
        for rules in [Rules::samegame(), Rules::popstar()] {
            let (mut practice, board) = Practice::new(&Game::new(rules, 1), &course.network, 1);
            let (_, choices) = practice.study(&board, || true);
            assert!(choices.iter().any(|choice| choice.size == 1));
            for choice in choices {
                let (sight, _) = practice.study(&practice.after(&board, choice), || false);
                let allowed = sight.stakes.iter().sum::<f32>() / 1000.0;
                course.model.study(&sight, false, |value| {
                    assert!(
                        (value - choice.promise).abs() < allowed,
                        "{value} {choice:?}"
                    );
                    0.0
                });
            }
        }
    }
}
