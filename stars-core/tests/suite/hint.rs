//! The hint in games like SameGame.

use stars_core::Cell;

use crate::fixtures::{game_with, samegame};

#[test]
fn it_saves_the_commonest_kind_and_leaves_the_fewest_lone_tiles() {
    for (rows, x, why) in [
        ("BBBAA", 3, "B is saved"),
        ("DDABBACCCC", 3, "the lone A's meet"),
        ("DDCCBBCC", 4, "the saved C's gather"),
    ] {
        let hint = game_with(samegame(), rows, 1).hint();
        assert_eq!(hint, Some(Cell::new(x, 0)), "{why}");
    }
}
