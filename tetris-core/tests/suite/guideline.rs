//! `Rules::guideline()`: its figures, its timing and its spins.

use tetris_core::{
    Action, ActionError, AttackTable, Button, Cell, Clear, Edit, Event, Game, Handling, Input,
    Orientation, Outcome, Phase, Ratio, RotationSystem, Rules, Spin, Status, Streak, Tile, Turn,
};

use crate::helpers::{corner, eventful_ticks, guideline, hold, locks, play, position, start};

const T_SLOT: &str = "###......./##...#####/###.######";

fn ticks_to_lock(game: &mut Game) -> u32 {
    let before = game.pieces_locked();
    let locked = |_: &u32| {
        game.tick(Input::NONE);
        game.pieces_locked() > before
    };
    (1..2000).find(locked).unwrap()
}

fn grounded() -> Game {
    let mut game = start(guideline(), position("-", "O"));
    play(&mut game, "D");
    game
}

#[test]
fn gravity_follows_the_formula_up_to_20_g() {
    let rules = Rules::guideline();
    for level in 1..=18 {
        let seconds = (0.8 - 0.007 * f64::from(level - 1)).powi(level - 1);
        let speed = rules.gravity().speed(level as u32);
        let ticks = f64::from(speed.denominator()) / f64::from(speed.numerator());
        assert!((ticks / 60.0 / seconds - 1.0).abs() < 1e-5, "{level}");
    }
    for level in [19, 116, u32::MAX] {
        assert_eq!(rules.gravity().speed(level), Ratio::new(20, 1));
    }
    let mut game = start(guideline(), position("-", "T"));
    assert_eq!(eventful_ticks(&mut game, Input::NONE, 180), [60, 120, 180]);
}

#[test]
fn a_piece_locks_30_ticks_after_it_lands() {
    assert_eq!(ticks_to_lock(&mut grounded()), 30);
    let fresh = |level| start(guideline().start_level(level), position("-", "O"));
    assert_eq!(ticks_to_lock(&mut fresh(1)), 19 * 60 + 30);
    assert_eq!(ticks_to_lock(&mut fresh(19)), 1 + 30);

    let mut game = grounded();
    assert_eq!(game.check(Action::SoftDrop), Err(ActionError::Blocked));
    hold(&mut game, Button::SoftDrop, 12);
    assert_eq!(game.phase(), Some(Phase::Locking));
    assert_eq!(game.phase_progress(), Ratio::new(12, 30));
}

#[test]
fn a_shift_or_a_turn_restarts_the_lock_delay_15_times() {
    let buttons = [Button::Left, Button::RotateClockwise, Button::Right];
    for moves in 1..=15 {
        let mut game = grounded();
        for button in buttons.into_iter().cycle().take(moves) {
            hold(&mut game, Input::NONE, 29);
            assert_eq!(game.pieces_locked(), 0);
            hold(&mut game, button, 1);
        }
        match moves {
            15 => assert_eq!(game.pieces_locked(), 1),
            _ => assert_eq!(ticks_to_lock(&mut game), 30),
        }
    }
}

#[test]
fn a_blocked_shift_restarts_nothing_and_a_new_lowest_row_restores_the_resets() {
    let mut game = start(guideline(), position("####......", "O"));
    play(&mut game, "llllD");
    assert_eq!(eventful_ticks(&mut game.clone(), Button::Left, 30), [30]);
    play(&mut game, "rrrr");
    assert_eq!(game.lock_resets_left(), Some(11));
    play(&mut game, "d");
    assert_eq!(game.lock_resets_left(), Some(15));
}

#[test]
fn held_buttons_repeat_by_the_handling() {
    let game = || start(guideline(), position("-", "O"));
    assert_eq!(
        eventful_ticks(&mut game(), Button::Left, 30),
        [1, 10, 12, 14]
    );
    let mut dropping = game();
    assert_eq!(
        eventful_ticks(&mut dropping, Button::SoftDrop, 10),
        [1, 4, 7, 10]
    );
    assert_eq!(dropping.score(), 4);

    let mut instant = start(
        guideline(),
        position("-", "O").handling(Handling::new(0, 0)),
    );
    hold(
        &mut instant,
        Input::from(Button::Right).with(Button::SoftDrop),
        1,
    );
    assert_eq!((corner(&instant), instant.pieces_locked()), ((8, 0), 0));
}

