//! Edits and chosen starts among boosters and obstacles.

use stars_core::{Booster, Cell, Edit, EditError, Event, Game, Setup, SetupError};

use super::{blast, counting, game_on};
use crate::fixtures::{board, kind, pop};

#[test]
fn a_booster_takes_the_place_of_a_free_tile_and_of_nothing_else() {
    let mut game = game_on(counting(), "A A . # x [A] >", 0);
    let mut place = |x, booster| game.edit(Edit::PlaceBooster(Cell::new(x, 0), booster));
    assert!(matches!(
        place(2, Booster::Bomb),
        Err(EditError::EmptyCell { .. })
    ));
    for x in 3..7 {
        assert!(matches!(
            place(x, Booster::Bomb),
            Err(EditError::NotATile { .. })
        ));
    }
    assert!(matches!(
        place(7, Booster::Bomb),
        Err(EditError::OffBoard { .. })
    ));
    assert!(matches!(
        place(0, Booster::ColorBomb(kind('E'))),
        Err(EditError::UnknownKind { .. })
    ));
    place(0, Booster::ColorBomb(kind('D'))).unwrap();
    assert_eq!(game.board(), &board("@D A . # x [A] >"));
}

#[test]
fn a_setup_gives_what_is_left_of_each_goal_and_a_met_one_changes_no_more() {
    let rules = blast().width(4).height(1).refill(false).build().unwrap();
    let start = |setup: Setup| Game::with_setup(rules.clone(), setup.board(board("AABB")), 0);
    assert_eq!(start(Setup::new().goals_left([7])), Err(SetupError::Goals));
    assert_eq!(start(Setup::new().goals_left(7..)), Err(SetupError::Goals));
    let mut game = start(Setup::new().goals_left([0, 7])).unwrap();
    let events = game.apply(pop(0, 0)).unwrap();
    assert!(
        !events
            .iter()
            .any(|event| matches!(event, Event::GoalChanged { .. }))
    );
    assert_eq!(game.goals_left(), [0, 7]);
}

#[test]
fn a_setup_has_no_column_that_would_close() {
    let rules = counting()
        .width(3)
        .height(1)
        .collapse(true)
        .build()
        .unwrap();
    let refused = Game::with_setup(rules, Setup::new().board(board("o . >")), 0);
    assert!(matches!(refused, Err(SetupError::EmptyColumn { x: 1, .. })));
}
