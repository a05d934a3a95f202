//! The stored formats are pinned by the files in `tests/golden`. `BLESS_GOLDEN=1` writes those
//! that are missing, and never changes one.

use std::fmt::Debug;
use std::path::Path;
use std::{env, fs};

use gomoku_core::{Action, Color, Edit, Event, Game, Opening, Recorder, Rules, Seat, Setup, Step};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::openings::{SCRIPTS, renju_with, turns};
use crate::passes_and_fouls::strict_renju;
use crate::play::{outcome, place, played, played_under, point, points, presets, sized};

/// The file's bytes, which must be `written`.
fn golden(name: &str, written: &[u8]) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/golden")
        .join(name);
    if !path.exists() && env::var("BLESS_GOLDEN").is_ok_and(|value| value == "1") {
        fs::write(&path, written).unwrap();
    }
    let stored = fs::read(&path).unwrap_or_else(|error| panic!("{name}: {error}"));
    assert!(stored == written, "{name} is not what this build writes");
    stored
}

fn pin<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, value: &T) {
    let json = serde_json::to_string_pretty(value).unwrap() + "\n";
    let json = golden(&format!("{name}.json"), json.as_bytes());
    assert_eq!(&serde_json::from_slice::<T>(&json).unwrap(), value);
    let bytes = golden(
        &format!("{name}.postcard"),
        &postcard::to_stdvec(value).unwrap(),
    );
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
}

/// Pins each sample in a file named for its variant, and demands a sample of every variant.
fn pin_variants<T: Serialize + DeserializeOwned + PartialEq + Debug>(kind: &str, samples: &[T]) {
    let mut pinned = Vec::new();
    for sample in samples {
        let (json, bytes) = (
            serde_json::to_string(sample).unwrap(),
            postcard::to_stdvec(sample).unwrap(),
        );
        assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), sample);
        assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), sample);
        let variant = json.split('"').nth(1).unwrap().to_owned();
        let lines = format!("{json}\n{bytes:02x?}\n");
        golden(&format!("variants/{kind}-{variant}.txt"), lines.as_bytes());
        pinned.push(variant);
    }
    // Serde's complaint about an unknown variant lists the known ones, each in backticks.
    let complaint = serde_json::from_str::<T>(r#""?""#).unwrap_err().to_string();
    let variants: Vec<&str> = complaint.split('`').skip(3).step_by(2).collect();
    assert_eq!(pinned, variants, "every {kind} needs a sample, in order");
}

fn set(name: &str, stone: Option<Color>) -> Edit {
    Edit::Set {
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
            recorder.game().moves().count() >= 3,
            "{name} refuses the script"
        );
        pin(&format!("{name}-save"), recorder.game());
        pin(&format!("{name}-replay"), recorder.replay());
    }
}

#[test]
fn every_opening_has_a_save_from_its_middle_and_a_replay() {
    for opening in &Opening::ALL[1..] {
        let scripts = SCRIPTS.iter().filter(|(own, _)| own == opening);
        assert!(scripts.clone().count() > 0, "{opening} has no script");
        for (number, (_, script)) in (1..).zip(scripts) {
            let mut recorder = Recorder::new(Game::new(renju_with(*opening)));
            for (seat, action) in turns(script) {
                recorder.apply_as(seat, action).unwrap();
            }
            for action in [Action::Pass, Action::Undo, Action::Undo] {
                recorder.apply(action).unwrap();
            }
            pin(
                &format!("openings/{opening}-{number}-save"),
                recorder.game(),
            );
            pin(
                &format!("openings/{opening}-{number}-replay"),
                recorder.replay(),
            );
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
    pin("setup-save", recorder.game());
    pin("setup-replay", recorder.replay());
}

#[test]
fn every_input_has_its_bytes() {
    let loser = Seat::Second;
    let set = set("c12", Some(Color::White));
    pin_variants(
        "action",
        &[
            place("c12"),
            Action::Undo,
            Action::Resign,
            Action::Pass,
            Action::Choose(Color::White),
            Action::Defer,
            Action::Declare(3),
            Action::Offer(point("c12")),
        ],
    );
    pin_variants(
        "edit",
        &[
            set,
            Edit::Timeout { loser },
            Edit::Forfeit { loser },
            Edit::AgreeDraw,
        ],
    );
    let resign = Step::ActionAs(loser, Action::Resign);
    pin_variants(
        "step",
        &[Step::Action(place("c12")), Step::Edit(set), resign],
    );
}

#[test]
fn every_event_has_its_bytes() {
    let mut game = played("h8h9i8i9j8j9k8k9");
    let mut swap = played_under(renju_with(Opening::Swap), "a1a2a3");
    let caused = [
        game.apply(place("l8")).unwrap(),
        game.apply(Action::Undo).unwrap(),
        game.edit(set("h8", Some(Color::White))).unwrap(),
        played_under(Rules::renju(), "a1a2a3")
            .apply(Action::Pass)
            .unwrap(),
        swap.apply(Action::Choose(Color::Black)).unwrap(),
        swap.apply(Action::Undo).unwrap(),
    ];
    let events: Vec<Event> = caused.into_iter().flatten().collect();
    let [
        placed,
        over,
        taken_back,
        reopened,
        set,
        passed,
        decided,
        retracted,
    ] = events.try_into().unwrap();
    pin_variants(
        "event",
        &[
            placed, taken_back, set, over, reopened, passed, decided, retracted,
        ],
    );
}

#[test]
fn every_outcome_has_its_bytes() {
    let after = |step| {
        let mut recorder = Recorder::new(played(""));
        recorder.play(&step).unwrap();
        recorder.game().clone()
    };
    let loser = Seat::Second;
    let mut passed = played_under(Rules::renju(), "a1a2a3");
    passed.apply(Action::Pass).unwrap();
    passed.apply(Action::Pass).unwrap();
    let games = [
        played("h8h9i8i9j8j9k8k9l8"),
        played_under(
            sized(5),
            "a1c1b1d1e1a2c2b2d2e2a3c3b3d3e3a4c4b4d4e4a5c5b5d5e5",
        ),
        after(Step::Action(Action::Resign)),
        after(Step::Edit(Edit::Timeout { loser })),
        after(Step::Edit(Edit::Forfeit { loser })),
        after(Step::Edit(Edit::AgreeDraw)),
        played_under(strict_renju(), "f8a1g8c1h9e1h10g1h8"),
        passed,
    ];
    pin_variants("outcome", &games.map(|game| outcome(&game).unwrap()));
}
