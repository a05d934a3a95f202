//! Opens and saves game records, and asks for their names.

use std::num::NonZeroUsize;
use std::path::Path;

use examples::{Failure, files};
use gomoku_core::{Game, Record, RecordFormat, Rules, RulesError};

/// The rules that the player asked for.
pub struct Wishes {
    /// Those of a new game.
    pub rules: Rules,
    /// Whether the player named their preset, which then overrides that of a record.
    pub names_preset: bool,
}

impl Wishes {
    fn rules_for(&self, record: &Record) -> Result<Rules, RulesError> {
        let rules = match record.preset().filter(|_| !self.names_preset) {
            Some(own) => own
                .to_builder()
                .allow_undo(self.rules.allow_undo())
                .clock(self.rules.clock())
                .build()?,
            None => self.rules.clone(),
        };
        Ok(record.fit_rules(&rules))
    }
}

/// A game of a record file, counted from 1, and how many games the file has.
pub fn open(path: &Path, number: NonZeroUsize, wishes: &Wishes) -> Result<(Game, usize), Failure> {
    let bytes = files::read(path, Record::MAX_BYTES)?;
    let read = || {
        let records = Record::all_from_bytes(&bytes)?;
        let count = records.len();
        let record = records.get(number.get() - 1);
        let record = record.ok_or(format!("its last game is number {count}"))?;
        let game = record.to_game(wishes.rules_for(record)?)?;
        Ok((game, count))
    };
    read().map_err(|cause: Failure| format!("cannot open {}: {cause}", path.display()).into())
}

/// Writes the game in the format that the name's extension stands for.
pub fn save(path: &Path, game: &Game) -> Result<(), Failure> {
    let extension = path.extension().and_then(|extension| extension.to_str());
    let format = extension.and_then(RecordFormat::from_extension);
    let format = format.ok_or("the name must end in .sgf, .psq, .pos or .txt")?;
    files::write(path, format.write(game)?.as_bytes())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    Open,
    Save,
}

/// A file name that is being typed.
pub struct Prompt {
    pub errand: Errand,
    pub name: String,
    /// Whether the player has been told that the file exists.
    pub warned: bool,
}

impl Prompt {
    pub fn new(errand: Errand) -> Self {
        Self {
            errand,
            name: String::new(),
            warned: false,
        }
    }

    /// The question and the end of the name, to fit `width` columns.
    pub fn lines(&self, width: usize) -> [String; 3] {
        let question = match self.errand {
            Errand::Open => "record to open:",
            Errand::Save => "save as (.sgf .psq .pos):",
        };
        let hidden = (self.name.chars().count() + 1).saturating_sub(width);
        let shown: String = self.name.chars().skip(hidden).collect();
        [
            question.into(),
            shown + "_",
            "enter, or esc to cancel".into(),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_brings_its_preset_unless_the_player_named_one() {
        let record: Record = "(;RU[renju]SZ[9];B[ee])".parse().unwrap();
        let rules = Rules::caro()
            .to_builder()
            .allow_undo(false)
            .build()
            .unwrap();
        for (names_preset, expected) in [(false, "renju"), (true, "caro")] {
            let wishes = Wishes {
                rules: rules.clone(),
                names_preset,
            };
            let fitted = wishes.rules_for(&record).unwrap();
            assert_eq!(fitted.preset_name(), Some(expected));
            assert_eq!((fitted.size(), fitted.allow_undo()), (9, false));
        }
    }
}
