//! Sudden death, Fischer and byo-yomi.

use std::time::Duration;

use gomoku_core::Seat::{First, Second};
use gomoku_core::{
    Action, Event, Game, LoadError, Recorder, Rules, RulesError, Save, Seat, TimeControl,
    VerifyError,
};
use proptest::collection::vec;
use proptest::sample::select;
use serde_json::json;

use crate::generate::{on_every_size, script};
use crate::openings::{SCRIPTS, renju_with, turns};
use crate::play::{place, points};
use crate::saves::through_both_formats;

const SECOND: Duration = Duration::from_secs(1);

pub fn timed(rules: Rules, control: &str) -> Rules {
    let control: TimeControl = control.parse().unwrap();
    rules.to_builder().clock(control).build().unwrap()
}

fn game(control: &str) -> Game {
    Game::new(timed(Rules::freestyle(), control))
}

fn faces(game: &Game) -> [String; 2] {
    Seat::ALL.map(|seat| game.clock(seat).unwrap().to_string())
}

#[test]
fn a_control_reads_as_players_write_it() {
    for (text, plain) in [
        ("5", "5min"),
        ("90s", "90s"),
        (" 5 + 3 ", "5min+3s"),
        ("0.5+0", "30s"),
        ("1H+500ms", "1h+500ms"),
        ("10+3X30", "10min+3x30s"),
        ("0+1×1min", "0s+1x1min"),
        // The builder refuses these two, so they must not be written as ones that it accepts.
        ("5+3x0", "5min+3x0s"),
        ("5+0x30", "5min+0x30s"),
    ] {
        assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), plain);
    }
    for text in [
        "", "+3", "5+", "-5", "5+3+1", "5+x30", "5+256x1", "5 days", "1e9",
    ] {
        assert!(text.parse::<TimeControl>().is_err(), "{text}");
    }
    for text in ["0", "0+3", "5+0x30", "5+3x0"] {
        let rules = Rules::renju().to_builder().clock(text.parse().ok());
        assert_eq!(rules.build(), Err(RulesError::ZeroTime), "{text}");
    }
}

#[test]
fn the_game_is_lost_the_moment_that_the_time_is_gone_and_no_undo_reopens_it() {
    let mut game = game("61min");
    game.apply(place("h8")).unwrap();
    assert!(
        game.advance(3660 * SECOND - Duration::from_nanos(1))
            .is_empty()
    );
    assert_eq!(faces(&game), ["1:01:00", "0:01"]);
    let events = game.advance(Duration::from_nanos(1));
    assert!(matches!(events.iter().as_slice(), [Event::GameOver { .. }]));
    assert_eq!(game.status().to_string(), "over: black wins on time");
    assert_eq!(game.legal_actions().count(), 0);
    assert!(game.advance(Duration::MAX).is_empty());
    assert_eq!(faces(&game), ["1:01:00", "0:00"]);
}

#[test]
fn a_face_shows_hours_only_when_there_are_some() {
    let shown = ["299s", "3599s", "9296s"].map(|control| faces(&game(control))[0].clone());
    assert_eq!(shown, ["4:59", "59:59", "2:34:56"]);
}

#[test]
fn a_period_starts_afresh_unless_it_runs_out() {
    let mut game = game("10s+3x30s");
    let mut turn = |seconds, name| {
        let begun = game
            .advance(seconds * SECOND)
            .into_iter()
            .map(|event| match event {
                Event::PeriodBegan {
                    seat: First,
                    periods,
                    ..
                } => periods,
                other => panic!("{other:?}"),
            });
        let seen = (begun.collect::<Vec<_>>(), faces(&game)[0].clone());
        for point in points(name) {
            game.apply(Action::Place(point)).unwrap();
        }
        seen
    };
    assert_eq!(turn(39, "a1a2"), (vec![3], "0:01 (3)".into()));
    assert_eq!(turn(29, "c1c2"), (vec![], "0:01 (3)".into()));
    assert_eq!(turn(65, "e1e2"), (vec![2, 1], "0:25 (1)".into()));
    assert_eq!(game.clock(First).unwrap().left(), 30 * SECOND);
}

#[test]
fn in_every_opening_the_seat_to_act_pays_and_earns_when_it_hands_over() {
    for (opening, script) in SCRIPTS {
        let mut game = Game::new(timed(renju_with(*opening), "100s+10s"));
        let (mut expected, mut spent) = ([100; 2], [0; 2]);
        let left = |game: &Game| Seat::ALL.map(|seat| game.clock(seat).unwrap().left().as_secs());
        for (seat, action) in turns(script) {
            game.advance(SECOND);
            game.apply_as(seat, action).unwrap();
            spent[seat as usize] += 1;
            expected[seat as usize] -= 1;
            expected[seat as usize] += 10 * u64::from(game.seat_to_act() != Some(seat));
            assert_eq!(left(&game), expected, "{script}: {action:?}");
        }
        while game.apply(Action::Undo).is_ok() {}
        assert_eq!(left(&game), spent.map(|spent| 100 - spent), "{script}");
    }
}

#[test]
fn a_takeback_returns_the_increments_and_leaves_time_for_a_move() {
    let mut game = game("60s+5s");
    for name in ["h8", "h9"] {
        game.advance(10 * SECOND);
        game.apply(place(name)).unwrap();
    }
    game.apply_as(First, Action::AskUndo).unwrap();
    game.advance(49 * SECOND);
    assert_eq!(faces(&game), ["0:06", "0:55"]);
    game.apply_as(Second, Action::AcceptUndo).unwrap();
    for _ in 0..9 {
        assert_eq!(faces(&game), ["0:05", "0:50"]);
        game.apply(place("h8")).unwrap();
        game.apply(Action::Undo).unwrap();
    }
}

