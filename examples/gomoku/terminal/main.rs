//! Gomoku in the terminal, for two people or against the bot.

mod app;
mod board_view;
mod choices;
mod panel;
mod records;
mod screen;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use clap::Parser;
use examples::files::Files;
use examples::gomoku::{Goal, Opponent, Puzzles, Table};
use examples::{Failure, terminal};
use gomoku_core::bot::Threats;
use gomoku_core::{Game, Opening, Rules, RulesError, Seat, Strength, TimeControl};

use app::Gomoku;
use records::{Source, Wishes};
use screen::ReplayScreen;

/// Files that bring their own rules.
const STORED: [&str; 2] = ["load", "replay"];

/// Five in a row for two people or against the bot, with the mouse or the keyboard.
#[derive(Parser)]
#[command(name = "gomoku")]
struct Options {
    /// freestyle, standard, renju, caro or omok [default: what a record names, or freestyle]
    #[arg(long, value_parser = Rules::preset, conflicts_with_all = STORED)]
    rules: Option<Rules>,

    /// free, pro, long-pro, swap, swap2, rif, soosyrv-8 or taraguchi-10
    #[arg(long, default_value_t, conflicts_with_all = STORED)]
    opening: Opening,

    /// Points along a side, from 5 to 26; up to 23 fit a terminal of 80 x 24
    #[arg(long, default_value_t = Rules::freestyle().size(), conflicts_with_all = STORED)]
    size: u8,

    /// 5 (minutes, sudden death), 5+3 (Fischer) or 10+3x30 (byo-yomi); Esc pauses
    #[arg(long, value_name = "TIME", conflicts_with_all = STORED)]
    clock: Option<TimeControl>,

    /// Forbid taking moves back
    #[arg(long, conflicts_with_all = STORED)]
    no_undo: bool,

    /// A forbidden move loses the game, instead of being refused
    #[arg(long, conflicts_with_all = STORED)]
    foul_loses: bool,

    /// Play against the bot: 1 to 10, or easy (1), medium (4), hard (7) or expert (10)
    #[arg(long, value_name = "LEVEL", conflicts_with = "replay")]
    bot: Option<Strength>,

    /// Let the bot open the game
    #[arg(long, requires = "bot")]
    bot_first: bool,

    /// Solve puzzles: make five in N moves, each of them a four (VCF)
    #[arg(long, value_name = "N", conflicts_with_all = ["bot", "open", "opening", "load", "replay"])]
    puzzle: Option<u32>,

    /// Puzzles that need threes too (VCT)
    #[arg(long, requires = "puzzle")]
    vct: bool,

    /// Decides the bot's whims and the puzzles [default: another each time]
    #[arg(long, conflicts_with = "replay")]
    seed: Option<u64>,

    /// The most time for the bot's move or a hint, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 1500)]
    think: u32,

    /// Go on from the record in FILE: SGF, .psq, a pos string, a move list, PlayOK or RenjuNet
    #[arg(long, value_name = "FILE", conflicts_with_all = STORED)]
    open: Option<PathBuf>,

    /// Which game of that file to open
    #[arg(long, value_name = "N", default_value = "1", requires = "open")]
    game: NonZeroUsize,

    #[command(flatten)]
    files: Files,
}

impl Options {
    fn rules(&self) -> Result<Rules, RulesError> {
        let preset = self.rules.clone().unwrap_or_else(Rules::freestyle);
        (preset.to_builder())
            .size(self.size)
            .opening(self.opening)
            .clock(self.clock)
            .allow_undo(!self.no_undo)
            .foul_loses(self.foul_loses)
            .build()
    }

    /// The first game, the record that it is from, and the rules of any after it.
    fn start(&self) -> Result<(Game, Option<Source>, Wishes), Failure> {
        let loaded = self.files.loaded::<Game>()?;
        let wishes = Wishes {
            rules: match &loaded {
                Some(game) => game.rules().clone(),
                None => self.rules()?,
            },
            names_preset: self.rules.is_some(),
        };
        if let Some(path) = &self.open {
            let (game, source) = records::open(path, self.game, &wishes)?;
            return Ok((game, Some(source), wishes));
        }
        let game = loaded.unwrap_or_else(|| Game::new(wishes.rules.clone()));
        Ok((game, None, wishes))
    }

    fn opponent(&self, seed: u64) -> Option<Opponent> {
        let seat = if self.bot_first {
            Seat::First
        } else {
            Seat::Second
        };
        self.bot.map(|strength| Opponent {
            seat,
            strength,
            seed,
        })
    }
}

fn main() -> ExitCode {
    examples::exit(play(&Options::parse()))
}

fn play(options: &Options) -> Result<(), Failure> {
    let files = &options.files;
    files.check_writable()?;
    if let Some(replay) = files.watched()? {
        return terminal::watch::<Game, ReplayScreen>(replay, files);
    }
    let (game, source, wishes) = options.start()?;
    let limit = Duration::from_millis(options.think.into());
    let seed = options.seed.unwrap_or_else(terminal::fresh_seed);
    let table = match options.puzzle {
        Some(moves) => {
            let threats = if options.vct {
                Threats::Vct
            } else {
                Threats::Vcf
            };
            let puzzles = Puzzles::new(wishes.rules.clone(), Goal { threats, moves }, seed, now)?;
            Table::with_puzzles(puzzles, limit, now)
        }
        None => Table::new(game, options.opponent(seed), limit, now),
    };
    let mut app = Gomoku::new(table, wishes, source);
    terminal::play(&mut app, files)
}

fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