#[test]
fn the_half_turn_belongs_to_srs_plus() {
    let mut plain = start(guideline(), position("-", "T"));
    let half = Action::Rotate(Turn::Half);
    assert_eq!(plain.check(half), Err(ActionError::TurnNotAllowed));
    assert_eq!(hold(&mut plain, Button::RotateHalf, 1), []);
    let mut plus = start(
        guideline().rotation_system(RotationSystem::SrsPlus),
        position("-", "T"),
    );
    hold(&mut plus, Button::RotateHalf, 1);
    assert_eq!(plus.piece().unwrap().orientation(), Orientation::South);
}

#[test]
fn clears_are_worth_the_tables() {
    use Spin::{Full, Mini, None};
    let rules = Rules::guideline();
    let worth = |mut streak: Streak, lines, spin, perfect| {
        let clear = streak.record(lines, spin, perfect);
        // Level 3 before the clear, and 4 after.
        (rules.points(clear, 29, 0), rules.attack().lines(clear))
    };
    let (fresh, chained) = (Streak::default(), Streak::new(0, true));
    for (lines, spin, points, attack, difficult) in [
        (0, None, 0, 0, false),
        (1, None, 100, 0, false),
        (2, None, 300, 1, false),
        (3, None, 500, 2, false),
        (4, None, 800, 4, true),
        (0, Mini, 100, 0, false),
        (1, Mini, 200, 0, true),
        (2, Mini, 400, 1, true),
        (0, Full, 400, 0, false),
        (1, Full, 800, 2, true),
        (2, Full, 1200, 4, true),
        (3, Full, 1600, 6, true),
    ] {
        assert_eq!(worth(fresh, lines, spin, false), (3 * points, attack));
        let bonus = u8::from(difficult);
        let expected = (3 * (points + u32::from(bonus) * points / 2), attack + bonus);
        assert_eq!(worth(chained, lines, spin, false), expected);
    }
    for (lines, points) in [
        (1, 100 + 800),
        (2, 300 + 1200),
        (3, 500 + 1800),
        (4, 800 + 2000),
    ] {
        assert_eq!(worth(fresh, lines, None, true), (3 * points, 10));
    }
    assert_eq!(worth(chained, 4, None, true), (3 * (1200 + 3200), 10));
    for (attack, combo) in [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5]
        .into_iter()
        .zip(0..)
    {
        let expected = (3 * (100 + 50 * u32::from(combo)), attack);
        assert_eq!(worth(Streak::new(combo, false), 1, None, false), expected);
    }
}

#[test]
fn only_a_plain_clear_ends_back_to_back_and_only_no_clear_ends_a_combo() {
    let mut streak = Streak::default();
    for (lines, spin, combo, back_to_back) in [
        (4, Spin::None, 0, false),
        (1, Spin::Mini, 1, true),
        (0, Spin::None, 0, false),
        (2, Spin::Full, 0, true),
        (3, Spin::None, 1, false),
        (0, Spin::Full, 0, false),
        (4, Spin::None, 0, false),
    ] {
        let clear = streak.record(lines, spin, false);
        assert_eq!((clear.combo(), clear.back_to_back()), (combo, back_to_back));
    }
}

#[test]
fn one_event_tells_all_about_a_lock() {
    let setup = position(T_SLOT, "T").streak(Streak::new(2, true));
    let mut game = start(guideline(), setup);
    play(&mut game, "lcDc");
    assert_eq!(game.spin(), Spin::Full);
    let before = game.score();
    assert!(matches!(
        play(&mut game, "h")[0],
        Event::Locked {
            lines: 2,
            spin: Spin::Full,
            combo: 2,
            back_to_back: true,
            perfect_clear: false,
            points: 1900,
            attack: 6,
            ..
        }
    ));
    assert_eq!(game.score(), before + 1900);
}

#[test]
fn a_spin_survives_waiting_and_blocked_input_but_not_a_move() {
    let mut game = start(guideline(), position(T_SLOT, "T"));
    play(&mut game, "lcDc");
    let events: Vec<_> = hold(&mut game, Button::Left, 30)
        .into_iter()
        .map(|(_, event)| event)
        .collect();
    assert_eq!(locks(&events), [(2, Spin::Full, 1200)]);

    // A mini against the wall.
    let mut game = start(guideline(), position(".#########", "T"));
    play(&mut game, "lllDc");
    assert_eq!(locks(&play(&mut game, "h")), [(1, Spin::Mini, 200)]);

    // A turn in the air, between three corners.
    let mut game = start(guideline().height(4), position("-", "T"));
    let walls = [(3, 4), (3, 2), (5, 4)].map(|(x, y)| (Cell::new(x, y), Some(Tile::Garbage)));
    game.edit(Edit::SetCells(walls.into())).unwrap();
    play(&mut game, "c");
    assert_eq!(game.spin(), Spin::Mini);
    assert_eq!(locks(&play(&mut game, "h")), [(0, Spin::None, 0)]);
}

