//! A falling-block game in the terminal, on `tetris-core`.

mod app;
mod guest;
mod review;
mod title;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use examples::files::Files;
use examples::tetris::coach::Coach;
use examples::tetris::lineup::Lineup;
use examples::tetris::modes::Mode;
use examples::tetris::settings_file::SettingsFile;
use examples::tetris::stored::Stored;
use examples::tetris::table::Table;
use examples::tetris::terminal::view::Callouts;
use examples::{Failure, terminal};
use tetris_core::{Game, Match, Rules, Strength};

use crate::app::Tetris;
use crate::guest::Guest;
use crate::review::Reviewer;
use crate::title::Title;

/// Tetris in the terminal. The title screen offers every mode, and shows the keys.
#[derive(Parser)]
#[command(name = "tetris")]
struct Options {
    /// The rules [default: basic; guideline with --versus; royale with more than two --players]
    #[arg(long, conflicts_with_all = ["load", "replay"])]
    #[arg(value_parser = PossibleValuesParser::new(Rules::preset_names()))]
    rules: Option<String>,

    /// Start at this level
    #[arg(long, conflicts_with_all = ["load", "replay"])]
    level: Option<u32>,

    /// Deal every game from this seed, instead of a fresh one each time
    #[arg(long, conflicts_with_all = ["load", "replay"])]
    seed: Option<u64>,

    /// Watch a bot play in your place: easy, medium (the default), hard or expert
    #[arg(long, value_name = "STRENGTH", conflicts_with = "replay")]
    bot: Option<Option<Strength>>,

    /// Play against bots: easy, medium (the default), hard or expert
    #[arg(long, value_name = "STRENGTH", conflicts_with = "replay")]
    versus: Option<Option<Strength>>,

    /// Play against a bot that speaks the Tetris Bot Protocol, such as Cold Clear
    #[arg(long, value_name = "COMMAND")]
    #[arg(conflicts_with_all = ["versus", "players", "finesse", "level", "load", "replay"])]
    versus_tbp: Option<String>,

    /// Show the worst placements of the replay in FILE, each beside the bot's
    #[arg(long, value_name = "FILE", exclusive = true)]
    review: Option<PathBuf>,

    /// Play a match of so many, you included [default: 2 with --versus; 99 with --rules royale]
    #[arg(long, value_parser = clap::value_parser!(u8).range(2..=99), conflicts_with_all = ["load", "replay"])]
    players: Option<u8>,

    /// Train finesse: a piece with a key too many is played again
    #[arg(long, conflicts_with_all = ["bot", "versus", "players", "replay"])]
    finesse: bool,

    /// How many keys a bot presses in a second [default: 5 against you, or else 20]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=30), conflicts_with = "replay")]
    pace: Option<u16>,

    #[command(flatten)]
    settings: SettingsFile,

    #[command(flatten)]
    files: Files,
}

impl Options {
    fn mode(&self) -> Result<Mode, Failure> {
        let players = self.players.unwrap_or(match self.rules.as_deref() {
            _ if self.versus_tbp.is_some() => 2,
            Some("royale") if !self.finesse => 99,
            _ => 1 + u8::from(self.versus.is_some()),
        });
        let usual = match players {
            1 if self.finesse => "sprint",
            1 => "basic",
            2 => "guideline",
            _ => "royale",
        };
        let mut rules = Rules::preset(self.rules.as_deref().unwrap_or(usual))?;
        if let Some(level) = self.level {
            rules = rules.to_builder().start_level(level).build()?;
        }
        if self.versus_tbp.is_some() {
            rules = guest::fair_rules(&rules, self.lineup().presses_per_second)?;
        }
        Ok(self.mode_of(rules, players))
    }

    fn mode_of(&self, rules: Rules, players: u8) -> Mode {
        Mode {
            players,
            trains_finesse: self.finesse,
            ..Mode::solo("Custom", rules, "What the command line asks for.")
        }
    }

    fn lineup(&self) -> Lineup {
        let usual_pace = if self.bot.is_some() {
            20
        } else {
            Lineup::default().presses_per_second
        };
        Lineup {
            own_bot: self.bot.map(Option::unwrap_or_default),
            opponents: self.versus.flatten().unwrap_or_default(),
            presses_per_second: self.pace.unwrap_or(usual_pace),
        }
    }

    fn loaded(&self) -> Result<Option<Table>, Failure> {
        match self.files.loaded::<Stored<Game, Match>>()? {
            Some(Stored::Solo(_)) if self.versus.is_some() => {
                Err("--versus cannot go on from a one-player save".into())
            }
            Some(Stored::Versus(_)) if self.finesse => {
                Err("--finesse cannot go on from a match".into())
            }
            Some(Stored::Solo(game)) => Ok(Some(game.into())),
            Some(Stored::Versus(versus)) => Ok(Some(versus.into())),
            None => Ok(None),
        }
    }
}

fn main() -> ExitCode {
    examples::exit(run(&Options::parse()))
}

fn run(options: &Options) -> Result<(), Failure> {
    if let Some(path) = &options.review {
        let mut reviewer = Reviewer(Coach::of_file(path)?);
        terminal::run(&mut reviewer)?;
        return reviewer.0.fault().map_or(Ok(()), |fault| Err(fault.into()));
    }
    let files = &options.files;
    files.check_writable()?;
    match files.watched()? {
        Some(Stored::Solo(replay)) => return terminal::watch::<Game, Callouts>(replay, files),
        Some(Stored::Versus(replay)) => return terminal::watch::<Match, Callouts>(replay, files),
        None => {}
    }
    let (settings, loaded) = (options.settings.read()?, options.loaded()?);
    // New games take the rules of a loaded one.
    let mode = match loaded.as_ref().map(Table::arena) {
        Some(arena) => options.mode_of(arena.rules().clone(), arena.games().len() as u8),
        None => options.mode()?,
    };
    let invite = |command| Guest::invite(command, &mode.rules, options.lineup().presses_per_second);
    let guest = options.versus_tbp.as_deref().map(invite).transpose()?;
    let mut app = Tetris::new(Title::new(mode, options.lineup()), settings, options.seed);
    app.guest = guest;
    match loaded {
        Some(table) => app.load(table),
        // Someone who only watches has no keys to get ready for.
        None if options.bot.is_some() => app.new_game(),
        None => {}
    }
    terminal::play(&mut app, files)
}
