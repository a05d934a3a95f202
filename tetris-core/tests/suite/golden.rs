//! Files that pin the formats and the random sequences. `BLESS_GOLDEN=1` writes missing ones.
//!
//! No file and no list here ever changes: a new variant gets a new file. Saves and replays outside
//! `v2/` are in format 1.

use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tetris_core::replay::Recordable;
use tetris_core::{
    Action, Board, Button, Cell, DropCause, Edit, EndCause, Event, Events, Game, Handling, Input,
    Move, Orientation, Outcome, Piece, Placement, Replay, RotationSystem, Rules, Spin, Status,
    Step, Tile, Turn,
};

use crate::helpers::{deals, guideline, play, position, start};
use crate::stored::{anything, record, scripted, through_json, through_postcard, ticks};

pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/golden")
        .join(name)
}

fn read(name: &str) -> Vec<u8> {
    fs::read(path(name)).expect(name)
}

pub fn assert_golden(name: &str, written: &[u8]) {
    if env::var_os("BLESS_GOLDEN").is_some() && !path(name).exists() {
        fs::create_dir_all(path("v2")).unwrap();
        fs::write(path(name), written).unwrap();
    }
    assert!(read(name) == written, "{name} has changed");
}

const FORMAT_1_PRESETS: [&str; 3] = ["basic", "guideline", "nes"];

fn presets() -> [(&'static str, Rules); 3] {
    FORMAT_1_PRESETS.map(|name| (name, Rules::preset(name).unwrap()))
}

/// What loads from the files in both formats.
pub fn loaded<T: DeserializeOwned>(name: &str) -> [T; 2] {
    [
        serde_json::from_slice(&read(&format!("{name}.json"))).unwrap(),
        postcard::from_bytes(&read(&format!("{name}.postcard"))).unwrap(),
    ]
}

/// Holds `value` to its files of format 2, in writing and in reading.
pub fn assert_format_2<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, value: &T) {
    let (name, text) = (
        format!("v2/{name}"),
        serde_json::to_string(value).unwrap() + "\n",
    );
    assert_golden(&format!("{name}.json"), text.as_bytes());
    assert_golden(
        &format!("{name}.postcard"),
        &postcard::to_stdvec(value).unwrap(),
    );
    assert_eq!(loaded::<T>(&name).each_ref(), [value; 2]);
}

/// The saves and replays of format 1 give the recorded game, and its pinned checksum.
pub fn assert_recording<G>(name: &str, game: &G, replay: &Replay<G>)
where
    G: Recordable + 'static + DeserializeOwned,
    Replay<G>: DeserializeOwned,
{
    let end = |old: Replay<G>| {
        old.verify_with(replay.start(), anything())
            .unwrap()
            .into_game()
    };
    let ends = loaded(&format!("{name}-replay")).map(end);
    for old in loaded::<G>(&format!("{name}-save")).iter().chain(&ends) {
        assert_eq!(old, game);
        let line = format!("{}\n", old.checksum());
        assert_golden(&format!("{name}-checksum.txt"), line.as_bytes());
    }
}

/// The value on each line of a file, which loads from its bytes and from its JSON alike, and is
/// written back the same.
fn variants<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str) -> Vec<T> {
    let load = |line: &str| {
        let bytes = line
            .split_once('\t')
            .unwrap()
            .0
            .trim_matches(['[', ']'])
            .split(", ");
        let bytes = Vec::from_iter(bytes.map(|byte| u8::from_str_radix(byte, 16).unwrap()));
        postcard::from_bytes(&bytes).unwrap()
    };
    let values = Vec::from_iter(String::from_utf8(read(name)).unwrap().lines().map(load));
    assert_variants(name, &values);
    values
}

/// Holds each of a list of values to its pattern.
macro_rules! assert_each_matches {
    ($values:expr, [$($pattern:pat $(if $guard:expr)?),* $(,)?]) => {
        let mut values = $values.into_iter();
        $(
            let value = values.next().unwrap();
            assert!(matches!(value, $pattern $(if $guard)?), "{value:?}");
        )*
        assert_eq!(values.next(), None);
    };
}

