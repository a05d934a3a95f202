//! Saves and replays are pinned by the files in `tests/golden`. Those of format 1 are only read.
//! `BLESS_GOLDEN=1` writes those in `v2` that are missing, and never changes one.

use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::{env, fs};

use gomoku_core::{Action, Color, Game, Opening, Recorder, Rules, Seat, Setup, Step};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::openings::{SCRIPTS, renju_with, turns};
use crate::play::{place, point, points, presets, set, sized};

const FORMAT_1_PRESETS: [&str; 5] = ["freestyle", "standard", "renju", "caro", "omok"];

pub fn path_of(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/golden")
        .join(name)
}

/// The file's bytes must be `written`.
pub fn golden(name: &str, written: &[u8]) {
    let path = path_of(name);
    if !path.exists() && env::var("BLESS_GOLDEN").is_ok_and(|value| value == "1") {
        fs::write(&path, written).unwrap();
    }
    let stored = fs::read(&path).unwrap_or_else(|error| panic!("{name}: {error}"));
    assert!(stored == written, "{name} is not what this build writes");
}

/// Both files of `name` must load as `value`.
fn assert_loads<T: DeserializeOwned + PartialEq + Debug>(name: &str, value: &T) {
    let read = |extension| fs::read(path_of(&format!("{name}.{extension}"))).unwrap();
    assert_eq!(&serde_json::from_slice::<T>(&read("json")).unwrap(), value);
    assert_eq!(
        &postcard::from_bytes::<T>(&read("postcard")).unwrap(),
        value
    );
}

/// Holds `value` to its files in `v2`, in writing and in reading.
pub fn assert_format_2<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, value: &T) {
    let json = serde_json::to_string(value).unwrap() + "\n";
    golden(&format!("v2/{name}.json"), json.as_bytes());
    let bytes = postcard::to_stdvec(value).unwrap();
    golden(&format!("v2/{name}.postcard"), &bytes);
    assert_loads(&format!("v2/{name}"), value);
}

/// Equal replays have equal checksums, so this pins the game's after every step.
fn pin(name: &str, recorder: &Recorder) {
    assert_loads(&format!("{name}-save"), recorder.game());
    assert_loads(&format!("{name}-replay"), recorder.replay());
    let played = Recorder::resume(recorder.replay().clone()).unwrap();
    assert_eq!(played.game(), recorder.game(), "{name}");
}

fn pin_format_2(name: &str, recorder: &Recorder) {
    assert_format_2(&format!("{name}-save"), recorder.game());
    assert_format_2(&format!("{name}-replay"), recorder.replay());
    pin(&format!("v2/{name}"), recorder);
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
        pin_format_2(name, &recorder);
        if FORMAT_1_PRESETS.contains(&name) {
            pin(name, &recorder);
        }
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
            assert_format_2(&format!("{opening}-{number}-save"), recorder.game());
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
    pin_format_2("setup", &recorder);
}

#[test]
fn format_2_holds_riding_edits_and_a_request() {
    let setup = Setup::new().stone(point("c2"), Color::Black);
    let mut recorder = Recorder::new(Game::with_setup(sized(7), setup).unwrap());
    recorder.apply(place("d4")).unwrap();
    recorder.advance(std::time::Duration::from_millis(1500));
    recorder.apply_with(place("e5"), [set("c2", None)]).unwrap();
    recorder.apply_as(Seat::First, Action::AskUndo).unwrap();
    recorder
        .apply_as(Seat::Second, Action::DeclineUndo)
        .unwrap();
    recorder.apply_as(Seat::Second, Action::AskUndo).unwrap();
    pin_format_2("takeback", &recorder);
}

#[test]
fn format_2_holds_clocks_and_blocked_points() {
    let rules = crate::clocks::timed(sized(7), "2s+3x1s");
    let start = Game::with_setup(rules, Setup::new().block(point("c2")));
    let mut recorder = Recorder::new(start.unwrap());
    for (millis, name) in [(700, "d4"), (3200, "e5")] {
        recorder.advance(std::time::Duration::from_millis(millis));
        recorder.apply(place(name)).unwrap();
    }
    recorder.advance(std::time::Duration::from_millis(1550));
    pin_format_2("clocks", &recorder);
}
