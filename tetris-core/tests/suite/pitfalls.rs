//! Faults that released games have had.

use tetris_core::{Action, Button, Edit, Game, Input, Rules, Status};

use crate::helpers::{action, basic, corner, deals, hold, play, position, stack, start};

#[test]
fn adjacent_full_rows_all_clear() {
    let mut game = start(basic(), position("#########./#########./#########.", "I"));
    play(&mut game, "rrrrrh");
    assert_eq!(
        (game.lines(), stack(game.board()).as_str()),
        (3, ".........#")
    );
}

#[test]
fn a_clear_does_not_carry_over_to_the_next_piece() {
    let mut game = start(basic(), position("####..####/####..####", "OO"));
    play(&mut game, "hh");
    assert_eq!((game.lines(), game.score()), (2, 200));
}

#[test]
fn shifting_on_and_off_a_ledge_does_not_stall() {
    let mut game = start(basic(), position("###..####.", "O"));
    play(&mut game, &"d".repeat(17));
    for button in [Button::Left, Button::Right].into_iter().cycle().take(40) {
        hold(&mut game, button, 5);
    }
    assert_eq!(game.pieces_locked(), 1);
}

#[test]
fn turning_against_a_wall_does_not_suspend_gravity() {
    for wall in [Button::Left, Button::Right] {
        let mut game = start(basic(), position("-", "T"));
        for _ in 0..50 {
            hold(
                &mut game,
                Input::from(wall).with(Button::RotateClockwise),
                1,
            );
            hold(&mut game, wall, 9);
        }
        assert_eq!(corner(&game).1 + game.piece().unwrap().height(), 20 - 5);
    }
}

#[test]
fn a_new_game_inherits_nothing() {
    let rules = Rules::basic();
    let mut old = Game::new(rules.clone(), 5);
    play(&mut old, "hhhhh");
    old.edit(Edit::AddScore(700)).unwrap();
    old.apply(Action::Pause).unwrap();

    let new = Game::new(old.rules().clone(), 5);
    assert_eq!((new.score(), new.lines(), new.level()), (0, 0, 0));
    assert_eq!(new.status(), Status::Playing);
    assert!(
        deals(new)
            .take(7)
            .eq(deals(Game::new(Rules::basic(), 5)).take(7))
    );
}

#[test]
fn turning_just_after_the_spawn_does_not_end_the_game() {
    for piece in ["I", "O", "L", "J", "T", "Z", "S"] {
        let mut game = start(basic(), position("-", piece));
        play(&mut game, "ccccaaaa");
        assert_eq!(game.status(), Status::Playing);
    }
}

#[test]
fn garbage_during_a_clear_does_not_change_which_rows_go() {
    let mut game = start(
        basic().line_clear_delay(10),
        position("#........./######....", "I"),
    );
    play(&mut game, "crrh");
    game.edit(Edit::AddGarbage { rows: 1, hole: 0 }).unwrap();
    hold(&mut game, Input::NONE, 10);
    assert_eq!(stack(game.board()), "#........./.#########");
}

#[test]
fn a_blocked_turn_does_not_kick() {
    let mut game = start(basic(), position("#########./#########./#########.", "I"));
    play(&mut game, &format!("crr{}", "d".repeat(16)));
    assert_eq!(corner(&game), (6, 3));
    assert!(game.apply(action('c')).is_err());
}
