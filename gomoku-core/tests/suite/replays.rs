//! Recording and playback, held against playing the same inputs on a plain game.

use allocation_counter::measure;
use gomoku_core::{Action, Edit, Playback, Position, Recorder, Replay, Seat, Step};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::generate::{on_every_size, recorded, script};
use crate::play::{place, played, point, recording};

fn position_at(replay: &Replay, index: Index) -> Position {
    replay.after_inputs(index.index(replay.steps().count() + 1) as u64)
}

#[test]
fn recording_stepping_and_seeking_equal_plain_play() {
    on_every_size(
        |size| (script(size), vec(any::<Index>(), 12)),
        |((mut game, inputs), seeks)| {
            let mut recorder = Recorder::new(game.clone());
            let (mut games, mut events) = (vec![game.clone()], Vec::new());
            for input in inputs {
                let caused = input.feed(&mut game);
                assert_eq!(input.record(&mut recorder), caused);
                games.extend(caused.is_some().then(|| game.clone()));
                events.extend(caused);
                assert_eq!(recorder.game(), &game);
                assert_eq!(recorder.game().checksum(), game.checksum());
                assert_eq!(recorder.position().inputs(), events.len() as u64);
            }

            let mut playback = Playback::new(recorder.into_replay());
            for index in seeks {
                let position = position_at(playback.replay(), index);
                playback.seek(position).unwrap();
                let played = position.inputs() as usize;
                assert_eq!(
                    (playback.position(), playback.game()),
                    (position, &games[played])
                );
                assert_eq!(playback.is_finished(), played == events.len());
                assert_eq!(playback.step().unwrap().as_ref(), events.get(played));
            }
        },
    );
}

#[test]
fn a_cut_replay_and_the_steps_since_the_cut_give_the_whole() {
    on_every_size(
        |size| (script(size), any::<Index>()),
        |((start, inputs), cut)| {
            let whole = recorded(&start, &inputs);
            let cut = position_at(whole.replay(), cut);
            let mut head = whole.replay().clone();
            head.truncate(cut).unwrap();
            assert_eq!(head.end(), cut);

            let mut resumed = Recorder::resume(head).unwrap();
            for step in whole.replay().steps_since(cut) {
                resumed.play(&step).unwrap();
            }
            assert_eq!(
                (resumed.game(), resumed.replay()),
                (whole.game(), whole.replay())
            );
        },
    );
}

#[test]
fn a_recording_from_mid_game_can_take_back_earlier_moves() {
    let mut recorder = Recorder::new(played("h8h9"));
    for action in [Action::Undo, Action::Undo, place("a1")] {
        recorder.apply(action).unwrap();
    }
    let resumed = Recorder::resume(recorder.into_replay()).unwrap();
    assert_eq!(resumed.game(), &played("a1"));
}

#[test]
fn a_seat_is_recorded_only_where_it_matters() {
    let mut recorder = recording("");
    recorder.apply_as(Seat::First, place("h8")).unwrap();
    recorder.apply_as(Seat::First, Action::Resign).unwrap();
    assert_eq!(
        recorder.replay().steps().collect::<Vec<_>>(),
        [
            Step::Action(place("h8")),
            Step::ActionAs(Seat::First, Action::Resign)
        ]
    );
}

#[test]
fn the_first_difference_is_where_it_was_planted() {
    let ours = recording("h8h9i8i9").into_replay();
    let difference = |theirs: Recorder| {
        let found = ours.first_difference(theirs.replay());
        assert_eq!(found, theirs.replay().first_difference(&ours));
        found.map(Position::inputs)
    };
    assert_eq!(difference(recording("h8h9i8i9")), None);
    assert_eq!(difference(recording("a1h9i8i9")), Some(0));
    assert_eq!(difference(recording("h8h9a1i9")), Some(2));
    assert_eq!(difference(recording("h8h9i8")), Some(3));
    assert_eq!(difference(Recorder::new(played("h8"))), Some(0));
}

#[test]
fn a_position_past_the_end_means_the_end() {
    let far = recording("h8h9i8").position();
    let mut replay = recording("h8").into_replay();
    assert_eq!(replay.after_inputs(u64::MAX), replay.end());
    assert_eq!(replay.steps_since(far).count(), 0);
    replay.truncate(far).unwrap();
    let mut playback = Playback::new(replay);
    playback.seek(far).unwrap();
    assert_eq!(playback.game(), &played("h8"));
}

/// Every step lengthens the history, which is what a keyframe has to copy.
fn edited(count: u64) -> Recorder {
    let edit = Edit::SetStone {
        point: point("a1"),
        stone: None,
    };
    let mut recorder = recording("");
    for _ in 0..count {
        recorder.edit(edit.clone()).unwrap();
    }
    recorder
}

#[test]
fn memory_is_linear_even_when_the_history_keeps_growing() {
    let bytes_per_step = |count| {
        let memory = measure(|| {
            let mut playback = Playback::new(edited(count).into_replay());
            playback.seek(playback.replay().end()).unwrap();
            playback
                .seek(playback.replay().after_inputs(count / 2))
                .unwrap();
            assert_eq!(playback.game().history().len() as u64, count / 2);
        });
        memory.bytes_total / count
    };
    assert!(bytes_per_step(60_000) < 2 * bytes_per_step(6_000));
}
