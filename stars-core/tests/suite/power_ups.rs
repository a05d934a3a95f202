//! Power-ups and undo.

use stars_core::{
    Action, ActionError, Cell, Edit, EditError, Game, Outcome, PowerUp, Rules, Status,
};

use crate::fixtures::{board, game_with, hinted, kind, millis, pop, popstar, samegame};

const CORNER: Cell = Cell::new(0, 0);

#[test]
fn a_removed_tile_scores_as_a_group_of_one_and_its_column_closes() {
    let mut game = game_with(popstar(), ".AA/BCD", 1);
    game.apply(Action::Remove(CORNER)).unwrap();
    assert_eq!(game.board(), &board("AA./CD."));
    assert_eq!((game.score(), game.stock(PowerUp::Remove)), (5, 2));
}

#[test]
fn paint_joins_groups_or_ends_the_level() {
    let mut game = game_with(popstar(), "BAAC", 1);
    game.apply(Action::Paint(CORNER, kind('A'))).unwrap();
    assert_eq!((game.score(), game.points_at(CORNER)), (0, Some(45)));
    game.apply(Action::Paint(Cell::new(1, 0), kind('B')))
        .unwrap();
    assert_eq!((game.score(), game.status()), (1680, Status::LevelFinished));
}

#[test]
fn a_refused_power_up_names_its_cause() {
    let mut game = game_with(popstar().stock(PowerUp::Shuffle, 0), "AA.", 1);
    let empty = Cell::new(2, 0);
    let error = |action| game.check(action).unwrap_err();
    assert!(matches!(
        error(Action::Shuffle),
        ActionError::OutOfStock {
            power_up: PowerUp::Shuffle,
            ..
        }
    ));
    for action in [
        Action::Pop(empty),
        Action::Remove(empty),
        Action::Paint(empty, kind('A')),
    ] {
        assert!(matches!(error(action), ActionError::EmptyCell { .. }));
    }
    assert!(matches!(
        error(Action::Remove(Cell::new(3, 0))),
        ActionError::OffBoard { .. }
    ));
    assert!(matches!(
        error(Action::Paint(CORNER, kind('F'))),
        ActionError::UnknownKind { .. }
    ));
    assert_eq!(
        error(Action::Paint(CORNER, kind('A'))),
        ActionError::SameKind
    );
    assert!(matches!(
        game.edit(Edit::SetCells(vec![(empty, kind('A'))])),
        Err(EditError::EmptyCell { .. })
    ));
    game.edit(Edit::AddStock(PowerUp::Shuffle, 1)).unwrap();
    assert_eq!(game.check(Action::Shuffle), Ok(()));
}

#[test]
fn a_shuffle_gives_every_order_equally_often() {
    let mut counts = std::collections::HashMap::new();
    for seed in 0..3_000 {
        let mut game = game_with(popstar().min_group(1), "ABC", seed);
        game.apply(Action::Shuffle).unwrap();
        *counts.entry(game.board().clone()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 6);
    assert!(
        counts.values().all(|count| (420..580).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn a_shuffle_leaves_the_refills_as_they_were() {
    let rules = popstar().refill(true).move_limit(9);
    let (mut plain, mut shuffled) = (
        game_with(rules.clone(), "AAAA/AAAA", 1),
        game_with(rules, "AAAA/AAAA", 1),
    );
    shuffled.apply(Action::Shuffle).unwrap();
    assert_eq!(plain.apply(pop(0, 0)), shuffled.apply(pop(0, 0)));
}

#[test]
fn undo_goes_from_the_end_of_a_level_back_to_its_start() {
    for rules in [Rules::popstar(), Rules::samegame()] {
        let start = Game::new(rules, 7);
        let mut game = start.clone();
        let _ = game.apply(Action::Shuffle);
        while let Some(cell) = game.hint() {
            game.apply(Action::Pop(cell)).unwrap();
        }
        while game.apply(Action::Undo).is_ok() {}
        assert_eq!(game, start);
        assert_eq!(game.check(Action::Undo), Err(ActionError::NothingToUndo));
    }
    assert_eq!(
        Game::new(Rules::timed(), 7).check(Action::Undo),
        Err(ActionError::UndoNotAllowed)
    );
}

#[test]
fn undo_keeps_what_the_host_gave_and_stops_at_an_edit_of_the_board() {
    let mut game = game_with(popstar(), "AABBCCDD", 1);
    game.apply(Action::Shuffle).unwrap();
    game.edit(Edit::AddStock(PowerUp::Shuffle, 4)).unwrap();
    game.edit(Edit::AddScore(11)).unwrap();
    game.apply(Action::Undo).unwrap();
    assert_eq!((game.score(), game.stock(PowerUp::Shuffle)), (11, 7));
    game.apply(pop(0, 0)).unwrap();
    game.edit(Edit::RemoveTiles(vec![CORNER])).unwrap();
    assert_eq!(game.check(Action::Undo), Err(ActionError::NothingToUndo));
}

#[test]
fn undo_wins_no_time() {
    let rules = samegame()
        .time_limit(millis(100))
        .bonus_per_tile(millis(10));
    for (wait, left, status) in [
        (30, 70, Status::Playing),
        (120, 0, Status::Over(Outcome::TimeUp)),
    ] {
        let mut game = game_with(rules.clone(), "AAAABB", 1);
        game.apply(pop(0, 0)).unwrap();
        game.advance(millis(wait));
        game.apply(Action::Undo).unwrap();
        assert_eq!(
            (game.time_left(), game.status()),
            (Some(millis(left)), status)
        );
    }
}

#[test]
fn an_endless_level_keeps_a_bounded_history_that_clones_share() {
    let mut game = game_with(samegame().refill(true), "AA", 1);
    for _ in 0..1 << 16 {
        game.apply(hinted(&game)).unwrap();
    }
    let cloning = allocation_counter::measure(|| assert!(game.clone() == game));
    assert_eq!(cloning.count_total, 0);
    #[cfg(feature = "serde")]
    assert!(crate::saves::through_postcard(&game) == game);
    game.apply(hinted(&game)).unwrap();
    let undos = std::iter::from_fn(|| game.apply(Action::Undo).ok());
    assert_eq!(undos.count(), (1 << 15) + 1);
}

#[test]
fn games_with_other_moves_to_undo_differ() {
    let [left, right] = ["AABCC", "BAACC"].map(|rows| {
        let mut game = game_with(popstar(), rows, 1);
        game.apply(pop(1, 0)).unwrap();
        game
    });
    assert_eq!(left.to_setup(), right.to_setup());
    assert_ne!(left, right);
}

#[test]
fn a_shuffle_tells_where_each_tile_went() {
    let mut game = Game::new(Rules::popstar(), 7);
    let before = game.board().clone();
    let events = game.apply(Action::Shuffle).unwrap();
    let Some(stars_core::Event::Shuffled { moves, .. }) = events.iter().last() else {
        panic!("{events:?}");
    };
    let mut moved = before.clone();
    for &(from, to) in moves {
        moved.set(to, before.get(from)).unwrap();
    }
    assert_eq!(&moved, game.board());
    let (mut sources, targets): (Vec<_>, Vec<_>) = moves.iter().copied().unzip();
    sources.sort();
    assert!(sources == targets && sources.len() > 90);
}
