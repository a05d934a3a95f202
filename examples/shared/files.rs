//! Saves and replays as JSON files, and the options that name them.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

use crate::Failure;

/// A save holds a board and the moves that can be taken back.
const MAX_SAVE_BYTES: usize = 8 << 20;
/// Days of play.
const MAX_REPLAY_BYTES: usize = 64 << 20;

/// The options that every terminal game has for its files.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct Files {
    /// Save the game to FILE, at its end and on quitting
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with the game saved in FILE
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Write a replay of the game to FILE, and of each new game to FILE-2, FILE-3 and so on
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Watch the replay in FILE
    #[arg(long, value_name = "FILE", conflicts_with_all = ["load", "record"])]
    replay: Option<PathBuf>,
    /// Takes the place of `record` after the first game.
    #[arg(skip)]
    later_record: Option<PathBuf>,
}

impl Files {
    /// Finds out before play whether [`Files::store`] would fail or destroy another file.
    pub fn check_writable(&self) -> Result<(), Failure> {
        let clashes = [
            ("--save", &self.save, "--record", &self.record),
            ("--save", &self.save, "--replay", &self.replay),
            ("--record", &self.record, "--load", &self.load),
        ];
        for (option, path, other_option, other_path) in clashes {
            let Some(path) = path else { continue };
            check_writable(path)?;
            if other_path.as_deref().map(resolved) == Some(resolved(path)) {
                return Err(format!("{option} and {other_option} name the same file").into());
            }
        }
        Ok(())
    }

    /// The game of `--load`.
    pub fn loaded<Game: DeserializeOwned>(&self) -> Result<Option<Game>, Failure> {
        let read = |path| read_json(path, MAX_SAVE_BYTES);
        self.load.as_deref().map(read).transpose()
    }

    /// The replay of `--replay`.
    pub fn watched<Replay: DeserializeOwned>(&self) -> Result<Option<Replay>, Failure> {
        self.replay.as_deref().map(read_replay).transpose()
    }

    /// Writes the files of `--save` and `--record`. If one fails, the other is still written.
    pub fn store(&self, game: &impl Serialize, replay: &impl Serialize) -> Result<(), Failure> {
        let store_replay = |path| write(path, &serde_json::to_vec(replay)?);
        let record = self.later_record.as_deref().or(self.record.as_deref());
        self.save(game).and(record.map_or(Ok(()), store_replay))
    }

    pub(crate) fn save(&self, game: &impl Serialize) -> Result<(), Failure> {
        let store_game = |path| write(path, &serde_json::to_vec_pretty(game)?);
        self.save.as_deref().map_or(Ok(()), store_game)
    }

    /// Whether [`Files::store`] writes anything.
    pub(crate) fn keep_a_game(&self) -> bool {
        self.save.is_some() || self.record.is_some()
    }

    /// Turns from `game.json` to the first of `game-2.json`, `game-3.json` and so on that is free.
    pub(crate) fn record_another(&mut self) {
        let Some(first) = &self.record else { return };
        let numbered = |number: u64| {
            let mut name = first.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number}"));
            if let Some(extension) = first.extension() {
                name.push(".");
                name.push(extension);
            }
            first.with_file_name(name)
        };
        self.later_record = (2..)
            .map(numbered)
            .find(|path| path.symlink_metadata().is_err());
    }
}

/// The bytes of a file, or of standard input for `-`. No more than `limit` are ever held.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    let read_all = || {
        let (source, length): (Box<dyn Read>, _) = if path == Path::new("-") {
            (Box::new(io::stdin()), 0)
        } else {
            (Box::new(File::open(path)?), fs::metadata(path)?.len())
        };
        let (mut bytes, most) = (Vec::new(), limit as u64);
        if length > most || source.take(most + 1).read_to_end(&mut bytes)? > limit {
            let (count, unit) = match limit >> 20 {
                0 => (limit >> 10, "KiB"),
                mebibytes => (mebibytes, "MiB"),
            };
            return Err(io::Error::other(format!(
                "it is larger than {count} {unit}"
            )));
        }
        Ok(bytes)
    };
    read_all().map_err(|cause| failure("read", path, cause))
}

/// Replaces a file whole or not at all. A link is followed, and permissions are kept.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let replace = || {
        let target = resolved(path);
        let mut draft = draft_beside(&target)?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(target)?;
        Ok::<(), io::Error>(())
    };
    replace().map_err(|cause| failure("write", path, cause))
}

/// Finds out whether [`write()`] would fail, and leaves nothing behind.
pub fn check_writable(path: &Path) -> Result<(), Failure> {
    let draft = draft_beside(&resolved(path));
    draft
        .map(drop)
        .map_err(|cause| failure("write", path, cause))
}

pub fn read_replay<Replay: DeserializeOwned>(path: &Path) -> Result<Replay, Failure> {
    read_json(path, MAX_REPLAY_BYTES)
}

fn read_json<T: DeserializeOwned>(path: &Path, limit: usize) -> Result<T, Failure> {
    let bytes = read(path, limit)?;
    // Editors add a byte-order mark, and some save as UTF-16.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    serde_json::from_str(&text).map_err(|cause| failure("load", path, cause))
}

/// An empty file that can take the place of `target` in one step.
fn draft_beside(target: &Path) -> io::Result<NamedTempFile> {
    let existing = fs::metadata(target).ok();
    match &existing {
        Some(file) if !file.is_file() => return Err(io::Error::other("it is not a plain file")),
        Some(file) if file.permissions().readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        _ => {}
    }
    // Created like any other file, where `NamedTempFile::new` would make it private.
    let draft =
        tempfile::Builder::new().make_in(folder_of(target), |path| File::create_new(path))?;
    if let Some(file) = existing {
        draft.as_file().set_permissions(file.permissions())?;
    }
    Ok(draft)
}

/// The one name of a file, which need not exist yet.
fn resolved(path: &Path) -> PathBuf {
    let in_folder = || Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?));
    let found = path.canonicalize().ok().or_else(in_folder);
    found.unwrap_or_else(|| path.into())
}

fn folder_of(path: &Path) -> &Path {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    folder.unwrap_or(Path::new("."))
}

fn failure(verb: &str, path: &Path, cause: impl std::fmt::Display) -> Failure {
    format!("cannot {verb} {}: {cause}", path.display()).into()
}
