//! The solver, beside a slow twin that asks the rules about every point.

use gomoku_core::{Board, Color, Foul, Point, PointSet, Rules, Solver, Threats, Verdict, WinRule};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, TestRunner};

use crate::generate::on_every_size;
use crate::play::{point, points, presets};
use crate::twin_solver::{Twin, fives, is_threat, legal_points, with_stone};

/// A position with no five, and the colour to move.
#[derive(Clone, Debug)]
pub struct Fight {
    pub rules: Rules,
    pub board: Board,
    pub mover: Color,
}

/// Every preset, and mixes of ways to win and fouls that none has.
fn rule_sets(size: u8) -> Vec<Rules> {
    let long = WinRule::UnblockedFiveOrMore;
    let fouls = [Foul::DoubleFour, Foul::DoubleThree];
    let long_caro = Rules::caro().to_builder().black_win(long).white_win(long);
    let mixes = [
        long_caro.clone().white_fouls(fouls),
        long_caro,
        Rules::caro().to_builder().black_fouls(fouls),
        Rules::freestyle()
            .to_builder()
            .black_fouls(fouls)
            .white_fouls([Foul::DoubleFour]),
    ];
    let builders = presets().map(|(_, rules)| rules.to_builder()).chain(mixes);
    builders
        .map(|builder| builder.size(size).build().unwrap())
        .collect()
}

