//! The parts in other presets, their options, and what the builder and a setup refuse.

use stars_core::rules::PieceFault;
use stars_core::solver::SolverError;
use stars_core::{
    Action, BlastPoints, Board, Boosters, Cell, Edit, Event, Game, Levels, ObstacleType, Outcome,
    Piece, Place, Pops, PowerUp, Rules, RulesError, Setup, SetupError, Solver, Status,
};

use super::{blast, counting, game_on};
use crate::fixtures::{board, hinted, kind, millis, pop, popstar, samegame};

#[test]
fn a_timed_game_has_bombs() {
    let rules = Rules::timed()
        .to_builder()
        .boosters(Boosters::off().with_bomb(4));
    let mut game = game_on(rules, "BCDE/CDEF/AAAA", 1);
    assert_eq!(Solver::new(&game).unwrap_err(), SolverError::Blast);
    game.apply(pop(1, 0)).unwrap();
    assert_eq!((game.score(), game.time_left()), (80, Some(millis(60_800))));
    game.apply(pop(1, 0)).unwrap();
    assert_eq!((game.score(), game.board().tile_count()), (80 + 5 * 20, 12));
}

#[test]
fn the_sizes_for_boosters_must_rise_from_one() {
    let build = |boosters| blast().boosters(boosters).build().map(drop);
    let from = |size| Boosters::standard().with_rocket(size);
    assert_eq!([1, 6].map(from).map(build), [Ok(()), Ok(())]);
    for size in [0, 7] {
        assert_eq!(build(from(size)), Err(RulesError::Boosters));
    }
}

#[test]
fn columns_close_up_to_one_that_cannot_move() {
    let rules = samegame().boosters(Boosters::standard());
    let mut game = game_on(rules, "A B . C D / ^ o w C D", 1);
    assert_eq!(Solver::new(&game).unwrap_err(), SolverError::Blast);
    game.apply(pop(0, 0)).unwrap();
    game.apply(pop(3, 0)).unwrap();
    assert_eq!(game.board(), &board("B . . D . / o . w D ."));
}

#[test]
fn a_dead_board_is_shuffled_if_it_has_just_the_room_for_a_group() {
    let game = game_on(blast(), "A B w C", 1);
    assert_eq!(game.status(), Status::Playing);
    assert_eq!(game.cells_at(Cell::new(0, 0)).len(), 2);
}

#[test]
fn each_level_of_popstar_starts_from_the_layout() {
    let layout = "A # / A . / B B".parse().unwrap();
    let mut game = Game::new(popstar().board(layout).build().unwrap(), 1);
    let start = game.board().clone();
    while game.status() == Status::Playing {
        game.apply(hinted(&game)).unwrap();
    }
    game.apply(Action::NextLevel).unwrap();
    assert_eq!((game.level(), game.board()), (2, &start));
}

#[test]
fn extra_moves_take_the_end_bonus_back_until_the_real_end() {
    let mut game = game_on(popstar().levels(Levels::Off).move_limit(1), "AABB", 1);
    game.apply(pop(0, 0)).unwrap();
    assert_eq!(
        (game.outcome(), game.score()),
        (Some(Outcome::OutOfMoves), 1940)
    );
    game.edit(Edit::AddMoves(1)).unwrap();
    game.apply(pop(0, 0)).unwrap();
    assert_eq!(
        (game.outcome(), game.score()),
        (Some(Outcome::Cleared), 2040)
    );
    assert!(game.edit(Edit::AddMoves(1)).is_err());
}

#[test]
fn points_are_options() {
    let points = BlastPoints::default()
        .with_tile(1)
        .with_hit(10)
        .with_collected(100)
        .with_move_left(1000);
    let rules = counting()
        .blast_points(points)
        .goals([("duck", 1)])
        .move_limit(2);
    let mut game = game_on(rules, "d . . / > A x2", 1);
    game.apply(pop(0, 0)).unwrap();
    assert_eq!(game.score(), 1111);
}

#[test]
fn refills_follow_their_weights_and_a_stock_runs_out() {
    let rules = blast()
        .no_goals()
        .move_limit(None)
        .weight(kind('A'), 6)
        .weight(kind('D'), 0);
    let mut game = Game::new(rules.supply("vase", 1, 7).build().unwrap(), 1);
    let weights = ['A', 'B', 'D', 'E'].map(|letter| game.rules().weight(kind(letter)));
    assert_eq!(weights, [6, 1, 0, 0]);
    let (mut tiles, mut vases) = ([0_u32; 4], 0);
    while tiles.iter().sum::<u32>() < 16_000 {
        for event in game.apply(hinted(&game)).unwrap() {
            match event {
                Event::Entered { kind, .. } => tiles[usize::from(kind.index())] += 1,
                Event::PieceEntered { piece, .. } => vases += u32::from(piece.to_string() == "v2"),
                _ => {}
            }
        }
    }
    let near = |count: u32, expected| count.abs_diff(expected) < 250;
    assert!(
        near(tiles[0], 12_000) && near(tiles[1], 2000) && near(tiles[2], 2000),
        "{tiles:?}"
    );
    assert_eq!((tiles[3], vases), (0, 7));
}

