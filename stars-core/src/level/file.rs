//! From the text of a level to its rules.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;

use game_support::fields::{Changes, Table};
use game_support::wire::List;
use serde::de::{DeserializeSeed, Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::error::{LevelError, LevelFault, MAX_BYTES};
use super::locate::{line_of_key, line_of_row, parse};
use crate::board::{BoardError, Layout, split_rows};
use crate::game::Game;
use crate::rules::{Options, Rules, RulesBuilder, RulesError};

type OptionChanges = <Options as Table>::Changes;

/// A level that is over at once with so many seeds is taken to be so with all.
const TRIAL_SEEDS: u64 = 16;

/// What a file says.
#[derive(Default)]
struct File {
    keys: Vec<&'static str>,
    name: String,
    tip: String,
    preset: Option<String>,
    rows: Vec<String>,
    changes: OptionChanges,
}

/// The name, the tip and the rules.
pub(super) fn read(text: &str) -> Result<(String, String, Rules), LevelError> {
    if text.len() > MAX_BYTES {
        let (line, fault) = (None, LevelFault::TooLarge);
        return Err(LevelError { line, fault });
    }
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let File {
        keys,
        name,
        tip,
        preset,
        rows,
        changes,
    } = parse(text, File::default())?;
    let locate = |fault| LevelError {
        line: line_of(&fault, text, &rows),
        fault,
    };
    let rules = build(preset.as_deref(), changes, &keys, &rows).map_err(locate)?;
    Ok((one_line(&name), one_line(&tip), rules))
}

fn one_line(text: &str) -> String {
    let words = text.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

fn build(
    preset: Option<&str>,
    changes: OptionChanges,
    keys: &[&str],
    rows: &[String],
) -> Result<Rules, LevelFault> {
    let preset = Rules::preset(preset.unwrap_or("blast")).map_err(LevelFault::Rules)?;
    let mut options = preset
        .to_builder()
        .no_goals()
        .star_scores([])
        .0
        .with_changes(changes);
    if keys.contains(&"board") {
        let layout =
            Layout::from_rows(rows.iter().map(String::as_str)).map_err(LevelFault::Board)?;
        if !keys.contains(&"width") {
            options.width = layout.width();
        }
        if !keys.contains(&"height") {
            options.height = layout.height();
        }
        options.board = Some(layout);
    } else {
        // Only against a layout are the goals checked. A size out of range is the builder's to name.
        let row = "?".repeat(options.width.into());
        options.board =
            Layout::from_rows(vec![row.as_str(); options.height.into()].into_iter()).ok();
    }
    let rules = RulesBuilder(options).build().map_err(LevelFault::Rules)?;
    if rules.goals().is_empty() {
        Err(LevelFault::NoGoals)
    } else if (0..TRIAL_SEEDS).all(|seed| Game::new(rules.clone(), seed).is_over()) {
        Err(LevelFault::OverAtOnce)
    } else {
        Ok(rules)
    }
}

fn line_of(fault: &LevelFault, text: &str, rows: &[String]) -> Option<usize> {
    use RulesError as Rule;
    let first_of = |keys: &[&str]| keys.iter().find_map(|key| line_of_key(text, &[key]));
    let error = match fault {
        LevelFault::Board(
            BoardError::RaggedRow { row }
            | BoardError::UnknownSymbol { row, .. }
            | BoardError::UnknownCode { row, .. }
            | BoardError::CoveredGap { row, .. },
        )
        | LevelFault::Rules(Rule::Piece { row, .. }) => return line_of_row(text, rows, *row),
        LevelFault::Rules(error) => error,
        LevelFault::NoGoals => return first_of(&["goals"]),
        _ => return first_of(&["board"]),
    };
    match error {
        Rule::UnknownName { option, name, .. } | Rule::NamedTwice { option, name } => {
            line_of_key(text, &[option, name])
        }
        Rule::ZeroGoal { name } | Rule::GoalOutOfReach { name, .. } => {
            line_of_key(text, &["goals", name])
        }
        Rule::Obstacle { name, .. } => line_of_key(text, &["obstacles", name]),
        Rule::Weight { name } => line_of_key(text, &["weights", name]),
        Rule::TableLength { option, .. } => first_of(&[option]),
        Rule::UnknownPreset { .. } => first_of(&["preset"]),
        Rule::Size { width: 1..=32, .. } => first_of(&["height"]),
        Rule::BoardSize { board, asked } if board.0 == asked.0 => first_of(&["height"]),
        Rule::Size { .. } | Rule::BoardSize { .. } => first_of(&["width"]),
        Rule::Kinds { .. } => first_of(&["kinds"]),
        Rule::MinGroup { .. } => first_of(&["min_group", "board"]),
        Rule::BonusMinGroup { .. } => first_of(&["bonus_min_group"]),
        Rule::ZeroTimeLimit => first_of(&["time_limit"]),
        Rule::ZeroMoveLimit => first_of(&["move_limit"]),
        Rule::NotClearable => first_of(&["clearable"]),
        Rule::EndlessLevel | Rule::GoalsAndLevels => first_of(&["levels", "preset"]),
        Rule::NoWeight => first_of(&["weights"]),
        Rule::Boosters => first_of(&["boosters"]),
        Rule::StarScores => first_of(&["star_scores"]),
        Rule::Piece { .. } => None,
    }
}

impl<'de> DeserializeSeed<'de> for File {
    type Value = Self;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for File {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a level")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(Key(key)) = map.next_key()? {
            if self.keys.contains(&key) {
                return Err(Error::duplicate_field(key));
            }
            self.keys.push(key);
            match key {
                "name" => self.name = map.next_value()?,
                "tip" => self.tip = map.next_value()?,
                "preset" => self.preset = Some(map.next_value()?),
                "board" => self.rows = map.next_value::<Rows>()?.into_rows(),
                _ => self.changes.read(key, &mut map)?,
            }
        }
        Ok(self)
    }
}

/// Refuses an unknown key while the format still knows its line.
struct Key(&'static str);

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        let keys = || {
            ["name", "tip", "preset"]
                .into_iter()
                .chain(OptionChanges::names())
        };
        keys().find(|known| *known == key).map(Self).ok_or_else(|| {
            let known = keys().collect::<Vec<_>>().join(", ");
            Error::custom(format!("unknown key `{key:.40}`; a level has {known}"))
        })
    }
}

/// The board is kept as text, so that a mistake in it can be traced to its line.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a board is a text of rows, or a list of rows")]
enum Rows {
    Text(String),
    List(List<String, 256>),
}

impl Rows {
    fn into_rows(self) -> Vec<String> {
        let text = match self {
            Self::Text(text) => text,
            Self::List(rows) => rows.0.join("\n"),
        };
        split_rows(&text).map(String::from).collect()
    }
}
