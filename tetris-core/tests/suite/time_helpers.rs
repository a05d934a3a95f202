//! `TickClock`, `TapLatch` and a tick as a `Duration`.

use std::time::Duration;

use proptest::prelude::*;
use tetris_core::{Button, Input, Ratio, Rules, TapLatch, TickClock};

use crate::generate;
use crate::helpers::{basic, corner, position, start};

fn clock(seconds: u32, per: u32) -> TickClock {
    TickClock::new(
        &basic()
            .tick_length(Ratio::new(seconds, per))
            .build()
            .unwrap(),
    )
}

fn held(latch: &mut TapLatch, button: Button, ticks: usize) -> Vec<bool> {
    (0..ticks)
        .map(|_| latch.next_input().contains(button))
        .collect()
}

#[test]
fn the_clock_keeps_what_is_left_over() {
    let mut clock = TickClock::new(&Rules::basic());
    assert_eq!(clock.advance(Duration::from_micros(27_500)), 2);
    assert_eq!(clock.fraction(), 0.75);
    assert_eq!(clock.advance(Duration::from_nanos(2_499_999)), 0);
    assert!(clock.fraction() < 1.0);
    assert_eq!(clock.advance(Duration::from_nanos(1)), 1);
    assert_eq!(clock.fraction(), 0.0);
}

#[test]
fn sixtieths_of_a_second_do_not_drift_in_an_hour() {
    let mut clock = clock(1, 60);
    let ticks: u32 = (0..225_000)
        .map(|_| clock.advance(Duration::from_millis(16)))
        .sum();
    assert_eq!((ticks, clock.fraction()), (216_000, 0.0));
}

#[test]
fn a_stall_is_bounded_and_then_forgotten() {
    let mut clock = clock(1, 100);
    assert_eq!(clock.advance(Duration::MAX), 25);
    assert_eq!(clock.advance(Duration::ZERO), 0);
    assert_eq!(clock.with_catch_up(3).advance(Duration::from_secs(1)), 3);
}

#[test]
fn extreme_tick_lengths_still_tick() {
    for (seconds, per) in [(1, u32::MAX), (u32::MAX, 1), (u32::MAX, u32::MAX)] {
        let mut clock = clock(seconds, per);
        assert!(clock.advance(Duration::MAX) > 0);
        assert!((0.0..1.0).contains(&clock.fraction()));
    }
}

#[test]
fn a_tick_as_a_duration_is_the_nearest_nanosecond_and_never_zero() {
    let nanos = |rules: Rules| rules.tick_duration().as_nanos();
    assert_eq!(nanos(Rules::guideline()), 16_666_667);
    assert_eq!(nanos(Rules::nes()), 16_639_267);
    for (seconds, per, expected) in [
        (1, 3, 333_333_333),
        (1, u32::MAX, 1),
        (u32::MAX, 1, 4_294_967_295_000_000_000),
        (u32::MAX, u32::MAX, 1_000_000_000),
    ] {
        let rules = basic().tick_length(Ratio::new(seconds, per)).build();
        assert_eq!(nanos(rules.unwrap()), expected, "{seconds}/{per}");
    }
}

proptest! {
    #![proptest_config(generate::config())]

    #[test]
    fn ticks_do_not_depend_on_how_time_is_cut(
        (seconds, per) in (1..2000_u32, 1..100_000_u32),
        slices in prop::collection::vec(0..250_000_000_u64, 0..100),
    ) {
        let mut clock = clock(seconds, per);
        let advance = |&nanos: &u64| u64::from(clock.advance(Duration::from_nanos(nanos)));
        let ticks: u64 = slices.iter().map(advance).sum();
        let nanos: u64 = slices.iter().sum();
        prop_assert_eq!(ticks, nanos * u64::from(per) / (u64::from(seconds) * 1_000_000_000));
    }
}

#[test]
fn a_tap_between_ticks_lasts_one_tick() {
    let mut latch = TapLatch::new();
    latch.press(Button::HardDrop);
    latch.release(Button::HardDrop);
    assert_eq!(latch.next_input(), Button::HardDrop.into());
    assert_eq!(latch.next_input(), Input::NONE);
}

#[test]
fn a_button_is_held_until_its_release_whatever_the_keyboard_repeats() {
    let mut latch = TapLatch::new();
    for _ in 0..3 {
        latch.press(Button::Left);
        assert_eq!(held(&mut latch, Button::Left, 2), [true, true]);
    }
    latch.release(Button::Left);
    assert_eq!(held(&mut latch, Button::Left, 2), [false, false]);
}