const BUTTONS: [Button; 8] = {
    use Button::*;
    [
        Left,
        Right,
        SoftDrop,
        HardDrop,
        RotateClockwise,
        RotateAnticlockwise,
        RotateHalf,
        Hold,
    ]
};

/// A line of bytes and JSON for each value.
pub fn assert_variants<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    name: &str,
    values: &[T],
) {
    let line = |value: &T| {
        assert_eq!([&through_json(value), &through_postcard(value)], [value; 2]);
        let bytes = postcard::to_stdvec(value).unwrap();
        format!("{bytes:02x?}\t{}\n", serde_json::to_string(value).unwrap())
    };
    assert_golden(name, values.iter().map(line).collect::<String>().as_bytes());
}

fn actions() -> Vec<Action> {
    let handling = Action::SetHandling(Handling::new(1, 2).with_soft_drop(3, 400));
    let placement = Placement::new(Piece::T, Orientation::South, Cell::new(2, 1));
    let places =
        [Spin::None, Spin::Mini, Spin::Full].map(|spin| Action::Place(Move::new(placement, spin)));
    let [clockwise, anticlockwise, half] =
        [Turn::Clockwise, Turn::Anticlockwise, Turn::Half].map(Action::Rotate);
    use Action::{HardDrop, Hold, Left, Pause, Resume, Right, SoftDrop};
    [
        Left,
        Right,
        clockwise,
        anticlockwise,
        SoftDrop,
        HardDrop,
        Pause,
        Resume,
        half,
        Hold,
    ]
    .into_iter()
    .chain([handling])
    .chain(places)
    .collect()
}

fn edits() -> Vec<Edit> {
    let tiles = [None, Some(Tile::Garbage), Some(Tile::Piece(Piece::Z))];
    let mut edits = vec![
        Edit::SetCells(tiles.map(|tile| (Cell::new(1, 2), tile)).into()),
        Edit::RemoveRow(3),
        Edit::AddGarbage { rows: 2, hole: 5 },
        Edit::SetNextPieces(Piece::ALL.into()),
        Edit::AddScore(-300),
        Edit::QueueGarbage(3),
    ];
    edits.extend(
        [
            EndCause::Won,
            EndCause::Lost,
            EndCause::TimeUp,
            EndCause::Forfeit,
        ]
        .map(Edit::End),
    );
    edits
}

#[test]
fn saves_and_replays_of_every_preset() {
    for (name, rules) in presets() {
        let recorder = scripted(rules);
        assert_recording(name, recorder.game(), recorder.replay());
    }
    for (name, rules) in crate::stored::presets() {
        assert_format_2(&format!("{name}-replay"), scripted(rules).replay());
    }
    assert_format_2("guideline-save", scripted(Rules::guideline()).game());
}

#[test]
fn every_step_inside_a_replay() {
    let steps = actions().into_iter().map(Step::Action);
    let steps = steps.chain(BUTTONS.map(|button| ticks(button, 1)));
    let steps = steps.chain(edits().into_iter().map(Step::Edit));
    let rules = guideline()
        .rotation_system(RotationSystem::SrsPlus)
        .build()
        .unwrap();
    let start = Game::new(rules, 1);
    let replay = record(start.clone(), steps).into_replay();
    assert_format_2("every-step-replay", &replay);
    for old in loaded::<Replay>("every-step") {
        assert_eq!(old, replay);
        old.verify_with(&start, anything()).unwrap();
    }
}

