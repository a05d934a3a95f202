//! Held buttons, to the tick.

use tetris_core::{Action, Button, Game, Handling, Input};

use crate::helpers::{corner, eventful_ticks, hold, play, position, start, weightless};

const BOTH: Input = Input::NONE.with(Button::Left).with(Button::Right);

fn game() -> Game {
    start(weightless(), position("-", "ITT"))
}

#[test]
fn moves_repeat_after_250_ms_every_30_ms() {
    for button in [Button::Left, Button::Right, Button::SoftDrop] {
        assert_eq!(
            eventful_ticks(&mut game(), button, 34),
            [1, 26, 29, 32],
            "{button:?}"
        );
    }
}

#[test]
fn a_soft_drop_with_no_gravity_to_multiply_repeats() {
    let handling = Handling::new(4, 2).with_soft_drop_factor(20);
    let mut game = start(weightless(), position("-", "I").handling(handling));
    assert_eq!(eventful_ticks(&mut game, Button::SoftDrop, 8), [1, 5, 7]);
}

#[test]
fn turns_and_hard_drops_do_not_repeat() {
    for button in [
        Button::RotateClockwise,
        Button::RotateAnticlockwise,
        Button::HardDrop,
    ] {
        assert_eq!(eventful_ticks(&mut game(), button, 300), [1], "{button:?}");
    }
}

#[test]
fn a_release_starts_the_delay_again() {
    let mut game = game();
    hold(&mut game, Button::Right, 24);
    hold(&mut game, Input::NONE, 1);
    assert_eq!(eventful_ticks(&mut game, Button::Right, 27), [1, 26]);
}

#[test]
fn the_later_direction_wins_until_it_is_released() {
    let mut game = game();
    hold(&mut game, Button::Left, 10);
    assert_eq!(eventful_ticks(&mut game, BOTH, 27), [1, 26]);
    assert_eq!(corner(&game).0, 5);
    assert_eq!(eventful_ticks(&mut game, Button::Left, 27), [1, 26]);
    assert_eq!(corner(&game).0, 3);
}

#[test]
fn directions_pressed_together_cancel() {
    assert_eq!(hold(&mut game(), BOTH, 100), []);
}

#[test]
fn an_interval_of_zero_slides_to_the_wall_in_one_event() {
    let mut game = start(
        weightless(),
        position("-", "I").handling(Handling::new(5, 0)),
    );
    let ticks: Vec<u32> = hold(&mut game, Button::Right, 20)
        .iter()
        .map(|(tick, _)| *tick)
        .collect();
    assert_eq!(ticks, [1, 6]);
    assert_eq!(corner(&game).0, 9);
}

#[test]
fn handling_changes_in_mid_game_and_leaves_the_rules_alone() {
    let mut game = game();
    let handling = Handling::new(4, 2).with_soft_drop(1, 5);
    game.apply(Action::Pause).unwrap();
    game.apply(Action::SetHandling(handling)).unwrap();
    game.apply(Action::Resume).unwrap();
    assert_eq!(game.handling(), handling);
    assert_eq!(game.rules().suggested_handling(), Handling::new(25, 3));
    assert_eq!(eventful_ticks(&mut game, Button::Right, 9), [1, 5, 7, 9]);
    assert_eq!(
        eventful_ticks(&mut game, Button::SoftDrop, 12),
        [1, 2, 7, 12]
    );
}

#[test]
fn a_direction_charges_during_a_delay() {
    let mut game = start(weightless().entry_delay(30), position("-", "OO"));
    play(&mut game, "h");
    assert_eq!(eventful_ticks(&mut game, Button::Left, 36), [30, 32, 35]);
}