#[test]
fn a_layout_gives_whole_obstacles_and_settles() {
    let rules = counting()
        .board("v v1 d / . ? ?".parse().unwrap())
        .goals([("vase", 2)]);
    let game = Game::new(rules.build().unwrap(), 1);
    let piece = |x, y| {
        game.board()
            .piece(Cell::new(x, y))
            .as_ref()
            .map(Piece::to_string)
    };
    assert_eq!(
        [piece(0, 0), piece(1, 1), piece(0, 1)],
        [Some("v2".into()), Some("v".into()), None]
    );
}

#[test]
fn a_goal_is_refused_from_one_beyond_what_can_be_removed() {
    let chain = ObstacleType::new('h', Place::Tight).with_pop(Pops::No);
    let chained = || {
        blast()
            .refill(false)
            .obstacle("chain", chain.with_blast(false))
    };
    for (rules, layout, name, most) in [
        (blast(), "x x ? ? / (x) ? ? ?", "crate", 3),
        (blast(), "d d ? / w ? ? / ? ? ?", "duck", 1),
        (blast().supply("duck", 1, 4), "d ? / ? ?", "duck", 5),
        (blast().supply("duck", 1, 4), "w w / d ? / ? ?", "duck", 1),
        (blast().supply("duck", 0, 4), "d ? / ? ?", "duck", 1),
        (chained(), "h[o] o ? ?", "balloon", 1),
        (chained(), "h[A] A A", "A", 2),
        (chained().stock(PowerUp::Paint, 3), "h[A] A B B", "A", 3),
        (blast(), "w ? ?", "wall", 0),
        (blast().boosters(Boosters::off()), "s ? ?", "stone", 0),
        (blast().boosters(Boosters::off()), "s ? >", "stone", 1),
        (
            blast().boosters(Boosters::off()).weight(kind('B'), 0),
            "cA cA cB ? ?",
            "colored_balloon",
            2,
        ),
        (blast().refill(false), "A [A] ? B", "A", 3),
        (blast().weight(kind('A'), 0), "A ? ? B", "A", 1),
        (blast().move_limit(3), "# ? ? ?", "A", 9),
    ] {
        let build = |count| {
            rules
                .clone()
                .board(layout.parse().unwrap())
                .goals([(name, count)])
                .build()
        };
        assert!(most == 0 || build(most).is_ok(), "{layout}");
        let refused = build(most + 1);
        assert!(
            matches!(refused, Err(RulesError::GoalOutOfReach { most: said, .. }) if said == most),
            "{layout}"
        );
    }
}

#[test]
fn a_setup_must_be_at_rest_and_know_its_pieces() {
    let refusal = |rows: &str| {
        let board: Board = rows.parse().unwrap();
        let rules = blast()
            .width(board.width())
            .height(board.height())
            .build()
            .unwrap();
        Game::with_setup(rules, Setup::new().board(board), 1).unwrap_err()
    };
    assert!(matches!(
        refusal("o A / . A"),
        SetupError::FloatingTile { .. }
    ));
    assert!(matches!(refusal(". A / x A"), SetupError::EmptyCell { .. }));
    assert!(matches!(refusal("d A A"), SetupError::Uncollected { .. }));
    assert!(matches!(refusal("@E A A"), SetupError::UnknownKind { .. }));
    assert!(matches!(
        refusal("z A A"),
        SetupError::Piece {
            fault: PieceFault::UnknownObstacle { .. },
            ..
        }
    ));
    assert!(matches!(
        refusal("[x] A A"),
        SetupError::Piece {
            fault: PieceFault::NothingToHold,
            ..
        }
    ));
}

#[test]
fn a_board_that_loses_its_last_obstacle_equals_a_plain_one() {
    let mut board = board("A x / (B) [C]");
    assert_eq!((board.tile_count(), board.groups(1).count()), (3, 2));
    board.set(Cell::new(1, 1), None).unwrap();
    for x in 0..2 {
        board.set_cover(Cell::new(x, 0), None).unwrap();
    }
    assert_eq!(board, "A./BC".parse().unwrap());
}

#[test]
fn the_links_of_a_chain_count_as_work_in_a_replay() {
    let rows = "* w ".repeat(8);
    let rules = counting().boosters(Boosters::off().with_bomb_radius(15));
    let mut recorder = stars_core::Recorder::new(game_on(rules, &rows, 1));
    recorder.apply(pop(0, 0)).unwrap();
    let replay = recorder.replay();
    let passes = |limit| {
        replay
            .verify_with(replay.start(), crate::fixtures::lenient().work_limit(limit))
            .is_ok()
    };
    assert_eq!([passes(4), passes(9)], [false, true]);
}
