//! Known positions: the renju table, the rule sets side by side, and other programs' faults.

use gomoku_core::{Board, Color, Foul, Point, Rules, RulesError, Symmetry, WinRule};

use crate::plain_judge::Trial;
use crate::play::{point, points, presets};

/// The stones of `moves`, black's first.
fn after(moves: &str) -> Board {
    let mut board = Board::new(15).unwrap();
    for (point, &color) in points(moves).into_iter().zip(Color::ALL.iter().cycle()) {
        board.place(point, color).unwrap();
    }
    board
}

fn with_stones(color: Color, names: &str) -> Board {
    let mut board = Board::new(15).unwrap();
    for point in points(names) {
        board.place(point, color).unwrap();
    }
    board
}

fn renju_fouls(board: &Board) -> Vec<(Point, Foul)> {
    let rules = Rules::renju();
    let forbidden = rules.forbidden_points(board, Color::Black).iter();
    let kind = |at| (at, rules.foul(board, at, Color::Black).unwrap());
    let mut fouls: Vec<_> = forbidden.map(kind).collect();
    fouls.sort();
    fouls
}

/// Whether a stone on h8 wins, and what foul it is.
fn at_h8(rules: &Rules, board: &Board, color: Color) -> (bool, Option<Foul>) {
    let h8 = point("h8");
    (rules.wins(board, h8, color), rules.foul(board, h8, color))
}

const WINS: (bool, Option<Foul>) = (true, None);
const GOES_ON: (bool, Option<Foul>) = (false, None);
const DOUBLE_THREE: (bool, Option<Foul>) = (false, Some(Foul::DoubleThree));

#[test]
fn every_row_of_the_renju_table_matches() {
    let rules = Rules::renju();
    let rows: Vec<_> = include_str!("../data/renju.tsv").lines().skip(1).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let [moves, expected, _tag] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row} has not three fields");
        };
        let board = after(moves);
        let fouls = renju_fouls(&board);
        let name = |(at, foul): &(Point, Foul)| format!("{at}:{foul}").replace(' ', "-");
        let names: Vec<_> = fouls.iter().map(name).collect();
        assert_eq!(names.join(" "), expected.trim_start_matches('-'), "{row}");

        let is_foul = |&at: &Point| rules.foul(&board, at, Color::Black).is_some();
        let one_by_one = board.empty_points().iter().filter(is_foul);
        assert_eq!(one_by_one.count(), fouls.len(), "{row}");
        assert!(rules.forbidden_points(&board, Color::White).is_empty());
        for &(at, foul) in &fouls {
            let causes = rules.foul_stones(&board, at, Color::Black).iter().collect();
            let plain = Trial::new(&rules, &board, at, Color::Black).foul();
            assert_eq!(plain, Some((foul, causes)), "{row}");
        }
        for symmetry in Symmetry::ALL {
            let moved = |&(at, foul)| (symmetry.apply(at, 15).unwrap(), foul);
            let mut expected: Vec<_> = fouls.iter().map(moved).collect();
            expected.sort();
            assert_eq!(renju_fouls(&board.transformed(symmetry)), expected, "{row}");
        }
    }
}

#[test]
fn a_six_is_judged_by_the_rules_in_force() {
    let overline = (false, Some(Foul::Overline));
    for (name, black, white) in [
        ("freestyle", WINS, WINS),
        ("standard", GOES_ON, GOES_ON),
        ("renju", overline, WINS),
        ("caro", GOES_ON, GOES_ON),
        ("omok", GOES_ON, GOES_ON),
    ] {
        let rules = Rules::preset(name).unwrap();
        let board = after("e8a1f8c1g8e1i8g1j8i1");
        assert_eq!(at_h8(&rules, &board, Color::Black), black, "{name}");
        let board = after("a1e8c1f8e1g8g1i8i1j8k1");
        assert_eq!(at_h8(&rules, &board, Color::White), white, "{name}");
    }
}

