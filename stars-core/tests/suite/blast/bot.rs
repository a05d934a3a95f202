//! The bot and the hint.

use proptest::prelude::*;
use stars_core::{Bot, Cell, Strength};

use super::random::Dice;
use super::{counting, game_on};
use crate::generate::config;

#[test]
fn the_hint_prefers_the_goal_to_a_larger_group() {
    let hint = |goal| game_on(counting().goals([(goal, 1)]), "A A A A C B B x", 0).hint();
    assert_eq!(
        [hint("crate"), hint("A")],
        [Some(Cell::new(5, 0)), Some(Cell::new(0, 0))]
    );
}

#[test]
fn the_expert_sees_a_win_that_takes_a_quiet_move_first() {
    // The pair of A looks better, but leaves the third alone.
    let rules = counting().goals([("A", 3)]).move_limit(2);
    let game = game_on(rules, "A . / B . / B . / A A", 0);
    assert_eq!(game.hint(), Some(Cell::new(0, 0)));
    let plan = Bot::new(&game, Strength::Expert).finish().unwrap();
    assert_eq!((plan.line(), plan.score()), (&[Cell::new(0, 1)][..], 2));
}

#[cfg(feature = "levels")]
#[test]
fn the_expert_wins_the_last_ten_levels_twice_as_often_as_random_taps() {
    use stars_core::{Action, Game, Level, Outcome};

    let wins = |seeds: u64, choose: &mut dyn FnMut(&Game) -> Action| {
        let mut wins = 0;
        for level in &Level::campaign()[10..] {
            for mut game in (0..seeds).map(|seed| Game::new(level.rules().clone(), seed)) {
                while !game.is_over() {
                    game.apply(choose(&game)).unwrap();
                }
                wins += u32::from(matches!(game.outcome(), Some(Outcome::Won { .. })));
            }
        }
        wins
    };
    let dice = &mut Dice::new(1);
    let random = wins(10, &mut |game| {
        let taps = game
            .legal_actions()
            .filter(|action| matches!(action, Action::Pop(_)));
        dice.pick(&taps.collect::<Vec<_>>())
    });
    let expert = wins(1, &mut |game| {
        Bot::new(game, Strength::Expert).finish().unwrap().action()
    });
    assert!(
        expert >= 7 && 10 * expert >= 2 * random,
        "{expert} of 10, and {random} of 100"
    );
}

proptest! {
    #![proptest_config(config(20))]

    #[test]
    fn a_bot_is_always_legal_ends_and_never_sees_the_refills(seed: u64) {
        let game = Dice::new(seed).game();
        for strength in Strength::all() {
            let mut bot = Bot::with_seed(&game, strength, seed);
            for steps in 0.. {
                prop_assert!(steps < 400);
                let verdict = bot.best().map(|plan| game.check(plan.action()));
                prop_assert_eq!(verdict, (!game.is_over()).then_some(Ok(())));
                if !bot.step() {
                    break;
                }
            }
            prop_assert_eq!(Bot::with_seed(&game.reseed(!seed), strength, seed).finish(), bot.best());
        }
    }
}
