//! The solver for wins by fours, beside a slow twin that asks the rules about every point.

use gomoku_core::{Board, Color, Point, Rules, Solver, Verdict, WinRule};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::generate::on_every_size;
use crate::play::{point, points, presets};

/// A position with no five, and the colour to move.
#[derive(Clone, Debug)]
pub struct Fight {
    pub rules: Rules,
    pub board: Board,
    pub mover: Color,
}

/// Stones crowded into one patch, which may touch the edges, under every way to win.
pub fn fights(size: u8) -> impl Strategy<Value = Fight> {
    let long = WinRule::UnblockedFiveOrMore;
    let long_caro = Rules::caro().to_builder().black_win(long).white_win(long);
    let builders = presets().map(|(_, rules)| rules.to_builder());
    let builders = builders.chain([long_caro]);
    let rules = builders.map(|builder| builder.size(size).build().unwrap());
    let side = size.min(8);
    let color = || select(&Color::ALL[..]);
    let corner = (0..=size - side, 0..=size - side);
    let stones = vec((0..side, 0..side, color()), 12..40);
    (select(Vec::from_iter(rules)), corner, stones, color()).prop_map(
        |(rules, (left, bottom), stones, mover)| {
            let mut board = rules.empty_board();
            for (index, (x, y, color)) in stones.into_iter().enumerate() {
                let point = Point::new(left + x, bottom + y);
                if board.get(point).is_some() || rules.wins(&board, point, color) {
                    continue;
                }
                board.place(point, color).unwrap();
                // Most fours are taken back, or nearly every fight would end at once.
                if index % 8 != 0 && !fives(&rules, &board, color).is_empty() {
                    board.remove(point);
                }
            }
            Fight {
                rules,
                board,
                mover,
            }
        },
    )
}

pub fn fives(rules: &Rules, board: &Board, color: Color) -> Vec<Point> {
    let empty = board.empty_points().into_iter();
    empty
        .filter(|&point| rules.wins(board, point, color))
        .collect()
}

/// The board after each legal move.
pub fn successors(rules: &Rules, board: &Board, color: Color) -> impl Iterator<Item = Board> {
    let empty = board.empty_points().into_iter();
    let legal = empty.filter(move |&point| rules.foul(board, point, color).is_none());
    legal.map(move |point| {
        let mut next = board.clone();
        next.place(point, color).unwrap();
        next
    })
}

/// `None` if it takes more than `budget` positions to tell.
fn wins_by_fours(rules: &Rules, board: &Board, color: Color, budget: &mut u32) -> Option<bool> {
    *budget = budget.checked_sub(1)?;
    if !fives(rules, board, color).is_empty() {
        return Some(true);
    }
    'fours: for next in successors(rules, board, color) {
        let threats = fives(rules, &next, color);
        if threats.is_empty() || !fives(rules, &next, color.opponent()).is_empty() {
            continue;
        }
        for reply in successors(rules, &next, color.opponent()) {
            let stands =
                |&five: &Point| reply.get(five).is_none() && rules.wins(&reply, five, color);
            if !threats.iter().any(stands) && !wins_by_fours(rules, &reply, color, budget)? {
                continue 'fours;
            }
        }
        return Some(true);
    }
    Some(false)
}

fn assert_wins(fight: &Fight, line: &[Point]) {
    let Fight { rules, mover, .. } = fight;
    let mut board = fight.board.clone();
    for (&point, color) in line
        .iter()
        .zip([*mover, mover.opponent()].into_iter().cycle())
    {
        assert_eq!(rules.foul(&board, point, color), None, "{line:?}");
        assert!(color == *mover || !fives(rules, &board, *mover).is_empty());
        board.place(point, color).unwrap();
    }
    assert!(!rules.winning_stones(&board, *mover).is_empty(), "{line:?}");
    assert!(rules.winning_stones(&board, mover.opponent()).is_empty());
}

#[test]
fn the_solver_equals_the_slow_twin() {
    let seen = std::cell::Cell::new([0; 2]);
    on_every_size(fights, |fight| {
        let Fight {
            rules,
            board,
            mover,
        } = &fight;
        let verdict = Solver::new(rules, board, *mover).finish();
        assert_ne!(verdict, Verdict::Unknown);
        if let Verdict::Win(line) = &verdict {
            assert_wins(&fight, line);
        }
        if let Some(wins) = wins_by_fours(rules, board, *mover, &mut 20) {
            assert_eq!(verdict != Verdict::NoWin, wins, "{verdict:?}\n{board}");
            let mut counts = seen.get();
            counts[usize::from(wins)] += 1;
            seen.set(counts);
        }
    });
    assert!(seen.get().iter().all(|&count| count > 20), "{seen:?}");
}

fn solve(rules: Rules, black: &str, white: &str) -> Verdict {
    let mut board = rules.empty_board();
    for (names, color) in [(black, Color::Black), (white, Color::White)] {
        for point in points(names) {
            board.place(point, color).unwrap();
        }
    }
    Solver::new(&rules, &board, Color::Black).finish()
}

#[test]
fn a_double_four_wins_unless_it_is_forbidden() {
    let verdict = |rules| solve(rules, "e8f8g8h9h10h11", "d8h12");
    assert!(matches!(verdict(Rules::standard()), Verdict::Win(line) if line[0] == point("h8")));
    assert_eq!(verdict(Rules::renju()), Verdict::NoWin);
}

#[test]
fn in_caro_one_stone_stops_an_open_four_that_is_capped() {
    let verdict = |rules| solve(rules, "f8g8h8", "d8k8");
    assert!(matches!(verdict(Rules::standard()), Verdict::Win(_)));
    assert_eq!(verdict(Rules::caro()), Verdict::NoWin);
}

#[test]
fn a_search_too_large_to_finish_still_steps() {
    let rules = Rules::freestyle().to_builder().size(26).build().unwrap();
    let mut board = rules.empty_board();
    // Blocked threes, with rows of white stones that leave no other line open.
    for (x, y) in (0..24).flat_map(|x| (0..26).map(move |y| (x, y))) {
        let color = match (y % 3, x % 6) {
            (0, 0..3) => Color::Black,
            (0, 5) => Color::White,
            (1, _) if x % 2 == 0 => Color::White,
            _ => continue,
        };
        board.place(Point::new(x, y), color).unwrap();
    }
    let mut solver = Solver::new(&rules, &board, Color::Black);
    assert!((0..20).all(|_| solver.step()));
    assert_eq!(solver.verdict(), Verdict::Unknown);
}
