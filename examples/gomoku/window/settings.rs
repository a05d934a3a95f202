//! The choice of rules and of an opponent.

use std::time::Duration;

use examples::capitalized;
use examples::gomoku::{Opponent, Table};
use examples::window::{Controls, GIVE_UP, Picker};
use gomoku_core::{Game, Opening, Rules, Seat, Strength};
use macroquad::prelude::get_time;

/// The most time that the bot takes over a turn or a hint.
const THINKING_TIME: Duration = Duration::from_millis(1500);

pub struct Settings {
    rules: Picker<Rules>,
    opening: Picker<Opening>,
    strength: Picker<Option<Strength>>,
    bot_seat: Picker<Seat>,
}

impl Settings {
    pub fn new() -> Self {
        let preset = |name| Some((capitalized(name), Rules::preset(name).ok()?));
        let opening = |opening| (capitalized(format!("{opening} opening")), opening);
        let bot = |strength| (capitalized(format!("{strength} bot")), Some(strength));
        let opponents = Strength::all().map(bot);
        let mut strength = Picker::new(opponents.chain([("Two players".into(), None)]));
        while *strength.value() != Some(Strength::default()) {
            strength.step(1);
        }
        Self {
            rules: Picker::new(Rules::preset_names().filter_map(preset)),
            opening: Picker::new(Opening::all().map(opening)),
            strength: strength.remembered("opponent"),
            bot_seat: Picker::new([("You begin", Seat::Second), ("The bot begins", Seat::First)])
                .remembered("begins"),
        }
    }

    /// Draws the pickers, and says whether one changed. A change starts a game, so they always name
    /// the rules in force.
    pub fn show(&mut self, mut column: Controls, at_stake: bool) -> bool {
        column.asking(at_stake, GIVE_UP).picker(&mut self.rules)
            | column.asking(at_stake, GIVE_UP).picker(&mut self.opening)
            | column.asking(at_stake, GIVE_UP).picker(&mut self.strength)
            | (self.strength.value().is_some()
                && column.asking(at_stake, GIVE_UP).picker(&mut self.bot_seat))
    }

    /// Turns the pickers to `rules`.
    pub fn choose(&mut self, rules: &Rules) {
        self.opening.choose(|&opening| opening == rules.opening());
        self.rules.choose(|preset| {
            preset
                .to_builder()
                .opening(rules.opening())
                .build()
                .as_ref()
                == Ok(rules)
        });
    }

    /// A new game as chosen.
    pub fn table(&self) -> Table {
        let rules = self.rules.value().to_builder();
        let rules = rules.opening(*self.opening.value()).build();
        let game = Game::new(rules.expect("every opening fits every preset"));
        let (seat, strength) = (*self.bot_seat.value(), *self.strength.value());
        let opponent = strength.map(|strength| Opponent { seat, strength });
        let clock = || Duration::try_from_secs_f64(get_time()).unwrap_or_default();
        Table::new(game, opponent, THINKING_TIME, clock)
    }
}
