//! The choice of rules, of a clock and of an opponent.

use std::time::Duration;

use examples::capitalized;
use examples::gomoku::{Goal, Opponent, Puzzles, Table};
use examples::window::{Controls, GIVE_UP, Picker, fresh_seed};
use gomoku_core::bot::Threats;
use gomoku_core::{Game, Opening, Rules, Seat, Strength, TimeControl};
use macroquad::prelude::get_time;

/// The most time that the bot takes over a turn or a hint.
const THINKING_TIME: Duration = Duration::from_millis(1500);

const CLOCKS: [(&str, &str); 6] = [
    ("No clock", "off"),
    ("1 min + 2 s", "1+2"),
    ("5 min + 3 s", "5+3"),
    ("3 min", "3"),
    ("10 min", "10"),
    ("1 min + 3 x 15 s", "1+3x15"),
];

const PUZZLES: [(&str, Threats, u32); 5] = [
    ("Puzzle: VCF in 3", Threats::Vcf, 3),
    ("Puzzle: VCF in 5", Threats::Vcf, 5),
    ("Puzzle: VCF in 6", Threats::Vcf, 6),
    ("Puzzle: VCT in 4", Threats::Vct, 4),
    ("Puzzle: VCT in 5", Threats::Vct, 5),
];

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// Against the bot, which has this seat.
    Bot(Seat),
    TwoPlayers,
    Puzzles(Goal),
}

pub struct Settings {
    rules: Picker<Rules>,
    opening: Picker<Opening>,
    mode: Picker<Mode>,
    strength: Picker<Strength>,
    clock: Picker<Option<TimeControl>>,
}

fn now() -> Duration {
    Duration::try_from_secs_f64(get_time()).unwrap_or_default()
}

impl Settings {
    pub fn new() -> Self {
        let preset = |name| Some((capitalized(name), Rules::preset(name).ok()?));
        let opening = |opening| (capitalized(format!("{opening} opening")), opening);
        let level = |strength: Strength| match strength.to_string() {
            name if name.starts_with("level") => (format!("Level {}", strength.level()), strength),
            name => (format!("Level {}, {name}", strength.level()), strength),
        };
        let mut strength = Picker::new(Strength::all().map(level));
        strength.choose(|&strength| strength == Strength::default());
        let games = [
            ("You begin", Mode::Bot(Seat::Second)),
            ("The bot begins", Mode::Bot(Seat::First)),
            ("Two players", Mode::TwoPlayers),
        ];
        let puzzles =
            PUZZLES.map(|(name, threats, moves)| (name, Mode::Puzzles(Goal { threats, moves })));
        Self {
            rules: Picker::new(Rules::preset_names().filter_map(preset)),
            opening: Picker::new(Opening::all().map(opening)),
            mode: Picker::new(games.into_iter().chain(puzzles)).remembered("mode"),
            strength: strength.remembered("level"),
            clock: Picker::new(CLOCKS.map(|(name, text)| (name, text.parse().ok()))),
        }
    }

    /// Draws the pickers that apply, and says whether one changed. A change starts a game, so they
    /// always name the rules in force.
    pub fn show(&mut self, mut column: Controls, at_stake: bool) -> bool {
        let mode = *self.mode.value();
        let (is_game, has_bot) = (
            !matches!(mode, Mode::Puzzles(_)),
            matches!(mode, Mode::Bot(_)),
        );
        column.asking(at_stake, GIVE_UP).picker(&mut self.rules)
            | column.asking(at_stake, GIVE_UP).picker(&mut self.mode)
            | (is_game && column.asking(at_stake, GIVE_UP).picker(&mut self.opening))
            | (is_game && column.asking(at_stake, GIVE_UP).picker(&mut self.clock))
            | (has_bot && column.asking(at_stake, GIVE_UP).picker(&mut self.strength))
    }

    /// Turns the pickers to `rules`.
    pub fn choose(&mut self, rules: &Rules) {
        self.rules
            .choose(|preset| preset.preset_name() == rules.preset_name());
        self.opening.choose(|&opening| opening == rules.opening());
        self.clock.choose(|&clock| clock == rules.clock());
    }

    /// A new game as chosen.
    pub fn table(&self) -> Table {
        let (preset, strength, seed) = (self.rules.value(), *self.strength.value(), fresh_seed());
        let opponent = match *self.mode.value() {
            Mode::Bot(seat) => Some(Opponent {
                seat,
                strength,
                seed,
            }),
            Mode::TwoPlayers => None,
            Mode::Puzzles(goal) => {
                let puzzles = Puzzles::new(preset.clone(), goal, seed, now);
                return Table::with_puzzles(
                    puzzles.expect("every goal fits every preset"),
                    THINKING_TIME,
                    now,
                );
            }
        };
        let rules = preset
            .to_builder()
            .opening(*self.opening.value())
            .clock(*self.clock.value());
        let game = Game::new(rules.build().expect("every opening fits every preset"));
        Table::new(game, opponent, THINKING_TIME, now)
    }
}
