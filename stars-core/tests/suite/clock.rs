//! The countdown, its bonus and the pause.

use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;
use stars_core::{Action, ActionError, Event, Game, Outcome, Rules, Status};

use crate::fixtures::{game, game_with, hinted, millis, pairs, pop};
use crate::generate;

#[test]
fn the_game_is_over_at_exactly_sixty_seconds_and_says_so_once() {
    let mut game = game("AAAA");
    let instant = Duration::from_nanos(1);
    assert!(game.advance(millis(60_000) - instant).is_empty());
    assert_eq!(
        (game.status(), game.time_left()),
        (Status::Playing, Some(instant))
    );

    let events: Vec<Event> = game.advance(instant).into_iter().collect();
    assert!(matches!(
        events[..],
        [Event::GameOver {
            outcome: Outcome::TimeUp,
            ..
        }]
    ));
    assert_eq!(game.status(), Status::Over(Outcome::TimeUp));
    assert!(game.advance(Duration::MAX).is_empty());
    for action in [pop(0, 0), Action::Pause, Action::Resume] {
        assert_eq!(game.apply(action), Err(ActionError::GameOver));
    }
    assert_eq!(game.time_left(), Some(Duration::ZERO));
}

#[test]
fn a_group_of_four_or_more_earns_time_even_above_the_limit() {
    let cases = [("AAAB", 0, 0), ("AAAA", 800, 200), ("AAAAAAA", 1_400, 350)];
    for (rows, timed, easy) in cases {
        for (rules, bonus) in [(Rules::timed(), timed), (Rules::timed_easy(), easy)] {
            let mut game = game_with(rules.to_builder(), rows, 1);
            let events = game.apply(pop(0, 0)).unwrap();
            assert_eq!(game.time_left(), Some(millis(60_000 + bonus)));
            let told = events
                .iter()
                .any(|event| matches!(event, Event::TimeAdded { .. }));
            assert_eq!(told, bonus > 0);
        }
    }
}

#[test]
fn a_pause_stops_the_clock_and_refuses_pops() {
    let mut game = game("AAAB");
    game.advance(millis(1_500));
    let before = game.clone();
    assert_eq!(game.apply(Action::Resume), Err(ActionError::NotPaused));

    game.apply(Action::Pause).unwrap();
    assert!(game.advance(Duration::MAX).is_empty());
    assert_eq!(
        (game.status(), game.time_left()),
        (Status::Paused, Some(millis(58_500)))
    );
    assert_eq!(game.apply(pop(0, 0)), Err(ActionError::Paused));
    assert_eq!(game.apply(Action::Pause), Err(ActionError::Paused));

    game.apply(Action::Resume).unwrap();
    assert_eq!(game, before);
}

#[test]
fn rules_can_forbid_the_pause() {
    let mut game = game_with(pairs().allow_pause(false), "AAB", 1);
    assert_eq!(game.apply(Action::Pause), Err(ActionError::PauseNotAllowed));
}

#[test]
fn without_a_limit_time_does_nothing() {
    let mut game = game_with(pairs().time_limit(None), "AAAA", 1);
    game.apply(pop(0, 0)).unwrap();
    assert!(game.advance(Duration::MAX).is_empty());
    assert_eq!((game.status(), game.time_left()), (Status::Playing, None));
}

#[test]
fn one_pop_a_second_does_not_outrun_the_clock() {
    for rules in [Rules::timed(), Rules::timed_easy()] {
        let mut game = Game::new(rules, 7);
        let mut pops = 0;
        while game.status() == Status::Playing {
            game.apply(hinted(&game)).unwrap();
            game.advance(millis(1_000));
            pops += 1;
            assert!(pops < 5_000, "{game}");
        }
        assert!(pops > 60, "no bonus in {pops} pops");
    }
}

proptest! {
    #![proptest_config(generate::config(200))]

    #[test]
    fn it_does_not_matter_how_time_is_cut(
        script in generate::script(),
        nanos in vec(0..3_000_000_000_u64, 0..60),
    ) {
        let (mut whole, mut cut) = (script.start(), script.start());
        let at_once = whole.advance(Duration::from_nanos(nanos.iter().sum()));
        let in_parts = nanos.iter().flat_map(|&part| cut.advance(Duration::from_nanos(part)));
        prop_assert_eq!(in_parts.collect::<Vec<_>>(), at_once.into_iter().collect::<Vec<_>>());
        prop_assert_eq!(cut, whole);
    }
}

#[test]
fn a_stall_costs_no_more_than_the_catch_up() {
    let clock = stars_core::FrameClock::new();
    let frames = [16, 250, 3_600_000].map(|frame| clock.advance(millis(frame)));
    assert_eq!(frames, [16, 250, 250].map(millis));
    assert_eq!(
        clock.with_catch_up(millis(900)).advance(millis(5_000)),
        millis(900)
    );
}
