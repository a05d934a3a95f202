//! The events of a tap: their order, and what they tell an animation.

use stars_core::{Booster, Cell, Event};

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

#[test]
fn a_blast_tells_which_cells_it_covers() {
    for (middle, expected) in [
        ("A >", "...../XXXXX/....."),
        ("A ^", "..X../..X../..X.."),
        ("A *", ".XXX./.XXX./.XXX."),
        ("A @A", "...../..X../....."),
        ("> >", "..X../XXXXX/..X.."),
    ] {
        let rows = format!("C D C D C / B {middle} A B / C D C D C");
        let events = game_on(counting(), &rows, 0).apply(pop(2, 1)).unwrap();
        let picture = events.iter().find_map(|event| {
            let Event::Fired { cell, blast, .. } = *event else {
                return None;
            };
            let sign = |x, y| ['.', 'X'][usize::from(blast.covers(cell, Cell::new(x, y)))];
            Some([2, 1, 0].map(|y| (0..5).map(|x| sign(x, y)).collect::<String>()))
        });
        assert_eq!(picture.unwrap().join("/"), expected);
    }
}

#[test]
fn of_equal_boosters_the_earlier_combine() {
    use Booster::{Bomb, Rocket, UprightRocket};
    for (rows, pair) in [("> ^", [Rocket, UprightRocket]), ("* > ^", [Bomb, Rocket])] {
        let events = game_on(counting(), rows, 0).apply(pop(1, 0)).unwrap();
        let is_pair = |event| matches!(event, Event::Combined { boosters, .. } if boosters == pair);
        assert!(events.into_iter().any(is_pair), "{rows}");
    }
}

#[test]
fn new_pieces_wait_in_a_stack_on_top_of_the_board() {
    let mut game = game_on(counting().refill(true), "A / A / # / A / A", 0);
    let events = game.apply(pop(0, 0)).unwrap();
    let entries = events.iter().filter_map(|event| match *event {
        Event::Entered { cell, from_y, .. } => Some((from_y, cell.y())),
        _ => None,
    });
    assert_eq!(Vec::from_iter(entries), [(5, 3), (6, 4)]);
}