#[test]
fn first_deals() {
    for (name, rules) in presets() {
        let rules = rules
            .to_builder()
            .entry_delay(0)
            .line_clear_delay(0)
            .line_clear_alignment(0)
            .entry_delay_by_row([])
            .allow_hard_drop(true)
            .build()
            .unwrap();
        let line = |seed| {
            let pieces = deals(Game::new(rules.clone(), seed)).take(70);
            format!("{} {seed}\n", pieces.map(Piece::letter).collect::<String>())
        };
        let lines = [0, 1, 7, u64::MAX].map(line).concat();
        assert_golden(&format!("{name}-deals.txt"), lines.as_bytes());
    }
}

#[test]
fn every_action_edit_and_step() {
    assert_variants("actions.txt", &actions());
    assert_variants("edits.txt", &edits());
    let held = ticks(Input::from_iter(BUTTONS), 300);
    assert_variants(
        "steps.txt",
        &[
            Step::Action(Action::Left),
            Step::Edit(Edit::RemoveRow(1)),
            held,
        ],
    );
}

#[test]
fn every_event() {
    use DropCause::{Gravity, Hard, Soft};
    use Event::*;
    let [a, b, c, d] = Orientation::ALL.map(|way| Placement::new(Piece::T, way, Cell::new(3, 4)));
    assert_each_matches!(
        variants::<Event>("events.txt"),
        [
            Spawned { piece, .. } if piece == a,
            Shifted { from, to, .. } if (from, to) == (a, b),
            Rotated { from, to, spin: Spin::Mini, .. } if (from, to) == (c, d),
            Dropped { from, to, cause: Gravity, .. } if (from, to) == (a, b),
            Dropped { cause: Soft, .. },
            Dropped { cause: Hard, .. },
            Lifted { from, to, .. } if (from, to) == (a, b),
            Locked {
            piece, lines: 2, spin: Spin::Full, combo: 3, back_to_back: true, perfect_clear: false,
            points: 200, attack: 6, ..
        } if piece == a,
            RowsRemoved { rows, .. } if rows.iter().eq([0, 63]),
            CellSet { cell, tile: Some(Tile::Garbage), .. } if cell == Cell::new(1, 2),
            GarbageAdded {
                rows: 2, hole: 5, ..
            },
            ScoreChanged { score: 300, .. },
            LevelChanged { level: 4, .. },
            NextPiecesSet,
            HandlingChanged { handling, .. } if handling == Handling::new(1, 2),
            Paused,
            Resumed,
            GameOver {
                outcome: Outcome::BlockOut,
                ..
            },
            GameOver {
                outcome: Outcome::TopOut,
                ..
            },
            GameOver {
                outcome: Outcome::OutOfPieces,
                ..
            },
            GameOver {
                outcome:
                    Outcome::Ended {
                        cause: EndCause::Won,
                        ..
                    },
                ..
            },
            GameOver {
                outcome: Outcome::LockOut,
                ..
            },
            GameOver {
                outcome: Outcome::GoalReached,
                ..
            },
            HoldChanged {
                held: Some(Piece::T),
                ..
            },
            IncomingChanged { lines: 4, .. },
            GarbageRose { holes, .. } if holes.iter().eq([15, 0, 7]),
        ]
    );
}

#[test]
fn events_are_stored_as_a_list() {
    let mut game = start(guideline(), position("-", "TI"));
    play(&mut game, "l");
    let events = game.apply(Action::HardDrop).unwrap();
    let list = Vec::from_iter(events.clone());
    assert_eq!(serde_json::json!(events), serde_json::json!(list));
    let bytes = postcard::to_stdvec(&list).unwrap();
    assert_eq!(postcard::from_bytes::<Events>(&bytes), Ok(events));
}

#[test]
fn statuses_and_boards() {
    let statuses = [
        Status::Playing,
        Status::Paused,
        Status::Over(Outcome::TopOut),
    ];
    assert_variants("statuses.txt", &statuses);
    let words = statuses.map(|status| status.to_string());
    assert_eq!(words, ["playing", "paused", "over: top out"]);
    assert_variants::<Board>("boards.txt", &["IOLJ/TZS./##.#".parse().unwrap()]);
}
