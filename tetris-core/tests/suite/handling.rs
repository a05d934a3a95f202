//! Handling as players set it: fractions, DAS cut, soft drop factor, IRS and IHS.

use tetris_core::{Action, Button, Game, Handling, Initial, Input, Orientation, Piece, Rules};

use crate::helpers::{corner, hold, play, position, start};

fn game(handling: Handling, entry_delay: u16) -> Game {
    let rules = Rules::league()
        .to_builder()
        .width(16)
        .entry_delay(entry_delay);
    start(rules, position("-", "OTSZ").handling(handling))
}

fn usual() -> Handling {
    Rules::league().suggested_handling()
}

/// The column after each tick.
fn columns(game: &mut Game, input: impl Into<Input> + Copy, ticks: usize) -> Vec<u8> {
    let tick = |_| {
        game.tick(input.into());
        corner(game).0
    };
    (0..ticks).map(tick).collect()
}

#[test]
fn das_and_arr_count_in_fractions_of_a_tick() {
    for (das, arr, expected) in [
        (2.5, 1.5, [6, 6, 6, 5, 4, 4, 3, 2]),
        (1.2, 0.4, [6, 6, 3, 1, 0, 0, 0, 0]),
        (2.1, 0.0, [6, 6, 6, 0, 0, 0, 0, 0]),
        (0.0, 0.0, [0; 8]),
        (2.0, 2.0, [6, 6, 5, 5, 4, 4, 3, 3]),
    ] {
        let mut game = game(usual().with_das(das).with_arr(arr), 0);
        assert_eq!(
            columns(&mut game, Button::Left, 8),
            expected,
            "{das}, {arr}"
        );
    }
}

#[test]
fn a_das_cut_holds_back_the_piece_after_one_that_was_at_the_wall() {
    for (cut, expected) in [(0.0, [0, 0, 0]), (2.5, [6, 6, 0])] {
        let mut game = game(usual().with_das(5.0).with_arr(0.0).with_das_cut(cut), 0);
        hold(&mut game, Button::Left, 9);
        game.tick(Input::from(Button::Left).with(Button::HardDrop));
        assert_eq!(columns(&mut game, Button::Left, 3), expected);
    }
}

#[test]
fn a_das_cut_leaves_alone_a_piece_that_met_nothing() {
    let mut game = game(usual().with_das(3.0).with_arr(1.0).with_das_cut(2.5), 0);
    hold(&mut game, Button::Left, 4);
    game.tick(Input::from(Button::Left).with(Button::HardDrop));
    assert_eq!(columns(&mut game, Button::Left, 3), [5, 4, 3]);
}

#[test]
fn a_das_cut_that_is_turned_off_at_the_wall_cuts_nothing() {
    let uncut = usual().with_das(2.0).with_arr(4.0);
    let mut game = game(uncut.with_das_cut(1.0), 0);
    hold(&mut game, Button::Left, 29);
    game.apply(Action::SetHandling(uncut)).unwrap();
    play(&mut game, "h");
    assert_eq!(columns(&mut game, Button::Left, 2), [6, 5]);
}

#[test]
fn buttons_that_cancel_each_other_leave_the_third_to_act() {
    use Button::{Left, Right, RotateAnticlockwise, RotateClockwise, RotateHalf, SoftDrop};
    for [one, other, third] in [
        [Left, Right, SoftDrop],
        [RotateClockwise, RotateAnticlockwise, RotateHalf],
    ] {
        let [all, alone] = [Input::from_iter([one, other, third]), third.into()].map(|input| {
            let mut game = game(usual(), 0);
            play(&mut game, "h");
            hold(&mut game, input, 20)
        });
        assert!(!alone.is_empty() && all == alone, "{all:?}");
    }
}

