//! The files of `tests/golden`, which pin the formats and the random sequences for good.
//!
//! `BLESS_GOLDEN=1` writes those that are missing, and never changes one.

use std::fmt::{Debug, Write};
use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use stars_core::{
    Action, Cell, Edit, EndCause, Event, Game, Levels, Outcome, PowerUp, Recorder, Rules, Scoring,
    Setup, Step,
};

use crate::fixtures::{game, game_with, kind, millis, pop, recording};

/// A short [`recording`], then a pause and each edit that the rules allow, short of the end.
pub fn varied_recording(rules: Rules) -> Recorder {
    let mut recorder = recording(Game::new(rules, u64::MAX - 7), 8);
    let _ = recorder.apply(Action::Pause);
    for edit in [
        Edit::SetCells(vec![(Cell::new(0, 0), kind('B'))]),
        Edit::RemoveTiles(vec![Cell::new(1, 0), Cell::new(2, 1)]),
        Edit::AddScore(-3),
        Edit::AddTime(millis(1_500)),
    ] {
        let _ = recorder.edit(edit);
    }
    let _ = recorder.apply(Action::Resume);
    if recorder.game().rules().allow_undo() {
        let cell = Cell::new(0, 0);
        recorder.edit(Edit::AddStock(PowerUp::Shuffle, 2)).unwrap();
        for action in [
            Action::Paint(cell, kind('A')),
            Action::Shuffle,
            Action::Remove(cell),
            Action::Undo,
        ] {
            let _ = recorder.apply(action);
        }
    }
    recorder.advance(Duration::from_nanos(123_456_789));
    recorder
}

/// Checks that the file holds what is `written` today.
fn pin(name: &str, written: &[u8]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/golden")
        .join(name);
    if env::var_os("BLESS_GOLDEN").is_some() && !path.exists() {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, written).unwrap();
    }
    let stored = fs::read(path).unwrap_or_else(|error| panic!("{name}: {error}"));
    assert!(
        stored == written,
        "{name} differs:\n{}",
        String::from_utf8_lossy(written)
    );
}

fn pin_both<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, value: &T) {
    let text = serde_json::to_string_pretty(value).unwrap() + "\n";
    let bytes = postcard::to_stdvec(value).unwrap();
    pin(&format!("{name}.json"), text.as_bytes());
    pin(&format!("{name}.postcard"), &bytes);
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
}

/// Pins the first sample of each variant in a file of its own, and fails if one has no sample.
fn pin_variants<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, samples: &[T]) {
    // The error for an unknown variant lists the known ones.
    let error = serde_json::from_value::<T>(json!("?"))
        .unwrap_err()
        .to_string();
    let variants: Vec<_> = error.split('`').skip(3).step_by(2).collect();
    assert!(!variants.is_empty(), "{error}");
    for variant in variants {
        let is_it = |value: Value| value == variant || value.get(variant).is_some();
        let sample = samples.iter().find(|sample| is_it(json!(sample)));
        let sample = sample.unwrap_or_else(|| panic!("no sample of {name} {variant}"));
        let bytes = postcard::to_stdvec(sample).unwrap();
        assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), sample);
        let text = format!("{}\n{bytes:02x?}\n", serde_json::to_string(sample).unwrap());
        pin(&format!("variants/{name}-{variant}.txt"), text.as_bytes());
    }
}

#[test]
fn each_preset_has_its_save_and_replay() {
    for name in Rules::preset_names() {
        let recorder = varied_recording(Rules::preset(name).unwrap());
        pin_both(&format!("{name}.save"), recorder.game());
        pin_both(&format!("{name}.replay"), recorder.replay());
    }
}

#[test]
fn each_preset_has_its_deals() {
    for name in Rules::preset_names() {
        let mut text = String::new();
        for seed in [0, 1, 7, u64::MAX] {
            let start = Game::new(Rules::preset(name).unwrap(), seed);
            let later = recording(start.clone(), 100).game().checksum();
            writeln!(
                text,
                "seed {seed}\n{}\nafter 100 turns {later}\n",
                start.board()
            )
            .unwrap();
        }
        pin(&format!("{name}.deals.txt"), text.as_bytes());
    }
}

