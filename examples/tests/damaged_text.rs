//! A short, seeded run of what the fuzz targets `rules_files`, `stars_levels` and
//! `boards_and_names` check. Each crate's suite does the same for its other readers.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::Serialize;
use serde::de::DeserializeOwned;

const PIECES: [&str; 14] = [
    "", "0", "1", "9", "99999", "-", ".", "/", "\n", "#", "X", "T", "é", "\"off\"",
];

/// Each of the fuzzer's seeds many times over, with one character replaced.
fn damaged(seeds: &str) -> Vec<String> {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    let damage = |seed: &str| {
        let mut text = seed.replace("\\n", "\n");
        let at = chance.next_u32() as usize % text.len();
        text.replace_range(at..=at, PIECES[chance.next_u32() as usize % PIECES.len()]);
        text
    };
    seeds
        .lines()
        .flat_map(|seed| [seed; 400])
        .map(damage)
        .collect()
}

fn rules_read_back<Rules: Serialize + DeserializeOwned + PartialEq + Debug>(start: fn(Rules)) {
    let files = damaged(include_str!("../../fuzz/seeds/rules_files.txt"));
    let read = Vec::from_iter(files.iter().flat_map(|file| toml::from_str::<Rules>(file)));
    assert!(!read.is_empty());
    for rules in read {
        let written = toml::to_string(&rules).unwrap();
        assert_eq!(toml::from_str::<Rules>(&written).unwrap(), rules);
        start(rules);
    }
}

#[test]
fn a_damaged_rules_file_is_refused_or_starts_a_game() {
    rules_read_back(|rules| assert!(!gomoku_core::Game::new(rules).to_string().is_empty()));
    rules_read_back(|rules| assert!(!stars_core::Game::new(rules, 1).to_string().is_empty()));
    rules_read_back(|rules| assert!(!tetris_core::Game::new(rules, 1).to_string().is_empty()));
}

#[test]
fn a_damaged_level_is_refused_or_can_be_played() {
    let level = include_str!("../../stars-core/campaign/15-ice.toml").replace('\n', "\\n");
    let files = damaged(&level);
    let levels = Vec::from_iter(
        files
            .iter()
            .flat_map(|file| file.parse::<stars_core::Level>()),
    );
    assert!(!levels.is_empty() && levels.len() < files.len());
    for level in levels {
        let mut game = stars_core::Game::new(level.rules().clone(), 1);
        let cell = game.hint().unwrap();
        game.apply(stars_core::Action::Pop(cell)).unwrap();
    }
}

fn prints_back<T: FromStr + Display + PartialEq + Debug>() {
    let texts = damaged(include_str!("../../fuzz/seeds/boards_and_names.txt"));
    let read = Vec::from_iter(texts.iter().flat_map(|text| text.parse::<T>()));
    assert!(!read.is_empty());
    for value in read {
        assert_eq!(value.to_string().parse().ok(), Some(value));
    }
}

#[test]
fn a_damaged_board_or_name_is_refused_or_prints_back() {
    prints_back::<gomoku_core::Board>();
    prints_back::<gomoku_core::Point>();
    prints_back::<gomoku_core::TimeControl>();
    prints_back::<stars_core::Board>();
    prints_back::<tetris_core::Board>();
}
