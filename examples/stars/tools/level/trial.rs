//! One game of a level, played by a bot.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use stars_core::{Action, Bot, Edit, Event, Game, Outcome, Rules, Strength};

/// A level without a limit of moves or time counts as lost after so many taps.
const MAX_TAPS: u32 = 2000;

/// Who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// Any legal tap
    Random,
    /// A tap that looks good for the goals
    Casual,
    /// Looks three taps ahead; some hundred times slower
    Expert,
}

/// How a game went.
#[derive(Debug)]
pub struct Trial {
    pub outcome: Option<Outcome>,
    pub score: u64,
    pub moves_left: Option<u32>,
    pub goals_left: Vec<u32>,
    pub shuffles: u32,
    /// The taps that a win took, with extra moves if the limit ran out.
    pub taps_to_win: Option<u32>,
}

struct Session {
    game: Game,
    player: Player,
    tap_time: Duration,
    dice: Xoshiro256PlusPlus,
    seed: u64,
    taps: u32,
    shuffles: u32,
}

impl Session {
    fn choose(&mut self) -> Option<Action> {
        let strength = match self.player {
            Player::Casual => Strength::Casual,
            Player::Expert => Strength::Expert,
            Player::Random => {
                let taps = self.game.legal_actions();
                return taps
                    .filter(|action| matches!(action, Action::Pop(_)))
                    .choose(&mut self.dice);
            }
        };
        let plan = Bot::with_seed(&self.game, strength, self.seed).finish()?;
        Some(plan.action())
    }

    fn play_to_the_end(&mut self) {
        while self.taps < MAX_TAPS {
            self.game.advance(self.tap_time);
            let Some(Ok(events)) = self.choose().map(|action| self.game.apply(action)) else {
                return;
            };
            let is_shuffle = |event: &&Event| matches!(event, Event::Shuffled { .. });
            self.shuffles += events.iter().filter(is_shuffle).count() as u32;
            self.taps += 1;
        }
    }
}

impl Trial {
    pub fn play(rules: &Rules, player: Player, tap_time: Duration, seed: u64) -> Self {
        let mut session = Session {
            game: Game::new(rules.clone(), seed),
            player,
            tap_time,
            dice: Xoshiro256PlusPlus::seed_from_u64(seed),
            seed,
            taps: 0,
            shuffles: 0,
        };
        session.play_to_the_end();
        let mut trial = Self {
            outcome: session.game.outcome(),
            score: session.game.score(),
            moves_left: session.game.moves_left(),
            goals_left: session.game.goals_left().into(),
            shuffles: session.shuffles,
            taps_to_win: None,
        };
        // Playing on tells what any higher limit would have given, from the same games.
        if trial.outcome == Some(Outcome::OutOfMoves) {
            let extra = Edit::AddMoves(extra_moves(session.taps));
            if session.game.edit(extra).is_ok() {
                session.play_to_the_end();
            }
        }
        let is_won = matches!(session.game.outcome(), Some(Outcome::Won { .. }));
        trial.taps_to_win = is_won.then_some(session.taps);
        trial
    }

    pub fn stars(&self) -> Option<u8> {
        match self.outcome {
            Some(Outcome::Won { stars, .. }) => Some(stars),
            _ => None,
        }
    }
}

/// How far beyond this limit a lost game is played on.
fn extra_moves(limit: u32) -> u32 {
    limit.saturating_mul(2).saturating_add(50)
}
