//! The solver: whole legal games, proofs that exhaustive search confirms, strength and memory.

use std::collections::HashMap;

use proptest::collection::vec;
use proptest::prelude::*;
use stars_core::solver::SolverError;
use stars_core::{Action, Board, EndBonus, Game, Plan, Rules, Scoring, Solver, Status};

use crate::fixtures::{game_with, hinted, samegame};
use crate::generate::config;

/// Rules without refill, with tables that need not rise and may be as large as a score can be.
fn rules(side: u8, cells: u16) -> impl Strategy<Value = Rules> {
    let entry = || prop_oneof![30 => 0..500_u64, 1 => any::<u64>()];
    let scoring = prop_oneof![
        (1..6_u32, 0..3_u16).prop_map(|(factor, offset)| Scoring::Square { factor, offset }),
        vec(entry(), 1..8).prop_map(Scoring::Table),
    ];
    let bonus = prop_oneof![
        Just(EndBonus::Off),
        Just(Rules::popstar().end_bonus().clone()),
        vec(entry(), 1..8).prop_map(EndBonus::Table),
    ];
    let min_group = prop_oneof![3 => Just(2), 1 => 1..5_usize];
    let board = (1..=side, 1..=side, prop_oneof![2..=4_u8, 2..=9_u8]);
    let limit = proptest::option::weighted(0.3, 1..12_u32);
    (board, min_group, any::<bool>(), scoring, bonus, limit).prop_filter_map(
        "too large, or not playable",
        move |((width, height, kinds), min_group, collapse, scoring, bonus, limit)| {
            let area = u16::from(width) * u16::from(height);
            // Where lone tiles pop, there are far more positions.
            let fits = area <= if min_group == 1 { cells / 2 } else { cells };
            let rules = samegame().width(width).height(height).kinds(kinds);
            let rules = rules
                .min_group(min_group)
                .collapse(collapse)
                .move_limit(limit);
            rules
                .scoring(scoring)
                .end_bonus(bonus)
                .build()
                .ok()
                .filter(|_| fits)
        },
    )
}

fn after_steps(game: &Game, steps: u64) -> Solver {
    let mut solver = Solver::new(game).unwrap();
    solver.pace(steps);
    for _ in 0..steps {
        solver.step();
    }
    solver
}

fn assert_is_a_whole_game(game: &Game, plan: &Plan) {
    assert_eq!(plan.action(), Action::Pop(plan.line()[0]));
    let mut played = game.clone();
    for &cell in plan.line() {
        played.apply(Action::Pop(cell)).unwrap();
    }
    assert_ne!(played.status(), Status::Playing);
    assert_eq!(played.score(), game.score().saturating_add(plan.score()));
}

