//! Stars in the terminal: tap-to-blast levels, the timed game, PopStar and SameGame.

mod app;
mod board;
mod faces;
mod hint;
mod layout;
mod notice;
mod panel;
mod scene;
mod view;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use examples::files::Files;
use examples::stars::Course;
use examples::stars::board_file::{ZeroMeans, read_game, read_level};
use examples::{Failure, terminal};
use stars_core::{Game, Rules};

use crate::app::Stars;
use crate::scene::Scene;

/// Pop groups of touching tiles, with the mouse or the keyboard.
#[derive(Parser)]
#[command(name = "stars")]
struct Options {
    /// The rule set to play [default: timed, or samegame with --board]
    #[arg(long, conflicts_with_all = ["load", "replay"])]
    #[arg(value_parser = PossibleValuesParser::new(Rules::preset_names()))]
    rules: Option<String>,

    /// Play the campaign of tap-to-blast levels, from level 1 or from NUMBER
    #[arg(long, value_name = "NUMBER", num_args = 0..=1, default_missing_value = "1")]
    #[arg(conflicts_with_all = ["rules", "board", "level", "load", "replay"])]
    campaign: Option<usize>,

    /// Play the levels in these TOML or JSON files, one after the other
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["rules", "board", "replay"])]
    level: Vec<PathBuf>,

    /// Start from the board in FILE, as rows or a game ID, whose points hold without --rules
    #[arg(long, value_name = "FILE", conflicts_with_all = ["load", "replay"])]
    board: Option<PathBuf>,

    /// What a 0 in that file stands for, where the file leaves that open
    #[arg(long, value_enum, requires = "board")]
    zero: Option<ZeroMeans>,

    /// The seed of the first game; each new game takes the next [default: random]
    #[arg(long, conflicts_with_all = ["load", "replay"])]
    seed: Option<u64>,

    #[command(flatten)]
    files: Files,
}

fn main() -> ExitCode {
    examples::exit(play(Options::parse()))
}

fn play(options: Options) -> Result<(), Failure> {
    let files = options.files;
    files.check_writable()?;
    if let Some(replay) = files.watched()? {
        return terminal::watch::<Game, Scene>(replay, &files);
    }
    let own = options.level.iter().map(|path| read_level(path));
    let course = Course::new(own.collect::<Result<_, _>>()?);
    let seed = options.seed.unwrap_or_else(terminal::fresh_seed);
    let preset = options.rules.as_deref();
    let first_level = options.campaign.or(options.level.first().map(|_| 1));
    let stars = match (files.loaded()?, &options.board, first_level) {
        (Some(game), ..) => Stars::loaded(game),
        (_, Some(path), _) => Stars::from_file(read_game(path, options.zero, preset, seed)?, seed),
        (.., Some(number)) => {
            let stages = course.stages();
            let stage = number.checked_sub(1).and_then(|index| stages.get(index));
            let stage = stage.ok_or(format!("the campaign has levels 1 to {}", stages.len()))?;
            Stars::new(Game::new(stage.level.rules().clone(), seed), seed)
        }
        _ => Stars::new(
            Game::new(Rules::preset(preset.unwrap_or("timed"))?, seed),
            seed,
        ),
    };
    terminal::play(&mut stars.on(course), &files)
}