#[test]
fn soft_drop_multiplies_at_least_a_twentieth_of_a_row_and_never_locks() {
    for (handling, ticks, row) in [
        (usual(), 10, 18),
        (usual().with_soft_drop_factor(40), 2, 17),
        (usual().with_soft_drop_factor(41), 1, 0),
        (usual().with_instant_soft_drop(), 1, 0),
        (usual().with_instant_soft_drop(), 20, 0),
    ] {
        let mut game = game(handling, 0);
        hold(&mut game, Button::SoftDrop, ticks);
        assert_eq!(
            (corner(&game).1, game.pieces_locked()),
            (row, 0),
            "{handling:?}"
        );
    }
}

#[test]
fn irs_and_ihs_follow_taps_or_held_buttons() {
    use Button::{Hold, RotateAnticlockwise as Back, RotateClockwise as Turn, RotateHalf as Half};
    use Orientation::{East, North, South, West};
    let none = Input::NONE;
    for (mode, inputs, expected) in [
        (
            Initial::Off,
            [Turn.into(), Hold.into(), Turn.into()],
            (Piece::T, North),
        ),
        (
            Initial::Tap,
            [Turn.into(), none, Turn.into()],
            (Piece::T, South),
        ),
        (
            Initial::Tap,
            [Half.into(), Back.into(), none],
            (Piece::T, East),
        ),
        (
            Initial::Tap,
            [Back.into(), Hold.into(), none],
            (Piece::S, West),
        ),
        (
            Initial::Hold,
            [Turn.into(), Hold.into(), none],
            (Piece::T, North),
        ),
        (
            Initial::Hold,
            [none, none, none.with(Hold).with(Turn)],
            (Piece::S, East),
        ),
    ] {
        let mut game = game(usual().with_irs(mode).with_ihs(mode), 3);
        play(&mut game, "h");
        inputs.into_iter().for_each(|input| _ = game.tick(input));
        let piece = game.piece().unwrap();
        assert_eq!((piece.piece(), piece.orientation()), expected, "{inputs:?}");
        // The next piece is left alone.
        play(&mut game, "h");
        hold(&mut game, none, 3);
        assert_eq!(game.piece().unwrap().orientation(), North);
    }
}

#[test]
fn four_tapped_turns_leave_no_trace() {
    let [mut tapped, mut idle] = [0; 2].map(|_| game(usual(), 9));
    for (game, input) in [
        (&mut tapped, Button::RotateClockwise.into()),
        (&mut idle, Input::NONE),
    ] {
        play(game, "h");
        [input, Input::NONE]
            .repeat(4)
            .into_iter()
            .for_each(|input| _ = game.tick(input));
    }
    assert_eq!(tapped, idle);
}

#[test]
fn times_stop_at_their_limits_and_are_printed_in_ticks() {
    let slowest = usual().with_das(1e9).with_arr(7.5).with_das_cut(99.0);
    let text = format!("{slowest:?}");
    assert!(
        text.contains("das: 65535.0, arr: 7.5, das_cut: 25.5"),
        "{text}"
    );
    #[cfg(feature = "serde")]
    assert_eq!(crate::stored::through_json(&slowest), slowest);
}

#[cfg(feature = "serde")]
#[test]
fn a_handling_reads_from_a_file_as_players_write_it() {
    let file = "shift_delay = 7.3\nshift_interval = 0\ndas_cut = 1.5\nirs = 'hold'\nihs = 'off'";
    let read: Handling = toml::from_str(file).unwrap();
    assert_eq!((read.das(), read.arr(), read.das_cut()), (7.3, 0.0, 1.5));
    assert_eq!((read.irs(), read.ihs()), (Initial::Hold, Initial::Off));
    assert_eq!(crate::stored::through_postcard(&read), read);
    assert_eq!(crate::stored::through_json(&read), read);
    for wrong in ["shift_delay = -1", "das_cut = 26", "shift_interval = nan"] {
        let message = toml::from_str::<Handling>(wrong).unwrap_err().to_string();
        assert!(message.contains("expected 0 to"), "{message}");
    }
}
