//! Edits that ride on an action.

use proptest::collection::vec;
use proptest::prelude::*;
use stars_core::{Action, Edit, EditError, EndCause, Levels, Outcome, Status, StepError};

use crate::fixtures::{game_with, millis, pop, popstar, samegame};
use crate::generate::{config, edit, script};

#[test]
fn a_combo_bonus_on_the_last_pop_passes_the_level_and_cannot_be_farmed() {
    let levels = Levels::Linear {
        first: 2100,
        step: 0,
    };
    let start = game_with(popstar().levels(levels), "AA", 1);
    let mut game = start.clone();
    for _ in 0..3 {
        game.apply_with(pop(0, 0), [Edit::AddScore(80)]).unwrap();
        assert_eq!((game.score(), game.status()), (2100, Status::LevelFinished));
        game.apply(Action::Undo).unwrap();
        assert_eq!(game, start);
    }
    game.apply(pop(0, 0)).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::TargetMissed));
}

#[test]
fn the_host_can_call_the_last_move_won() {
    let mut game = game_with(samegame().move_limit(1), "AABB", 1);
    game.apply_with(pop(0, 0), [Edit::End(EndCause::Won)])
        .unwrap();
    assert!(matches!(
        game.outcome(),
        Some(Outcome::Ended {
            cause: EndCause::Won,
            ..
        })
    ));
}

#[test]
fn a_refused_edit_refuses_the_action() {
    let start = game_with(samegame(), "AABB", 1);
    let mut game = start.clone();
    let refusal = game.apply_with(pop(0, 0), [Edit::AddScore(1), Edit::AddTime(millis(1))]);
    assert_eq!(refusal, Err(StepError::Edit(EditError::NoClock)));
    let refusal = game.apply_with(pop(0, 0), std::iter::repeat(Edit::AddScore(1)));
    assert!(matches!(
        refusal,
        Err(StepError::Edit(EditError::TooLong { limit: 64, .. }))
    ));
    assert_eq!(game, start);
}

#[test]
fn as_many_edits_as_the_limit_may_ride() {
    let mut game = game_with(samegame(), "AABB", 1);
    game.apply_with(pop(0, 0), vec![Edit::AddScore(1); 64])
        .unwrap();
    assert_eq!(game.score(), 64);
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn an_undo_takes_back_whatever_rode_on_the_move(
        (script, edits) in script().prop_flat_map(|script| {
            let edits = vec(edit(&script.rules), 0..4);
            (Just(script), edits)
        }),
    ) {
        let before = script.start();
        let (mut game, mut copy) = (before.clone(), before.board().clone());
        let action = game.hint().map_or(Action::Undo, Action::Pop);
        if let Ok(events) = game.apply_with(action, edits) {
            events.iter().for_each(|event| event.apply_to(&mut copy).unwrap());
            prop_assert_eq!(&copy, game.board());
            #[cfg(feature = "serde")]
            crate::saves::travels(&game);
            if !script.rules.allow_undo() {
                return Ok(());
            }
            game.apply(Action::Undo).unwrap();
        }
        prop_assert_eq!(game, before);
    }
}