#[test]
fn a_release_and_a_press_between_ticks_are_a_new_press() {
    let mut latch = TapLatch::new();
    latch.press(Button::Left);
    latch.next_input();
    latch.release(Button::Left);
    latch.press(Button::Left);
    assert_eq!(held(&mut latch, Button::Left, 3), [false, true, true]);
}

#[test]
fn quick_taps_each_move_the_piece() {
    let (mut game, mut latch) = (start(basic(), position("-", "O")), TapLatch::new());
    for _ in 0..3 {
        latch.tap(Button::Left);
    }
    for _ in 0..10 {
        game.tick(latch.next_input());
    }
    assert_eq!(corner(&game).0, 1);
}

#[test]
fn four_presses_of_each_button_can_wait() {
    let buttons = [Button::Left, Button::Right, Button::SoftDrop, Button::Hold];
    let mut latch = TapLatch::new();
    buttons
        .repeat(5)
        .into_iter()
        .for_each(|button| latch.tap(button));
    let inputs = Vec::from_iter((0..20).map(|_| latch.next_input()));
    assert_eq!(inputs[..16], buttons.map(Input::from).repeat(4));
    assert_eq!(inputs[16..], [Input::NONE; 4]);
}

#[test]
fn a_time_is_the_nearest_count_of_ticks() {
    let ticks = |micros| Rules::basic().ticks_in(Duration::from_micros(micros));
    assert_eq!([4_999, 5_000, 14_999, 2_000_000].map(ticks), [0, 1, 1, 200]);
    assert_eq!(Rules::nes().ticks_in(Duration::from_secs(10_000)), 600_988);
    assert_eq!(Rules::basic().ticks_in(Duration::MAX), u64::MAX);
}

#[test]
fn an_input_is_a_set_of_buttons() {
    let both = Input::from_iter([Button::Hold, Button::Left, Button::Hold]);
    assert_eq!(format!("{both:?}"), "{Left, Hold}");
    assert_eq!(both.without(Button::Hold), Button::Left.into());
    assert_eq!((both.is_empty(), Input::NONE.is_empty()), (false, true));
}

/// The game after `presses`, which go down `gap` ticks apart.
fn after_presses(rules: &Rules, presses: &[Button], gap: usize) -> tetris_core::Setup {
    let (mut game, mut latch) = (tetris_core::Game::new(rules.clone(), 7), TapLatch::new());
    for &button in presses {
        latch.tap(button);
        (0..gap).for_each(|_| _ = game.tick(latch.next_input()));
    }
    (0..10).for_each(|_| _ = game.tick(latch.next_input()));
    game.to_setup()
}

#[test]
fn keys_within_one_tick_do_what_they_do_ticks_apart() {
    let weightless = Rules::sprint()
        .to_builder()
        .gravity(tetris_core::Gravity::Off);
    for rules in [weightless.clone(), weightless.turn_before_shift(true)] {
        let rules = rules.build().unwrap();
        for number in 0..8 * 8 * 8 {
            let [a, b, c] = [1, 8, 64].map(|place| generate::BUTTONS[number / place % 8]);
            let presses = [a, b, c, Button::HardDrop];
            assert_eq!(
                after_presses(&rules, &presses, 0),
                after_presses(&rules, &presses, 3),
                "{presses:?}"
            );
        }
    }
}

#[test]
fn after_a_reset_a_held_key_waits_for_its_next_press() {
    let mut latch = TapLatch::new();
    latch.tap(Button::Left);
    latch.press(Button::HardDrop);
    latch.reset();
    latch.press(Button::HardDrop);
    assert_eq!([latch.next_input(), latch.next_input()], [Input::NONE; 2]);
    latch.release(Button::HardDrop);
    latch.press(Button::HardDrop);
    assert_eq!(held(&mut latch, Button::HardDrop, 2), [true, true]);
}

#[test]
fn a_retry_forgets_a_charged_key() {
    let mut game = start(crate::helpers::guideline(), position("-", "OO"));
    crate::helpers::hold(&mut game, Button::Left, 30);
    game.tick(Input::from(Button::Left).with(Button::HardDrop));
    game.apply(tetris_core::Action::ReleaseButtons).unwrap();
    crate::helpers::hold(&mut game, Button::Left, 5);
    assert_eq!(corner(&game).0, 3);
}