#[test]
fn a_perfect_clear_and_a_hard_drop_pay() {
    let mut game = start(
        guideline().start_level(2),
        position("####..####/####..####", "O"),
    );
    assert_eq!(locks(&play(&mut game, "h")), [(2, Spin::None, 2 * 1500)]);
    assert_eq!(game.score(), 2 * 1500 + 2 * 19);

    let afloat = "##########/........../####..####/####..####";
    let mut game = start(guideline(), position(afloat, "O"));
    assert_eq!(locks(&play(&mut game, "h")), [(1, Spin::None, 100)]);
}

#[test]
fn block_out_and_lock_out_end_the_game() {
    let mut game = start(guideline(), position("-", &"O".repeat(11)));
    play(&mut game, &"h".repeat(10));
    assert_eq!(game.status(), Status::Over(Outcome::BlockOut));

    // The turns kick the T up, wholly into the hidden rows, from where it shifts onto the shoulder.
    let rows = format!("###......./{}", ["#########."; 19].join("/"));
    let climb = |rules| {
        let mut game = start(rules, position(&rows, "TI"));
        play(&mut game, "acllh");
        game
    };
    assert_eq!(climb(guideline()).status(), Status::Over(Outcome::LockOut));
    assert_eq!(climb(guideline().lock_out(false)).status(), Status::Playing);
}

#[test]
fn a_clear_is_perfect_with_full_rows_afloat_but_not_with_a_cell_below_them() {
    for (floor, perfect) in [("....", true), ("#...", false)] {
        let stack = format!("####/..../..../{floor}");
        let events = play(&mut start(guideline().width(4), position(&stack, "I")), "h");
        let found = events.iter().find_map(|event| match *event {
            Event::Locked {
                lines,
                perfect_clear,
                ..
            } => Some((lines, perfect_clear)),
            _ => None,
        });
        assert_eq!(found, Some((2, perfect)));
    }
}

#[test]
fn only_a_lock_that_clears_lines_gets_the_combo_attack() {
    let table = AttackTable::default().with_combo([3]);
    let spin = Streak::default().record(0, Spin::Full, false);
    assert_eq!((spin.spin(), table.lines(spin)), (Spin::Full, 0));
    assert_eq!(table.lines(Clear::plain(1)), 3);
}

#[test]
fn a_lift_does_not_restore_the_resets() {
    let mut game = start(guideline(), position(".#########/.#########", "O"));
    play(&mut game, "Dl");
    game.edit(Edit::AddGarbage { rows: 1, hole: 0 }).unwrap();
    play(&mut game, "r");
    assert_eq!(
        (game.landing(), game.lock_resets_left()),
        (game.piece(), Some(13))
    );
}

#[test]
fn the_progress_of_a_piece_in_the_air_is_its_way_to_the_next_row() {
    let mut game = start(guideline(), position("-", "O"));
    hold(&mut game, Input::NONE, 15);
    assert_eq!(
        (game.phase(), game.phase_progress().to_f32()),
        (Some(Phase::Falling), 0.25)
    );
    play(&mut game, "D");
    hold(&mut game, Input::NONE, 6);
    assert_eq!(game.phase_progress(), Ratio::new(6, 30));
}

#[test]
fn the_tick_in_which_a_piece_lands_again_is_no_part_of_its_lock_delay() {
    // Basic rotation lays an upright I flat, three rows up in the air.
    let rules = guideline()
        .rotation_system(RotationSystem::Basic)
        .start_level(20);
    let mut game = start(rules, position("-", "I"));
    play(&mut game, "Dc");
    assert_eq!(ticks_to_lock(&mut game), 1 + 30);
}

#[test]
fn without_hidden_rows_a_piece_appears_under_the_ceiling() {
    let corner_of = |queue| corner(&start(guideline().hidden_rows(0), position("-", queue)));
    assert_eq!(["T", "I"].map(corner_of), [(3, 18), (3, 19)]);
}
