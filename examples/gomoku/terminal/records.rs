//! Opens and saves game records, and asks for their names.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use examples::{Failure, files};
use gomoku_core::{Game, Record, RecordError, RecordFormat, Rules, RulesError};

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

/// The file that the game on the table came from. Saving keeps all that it holds.
pub struct Source {
    path: PathBuf,
    records: Vec<Record>,
    index: usize,
}

impl Source {
    pub fn games(&self) -> usize {
        self.records.len()
    }

    fn record_with(&self, game: &Game) -> Result<Record, RecordError> {
        let mut record = self.records[self.index].clone();
        record.set_main_line(game)?;
        let named = game.rules().preset_name();
        if record.root().property("RU").is_none() && named != Some("freestyle") {
            record.root_mut().set_property("RU", named)?;
        }
        Ok(record)
    }
}

/// A game of a record file, counted from 1.
pub fn open(path: &Path, number: NonZeroUsize, wishes: &Wishes) -> Result<(Game, Source), Failure> {
    let bytes = files::read(path, Record::MAX_BYTES)?;
    let read = || {
        let (records, index) = (Record::all_from_bytes(&bytes)?, number.get() - 1);
        let missing = || format!("its last game is number {}", records.len());
        let record = records.get(index).ok_or_else(missing)?;
        let game = record.to_game(wishes.rules_for(record)?)?;
        let path = path.canonicalize().unwrap_or_default();
        Ok((
            game,
            Source {
                path,
                records,
                index,
            },
        ))
    };
    read().map_err(|cause: Failure| format!("cannot open {}: {cause}", path.display()).into())
}

/// The text of a file that is yet to be written.
pub struct Draft {
    pub text: String,
    /// What writing it would do that the player has to agree to, as in "enter again to ...".
    pub harms: Vec<String>,
}

/// The game in the format that the name's extension stands for. The file that it came from keeps
/// its other games.
pub fn draft(path: &Path, game: &Game, source: Option<&Source>) -> Result<Draft, Failure> {
    let extension = path.extension().and_then(|extension| extension.to_str());
    let format = extension.and_then(RecordFormat::from_extension);
    let format = format.ok_or("the name must end in .sgf, .psq, .pos or .txt")?;
    let record = match source {
        Some(source) => source.record_with(game)?,
        None => Record::from(game),
    };
    let mut text = record.write_lossy(format)?;
    let mut losses = Vec::from_iter(record.losses(format).iter().map(ToString::to_string));
    let is_same_file = |source: &&Source| path.canonicalize().is_ok_and(|own| own == source.path);
    if let Some(source) = source
        .filter(is_same_file)
        .filter(|source| source.games() > 1)
    {
        if format == RecordFormat::Sgf {
            let others = source.records.iter().map(|other| other.write(format));
            let mut texts = others.collect::<Result<Vec<_>, _>>()?;
            texts[source.index] = text;
            text = texts.concat();
        } else {
            losses.insert(0, "other games".into());
        }
    }
    let mut harms = Vec::from_iter(path.exists().then(|| "replace the file".into()));
    harms.extend((!losses.is_empty()).then(|| format!("drop {}", losses.join(", "))));
    Ok(Draft { text, harms })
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
    /// Whether the player has seen the harms of a [`Draft`].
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
    use gomoku_core::Action;

    use super::*;

    #[test]
    fn saving_keeps_the_tree_and_the_other_games_or_warns() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("study.sgf");
        let file = "(;PB[Bo];B[aa])(;PB[Ann]XY[1];B[hh]C[Hi](;W[ig])(;W[hg]))";
        files::write(&path, file.as_bytes()).unwrap();
        let wishes = Wishes {
            rules: Rules::freestyle(),
            names_preset: false,
        };
        let (mut game, source) = open(&path, NonZeroUsize::new(2).unwrap(), &wishes).unwrap();
        let read = |text: &str| Record::all_from_bytes(text.as_bytes()).unwrap();
        assert_eq!(
            read(&draft(&path, &game, Some(&source)).unwrap().text),
            read(file)
        );

        game.apply(Action::Undo).unwrap();
        let plain = draft(&path.with_extension("pos"), &game, Some(&source)).unwrap();
        assert_eq!(plain.text, "h8\n");
        assert_eq!(
            plain.harms,
            ["drop names, comments, variations, property XY"]
        );
    }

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