#[test]
fn a_planted_group_has_its_place() {
    let rules = Rules::timed().to_builder().min_group(40).build().unwrap();
    pin(
        "planted.deals.txt",
        format!("{}\n", Game::new(rules, 7).board()).as_bytes(),
    );
}

#[test]
fn later_levels_and_shuffles_have_their_deals() {
    let mut text = String::new();
    // Chance brings no group of 40, so there the shuffle keeps one in place.
    for min_group in [2, 40] {
        let rules = Rules::popstar()
            .to_builder()
            .min_group(min_group)
            .build()
            .unwrap();
        let mut game = Game::with_setup(rules, Setup::new().level(5), 7).unwrap();
        writeln!(text, "{game}\n").unwrap();
        game.apply(Action::Shuffle).unwrap();
        writeln!(text, "{game}\n").unwrap();
    }
    pin("level.deals.txt", text.as_bytes());
}

#[test]
fn deals_that_can_be_cleared_have_their_tiles() {
    let mut text = String::new();
    for (width, height, kinds) in [(15, 15, 5), (10, 5, 3), (7, 3, 2)] {
        let rules = Rules::samegame().to_builder().clearable(true).kinds(kinds);
        let rules = rules.width(width).height(height).build().unwrap();
        writeln!(text, "{}\n", Game::new(rules, 7).board()).unwrap();
    }
    pin("clearable.deals.txt", text.as_bytes());
}

#[test]
fn tables_have_their_save() {
    let rules = Rules::samegame()
        .to_builder()
        .width(3)
        .height(2)
        .move_limit(4)
        .scoring(Scoring::Table(vec![0, 1, 5]))
        .levels(Levels::Table {
            targets: vec![2, 9],
            step: 4,
        });
    pin_both("tables.save", &Game::new(rules.build().unwrap(), 7));
}

#[test]
fn every_variant_has_its_bytes() {
    let actions = [pop(0, 0), Action::Pause, Action::Resume];
    let causes = [EndCause::Won, EndCause::Lost, EndCause::Abandoned];
    let edits = [
        Edit::SetCells(vec![(Cell::new(1, 0), kind('C'))]),
        Edit::RemoveTiles(vec![Cell::new(2, 1)]),
        Edit::AddScore(-3),
        Edit::AddTime(millis(1_500)),
        Edit::End(EndCause::Lost),
    ];
    let mut steps = actions.map(Step::Action).to_vec();
    steps.push(Step::Advance(millis(16)));
    steps.extend(edits.clone().map(Step::Edit));
    let mut recorder = Recorder::new(game("BCDE/AAAA"));
    let mut events: Vec<Event> = steps
        .iter()
        .flat_map(|step| recorder.play(step).unwrap())
        .collect();
    let Some(&Event::GameOver { outcome, .. }) = events.last() else {
        panic!("{events:?}");
    };

    let more_stock = Edit::AddStock(PowerUp::Paint, 2);
    let more_actions = [
        Action::Shuffle,
        Action::Undo,
        Action::Remove(Cell::new(0, 0)),
        Action::Paint(Cell::new(0, 0), kind('C')),
        pop(0, 0),
        Action::NextLevel,
    ];
    let mut popstar = Recorder::new(game_with(Rules::popstar().to_builder(), "ABCC", 1));
    events.extend(popstar.edit(more_stock.clone()).unwrap());
    events.extend(
        more_actions
            .iter()
            .flat_map(|&action| popstar.apply(action).unwrap()),
    );
    pin_both("level.replay", popstar.replay());

    pin_variants("power-up", PowerUp::ALL);
    pin_variants("action", &[&actions[..], &more_actions].concat());
    pin_variants("edit", &[&edits[..], &[more_stock]].concat());
    pin_variants("step", &steps);
    pin_variants("event", &events);
    pin_variants("cause", &causes);
    pin_variants(
        "outcome",
        &[
            Outcome::TimeUp,
            outcome,
            Outcome::Cleared,
            Outcome::NoMoves,
            Outcome::OutOfMoves,
            Outcome::TargetMissed,
        ],
    );
    pin_both("ended.save", recorder.game());
    pin_both("ended.replay", recorder.replay());
    pin_both("position", &recorder.position());
}
