//! The choice of rules and of an opponent.

use std::time::Duration;

use examples::gomoku::{Opponent, Table};
use examples::window::Canvas;
use gomoku_core::{Game, Opening, Rules, Seat, Strength};
use macroquad::prelude::*;

use crate::sidebar::{capitalized, row_below};

/// The most time that the bot takes over a turn or a hint.
const THINKING_TIME: Duration = Duration::from_millis(1500);

/// One of several named values.
struct Picker<T> {
    options: Vec<(String, T)>,
    chosen: usize,
}

impl<T: Clone> Picker<T> {
    fn new(options: impl IntoIterator<Item = (String, T)>) -> Self {
        let options = options.into_iter().collect();
        Self { options, chosen: 0 }
    }

    fn value(&self) -> T {
        self.options[self.chosen].1.clone()
    }

    /// Draws it in `row`, which then moves down. Whether the value changed.
    fn show(&mut self, canvas: &Canvas, row: &mut Rect) -> bool {
        let names: Vec<_> = self.options.iter().map(|(name, _)| name.as_str()).collect();
        let place = std::mem::replace(row, row_below(*row));
        canvas.choice(place, &names, &mut self.chosen)
    }
}

pub struct Settings {
    rules: Picker<Rules>,
    opening: Picker<Opening>,
    strength: Picker<Option<Strength>>,
    bot_seat: Picker<Seat>,
}

impl Settings {
    pub fn new() -> Self {
        let preset = |name| Some((capitalized(name), Rules::preset(name).ok()?));
        let opening = |opening| (capitalized(&format!("{opening} opening")), opening);
        let bot = |strength| (capitalized(&format!("{strength} bot")), Some(strength));
        let opponents = Strength::all().map(bot);
        Self {
            rules: Picker::new(Rules::preset_names().filter_map(preset)),
            opening: Picker::new(Opening::ALL.map(opening)),
            strength: Picker {
                chosen: Strength::all()
                    .take_while(|&it| it < Strength::default())
                    .count(),
                ..Picker::new(opponents.chain([("Two players".into(), None)]))
            },
            bot_seat: Picker::new([
                ("You begin".into(), Seat::Second),
                ("The bot begins".into(), Seat::First),
            ]),
        }
    }

    /// Draws the pickers downwards from `row`. Whether one of them changed.
    pub fn show(&mut self, canvas: &Canvas, mut row: Rect) -> bool {
        self.rules.show(canvas, &mut row)
            | self.opening.show(canvas, &mut row)
            | self.strength.show(canvas, &mut row)
            | (self.strength.value().is_some() && self.bot_seat.show(canvas, &mut row))
    }

    /// A new game as chosen.
    pub fn table(&self) -> Table {
        let rules = self
            .rules
            .value()
            .to_builder()
            .opening(self.opening.value());
        let game = Game::new(rules.build().expect("every opening fits every preset"));
        let seat = self.bot_seat.value();
        let opponent = self
            .strength
            .value()
            .map(|strength| Opponent { seat, strength });
        let clock = || Duration::try_from_secs_f64(get_time()).unwrap_or_default();
        Table::new(game, opponent, THINKING_TIME, clock)
    }
}
