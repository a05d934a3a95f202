//! Saves and replays are pinned by the files in `tests/golden`. `BLESS_GOLDEN=1` writes those that
//! are missing, and never changes one.

use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::{env, fs};

use gomoku_core::{Action, Color, Edit, Game, Opening, Recorder, Rules, Seat, Setup, Step};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::openings::{SCRIPTS, renju_with, turns};
use crate::play::{place, point, points, presets, sized};

pub fn path_of(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/golden")
        .join(name)
}

/// The file's bytes, which must be `written`.
fn golden(name: &str, written: &[u8]) -> Vec<u8> {
    let path = path_of(name);
    if !path.exists() && env::var("BLESS_GOLDEN").is_ok_and(|value| value == "1") {
        fs::write(&path, written).unwrap();
    }
    let stored = fs::read(&path).unwrap_or_else(|error| panic!("{name}: {error}"));
    assert!(stored == written, "{name} is not what this build writes");
    stored
}

/// What loads from the JSON file and from the postcard file, both of which must hold `value`.
fn loaded<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, value: &T) -> [T; 2] {
    let json = serde_json::to_string_pretty(value).unwrap() + "\n";
    let json = golden(&format!("{name}.json"), json.as_bytes());
    let bytes = postcard::to_stdvec(value).unwrap();
    let bytes = golden(&format!("{name}.postcard"), &bytes);
    let loaded = [
        serde_json::from_slice(&json).unwrap(),
        postcard::from_bytes(&bytes).unwrap(),
    ];
    loaded.iter().for_each(|loaded| assert_eq!(loaded, value));
    loaded
}

/// Pins the save and the replay. The checksum of both is the one in the replay's last step.
fn pin(name: &str, recorder: &Recorder) {
    let saves = loaded(&format!("{name}-save"), recorder.game());
    let replays = loaded(&format!("{name}-replay"), recorder.replay());
    let text = fs::read_to_string(path_of(&format!("{name}-replay.json"))).unwrap();
    let checksum = text.rsplit('"').nth(1).unwrap();
    for (save, replay) in saves.iter().zip(replays) {
        assert_eq!(save.checksum().to_string(), checksum, "{name}");
        let verified = replay.verify(recorder.replay().start(), replay.end().inputs());
        assert_eq!(verified.unwrap().game(), save, "{name}");
    }
}

fn set(name: &str, stone: Option<Color>) -> Edit {
    Edit::SetStone {
        point: point(name),
        stone,
    }
}

/// One script for every preset. What a preset refuses is skipped.
pub fn scripted(rules: Rules) -> Recorder {
    let moves = |names| {
        points(names)
            .into_iter()
            .map(Action::Place)
            .map(Step::Action)
    };
    let twists = [
        Step::Action(Action::Undo),
        Step::Edit(set("a1", Some(Color::White))),
        Step::Edit(set("h9", None)),
    ];
    let mut recorder = Recorder::new(Game::new(rules));
    for step in moves("h8h9i8i9b2")
        .chain(twists)
        .chain(moves("j8j9k8g8m3c12"))
    {
        recorder.play(&step).ok();
    }
    recorder.apply_as(Seat::Second, Action::Resign).unwrap();
    recorder
}

#[test]
fn every_preset_has_a_save_and_a_replay() {
    for (name, rules) in presets() {
        let recorder = scripted(rules);
        assert!(
            recorder.game().moves_played().count() >= 3,
            "{name} refuses the script"
        );
        pin(name, &recorder);
    }
}

#[test]
fn every_opening_has_a_save_from_its_middle_and_a_replay() {
    for opening in Opening::all().skip(1) {
        let scripts = SCRIPTS.iter().filter(|(own, _)| *own == opening);
        assert!(scripts.clone().count() > 0, "{opening} has no script");
        for (number, (_, script)) in (1..).zip(scripts) {
            let mut recorder = Recorder::new(Game::new(renju_with(opening)));
            for (seat, action) in turns(script) {
                recorder.apply_as(seat, action).unwrap();
            }
            for action in [Action::Pass, Action::Undo, Action::Undo] {
                recorder.apply(action).unwrap();
            }
            pin(&format!("openings/{opening}-{number}"), &recorder);
        }
    }
}

#[test]
fn a_setup_with_changed_options_has_a_save_and_a_replay() {
    let rules = sized(7).to_builder().allow_undo(false).build().unwrap();
    let setup = Setup::new()
        .stone(point("c2"), Color::Black)
        .to_move(Color::White);
    let mut start = Game::with_setup(rules, setup.black_seat(Seat::Second)).unwrap();
    start.apply(place("g7")).unwrap();
    let mut recorder = Recorder::new(start);
    recorder.apply(place("d4")).unwrap();
    pin("setup", &recorder);
}