fn exhaustive(
    rules: &Rules,
    board: &Board,
    pops: Option<u32>,
    known: &mut HashMap<(Board, Option<u32>), u64>,
) -> u64 {
    if let Some(&best) = known.get(&(board.clone(), pops)) {
        return best;
    }
    let groups = board.groups(rules.min_group()).filter(|_| pops != Some(0));
    let scores = groups.map(|group| {
        let mut next = board.clone();
        rules.pop(&mut next, group.cell());
        let rest = exhaustive(rules, &next, pops.map(|pops| pops - 1), known);
        rest.saturating_add(rules.points(group.size()))
    });
    let best = scores.max().unwrap_or(rules.end_points(board.tile_count()));
    known.insert((board.clone(), pops), best);
    best
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_finished_plan_equals_exhaustive_search(rules in rules(20, 30), seed: u64) {
        let game = Game::new(rules.clone(), seed);
        let mut solver = Solver::with_seed(&game, seed).unwrap();
        prop_assert!((0..20_000).any(|_| !solver.step()));
        prop_assert!(solver.is_finished());
        let best = exhaustive(&rules, game.board(), game.moves_left(), &mut HashMap::new());
        prop_assert_eq!(solver.best().unwrap().score(), best);
        assert_is_a_whole_game(&game, &solver.best().unwrap());
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn every_plan_is_a_whole_game_and_none_is_worse(rules in rules(32, 1024), seed: u64, played in 0..3) {
        let mut game = Game::new(rules, seed);
        for _ in 0..played {
            if game.status() == Status::Playing {
                game.apply(hinted(&game)).unwrap();
            }
        }
        let mut solver = Solver::with_seed(&game, seed).unwrap();
        let mut score = 0;
        for steps in 0..12 {
            let Some(plan) = solver.best() else {
                prop_assert_ne!(game.status(), Status::Playing);
                break;
            };
            assert_is_a_whole_game(&game, &plan);
            prop_assert!(plan.score() >= score);
            score = plan.score();
            solver.pace([0, 5, u64::MAX][steps / 4]);
            solver.step();
        }
    }
}

#[test]
fn tiles_that_meet_after_a_collapse_are_cleared() {
    let solver = after_steps(&game_with(samegame(), "AABBA", 0), 1);
    assert!(solver.is_finished());
    assert_eq!(solver.best().unwrap().score(), 1001);
}

#[test]
fn under_refills_it_plans_for_the_tiles_in_sight_and_beats_the_largest_group() {
    let total = |choose: fn(&Game) -> Action| -> u64 {
        let rules = Rules::timed_easy()
            .to_builder()
            .move_limit(12)
            .build()
            .unwrap();
        let play = |seed| {
            let mut game = Game::new(rules.clone(), seed);
            while !game.is_over() {
                game.apply(choose(&game)).unwrap();
            }
            game.score()
        };
        (0..4).map(play).sum()
    };
    assert!(total(|game| after_steps(game, 8).best().unwrap().action()) > total(hinted) * 5 / 4);

    let game = Game::new(Rules::timed(), 1);
    assert_eq!(
        after_steps(&game, 2).best(),
        after_steps(&game.reseed(2), 2).best()
    );
}

#[test]
fn the_hint_scores_three_times_as_much_as_random_pops() {
    let total = |choose: &dyn Fn(&Game) -> Option<stars_core::Cell>| -> u64 {
        let play = |seed| {
            let mut game = Game::new(Rules::samegame(), seed);
            while let Some(cell) = choose(&game) {
                game.apply(Action::Pop(cell)).unwrap();
            }
            game.score()
        };
        (0..20).map(play).sum()
    };
    let random = total(&|game| {
        let mut cells = game.board().poppable(2);
        cells.nth((game.checksum() % cells.len().max(1) as u64) as usize)
    });
    assert!(total(&Game::hint) > 3 * random, "{random}");
}

#[test]
fn a_finished_level_has_no_plan() {
    let mut game = Game::new(Rules::popstar(), 1);
    while game.status() == Status::Playing {
        game.apply(hinted(&game)).unwrap();
    }
    let solver = Solver::new(&game).unwrap();
    assert!(solver.is_finished());
    assert_eq!(solver.best(), None);
}

#[test]
fn more_steps_find_better_games() {
    let total = |steps| -> u64 {
        let games = (0..3).map(|seed| Game::new(Rules::samegame(), seed));
        games
            .map(|game| after_steps(&game, steps).best().unwrap().score())
            .sum()
    };
    let [none, few, many] = [0, 12, 420].map(total);
    assert!(none < few && few < many, "{none} {few} {many}");
    assert!(many > 3 * 3200, "{many}");
}

/// Beams alone fall short of each bar.
#[test]
fn annealing_lifts_the_score_under_any_rules() {
    let large = samegame().width(20).kinds(4);
    for (rules, bar) in [(samegame().move_limit(30), 1200), (large, 8600)] {
        let rules = rules.build().unwrap();
        let mut total = 0;
        for seed in 0..2 {
            let game = Game::new(rules.clone(), seed);
            let plan = after_steps(&game, 150).best().unwrap();
            assert_is_a_whole_game(&game, &plan);
            total += plan.score();
        }
        assert!(total > 2 * bar, "{total}");
    }
}

#[test]
fn a_long_search_that_is_stopped_early_has_a_fair_game() {
    let (mut thoughtless, mut early) = (0, 0);
    for seed in 0..5 {
        let mut solver = Solver::new(&Game::new(Rules::samegame(), seed)).unwrap();
        thoughtless += solver.best().unwrap().score();
        solver.pace(1_000_000);
        assert!((0..20).all(|_| solver.step()));
        early += solver.best().unwrap().score();
    }
    assert!(early > 5 * thoughtless, "{early} {thoughtless}");
}

/// Its beams alone average 2,600 by then.
#[test]
fn a_long_search_anneals_a_game_before_its_beams_are_done() {
    let score = |seed| {
        let mut solver = Solver::new(&Game::new(Rules::samegame(), seed)).unwrap();
        solver.pace(20_000);
        assert!((0..300).all(|_| solver.step()));
        solver.best().unwrap().score()
    };
    let total: u64 = (0..4).map(score).sum();
    assert!(total > 4 * 2850, "{total}");
}

#[test]
fn a_seed_fixes_the_search() {
    let game = Game::new(Rules::samegame(), 1);
    let [first, again, other] = [1, 1, 2].map(|seed| {
        let mut solver = Solver::with_seed(&game, seed).unwrap();
        assert!((0..20).all(|_| solver.step()));
        solver.best()
    });
    assert_eq!(first, again);
    assert_ne!(first, other);
}

/// Long steps come from the memory that a wide pass takes and gives back at once.
#[test]
fn a_promise_of_endless_steps_makes_no_step_heavy() {
    for side in [8, 15, 32] {
        let game = Game::new(samegame().width(side).height(side).build().unwrap(), 1);
        let mut solver = Solver::new(&game).unwrap();
        solver.pace(u64::MAX);
        for _ in 0..60 {
            let memory = allocation_counter::measure(|| assert!(solver.step()));
            assert!(memory.bytes_total < 16 << 20, "{memory:?}");
        }
    }
}

#[test]
fn an_adopted_line_is_kept_and_bettered_and_an_illegal_one_refused() {
    let game = Game::new(Rules::samegame(), 3);
    let good = after_steps(&game, 40).best().unwrap();
    let mut solver = Solver::with_seed(&game, 1).unwrap();
    let off_board = [good.line()[0], stars_core::Cell::new(99, 0)];
    let refusal = solver.adopt(&off_board);
    assert!(matches!(
        refusal,
        Err(SolverError::IllegalPop { index: 1, .. })
    ));
    solver.adopt(good.line()).unwrap();
    assert_eq!(solver.best().as_ref(), Some(&good));

    // Without its end it is worse, and a few steps from its middle mend that.
    let mut solver = Solver::with_seed(&game, 1).unwrap();
    solver
        .adopt(&good.line()[..good.line().len() * 2 / 3])
        .unwrap();
    let before = solver.best().unwrap().score();
    solver.pace(20);
    (0..20).for_each(|_| assert!(solver.step()));
    assert!(solver.best().unwrap().score() > before);
}

#[test]
fn tasks_that_are_out_at_once_build_on_each_other() {
    let (mut shared, mut alone) = (0, 0);
    for seed in 0..3 {
        let game = Game::new(Rules::samegame(), seed);
        let mut solver = Solver::new(&game).unwrap();
        let mut steps_left = 200_u64;
        while steps_left > 0 {
            solver.pace(steps_left);
            let tasks = [(); 3].map(|()| solver.task().unwrap());
            for mut task in tasks.into_iter().rev() {
                while task.step() {
                    steps_left = steps_left.saturating_sub(1);
                }
                steps_left = steps_left.saturating_sub(1);
                solver.merge(task).unwrap();
                assert_is_a_whole_game(&game, &solver.best().unwrap());
            }
        }
        shared += solver.best().unwrap().score();
        alone += after_steps(&game, 25).best().unwrap().score();
    }
    assert!(shared > alone, "{shared} {alone}");
}

#[test]
fn only_a_finished_task_of_the_same_game_proves_a_plan() {
    let game = game_with(samegame(), "AABBA", 0);
    let mut solver = Solver::new(&game).unwrap();
    let [idle, mut busy] = [(); 2].map(|()| solver.task().unwrap());
    solver.merge(idle).unwrap();
    assert!(!solver.is_finished());
    assert!(!busy.is_finished());
    while busy.step() {}
    assert!(busy.is_finished());

    let other_board = game_with(samegame(), "ABBAA", 0);
    let other_rules = game_with(samegame().collapse(false), "AABBA", 0);
    for other in [other_board, other_rules] {
        let mut other = Solver::new(&other).unwrap();
        let before = other.best();
        assert_eq!(other.merge(busy.clone()), Err(SolverError::ForeignTask));
        assert_eq!((other.best(), other.is_finished()), (before, false));
    }

    solver.merge(busy).unwrap();
    assert!(solver.is_finished() && solver.task().is_none());
    assert_eq!(solver.best().unwrap().score(), 1001);
}