#[test]
fn in_caro_only_stones_directly_at_both_ends_block() {
    let builder = Rules::caro().to_builder();
    let overlines_win = builder.black_win(WinRule::UnblockedFiveOrMore);
    let variants = [Rules::caro(), overlines_win.build().unwrap()];
    for (black, white, wins) in [
        ("d8e8f8g8h8", "c8i8", [false, false]),
        ("d8e8f8g8h8", "c8j8", [true, true]),
        ("d8e8f8g8h8 h4h5h6h7", "c8i8", [true, true]),
        ("a8b8c8d8e8", "f8", [true, true]),
        ("d8e8f8g8h8i8", "c8j8", [false, true]),
    ] {
        let mut board = with_stones(Color::Black, black);
        for at in points(white) {
            board.place(at, Color::White).unwrap();
        }
        let has_won = |rules: &Rules| !rules.winning_stones(&board, Color::Black).is_empty();
        assert_eq!(variants.each_ref().map(has_won), wins, "{black} {white}");
    }
}

#[test]
fn omok_forbids_both_colours_the_double_three_alone() {
    for (stones, omok, renju) in [
        ("f8i8h9h10", DOUBLE_THREE, DOUBLE_THREE),
        ("e8g8i8k8", GOES_ON, (false, Some(Foul::DoubleFour))),
        // Row 8 can be completed only at g8: a double four here, and a five below.
        ("f8i8h9h10 g5g6g7", DOUBLE_THREE, GOES_ON),
        ("f8i8h9h10 g4g5g6g7", DOUBLE_THREE, GOES_ON),
        ("f8i8h9h10 d4e5f6g7", WINS, WINS),
    ] {
        for color in Color::ALL {
            let board = with_stones(color, stones);
            assert_eq!(at_h8(&Rules::omok(), &board, color), omok, "{stones}");
        }
        let board = with_stones(Color::Black, stones);
        assert_eq!(at_h8(&Rules::renju(), &board, Color::Black), renju);
    }
}

#[test]
fn the_test_for_a_false_three_ends() {
    let fouls = renju_fouls(&after("f8a1g8c1h9e1h10g1"));
    assert_eq!(fouls, [(point("h8"), Foul::DoubleThree)]);
}

#[test]
fn a_three_whose_completion_makes_a_five_is_no_three() {
    let board = after("f8a1i8c1h9e1h10g1g4i1g5k1g6m1g7o1");
    let forbidden = Rules::renju().forbidden_points(&board, Color::Black);
    assert!(forbidden.iter().eq([point("h7")]));
}

#[test]
fn the_only_block_of_a_four_is_still_forbidden() {
    let (rules, board) = (Rules::renju(), after("h8g6f6g5f7g4h7g3g2a1"));
    assert!(rules.wins(&board, point("g7"), Color::White));
    let foul = rules.foul(&board, point("g7"), Color::Black);
    assert_eq!(foul, Some(Foul::DoubleThree));
}

#[test]
fn an_overline_is_found_at_its_end_and_explained_whole() {
    let stones = "a1b1c1d1e1f1g1h1i1j1k1l1m1n1";
    let board = with_stones(Color::Black, stones);
    assert_eq!(renju_fouls(&board), [(point("o1"), Foul::Overline)]);
    let causes = Rules::renju().foul_stones(&board, point("o1"), Color::Black);
    assert!(causes.iter().eq(points(stones)));
}

#[test]
fn a_point_off_the_board_is_no_win_and_no_foul() {
    let board = with_stones(Color::Black, "j1k1l1m1n1o1");
    for (_, rules) in presets() {
        for at in [point("p1"), Point::new(31, 0), Point::new(255, 255)] {
            assert!(!rules.wins(&board, at, Color::Black));
            assert_eq!(rules.foul(&board, at, Color::Black), None);
            assert!(rules.foul_stones(&board, at, Color::Black).is_empty());
        }
    }
}

#[test]
fn an_overline_cannot_both_win_and_be_forbidden() {
    let builder = Rules::renju().to_builder().white_fouls([Foul::Overline]);
    let refused = builder.clone().build();
    assert!(matches!(
        refused,
        Err(RulesError::ForbiddenWin {
            color: Color::White,
            ..
        })
    ));
    let rules = builder.white_win(WinRule::ExactlyFive).build().unwrap();
    assert!(rules.fouls(Color::White).eq([Foul::Overline]));
}

#[test]
fn a_blocked_five_is_no_overline() {
    let rules = Rules::caro().to_builder().black_fouls([Foul::Overline]);
    let rules = rules.build().unwrap();
    let board = format!("OXX.XXO\n{}", ".......\n".repeat(6))
        .parse()
        .unwrap();
    assert!(!rules.wins(&board, point("d7"), Color::Black));
    assert_eq!(rules.foul(&board, point("d7"), Color::Black), None);
}
