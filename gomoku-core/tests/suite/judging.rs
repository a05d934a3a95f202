//! The fast judge equals the plain one, under every mix of options.

use std::cell::RefCell;
use std::collections::BTreeSet;

use gomoku_core::board::PointSet;
use gomoku_core::{Board, Color, Foul, Point, Rules, Symmetry, WinRule};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::generate::{board, on_every_size};
use crate::plain_judge::Trial;
use crate::play::presets;
use crate::twin::all_points;

const FOULS: &[Foul] = &[Foul::Overline, Foul::DoubleFour, Foul::DoubleThree];

const WIN_RULES: &[WinRule] = &[
    WinRule::FiveOrMore,
    WinRule::ExactlyFive,
    WinRule::UnblockedFive,
    WinRule::UnblockedFiveOrMore,
];

fn rules() -> impl Strategy<Value = Rules> {
    let side = || (select(WIN_RULES), subsequence(FOULS, 1..=3));
    let mixed = (side(), side(), any::<bool>()).prop_filter_map(
        "a forbidden win",
        |(black, white, cancels)| {
            let builder = Rules::freestyle().to_builder().five_cancels_three(cancels);
            let builder = builder.black_win(black.0).black_fouls(black.1);
            builder.white_win(white.0).white_fouls(white.1).build().ok()
        },
    );
    let preset = select(presets().map(|(_, rules)| rules).collect::<Vec<_>>());
    prop_oneof![Just(Rules::renju()), preset, mixed]
}

/// A patch that is rich in one colour, anywhere on the board and often against an edge.
fn patch(size: u8) -> impl Strategy<Value = (Board, Color)> {
    let corner = (0..size, 0..size);
    let shares = (15..55_u8, 0..20_u8, prop_oneof![Just(0), 0..15_u8]);
    (corner, shares, vec(0..100_u8, 100), select(&Color::ALL)).prop_map(
        move |((x, y), (own, opposing, blocked), rolls, color)| {
            let mut board = Board::new(size).unwrap();
            let [x, y] = [x, y].map(|at| at.saturating_sub(5).min(size.saturating_sub(10)));
            for (offset, roll) in all_points(size.min(10)).zip(rolls) {
                let point = Point::new(x + offset.x(), y + offset.y());
                if roll < own {
                    board.place(point, color).unwrap();
                } else if roll < own + opposing {
                    board.place(point, color.opponent()).unwrap();
                } else if roll < own + opposing + blocked {
                    board.block(point).unwrap();
                }
            }
            (board, color)
        },
    )
}

fn set_of(points: PointSet) -> BTreeSet<Point> {
    points.iter().collect()
}

#[test]
fn the_fast_judge_equals_the_plain_one_under_every_symmetry() {
    let seen = RefCell::new(BTreeSet::new());
    let cases = |size| (rules(), patch(size));
    on_every_size(cases, |(rules, (board, color))| {
        let size = board.size();
        let images = Symmetry::ALL.map(|symmetry| {
            let image = board.transformed(symmetry);
            (symmetry, rules.forbidden_points(&image, color), image)
        });
        let stones = board.stones(color);
        let is_near = |point: &Point| {
            let near = |a: u8, b: u8| a.abs_diff(b) <= 2;
            (stones.iter()).any(|at| near(at.x(), point.x()) && near(at.y(), point.y()))
        };
        let mut forbidden_count = 0;
        // Every win or foul has a stone within two steps. Points that hold one are judged too.
        for point in all_points(size).filter(is_near) {
            if board.is_blocked(point) {
                continue;
            }
            let plain = Trial::new(&rules, &board, point, color);
            let (wins, (foul, causes)) = (plain.wins(), plain.foul().unzip());
            let listed = foul.is_some() && board.get(point).is_none();
            forbidden_count += usize::from(listed);
            seen.borrow_mut().extend(foul);
            for (symmetry, forbidden, image) in &images {
                let moved = |point| symmetry.apply(point, size).unwrap();
                let at = moved(point);
                assert_eq!(rules.wins(image, at, color), wins, "{point}");
                assert_eq!(rules.foul(image, at, color), foul, "{point}");
                assert_eq!(forbidden.contains(at), listed, "{point}");
                let expected = causes.iter().flatten().copied().map(moved).collect();
                assert_eq!(set_of(rules.foul_stones(image, at, color)), expected);
            }
        }
        for (_, forbidden, _) in images {
            assert_eq!(forbidden.len(), forbidden_count);
        }
    });
    assert!(seen.into_inner().iter().eq(FOULS));
}

#[test]
fn winning_runs_are_those_of_the_plain_judge_each_once() {
    let counts = RefCell::new(BTreeSet::new());
    let cases = |size| (rules(), board(size), select(&Color::ALL));
    on_every_size(cases, |(rules, board, color)| {
        let through = |stone| Trial::new(&rules, &board, stone, color).winning_runs();
        let expected: BTreeSet<_> = board.stones(color).iter().flat_map(through).collect();
        let runs = rules.winning_runs(&board, color);
        let mut runs: Vec<_> = runs.map(|[a, b]| [a.min(b), a.max(b)]).collect();
        runs.sort();
        counts.borrow_mut().insert(runs.len());
        assert_eq!(runs, Vec::from_iter(expected));
    });
    assert!(counts.into_inner().is_superset(&[0, 1, 2].into()));
}
