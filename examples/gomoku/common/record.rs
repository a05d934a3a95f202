//! Opens a game of a record file, to review it.

use std::num::NonZeroUsize;
use std::path::Path;

use gomoku_core::{Game, Record, Rules};

use crate::{Failure, files};

/// Which game of a file, and by which rules.
#[derive(Debug, clap::Args)]
pub struct RecordChoice {
    /// Which game of the file
    #[arg(long, value_name = "N", default_value = "1", requires = "file")]
    pub game: NonZeroUsize,
    /// freestyle, standard, renju, caro or omok [default: what the file names, or freestyle]
    #[arg(long, value_name = "R", requires = "file", value_parser = |name: &str| Rules::preset(&name.to_lowercase()))]
    pub rules: Option<Rules>,
    /// The side of the board, for formats that carry none
    #[arg(long, value_name = "N", default_value_t = 15, requires = "file")]
    size: u8,
}

/// The record, its main line as a game, and how many games the file has.
pub fn open_record(path: &Path, choice: &RecordChoice) -> Result<(Record, Game, usize), Failure> {
    let bytes = files::read(path, Record::MAX_BYTES)?;
    let open = || {
        let records = Record::all_from_bytes(&bytes)?;
        let count = records.len();
        let record = records.into_iter().nth(choice.game.get() - 1);
        let record = record.ok_or(format!("its last game is number {count}"))?;
        let rules = choice.rules.clone().or_else(|| record.preset());
        let rules = rules.unwrap_or_else(Rules::freestyle).to_builder();
        let game = record.to_game(record.fit_rules(&rules.size(choice.size).build()?))?;
        Ok((record, game, count))
    };
    open().map_err(|cause: Failure| format!("cannot open {}: {cause}", path.display()).into())
}
