//! Files that pin the formats and the random sequences. `BLESS_GOLDEN=1` writes missing ones.

use std::fmt::Debug;
use std::path::Path;
use std::{env, fs};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use tetris_core::{
    Action, Cell, Edit, EndCause, Event, Game, Handling, Input, Move, Orientation, Piece,
    Placement, RotationSystem, Spin, Step, Tile,
};

use crate::generate::{BUTTONS, LISTED_ACTIONS};
use crate::helpers::{deals, guideline};
use crate::stored::{presets, record, scripted, through_json, through_postcard, ticks};

pub fn assert_golden(name: &str, written: &[u8]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/golden")
        .join(name);
    if env::var_os("BLESS_GOLDEN").is_some() && !path.exists() {
        fs::write(&path, written).unwrap();
    }
    assert!(
        fs::read(&path).expect(name) == written,
        "{name} has changed"
    );
}

/// The files are what is written, so what loads from that loads from them.
pub fn assert_stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, value: &T) {
    let json = serde_json::to_string_pretty(value).unwrap() + "\n";
    assert_golden(&format!("{name}.json"), json.as_bytes());
    assert_golden(
        &format!("{name}.postcard"),
        &postcard::to_stdvec(value).unwrap(),
    );
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
    assert_eq!(&through_postcard(value), value);
}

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
    LISTED_ACTIONS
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
        assert_stored(&format!("{name}-save"), recorder.game());
        assert_stored(&format!("{name}-replay"), recorder.replay());
    }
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
    assert_stored("every-step", record(Game::new(rules, 1), steps).replay());
}

#[test]
fn first_deals() {
    for (name, rules) in presets() {
        let rules = rules
            .to_builder()
            .entry_delay(0)
            .line_clear_delay(0)
            .line_clear_alignment(0)
            .entry_delay_by_row(Vec::new())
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
    let [a, b, c, d] = Orientation::ALL.map(|way| Placement::new(Piece::T, way, Cell::new(3, 4)));
    let events = json!([
        {"Spawned": {"piece": a}},
        {"Shifted": {"from": a, "to": b}},
        {"Rotated": {"from": c, "to": d, "spin": "Mini"}},
        {"Dropped": {"from": a, "to": b, "cause": "Gravity"}},
        {"Dropped": {"from": a, "to": b, "cause": "Soft"}},
        {"Dropped": {"from": a, "to": b, "cause": "Hard"}},
        {"Lifted": {"from": a, "to": b}},
        {"Locked": {"piece": a, "lines": 2, "spin": "Full", "combo": 3, "back_to_back": true,
            "perfect_clear": false, "points": 200, "attack": 6}},
        {"RowsRemoved": {"rows": [0, 63]}},
        {"CellSet": {"cell": Cell::new(1, 2), "tile": "Garbage"}},
        {"GarbageAdded": {"rows": 2, "hole": 5}},
        {"ScoreChanged": {"score": 300}},
        {"LevelChanged": {"level": 4}},
        "NextPiecesSet",
        {"HandlingChanged": {"handling": Handling::new(1, 2)}},
        "Paused",
        "Resumed",
        {"GameOver": {"outcome": "BlockOut"}},
        {"GameOver": {"outcome": "TopOut"}},
        {"GameOver": {"outcome": "OutOfPieces"}},
        {"GameOver": {"outcome": {"Ended": "Won"}}},
        {"GameOver": {"outcome": "LockOut"}},
        {"GameOver": {"outcome": "GoalReached"}},
        {"HoldChanged": {"held": "T"}},
        {"IncomingChanged": {"lines": 4}},
        {"GarbageRose": {"holes": [15, 0, 7]}},
    ]);
    assert_variants(
        "events.txt",
        &serde_json::from_value::<Vec<Event>>(events).unwrap(),
    );
}
