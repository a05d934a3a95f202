//! A search on `Board` and `Rules` alone, held to what a game does.

use proptest::prelude::*;
use proptest::sample::Index;
use tetris_core::{
    Action, Board, Cell, Event, Goal, Leveling, Move, Orientation, Outcome, Piece, Placement,
    Rules, Spin, Streak,
};

use crate::generate::{config, rules, start};

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_lock_on_a_board_is_a_lock_in_a_game(
        start in rules().prop_flat_map(start),
        choices in any::<[Index; 12]>(),
    ) {
        // Cheese and the levels that pieces add are the game's own.
        let mut start = start;
        let leveling = if start.rules.leveling() == Leveling::Tgm { Leveling::Off } else { start.rules.leveling() };
        start.rules = start.rules.to_builder().cheese_rows(0).leveling(leveling).goal(Goal::Off).build()?;
        let (mut game, rules) = (start.game(), &start.rules);
        for choice in choices {
            let moves = game.moves();
            let Some(target) = (&moves).into_iter().nth(choice.index(moves.len().max(1))) else {
                break;
            };
            let (mut board, mut streak) = (game.board().clone(), game.streak());
            let Ok(clear) = rules.lock(&mut board, &mut streak, target) else {
                game.apply(Action::Place(target))?;
                prop_assert_eq!(game.outcome(), Some(Outcome::BlockOut));
                break;
            };
            let attack = rules.attack().salvo(clear, 0).total().min(255) as u8;
            let worth = (rules.points(clear, game.lines(), game.score()), attack);
            let events = game.apply(Action::Place(target))?;
            let Some(&Event::Locked { lines, points, attack, perfect_clear, .. }) = events.iter().next() else {
                panic!("{events:?}");
            };
            prop_assert_eq!((lines, perfect_clear, (points, attack)), (clear.lines(), clear.perfect_clear(), worth));
            prop_assert_eq!(streak, game.streak());
            let locked_out = game.outcome() == Some(Outcome::LockOut);
            prop_assert_eq!(rules.locks_out(target.placement()), locked_out);
            prop_assert_eq!(board.tile_count(), board.tiles().count());
            prop_assert_eq!(game.to_setup().board(board), game.to_setup());
        }
    }
}

#[test]
fn a_lock_that_does_not_fit_changes_nothing() {
    let before: Board = "..../#...".parse().unwrap();
    let (mut board, mut streak) = (before.clone(), Streak::new(2, true));
    let target = Move::new(
        Placement::new(Piece::O, Orientation::North, Cell::new(0, 0)),
        Spin::None,
    );
    assert!(
        Rules::basic()
            .lock(&mut board, &mut streak, target)
            .is_err()
    );
    assert_eq!((board, streak), (before, Streak::new(2, true)));
}

#[test]
fn a_lock_that_empties_the_board_is_perfect() {
    let mut board: Board = "..##/..##".parse().unwrap();
    let placement = Placement::new(Piece::O, Orientation::North, Cell::new(0, 0));
    let clear = Rules::basic().lock(
        &mut board,
        &mut Streak::default(),
        Move::new(placement, Spin::None),
    );
    assert!(clear.unwrap().perfect_clear());
}
