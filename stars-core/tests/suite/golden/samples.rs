//! Every JSON file in `tests/golden/v2` is a sample of the type that its name ends in. Together
//! they hold every field and variant, so a new one needs a new sample. `BLESS_GOLDEN=1` then writes
//! its postcard file.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::fs;

use game_support::wire::coverage::Coverage;
use serde::Serialize;
use serde::de::DeserializeOwned;
use stars_core::game::Blast;
use stars_core::{
    Action, Booster, Edit, EndCause, Event, Events, Game, Outcome, Piece, Position, PowerUp,
    Replay, Rules, Setup, Status, Step, Strength, View,
};

use super::stored::pin_both;
use super::{path, pin};

fn files(folder: &str) -> BTreeSet<String> {
    let entries = fs::read_dir(path(folder)).unwrap();
    (entries.map(|entry| entry.unwrap().file_name().into_string().unwrap())).collect()
}

fn count<T: DeserializeOwned>(coverage: &mut Coverage, json: &str) {
    let complain = |json: &str| {
        Some(
            serde_json::from_slice::<T>(json.as_bytes())
                .err()?
                .to_string(),
        )
    };
    coverage.add(json, &complain);
}

/// Counts the files of one type in `variants`, which have tests of their own.
fn count_variants<T: DeserializeOwned>(coverage: &mut Coverage, kind: &str) {
    for file in files("variants") {
        if file.starts_with(&format!("{kind}-")) && file.ends_with(".json") {
            let text = fs::read_to_string(path(&format!("variants/{file}"))).unwrap();
            count::<T>(coverage, text.lines().next().unwrap());
        }
    }
}

/// A sample loads alike from both formats, and is written back the same.
fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(coverage: &mut Coverage, name: &str) {
    let json = fs::read_to_string(path(&format!("v2/{name}.json"))).unwrap();
    pin_both(
        name,
        &serde_json::from_slice::<T>(json.as_bytes()).expect(name),
    );
    count::<T>(coverage, &json);
}

/// The checksums of a list of games are pinned too.
fn check_saves(coverage: &mut Coverage, name: &str) {
    check::<Vec<Game>>(coverage, name);
    let json = fs::read(path(&format!("v2/{name}.json"))).unwrap();
    let games: Vec<Game> = serde_json::from_slice(&json).unwrap();
    let lines = String::from_iter(games.iter().map(|game| format!("{}\n", game.checksum())));
    pin(&format!("v2/{name}.checksums.txt"), lines.as_bytes());
}

#[test]
fn every_field_and_variant_has_a_sample() {
    let coverage = &mut Coverage::default();
    for name in files("v2")
        .iter()
        .filter_map(|file| file.strip_suffix(".json"))
    {
        match name.rsplit('.').next().unwrap() {
            "save" => check::<Game>(coverage, name),
            "saves" => check_saves(coverage, name),
            "replay" => check::<Replay>(coverage, name),
            "rules" => check::<Vec<Rules>>(coverage, name),
            "setups" => check::<Vec<Setup>>(coverage, name),
            "view" => check::<View>(coverage, name),
            "positions" => check::<Vec<Position>>(coverage, name),
            "strengths" => check::<Vec<Strength>>(coverage, name),
            "events" => check::<Events>(coverage, name),
            _ => panic!("{name} names no type"),
        }
    }
    count_variants::<Action>(coverage, "Action");
    count_variants::<Edit>(coverage, "Edit");
    count_variants::<PowerUp>(coverage, "PowerUp");
    count_variants::<Step>(coverage, "Step");
    count_variants::<Booster>(coverage, "Booster");
    count_variants::<EndCause>(coverage, "EndCause");
    count_variants::<Event>(coverage, "Event");
    count_variants::<Status>(coverage, "Status");
    count_variants::<Outcome>(coverage, "Outcome");
    count_variants::<Piece>(coverage, "Piece");
    count_variants::<Blast>(coverage, "Blast");
    // This crate has no use for these in format 2.
    let unwritten = ["inputs..waited", "inputs..time", "start..format_1_inputs"];
    assert_eq!(coverage.missing(), unwritten);
}
