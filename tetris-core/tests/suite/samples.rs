//! Every JSON file in `tests/golden/v2` is a sample of the type that its name ends in. Together
//! they hold every field and variant, so a new one needs a new sample. `BLESS_GOLDEN=1` then writes
//! its postcard file.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::fs;

use game_support::wire::coverage::Coverage;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tetris_core::{
    Action, Edit, Event, Game, Match, MatchStatus, MatchStep, Piece, Position, Replay, Rules, Seat,
    Setup, Status, Step, Strength, View,
};

use crate::golden::{assert_format_2, assert_golden, path};

/// The lines of files that [`assert_variants`](crate::golden::assert_variants) pins.
fn count_lines<T: DeserializeOwned>(coverage: &mut Coverage, files: &[&str]) {
    for file in files {
        for line in fs::read_to_string(path(file)).unwrap().lines() {
            count::<T>(coverage, line.split_once('\t').unwrap().1);
        }
    }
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

/// A sample loads alike from both formats, and is written back the same.
fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(coverage: &mut Coverage, name: &str) {
    let json = fs::read_to_string(path(&format!("v2/{name}.json"))).unwrap();
    assert_format_2(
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
    assert_golden(&format!("v2/{name}.checksums.txt"), lines.as_bytes());
}

#[test]
fn every_field_and_variant_has_a_sample() {
    let coverage = &mut Coverage::default();
    let files = fs::read_dir(path("v2")).unwrap();
    let files =
        BTreeSet::from_iter(files.map(|file| file.unwrap().file_name().into_string().unwrap()));
    for name in files.iter().filter_map(|file| file.strip_suffix(".json")) {
        match name.rsplit('-').next().unwrap() {
            "save" => check::<Game>(coverage, name),
            "saves" => check_saves(coverage, name),
            "replay" => check::<Replay>(coverage, name),
            "rules" => check::<Vec<Rules>>(coverage, name),
            "setups" => check::<Vec<Setup>>(coverage, name),
            "view" => check::<View>(coverage, name),
            "positions" => check::<Vec<Position>>(coverage, name),
            "strengths" => check::<Vec<Strength>>(coverage, name),
            "match" => check::<Match>(coverage, name),
            "matchreplay" => check::<Replay<Match>>(coverage, name),
            _ => panic!("{name} names no type"),
        }
    }
    count_lines::<Action>(coverage, &["actions.txt", "v2/actions.txt"]);
    count_lines::<Piece>(coverage, &["v2/pieces.txt"]);
    count_lines::<Seat>(coverage, &["v2/seats.txt"]);
    count_lines::<Edit>(coverage, &["edits.txt"]);
    count_lines::<Step>(coverage, &["steps.txt", "v2/steps.txt"]);
    count_lines::<MatchStep>(coverage, &["match-steps.txt", "v2/match-steps.txt"]);
    count_lines::<Event>(coverage, &["events.txt", "v2/events.txt"]);
    count_lines::<Status>(coverage, &["statuses.txt"]);
    count_lines::<MatchStatus>(coverage, &["match-statuses.txt"]);
    // Old values that every preset has are never written.
    assert_eq!(coverage.missing(), ["continue..continue", "target..target"]);
}
