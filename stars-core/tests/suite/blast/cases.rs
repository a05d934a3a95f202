//! Worked cases, the table of random games, and the faults of other programs.

use std::collections::BTreeSet;

use stars_core::{Action, ActionError, Cell, Edit, Event, Game, Outcome, Status, Target};

use super::{FAR_OFF, blast, counting, game_on};
use crate::fixtures::{board, pop};

fn counted(game: &Game) -> BTreeSet<String> {
    let goals = game.rules().goals().iter().zip(game.goals_left());
    let entry = |(goal, left): (&stars_core::Goal, &u32)| match goal.target() {
        Target::Obstacle(sign) if !"bg".contains(sign) => format!("{} {sign}", FAR_OFF - left),
        target => format!("{} {}", FAR_OFF - left, game.rules().name_of(target)),
    };
    goals
        .filter(|(_, left)| **left < FAR_OFF)
        .map(entry)
        .collect()
}

/// Plays a row of `blast.tsv`, in a game and on a bare board.
fn check_row(row: &str) {
    let [before, taps, after, count, points, end] = row.split('\t').collect::<Vec<_>>()[..] else {
        panic!("not six columns: {row}");
    };
    let mut game = game_on(counting(), before, 0);
    let (mut bare, mut bare_points) = (board(before), 0);
    for (x, y) in taps.split(' ').map(|tap| tap.split_once(',').unwrap()) {
        let cell = Cell::new(x.parse().unwrap(), y.parse().unwrap());
        game.apply(Action::Pop(cell)).expect(row);
        bare_points += game.rules().tap(&mut bare, cell).expect(row);
    }
    let count = count.split(", ").filter(|&each| each != "none");
    let status = match end {
        "on" => Status::Playing,
        "stuck" => Status::Over(Outcome::NoMoves),
        _ => panic!("an unknown end: {row}"),
    };
    assert_eq!([game.board(), &bare], [&board(after); 2], "{row}");
    assert_eq!(counted(&game), count.map(String::from).collect(), "{row}");
    assert_eq!(
        [game.score(), bare_points],
        [points.parse::<u64>().unwrap(); 2],
        "{row}"
    );
    assert_eq!(game.status(), status, "{row}");
}

#[test]
fn every_game_of_the_table_plays_as_listed() {
    let rows: Vec<_> = include_str!("../../data/blast.tsv")
        .lines()
        .skip(1)
        .collect();
    assert!(!rows.is_empty());
    rows.into_iter().for_each(check_row);
}

#[test]
fn single_taps_do_what_the_rules_say() {
    for row in [
        "B C B / A v2 C / A A s | 0,0 | . . B / . C C / B v s | 3 A | 95 | on",
        "B C / A D / # C / A A | 0,0 | . . / B C / # D / A C | 2 A | 20 | stuck",
        "B C D / x2 B D / A A C | 0,0 | B . D / x C D / . B C | 2 A | 70 | on",
        "cA A cB / B A B | 1,0 | . . cB / B . B | 2 A, 1 c | 70 | stuck",
        "A B C / A C B / A A A | 0,2 | . . . / . B C / > C B | 5 A | 125 | on",
        "B C / [A] D / A A | 0,0 | . . / B C / A D | 2 A, 1 cage | 70 | stuck",
        "C D / (B) (A) / (C) A | 1,0 | C . / (B) . / (C) D | 2 A, 1 bubble | 70 | stuck",
        "B C / d C / d B / A A / # D | 0,1 | . . / . C / . C / B B / # D | 2 A, 2 d | 120 | on",
        "B C D B B C / > # w d v2 * / C D B C D A | 0,1 | . C D B . . / B # w d . . / C D B C . . | 1 A, 1 B, 1 C, 1 D, 1 v | 180 | stuck",
        "B C D B [A] / @A B > C ^ / C A D B C | 2,1 | . . . . . / B . D B . / C C D B A | 1 A, 1 B, 2 C, 1 cage | 130 | on",
        "A B C D A / B C D A B / C D A B C / > * ^ C v2 | 0,0 | . . . . . / . . . . A / . . C D B / . . D A v | 2 A, 3 B, 4 C, 1 D | 250 | stuck",
        "A B C D / C D A x2 / @A > B C | 1,0 | . . . . / . . . x2 / C D . C | 2 A, 2 B, 1 C, 1 D | 120 | stuck",
        // A blast hurts once where its lines cross, and takes one hit point.
        "x2 B / * > | 0,0 | x . / . . | 1 B | 70 | stuck",
        "x3 A > | 2,0 | x2 . . | 1 A | 70 | stuck",
        // A tile comes to rest on a gap at the foot of its column.
        "B C / A C / A D / # D | 0,1 | . C / . C / B D / # D | 2 A | 20 | on",
        // A colour bomb that is hit fires with its own kind.
        "> B @A / A C A | 0,1 | . . . / . C . | 2 A, 1 B | 60 | stuck",
    ] {
        check_row(&row.replace(" | ", "\t"));
    }
}