/// Stones and blocked points crowded into one patch, which may touch the edges.
pub fn fights(size: u8) -> impl Strategy<Value = Fight> {
    let side = size.min(8);
    let color = || select(&Color::ALL[..]);
    let corner = (0..=size - side, 0..=size - side);
    let stones = vec((0..side, 0..side, color()), 12..40);
    (select(rule_sets(size)), corner, stones, color()).prop_map(
        |(rules, (left, bottom), stones, mover)| {
            let mut board = rules.empty_board();
            for (index, (x, y, color)) in stones.into_iter().enumerate() {
                let point = Point::new(left + x, bottom + y);
                if !board.empty_points().contains(point) || rules.wins(&board, point, color) {
                    continue;
                }
                if index == 20 {
                    board.block(point).unwrap();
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

pub fn assert_wins(fight: &Fight, threats: Threats, line: &[Point]) {
    let Fight { rules, mover, .. } = fight;
    let mut board = fight.board.clone();
    for (&point, color) in line
        .iter()
        .zip([*mover, mover.opponent()].into_iter().cycle())
    {
        assert_eq!(rules.foul(&board, point, color), None, "{line:?}");
        assert!(color == *mover || is_threat(rules, &board, *mover, threats));
        board.place(point, color).unwrap();
    }
    assert!(!rules.winning_stones(&board, *mover).is_empty(), "{line:?}");
    assert!(rules.winning_stones(&board, mover.opponent()).is_empty());
}

/// Holds the solver to the twin, for wins in at most `longest` moves, and returns the shortest.
/// `None` if the twin gives up.
fn compare(fight: &Fight, threats: Threats, longest: u32, budget: u32) -> Option<Option<u32>> {
    let Fight {
        rules,
        board,
        mover,
    } = fight;
    let verdict = Solver::new(rules, board, *mover)
        .with_threats(threats)
        .within(longest)
        .finish();
    let moves = match &verdict {
        Verdict::Win(line) => {
            assert_wins(fight, threats, line);
            Some(line.len().div_ceil(2) as u32)
        }
        other => {
            assert_eq!(*other, Verdict::NoWin);
            None
        }
    };
    let mut twin = Twin::new(rules, *mover, threats, budget);
    let too_few = moves.map_or(longest, |moves| moves - 1);
    assert!(!twin.wins(board, too_few)?, "{verdict:?}\n{board}");
    if let Some(moves) = moves {
        assert!(twin.wins(board, moves)?, "{verdict:?}\n{board}");
    }
    Some(moves)
}

#[test]
fn a_vcf_is_the_twins_shortest() {
    let seen = std::cell::RefCell::new([0; 2]);
    on_every_size(fights, |fight| {
        if let Some(moves) = compare(&fight, Threats::Vcf, u32::MAX, 30) {
            seen.borrow_mut()[usize::from(moves.is_some())] += 1;
        }
    });
    assert!(seen.borrow().iter().all(|&count| count > 20), "{seen:?}");
}

/// Fights on small boards in which the mover has no quick win by fours.
fn on_small_boards(share: u32, mut property: impl FnMut(Fight)) {
    let mut runner = TestRunner::deterministic();
    for case in 0..Config::default().cases / share {
        let fights = fights(6 + case as u8 % 3);
        let mut fights = std::iter::repeat_with(|| fights.new_tree(&mut runner).unwrap().current());
        let is_slow = |fight: &Fight| {
            Twin::new(&fight.rules, fight.mover, Threats::Vcf, 100).wins(&fight.board, 2)
                == Some(false)
        };
        property(fights.find(is_slow).unwrap());
    }
}

#[test]
fn a_vct_is_the_twins_shortest() {
    let (mut by_threes, mut none) = (0, 0);
    on_small_boards(2, |fight| match compare(&fight, Threats::Vct, 4, 3000) {
        Some(Some(moves)) => {
            by_threes += u32::from(compare(&fight, Threats::Vcf, moves, 3000) == Some(None))
        }
        Some(None) => none += 1,
        None => {}
    });
    assert!(by_threes >= 3 && none >= 20, "{by_threes} {none}");
}

#[test]
fn the_defences_are_the_twins() {
    let mut threatened = 0;
    on_small_boards(
        2,
        |Fight {
             rules,
             board,
             mover,
         }| {
            for threats in [Threats::Vcf, Threats::Vct] {
                let attacker = mover.opponent();
                let solver = Solver::new(&rules, &board, attacker)
                    .with_threats(threats)
                    .within(3);
                if solver.clone().finish() == Verdict::NoWin {
                    continue;
                }
                let mut twin = Twin::new(&rules, attacker, threats, u32::MAX);
                let holds = |&point: &Point| {
                    rules.wins(&board, point, mover)
                        || twin.wins(&with_stone(&board, point, mover), 3) == Some(false)
                };
                let expected = Vec::from_iter(legal_points(&rules, &board, mover).filter(holds));
                let found: PointSet = solver.defences().finish().unwrap();
                assert_eq!(
                    Vec::from_iter(found.iter()),
                    expected,
                    "{rules:?} {mover}\n{board}"
                );
                threatened += u32::from(!expected.is_empty());
            }
        },
    );
    assert!(threatened >= 20, "{threatened}");
}

#[test]
#[cfg(feature = "notation")]
fn idle_threes_do_not_hide_the_shortest_vcf() {
    let record =
        gomoku_core::Record::from_bytes(include_bytes!("../data/short-win-among-idle-threes.sgf"));
    let rules = Rules::freestyle().to_builder().size(20).build().unwrap();
    let board = record.unwrap().to_game(rules).unwrap().board().clone();
    let mut bare = board.clone();
    for point in board
        .stones(Color::Black)
        .iter()
        .filter(|point| !(3..17).contains(&point.x()))
    {
        bare.remove(point);
    }
    for (name, rules) in presets() {
        let rules = rules.to_builder().size(20).build().unwrap();
        let [crowded, bare] = [&board, &bare].map(|board| {
            let mut solver = Solver::new(&rules, board, Color::Black);
            _ = (0..100).all(|_| solver.step());
            match solver.verdict() {
                Verdict::Win(line) => {
                    let fight = Fight {
                        rules: rules.clone(),
                        board: board.clone(),
                        mover: Color::Black,
                    };
                    assert_wins(&fight, Threats::Vcf, &line);
                    Ok(line.len())
                }
                verdict => Err(verdict),
            }
        });
        assert_eq!(crowded, bare, "{name}");
        assert!(name != "freestyle" || crowded.is_ok());
    }
}

#[test]
fn idle_threes_beside_any_fight_leave_its_vcf_alone() {
    let (mut runner, mut wins) = (TestRunner::deterministic(), 0);
    for _ in 0..Config::default().cases / 4 {
        let Fight {
            rules,
            board: patch,
            mover,
        } = fights(8).new_tree(&mut runner).unwrap().current();
        let rules = rules.to_builder().size(26).build().unwrap();
        let mut bare = rules.empty_board();
        for color in Color::ALL {
            for point in patch.stones(color) {
                bare.place(Point::new(point.x() + 9, point.y() + 9), color)
                    .unwrap();
            }
        }
        let mut board = bare.clone();
        for (y, x) in (0..26)
            .step_by(3)
            .flat_map(|y| [0, 1, 2, 23, 24, 25].map(|x| (y, x)))
        {
            board.place(Point::new(x, y), mover).unwrap();
        }
        let Verdict::Win(shortest) = Solver::new(&rules, &bare, mover).finish() else {
            continue;
        };
        let mut solver = Solver::new(&rules, &board, mover);
        _ = (0..100).all(|_| solver.step());
        let Verdict::Win(line) = solver.verdict() else {
            panic!("{solver:?} under {rules:?}\n{board}");
        };
        assert!(line.len() <= shortest.len());
        assert_wins(
            &Fight {
                rules,
                board,
                mover,
            },
            Threats::Vcf,
            &line,
        );
        wins += u32::from(line.len() > 3);
    }
    assert!(wins >= 3, "{wins}");
}

/// Black's h9 would win, but for the judge it is a double three.
pub fn caro_double_three() -> (Rules, Board) {
    let rules = Rules::caro()
        .to_builder()
        .black_fouls([Foul::DoubleThree])
        .build()
        .unwrap();
    let board = board_of(&rules, "h12h11i10i9j9k9g8", "h7e6");
    assert_eq!(
        rules.foul(&board, point("h9"), Color::Black),
        Some(Foul::DoubleThree)
    );
    (rules, board)
}

#[test]
fn it_asks_the_rules_what_is_forbidden_in_caro() {
    let (rules, board) = caro_double_three();
    let fight = Fight {
        rules,
        board,
        mover: Color::Black,
    };
    assert!(compare(&fight, Threats::Vcf, u32::MAX, 1000).is_some());
}

fn board_of(rules: &Rules, black: &str, white: &str) -> Board {
    let mut board = rules.empty_board();
    for (names, color) in [(black, Color::Black), (white, Color::White)] {
        for point in points(names) {
            board.place(point, color).unwrap();
        }
    }
    board
}

fn solve(rules: Rules, black: &str, white: &str) -> Verdict {
    Solver::new(&rules, &board_of(&rules, black, white), Color::Black).finish()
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
fn a_board_full_of_idle_threes_is_settled_at_once() {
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
    _ = (0..20).all(|_| solver.step());
    assert_eq!(solver.verdict(), Verdict::NoWin);
    // A search too large for a step comes back all the same.
    let mut by_threes = solver.with_threats(Threats::Vct);
    assert!(by_threes.step());
    assert_eq!(by_threes.verdict(), Verdict::Unknown);
}
