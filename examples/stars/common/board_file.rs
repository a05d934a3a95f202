//! Games of stars on a board or a level from a file.

use std::path::Path;

use stars_core::{Game, Level, Puzzle, Rules, Setup, Zero};

use crate::{Failure, files};

/// The values of `--zero`.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum ZeroMeans {
    Kind,
    Empty,
}

/// A game on the board in a file. Without a `preset` it is SameGame, and a group is worth what the
/// file says, if it does.
pub fn read_game(
    path: &Path,
    zero: Option<ZeroMeans>,
    preset: Option<&str>,
    seed: u64,
) -> Result<Game, Failure> {
    let zero = match zero {
        None => Zero::Infer,
        Some(ZeroMeans::Kind) => Zero::Kind,
        Some(ZeroMeans::Empty) => Zero::Empty,
    };
    let bytes = files::read(path, Puzzle::MAX_BYTES)?;
    let start = || -> Result<Game, Failure> {
        let puzzle = Puzzle::from_bytes(&bytes, zero)?;
        let rules = match (preset, puzzle.scoring()) {
            (Some(name), _) => Rules::preset(name)?,
            (None, Some(scoring)) => Rules::samegame().to_builder().scoring(scoring).build()?,
            (None, None) => Rules::samegame(),
        };
        let setup = Setup::new().board(puzzle.board().clone());
        Ok(Game::with_setup(puzzle.fit_rules(&rules)?, setup, seed)?)
    };
    start().map_err(|cause| format!("cannot play {}: {cause}", path.display()).into())
}

/// The level in a TOML or JSON file.
pub fn read_level(path: &Path) -> Result<Level, Failure> {
    let bytes = files::read(path, Level::MAX_BYTES)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    text.parse()
        .map_err(|cause| format!("{}: {cause}", path.display()).into())
}