#[test]
fn a_pop_on_a_bare_board_hurts_obstacles_and_sets_off_no_booster() {
    let (rules, mut bare) = (blast().build().unwrap(), board("A A x2 >"));
    let mut size = |x| {
        rules
            .pop(&mut bare, Cell::new(x, 0))
            .map(|group| group.size())
    };
    assert_eq!([size(3), size(0)], [None, Some(2)]);
    assert_eq!(bare, board(". . x >"));
}

#[test]
fn goals_are_judged_after_the_fall_and_before_the_moves() {
    let rules = counting().goals([("duck", 1)]).move_limit(1);
    let mut game = game_on(rules, "d B / A C / A B", 0);
    game.apply(pop(0, 0)).unwrap();
    assert_eq!(
        (game.board(), game.score()),
        (&board(". B / . C / . B"), 70)
    );
    assert!(matches!(
        game.outcome(),
        Some(Outcome::Won { stars: 1, .. })
    ));
}

#[test]
fn a_win_pays_for_the_moves_left_and_that_counts_for_stars() {
    for (scores, expected) in [([1021, 1022], 1), ([1020, 1021], 2), ([20, 1020], 3)] {
        let rules = counting()
            .goals([("A", 1)])
            .move_limit(3)
            .star_scores(scores);
        let mut game = game_on(rules, "A A B", 0);
        game.apply(pop(0, 0)).unwrap();
        assert_eq!((game.score(), game.goals_left()), (1020, &[0][..]));
        assert!(matches!(game.outcome(), Some(Outcome::Won { stars, .. }) if stars == expected));
    }
}

#[test]
fn a_refused_tap_costs_no_move_and_names_its_cause() {
    let mut game = game_on(counting().move_limit(1), "[*] x B . / A # B C", 0);
    let before = game.clone();
    let mut refusal = |x, y| game.apply(pop(x, y)).unwrap_err();
    assert!(matches!(refusal(0, 1), ActionError::Held { .. }));
    assert!(matches!(refusal(1, 1), ActionError::NotATile { .. }));
    assert!(matches!(refusal(1, 0), ActionError::NotATile { .. }));
    assert!(matches!(refusal(3, 1), ActionError::EmptyCell { .. }));
    assert!(matches!(refusal(0, 0), ActionError::GroupTooSmall { .. }));
    assert_eq!(game, before);
}

#[test]
fn collecting_a_duck_costs_no_move() {
    let rules = counting().goals([("duck", 2)]).move_limit(2);
    let mut game = game_on(rules, "d B / A B / A C", 0);
    game.apply(pop(0, 0)).unwrap();
    assert_eq!((game.goals_left(), game.moves_left()), (&[1][..], Some(1)));
}

#[test]
fn a_board_that_no_shuffle_helps_is_lost_at_once() {
    assert_eq!(
        game_on(blast(), "A x A", 0).outcome(),
        Some(Outcome::NoMoves)
    );
}

#[test]
fn a_shuffle_moves_only_free_tiles_and_always_leaves_a_group() {
    let tiles = |game: &Game| {
        game.board()
            .tiles()
            .map(|(_, kind)| kind.to_string())
            .collect::<String>()
    };
    for seed in 0..20 {
        let game = game_on(blast(), "A x / B A", seed);
        assert_eq!(
            game.board().piece(Cell::new(1, 1)),
            board("x").piece(Cell::new(0, 0))
        );
        assert!(["AAB", "ABA"].contains(&&*tiles(&game)), "{game}");
        assert_eq!(game.moves_left(), Some(25));

        // No two are alike, so the first tile gives its kind to the one above it.
        let game = game_on(blast(), "B [D] / A C", seed);
        assert_eq!(
            game.cells_at(Cell::new(0, 0)),
            [Cell::new(0, 0), Cell::new(0, 1)]
        );
    }
}

#[test]
fn extra_moves_after_a_loss_go_on_with_the_shuffle_that_was_due() {
    let rules = blast().move_limit(1).goals([("crate", 1)]);
    let mut game = game_on(rules, "x3 x3 x3 x3 / C A A B / D B C D", 0);
    game.apply(pop(1, 1)).unwrap();
    assert_eq!(
        (game.outcome(), game.groups().count()),
        (Some(Outcome::OutOfMoves), 0)
    );
    assert!(game.edit(Edit::AddScore(5)).is_err());

    let events: Vec<_> = game.edit(Edit::AddMoves(5)).unwrap().into_iter().collect();
    assert!(matches!(
        events[..],
        [
            Event::MovesAdded { moves_left: 5, .. },
            Event::Shuffled { .. }
        ]
    ));
    assert!(game.hint().is_some());
}
