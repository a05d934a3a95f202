//! Saves and replays: written as in the files, and loaded from them.

use std::fmt::Debug;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use stars_core::{
    Action, Cell, Edit, Game, Levels, ObstacleType, Place, PowerUp, Recorder, Rules, Scoring, Step,
};

use super::{pin, read};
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

/// What the two files of format 1 load as, which is `value`.
fn load_both<T: DeserializeOwned + PartialEq + Debug>(name: &str, value: &T) -> T {
    let loaded: T = serde_json::from_slice(&read(&format!("{name}.json"))).unwrap();
    let bytes = read(&format!("{name}.postcard"));
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), loaded);
    assert_eq!(&loaded, value);
    loaded
}

/// Pins how `value` is written and read in format 2.
pub fn pin_both<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, value: &T) {
    let text = serde_json::to_string(value).unwrap() + "\n";
    pin(&format!("v2/{name}.json"), text);
    pin(
        &format!("v2/{name}.postcard"),
        postcard::to_stdvec(value).unwrap(),
    );
    load_both(&format!("v2/{name}"), value);
}

/// The stored replay must play, and end as the stored save with the stored checksum.
fn pin_recording(name: &str, recorder: &Recorder) {
    let save = load_both(&format!("{name}.save"), recorder.game());
    let replay = load_both(&format!("{name}.replay"), recorder.replay());
    pin(
        &format!("{name}.checksum.txt"),
        format!("{}\n", save.checksum()),
    );
    assert_eq!(Recorder::resume(replay).unwrap().game(), &save);
    assert_eq!(
        recording(save, 20).game(),
        recording(recorder.game().clone(), 20).game()
    );
}

#[test]
fn format_2_has_its_save_replay_and_view() {
    let mut recorder = varied_recording(popstar().time_limit(millis(9_000)).build().unwrap());
    let edits = [Edit::AddScore(-900), Edit::AddStock(PowerUp::Remove, 1)];
    recorder
        .apply_with(Action::Remove(Cell::new(0, 0)), edits)
        .unwrap();
    pin_both("popstar.save", recorder.game());
    pin_both("popstar.replay", recorder.replay());
    pin_both("popstar.view", &recorder.game().view());
}

#[test]
fn a_level_with_every_part_has_its_replay() {
    let layout = "# ? d ? ? / ? ? ? @A ? / (?) ? * > ? / ? [?] ? ? cB / x2 ? s v i(?)";
    let ice = ObstacleType::new('i', Place::Loose).with_hp(2);
    let rules = Rules::blast()
        .to_builder()
        .board(layout.parse().unwrap())
        .obstacle("ice", ice);
    let rules = rules
        .goals([("A", 90), ("duck", 3)])
        .weight(kind('A'), 2)
        .supply("duck", 1, 2);
    let mut recorder = varied_recording(rules.build().unwrap());
    recorder.edit(Edit::AddMoves(5)).unwrap();
    pin_both("level.replay", recorder.replay());

    // Nothing but planting gives this board a group.
    let rules = Rules::blast()
        .to_builder()
        .kinds(9)
        .board("A B C / D w E".parse().unwrap());
    pin_both("planted.save", &Game::new(rules.build().unwrap(), 1));
    pin_both(
        "blast.save",
        recording(Game::new(Rules::blast(), 1), 3).game(),
    );
}

#[test]
fn each_preset_has_its_save_replay_and_checksum() {
    for name in ["timed", "timed-easy", "popstar", "samegame"] {
        pin_recording(name, &varied_recording(Rules::preset(name).unwrap()));
    }
}

#[test]
fn each_preset_has_its_replay_in_format_2() {
    for name in Rules::preset_names() {
        let recorder = varied_recording(Rules::preset(name).unwrap());
        pin_both(&format!("preset-{name}.replay"), recorder.replay());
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
    load_both("position", &recorder.position());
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
    let text = String::from_utf8(read("statuses.saves.txt")).unwrap();
    let mut lines = text.lines().filter(|line| !line.is_empty());
    for (start, step) in by_play.into_iter().chain(by_host) {
        let mut recorder = Recorder::new(start);
        recorder.play(&step).unwrap();
        let game: &Game = recorder.game();
        let [json, bytes, checksum] = [(); 3].map(|()| lines.next().unwrap());
        let bytes = bytes.trim_matches(['[', ']']).split(", ");
        let bytes: Vec<_> = bytes
            .map(|byte| u8::from_str_radix(byte, 16).unwrap())
            .collect();
        assert_eq!(&serde_json::from_str::<Game>(json).unwrap(), game);
        assert_eq!(&postcard::from_bytes::<Game>(&bytes).unwrap(), game);
        assert_eq!(game.checksum().to_string(), checksum);
    }
}

#[test]
fn an_end_by_the_host_has_its_replay() {
    let mut recorder = Recorder::new(game("BCDE/AAAA"));
    recorder.apply(pop(0, 0)).unwrap();
    recorder.edit(Edit::End(CAUSES[3])).unwrap();
    pin_recording("ended", &recorder);
}

#[test]
fn a_game_with_levels_that_never_end_opens_and_plays_as_recorded() {
    let replay: stars_core::Replay = serde_json::from_slice(&read("endless.replay.json")).unwrap();
    let recorder = Recorder::resume(replay).unwrap();
    let game = recorder.game();
    assert!(game.target().is_some_and(|target| game.score() > target) && game.hint().is_some());
    crate::saves::travels(game);
    crate::saves::travels(&game.view());
}
