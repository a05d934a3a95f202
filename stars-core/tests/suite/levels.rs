//! How a level ends, and what the next one inherits.

use stars_core::{
    Action, ActionError, Cell, Edit, EditError, EndBonus, Event, Game, Levels, Outcome, PowerUp,
    Rules, RulesBuilder, Setup, SetupError, Status,
};

use crate::fixtures::{board, game_with, hinted, millis, pop, popstar, samegame};

/// Two groups that score 40 and clear the board.
fn played_out(rules: RulesBuilder) -> Game {
    let mut game = game_with(rules, "AABB", 1);
    game.apply(pop(0, 0)).unwrap();
    game.apply(pop(0, 0)).unwrap();
    game
}

#[test]
fn a_target_is_met_by_equalling_it() {
    let status = |first| played_out(popstar().levels(Levels::Linear { first, step: 0 })).status();
    assert_eq!(status(2040), Status::LevelFinished);
    assert_eq!(status(2041), Status::Over(Outcome::TargetMissed));
}

#[test]
fn a_finished_level_waits_with_its_clock_stopped() {
    let mut game = played_out(popstar().time_limit(millis(9)).move_limit(7));
    let waiting = game.clone();
    assert!(game.advance(millis(100)).is_empty());
    assert_eq!(game.apply(pop(0, 0)), Err(ActionError::LevelFinished));
    assert_eq!(
        game.edit(Edit::RemoveTiles(Vec::new())),
        Err(EditError::LevelFinished)
    );
    assert_eq!(game, waiting);

    game.edit(Edit::AddStock(PowerUp::Paint, 2)).unwrap();
    game.apply(Action::NextLevel).unwrap();
    assert_eq!(
        (game.level(), game.score(), game.target()),
        (2, 2040, Some(3000))
    );
    assert_eq!(
        (game.moves_left(), game.stock(PowerUp::Paint)),
        (Some(7), 5)
    );
    assert_eq!(game.board().tile_count(), 4);
    assert_eq!(
        game.apply(Action::NextLevel),
        Err(ActionError::LevelNotFinished)
    );
    assert_eq!(game.apply(Action::Undo), Err(ActionError::NothingToUndo));
}

#[test]
fn a_seed_has_one_level_5_however_it_is_played() {
    let endless = popstar().levels(Levels::Linear { first: 0, step: 0 });
    for rules in [
        endless.clone(),
        endless.kinds(9).min_group(3).refill(true).move_limit(30),
    ] {
        let rules = rules.build().unwrap();
        let fifth = |seed, shuffles| {
            let mut game = Game::new(rules.clone(), seed);
            for _ in 0..shuffles {
                game.apply(Action::Shuffle).unwrap();
            }
            while game.level() < 5 {
                game.apply(game.hint().map_or(Action::NextLevel, Action::Pop))
                    .unwrap();
            }
            game.board().clone()
        };
        let at = |level| Game::with_setup(rules.clone(), Setup::new().level(level), 7).unwrap();
        assert_eq!([&fifth(7, 0), &fifth(7, 3)], [at(5).board(); 2]);
        assert_ne!(at(4).board(), at(5).board());
        assert_ne!(fifth(8, 0), fifth(7, 0));
    }
}

#[test]
fn the_last_move_of_the_limit_ends_the_level_with_its_bonus() {
    let rules = samegame().move_limit(1).stock(PowerUp::Remove, 1);
    let mut game = game_with(rules.end_bonus(EndBonus::Table(vec![9, 8, 7])), "CAABB", 1);
    game.apply(Action::Remove(Cell::new(0, 0))).unwrap();
    assert_eq!(game.moves_left(), Some(1));
    game.apply(hinted(&game)).unwrap();
    assert_eq!(
        (game.status(), game.score()),
        (Status::Over(Outcome::OutOfMoves), 7)
    );
}

#[test]
fn a_finished_position_does_not_earn_its_bonus_twice() {
    let refills = samegame().refill(true).move_limit(1);
    let mut out_of_moves = game_with(refills.end_bonus(EndBonus::Table(vec![7; 5])), "AABB", 1);
    out_of_moves.apply(pop(0, 0)).unwrap();
    assert_eq!(out_of_moves.score(), 7);
    for game in [played_out(popstar()), played_out(samegame()), out_of_moves] {
        let copy = Game::with_setup(game.rules().clone(), game.to_setup(), 1).unwrap();
        assert_eq!((copy.score(), copy.status()), (game.score(), game.status()));
    }
}

#[test]
fn a_finished_position_is_dealt_again_under_rules_with_refills() {
    let dead = game_with(samegame(), "ABAB", 1);
    let refills = dead.rules().to_builder().refill(true).build().unwrap();
    let game = Game::with_setup(refills, dead.to_setup(), 1).unwrap();
    assert!(dead.is_over() && game.hint().is_some());
}

#[test]
fn a_setup_that_the_rules_cannot_have_is_refused() {
    let rules = samegame().width(3).height(1).build().unwrap();
    let error = |setup| Game::with_setup(rules.clone(), setup, 1).unwrap_err();
    assert!(matches!(
        error(Setup::new().board(board("A.A"))),
        SetupError::EmptyColumn { x: 1, .. }
    ));
    for level in [0, 2] {
        assert!(matches!(
            error(Setup::new().level(level)),
            SetupError::NoSuchLevel { .. }
        ));
    }
    assert_eq!(error(Setup::new().moves_left(1)), SetupError::NoMoveLimit);
    assert!(Game::with_setup(Rules::popstar(), Setup::new().level(0), 1).is_err());
}

#[test]
fn a_bonus_of_nothing_is_not_reported() {
    let bonuses = |rows| {
        let events = game_with(samegame(), rows, 1).apply(pop(0, 0)).unwrap();
        events
            .iter()
            .filter(|event| matches!(event, Event::BonusAwarded { .. }))
            .count()
    };
    assert_eq!(["AA", "AAB"].map(bonuses), [1, 0]);
}

#[test]
fn levels_that_can_never_end_are_refused() {
    let timed = Rules::timed()
        .to_builder()
        .levels(Levels::Linear { first: 9, step: 9 });
    for endless in [timed, popstar().refill(true)] {
        assert_eq!(
            endless.clone().build(),
            Err(stars_core::RulesError::EndlessLevel)
        );
        assert!(endless.move_limit(20).build().is_ok());
    }
}
