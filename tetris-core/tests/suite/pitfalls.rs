//! Faults that released games have had.

use tetris_core::{
    Action, Button, Edit, Event, Game, GarbageRule, Input, Piece, Rules, Spin, Status,
};

use crate::helpers::{
    action, basic, corner, deals, guideline, hold, locks, nes, pieces, play, position, stack, start,
};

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

/// Plays `keys` under guideline rules. Gives the lines, spin and points of each lock, and the game.
fn locked(rows: &str, queue: &str, keys: &str) -> (Vec<(u8, Spin, u32)>, Game) {
    let mut game = start(guideline(), position(rows, queue));
    (locks(&play(&mut game, keys)), game)
}

#[test]
fn the_fourth_i_kick_has_the_right_signs() {
    let rows = "##......../#........./#.########/#.########/#.########";
    let (locks, game) = locked(rows, "I", "Dllch");
    assert_eq!(locks, [(3, Spin::None, 500)]);
    assert_eq!(stack(game.board()), "##......../##........");
}

#[test]
fn a_t_spin_over_an_empty_cell_is_full() {
    let (locks, game) = locked("###......./##...####./###.######/###.######", "T", "lcDch");
    assert_eq!(locks, [(1, Spin::Full, 800)]);
    assert_eq!(stack(game.board()), "###......./#########./###.######");
}

#[test]
fn a_hard_drop_of_no_rows_keeps_the_spin() {
    let (locks, game) = locked("###......./##...#####/###.######", "T", "lcDch");
    assert_eq!(locks, [(2, Spin::Full, 1200)]);
    assert_eq!(stack(game.board()), "###.......");
}

#[test]
fn a_spin_does_not_carry_over_to_the_next_piece() {
    let rows = "###......./##...#####/###.######/#########./#########./#########.";
    let (locks, game) = locked(rows, "TI", "lcDchcrrrrh");
    assert_eq!(locks, [(2, Spin::Full, 1200), (3, Spin::None, 550)]);
    assert!(!game.streak().back_to_back());
    assert_eq!(stack(game.board()), "###......#");
}

#[test]
fn shifting_on_and_off_a_ledge_uses_up_the_resets() {
    let mut game = start(guideline(), position("####..####", "O"));
    play(&mut game, "lD");
    // The fifteenth shift leaves the piece in the air, and the next puts it on the ground.
    for (shifts, button) in (1..=16).zip([Button::Right, Button::Left].into_iter().cycle()) {
        hold(&mut game, Input::NONE, 4);
        assert_eq!(game.lock_resets_left(), Some(16 - shifts));
        hold(&mut game, button, 1);
        assert_eq!(game.pieces_locked(), u64::from(shifts == 16));
    }
}

#[test]
fn kicks_off_a_wall_do_not_suspend_gravity() {
    let mut game = start(guideline(), position("-", "T"));
    let mut events = Vec::new();
    for _ in 0..30 {
        let turning = Input::from(Button::Left).with(Button::RotateClockwise);
        events.extend(hold(&mut game, turning, 1));
        events.extend(hold(&mut game, Button::Left, 9));
    }
    let drops = events
        .iter()
        .filter(|(_, event)| matches!(event, Event::Dropped { .. }));
    assert_eq!(drops.count(), 5);
}

#[test]
fn a_swap_with_the_held_piece_leaves_the_queue_alone() {
    let mut game = start(guideline(), position("-", "TSZO").hold(Piece::I));
    let preview: Vec<_> = game.preview().collect();
    play(&mut game, "lcx");
    assert_eq!(game.piece(), game.rules().spawn(game.board(), Piece::I));
    assert_eq!(game.held(), Some(Piece::T));
    assert_eq!(preview[..3], pieces("SZO"));
    assert!(game.preview().eq(preview));
}

#[test]
fn a_new_game_has_a_new_bag() {
    let mut old = Game::new(Rules::guideline(), 5);
    let first: Vec<_> = deals(old.clone()).take(7).collect();
    play(&mut old, "hhhhh");
    let again: Vec<_> = deals(Game::new(old.rules().clone(), 5)).take(7).collect();
    assert_eq!(again, first);
    assert!(Piece::ALL.iter().all(|piece| again.contains(piece)));
}

#[test]
fn turning_into_the_hidden_rows_does_not_end_the_game() {
    let mut game = start(guideline(), position("-", "I"));
    hold(&mut game, Button::RotateClockwise, 1);
    assert_eq!((corner(&game), game.status()), ((5, 17), Status::Playing));
}

#[test]
fn queued_garbage_rises_after_the_rows_have_gone() {
    let rules = guideline().garbage(GarbageRule::default().with_blocking(false));
    let setup = position("#........./######....", "I").incoming([1]);
    let mut game = start(rules.line_clear_delay(10), setup);
    play(&mut game, "rrrh");
    assert_eq!(game.incoming_lines(), 1);
    hold(&mut game, Input::NONE, 10);
    let rows = stack(game.board());
    let (kept, risen) = rows.split_once('/').unwrap();
    assert_eq!((kept, risen.matches('#').count()), ("#.........", 9));
}

#[test]
fn the_nes_i_does_not_slip_into_a_well() {
    let mut game = start(nes(), position("#########./#########./#########.", "I"));
    play(&mut game, &format!("rrr{}", "d".repeat(16)));
    assert_eq!(corner(&game), (6, 3));
    assert!(game.apply(action('c')).is_err());
}
