//! What the frontends say at a game's end, and to a refused move.

use examples::{stars, tetris};

#[test]
fn a_sprint_ends_with_its_time() {
    use tetris_core::{Driver, Game, Goal, Rules, Strength};

    let rules = Rules::guideline().to_builder().goal(Goal::Lines(2));
    let mut game = Game::new(rules.build().unwrap(), 7);
    assert_eq!(tetris::words::result(&game), "0 of 2 lines");
    let mut driver = Driver::new(Strength::Medium, 3);
    while !game.is_over() {
        game.tick(driver.input(&game));
    }
    let tenths = game.ticks() / 6;
    let expected = format!("2 lines in 0:{:02}.{}", tenths / 10, tenths % 10);
    assert_eq!(tetris::words::result(&game), expected);
}

#[test]
fn a_level_of_popstar_ends_with_its_account() {
    use stars_core::{Action, Cell, Game, Kind, Rules, Setup};

    let rules = Rules::popstar().to_builder().width(4).height(1).build();
    let setup = Setup::new().board("AAB.".parse().unwrap());
    let mut game = Game::with_setup(rules.unwrap(), setup, 7).unwrap();
    let paint = Action::Paint(Cell::new(3, 0), Kind::new(0).unwrap());
    assert_eq!(
        stars::refusal(&game.check(paint).unwrap_err()),
        "No tile here"
    );
    game.apply(Action::Pop(Cell::new(0, 0))).unwrap();
    assert_eq!(
        stars::tally(&game),
        ["Tiles left 1", "Bonus 1980", "Total 2000"]
    );
}
