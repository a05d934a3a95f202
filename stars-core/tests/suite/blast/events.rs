//! The order of the events of a tap.

use super::{counting, game_on};
use crate::fixtures::pop;

/// The names of the events of a tap.
fn names(rules: stars_core::RulesBuilder, rows: &str, x: u8, y: u8) -> String {
    let events = game_on(rules, rows, 0).apply(pop(x, y)).unwrap();
    let name = |event| format!("{event:?}").split(' ').next().unwrap().to_owned();
    events.iter().map(name).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_group_pops_hurts_and_then_leaves_its_booster() {
    assert_eq!(
        names(counting(), "A o B / A x2 B / A A A", 0, 2),
        "MoveSpent Popped GoalChanged Damaged Damaged GoalChanged BoosterMade PieceFell Fell Fell"
    );
}

#[test]
fn each_link_of_a_chain_fires_in_full_before_the_next() {
    assert_eq!(
        names(counting().goals([("C", 9)]), "C B B / > @C (A)", 0, 0),
        "MoveSpent Combined Converted GoalChanged Fired Fell GameOver"
    );
    assert_eq!(
        names(counting().goals([("C", 9)]), "C B B D / > D @C (A)", 0, 0),
        "MoveSpent Triggered Fired Removed Triggered Damaged Removed Fired Popped GoalChanged \
         Fell Fell Fell"
    );
}

#[test]
fn a_duck_is_collected_between_rounds_and_the_bonus_comes_before_the_end() {
    assert_eq!(
        names(
            counting().goals([("duck", 1)]).refill(true),
            "d / A / A",
            0,
            0
        ),
        "MoveSpent Popped PieceFell Entered Entered Collected GoalChanged Fell Fell Entered \
         BonusAwarded GameOver"
    );
}