/// The plain clock: whole seconds, counted down one at a time.
#[derive(Clone, Copy)]
struct Plain {
    main: u64,
    periods: u64,
    period: u64,
}

#[test]
fn clocks_equal_plain_ones_and_are_saved_replayed_and_viewed() {
    let controls = || select(&["40s", "9s+2s", "7s+3x4s", "0+2x5s"]);
    let cases = |size| (script(size), controls(), vec(0..4_u32, 40));
    on_every_size(cases, |((start, inputs), control, waits)| {
        let rules = timed(start.rules().clone(), control);
        let control = rules.clock().unwrap();
        let (increment, period) = (control.increment().as_secs(), control.period().as_secs());
        let (main, periods) = (control.main().as_secs(), control.periods().into());
        let mut plain = [Plain {
            main,
            periods,
            period,
        }; 2];
        let mut recorder = Recorder::new(Game::with_setup(rules, start.to_setup()).unwrap());
        let forward = inputs.iter().filter(|input| input.is_turn());
        for (input, wait) in forward.zip(waits) {
            let Some(seat) = recorder.game().seat_to_act() else {
                break;
            };
            let (own, mut in_slices) = (&mut plain[seat as usize], recorder.game().clone());
            let mut sliced_events = Vec::new();
            for _ in 0..wait {
                sliced_events.extend(in_slices.advance(SECOND));
                match (own.main, own.periods, own.period) {
                    (1.., ..) => own.main -= 1,
                    (_, 0, _) => {}
                    (_, _, 1) => (own.periods, own.period) = (own.periods - 1, period),
                    _ => own.period -= 1,
                }
            }
            assert!(
                recorder
                    .advance(wait * SECOND)
                    .into_iter()
                    .eq(sliced_events)
            );
            assert_eq!(recorder.game(), &in_slices);
            assert_eq!(in_slices.is_over(), own.main + own.periods == 0);
            let accepted = input.record(&mut recorder).is_some();
            let game = recorder.game();
            if accepted && game.is_over() {
                break;
            } else if accepted && game.seat_to_act() != Some(seat) {
                (own.main, own.period) = (own.main + increment, period);
            }
            for (seat, plain) in Seat::ALL.into_iter().zip(plain) {
                let clock = game.clock(seat).unwrap();
                assert_eq!(
                    (
                        clock.main().as_secs(),
                        clock.periods().into(),
                        clock.period().as_secs()
                    ),
                    (
                        plain.main,
                        plain.periods,
                        plain.period * plain.periods.min(1)
                    )
                );
            }
        }
        let game = recorder.game();
        assert_eq!(through_both_formats(game), [game.clone(), game.clone()]);
        for view in through_both_formats(&game.view()) {
            assert_eq!(
                Seat::ALL.map(|seat| view.clock(seat)),
                Seat::ALL.map(|seat| game.clock(seat))
            );
        }
        for replay in through_both_formats(recorder.replay()) {
            assert_eq!(Recorder::resume(replay).unwrap().game(), game);
        }
    });
}

#[test]
fn verify_passes_a_loss_on_time_and_refuses_a_game_in_no_time() {
    let start = game("5+3");
    let played = |think, moves| {
        let mut client = Recorder::new(start.clone());
        for point in points(moves) {
            client.advance(think);
            client.apply(Action::Place(point)).unwrap();
        }
        client.advance(Duration::MAX);
        client.replay().verify(&start)
    };
    let five = "h8h9i8i9j8j9k8k9l8";
    assert!(played(SECOND / 10, five).is_ok());
    assert!(matches!(
        played(Duration::ZERO, five),
        Err(VerifyError::TooFast { .. })
    ));
    let flagged = played(SECOND, "h8").unwrap();
    assert_eq!(
        (flagged.game().winning_seat(), flagged.duration()),
        (Some(First), 301 * SECOND)
    );
}

#[test]
fn the_checksum_covers_the_clocks_and_a_save_needs_sound_ones() {
    let mut running = game("5+2x30");
    let before = running.checksum();
    running.advance(Duration::from_nanos(1));
    assert_ne!(running.checksum(), before);
    let sound = json!({"main": "1s", "periods": 2, "period": "30s"});
    for clocks in [
        json!("off"),
        json!([sound, {"period": "30s"}]),
        json!([sound, {"periods": 3, "period": "30s"}]),
        json!([sound, {"periods": 1, "period": "31s"}]),
        json!([sound, {"periods": 2, "period": "30s", "spent": "30s"}]),
    ] {
        let mut save = json!(running);
        save["gomoku-save-2"]["state"]["clocks"] = clocks;
        let loaded = Game::try_from(serde_json::from_value::<Save>(save).unwrap());
        assert_eq!(loaded, Err(LoadError::Clock));
    }
}

#[test]
fn a_saved_clock_that_ran_out_has_no_period_running() {
    let mut lost = game("5+2x30");
    lost.advance(Duration::MAX);
    let mut save = json!(lost);
    let load = |save| Game::try_from(serde_json::from_value::<Save>(save).unwrap());
    assert_eq!(load(save.clone()), Ok(lost));
    save["gomoku-save-2"]["state"]["clocks"][0]["spent"] = json!("1s");
    assert_eq!(load(save), Err(LoadError::Clock));
}
