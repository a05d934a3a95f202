//! Saves and replays: written as in the files, and loaded from them.

use std::fmt::Debug;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use stars_core::{Action, Cell, Edit, Game, Levels, PowerUp, Recorder, Rules, Scoring, Step};

use super::pin;
use crate::fixtures::{CAUSES, game, game_with, kind, millis, pop, popstar, recording, samegame};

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

/// Pins `value` in JSON and in postcard, and gives what the files load as.
fn pin_both<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, value: &T) -> T {
    let text = pin(
        &format!("{name}.json"),
        serde_json::to_string_pretty(value).unwrap() + "\n",
    );
    let bytes = pin(
        &format!("{name}.postcard"),
        postcard::to_stdvec(value).unwrap(),
    );
    let loaded: T = serde_json::from_slice(&text).unwrap();
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), loaded);
    assert_eq!(&loaded, value);
    loaded
}

/// The stored replay must verify, and end as the stored save with the stored checksum.
fn pin_recording(name: &str, recorder: &Recorder) {
    let save = pin_both(&format!("{name}.save"), recorder.game());
    let replay = pin_both(&format!("{name}.replay"), recorder.replay());
    pin(
        &format!("{name}.checksum.txt"),
        format!("{}\n", save.checksum()),
    );
    assert_eq!(replay.verify(replay.start(), 100).unwrap().game(), &save);
}

#[test]
fn each_preset_has_its_save_replay_and_checksum() {
    for name in Rules::preset_names() {
        pin_recording(name, &varied_recording(Rules::preset(name).unwrap()));
    }
}

#[test]
fn tables_and_levels_have_theirs() {
    let targets = vec![2, 9];
    let rules = popstar()
        .move_limit(4)
        .scoring(Scoring::Table(vec![0, 1, 5]));
    let rules = rules
        .levels(Levels::Table { targets, step: 4 })
        .clearable(true);
    let mut recorder = Recorder::new(game_with(rules, "ABCCD", 1));
    recorder.edit(Edit::AddStock(PowerUp::Paint, 2)).unwrap();
    for action in [
        Action::Remove(Cell::new(4, 0)),
        Action::Paint(Cell::new(1, 0), kind('C')),
        pop(2, 0),
        Action::NextLevel,
        Action::Shuffle,
    ] {
        recorder.apply(action).unwrap();
    }
    recorder.advance(millis(16));
    pin_recording("tables", &recorder);
    pin_both("position", &recorder.position());
}

#[test]
fn each_status_has_its_save_and_checksum() {
    let first_pop = |rules, rows| (game_with(rules, rows, 1), Step::Action(pop(0, 0)));
    let far = Levels::Linear {
        first: 9_000,
        step: 0,
    };
    let by_play = [
        (game("AAA"), Step::Action(Action::Pause)),
        (game("AAA"), Step::Advance(Duration::MAX)),
        first_pop(popstar(), "AA"),
        first_pop(popstar().levels(far), "AA"),
        first_pop(samegame(), "AA"),
        first_pop(samegame(), "AAB"),
        first_pop(samegame().move_limit(1), "AABB"),
    ];
    let by_host = CAUSES.map(|cause| (game("AAA"), Step::Edit(Edit::End(cause))));
    let mut text = String::new();
    for (start, step) in by_play.into_iter().chain(by_host) {
        let mut recorder = Recorder::new(start);
        recorder.play(&step).unwrap();
        let game: &Game = recorder.game();
        let json = serde_json::to_string(game).unwrap();
        let bytes = postcard::to_stdvec(game).unwrap();
        assert_eq!(&serde_json::from_str::<Game>(&json).unwrap(), game);
        assert_eq!(&postcard::from_bytes::<Game>(&bytes).unwrap(), game);
        text += &format!("{json}\n{bytes:02x?}\n{}\n\n", game.checksum());
    }
    pin("statuses.saves.txt", text);
}

#[test]
fn an_end_by_the_host_has_its_replay() {
    let mut recorder = Recorder::new(game("BCDE/AAAA"));
    recorder.apply(pop(0, 0)).unwrap();
    recorder.edit(Edit::End(CAUSES[3])).unwrap();
    pin_recording("ended", &recorder);
}
