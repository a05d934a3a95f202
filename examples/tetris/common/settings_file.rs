//! Reads the settings from TOML. `examples/tetris/settings.toml` shows them all.

use std::path::{Path, PathBuf};

use tetris_core::Initial;
use toml::{Table, Value};

use super::keys::{Bindings, COMMANDS, NAMED, RESERVED, SIGNS};
use super::settings::{FRAMES_PER_SECOND, Settings, SoftDrop, Tuning};
use crate::{Failure, files};

const USUAL_FILE: &str = "tetris.toml";
const MAX_BYTES: usize = 1 << 20;
/// A second.
const MAX_FRAMES: f32 = 60.0;

#[derive(Clone, Debug, clap::Args)]
pub struct SettingsFile {
    /// Take keys and handling from FILE [default: tetris.toml in this folder, if there is one]
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
}

impl SettingsFile {
    pub fn read(&self) -> Result<Settings, Failure> {
        let usual = Some(Path::new(USUAL_FILE)).filter(|path| path.exists());
        let Some(path) = self.settings.as_deref().or(usual) else {
            return Ok(Settings::default());
        };
        let bytes = files::read(path, MAX_BYTES)?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        parse(&text).map_err(|cause| format!("cannot use {}: {cause}", path.display()).into())
    }
}

pub fn parse(text: &str) -> Result<Settings, String> {
    let file: Table = text.parse().map_err(|error| format!("{error}"))?;
    let mut settings = Settings::default();
    for (name, section) in entries(&file)? {
        match (name.as_str(), section.as_table()) {
            ("keys", Some(section)) => settings.keys = bindings(section)?,
            ("handling", Some(section)) => settings.tuning = tuning(section)?,
            _ => return Err(format!("{name:?} is not in [keys] or [handling]")),
        }
    }
    Ok(settings)
}

/// By their names in lower case, with `_` between words.
fn entries(table: &Table) -> Result<Vec<(String, &Value)>, String> {
    let mut entries: Vec<(String, &Value)> = Vec::new();
    for (name, value) in table {
        let name = name.to_lowercase().replace(['-', ' '], "_");
        if entries.iter().any(|(seen, _)| *seen == name) {
            return Err(format!("{name:?} is set twice"));
        }
        entries.push((name, value));
    }
    Ok(entries)
}

fn bindings(section: &Table) -> Result<Bindings, String> {
    let (mut bindings, mut taken) = (Bindings::default(), Vec::new());
    for (name, value) in entries(section)? {
        let Some(&(command, ..)) = COMMANDS.iter().find(|command| command.1 == name) else {
            let known = COMMANDS.map(|command| command.1).join(", ");
            return Err(format!("[keys] has no {name:?}; it has {known}"));
        };
        let listed = value
            .as_array()
            .map_or(std::slice::from_ref(value), Vec::as_slice);
        let keys = listed.iter().map(key).collect::<Result<Vec<_>, _>>();
        let keys = keys.map_err(|cause| format!("{name}: {cause}"))?;
        if let Some((key, other)) = taken.iter().find(|(key, _)| keys.contains(key)) {
            return Err(format!("the key {key} is given to both {other} and {name}"));
        }
        taken.extend(keys.iter().map(|key| (key.clone(), name.clone())));
        bindings.bind(command, keys);
    }
    Ok(bindings)
}

fn key(value: &Value) -> Result<String, String> {
    let typed = match word(value).as_str() {
        "" if value.as_str() == Some(" ") => "space".into(),
        "return" => "enter".into(),
        typed => typed.replace("arrow", "").trim().to_owned(),
    };
    let named = NAMED
        .into_iter()
        .find(|name| name.eq_ignore_ascii_case(&typed));
    let is_sign = |sign: char| sign.is_ascii_alphanumeric() || SIGNS.contains(sign);
    match named.map_or(typed.to_ascii_uppercase(), String::from) {
        name if RESERVED.contains(&name.as_str()) => Err(format!(
            "{name} is taken: P, N, M and Q are pause, new game, menu and quit"
        )),
        name if named.is_some() || (name.len() == 1 && name.chars().all(is_sign)) => Ok(name),
        _ => Err(format!(
            "{value} is not a key; give a letter, a digit, one of {SIGNS} or {}, and several as a list",
            NAMED.join(", ")
        )),
    }
}

fn tuning(section: &Table) -> Result<Tuning, String> {
    let mut tuning = Tuning::default();
    for (name, value) in entries(section)? {
        let set = match name.as_str() {
            "das" => frames(value).map(|it| tuning.das = Some(it)),
            "arr" => frames(value).map(|it| tuning.arr = Some(it)),
            "das_cut" | "dcd" => frames(value).map(|it| tuning.das_cut = Some(it)),
            "soft_drop_factor" | "sdf" => soft_drop(value).map(|it| tuning.soft_drop = Some(it)),
            "irs" => initial(value).map(|it| tuning.irs = Some(it)),
            "ihs" => initial(value).map(|it| tuning.ihs = Some(it)),
            _ => {
                return Err(format!(
                    "[handling] has no {name:?}; it has das, arr, das_cut, soft_drop_factor, irs, ihs"
                ));
            }
        };
        set.map_err(|wanted| format!("{name} cannot be {value}; give {wanted}"))?;
    }
    Ok(tuning)
}

/// A value as text, whether or not it is in quotes.
fn word(value: &Value) -> String {
    let text = value
        .as_str()
        .map_or_else(|| value.to_string(), String::from);
    text.trim().to_lowercase()
}

fn frames(value: &Value) -> Result<f32, &'static str> {
    let text = word(value).replace(',', ".");
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let frames = match (number.trim().parse::<f32>(), unit) {
        (Ok(frames), "" | "f" | "frame" | "frames") => Some(frames),
        (Ok(milliseconds), "ms") => Some(milliseconds * FRAMES_PER_SECOND / 1000.0),
        _ => None,
    };
    let wanted = r#"0 to 60 frames, such as 7.5, or milliseconds in quotes, such as "125ms""#;
    frames
        .filter(|frames| (0.0..=MAX_FRAMES).contains(frames))
        .ok_or(wanted)
}

fn soft_drop(value: &Value) -> Result<SoftDrop, &'static str> {
    let text = word(value);
    match (
        text.as_str(),
        text.trim_end_matches(".0").trim_end_matches('x').parse(),
    ) {
        // TETR.IO's slider ends in 41, for instant.
        ("instant" | "inf" | "infinite" | "∞", _) | (_, Ok(41)) => Ok(SoftDrop::Instant),
        (_, Ok(factor @ 1..=40)) => Ok(SoftDrop::Factor(factor)),
        _ => Err(r#"a whole number from 1 to 40, or "instant""#),
    }
}

fn initial(value: &Value) -> Result<Initial, &'static str> {
    match word(value).as_str() {
        "off" | "false" => Ok(Initial::Off),
        "hold" => Ok(Initial::Hold),
        "tap" => Ok(Initial::Tap),
        _ => Err(r#""off", "hold" or "tap""#),
    }
}
