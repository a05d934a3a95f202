//! Boards as text: every form, its variations, and what is refused.

use proptest::prelude::*;
use stars_core::{
    Action, Cell, Game, Outcome, Puzzle, PuzzleError, Rules, Scoring, Setup, Status, Zero,
};

use crate::fixtures::board;
use crate::generate;

/// Each is the board `AB.C/CBAA`.
const FORMS: [&str; 31] = [
    "1,2,,3\n3,2,1,1",
    "A;B;;C\nC;B;A;A",
    "0\t1\t\t2\n2\t1\t0\t0",
    "Level 3,,,,,\n,,,,,\n,1,2,\"\",3,\n,3,2,1,1,",
    "4x2,,,\n1,2, ,3\n3,2,1,1",
    "Level 3\nBG.R\nRGBB",
    "Easy (3 colours)\nby Ann\n4 2 3\n01.2\n2100",
    "Daily\n4x2:1,2,0,3,3,2,1,1",
    "01.2\n2100",
    "12.3\n3211",
    "12 3\n3211",
    "01-12\n2100",
    "0 1 -1 2\n2 1 0 0",
    "0\t1\t.\t2\n2\t1\t0\t0",
    "0;1;-1;2\n;;;\n2;1;0;0",
    "\"0\",\"1\",\"-1\",\"2\"\n\"2\",\"1\",\"0\",\"0\"",
    "{0,1,-1,2,\n2,1,0,0}",
    "[[0,1,-1,2],[2,1,0,0]]",
    "[\n [\n 0,\n 1,\n -1,\n 2\n ],\n [\n 2,\n 1,\n 0,\n 0\n ]\n]",
    "[\"AB.C\", \"CBAA\"]",
    "ab.c/cbaa",
    "sep=;\n0.0;1.0;-1.0;2.0\n2.0;1.0;0.0;0.0",
    "```text\n// A title\n01.2\n2100\n```",
    "# A title\nBG.R\nRGBB",
    "BRxV\nVRBB",
    "2 4 3\nBG.R\nRGBB",
    "4 2 3\n1 2 . 3\n3 2 1 1",
    "4x2\n01.2\n2100",
    "4 2 3\n0 1 -1 2 2 1 0 0",
    "4x2:1,2,0,3,3,2,1,1",
    "4x2c3s1r:1,2,0,3,\n3,2,1,1",
];

fn error(text: &str) -> PuzzleError {
    text.parse::<Puzzle>().expect_err(text)
}

fn assert_reads(text: &str, rows: &str) {
    let puzzle: Puzzle = text.parse().expect(text);
    assert_eq!(*puzzle.board(), board(rows), "{text}");
}

#[test]
fn every_form_reads_alike_however_it_was_saved() {
    for form in FORMS {
        for line_end in ["\n", "\r\n", "\r", "  \n", "\n\n", "\r\r\n"] {
            for mark in ["", "\u{FEFF}"] {
                let text = format!("{mark}\n{form}\n").replace('\n', line_end);
                let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes);
                let files = [
                    text.bytes().collect::<Vec<_>>(),
                    utf16(u16::to_le_bytes).collect(),
                    utf16(u16::to_be_bytes).collect(),
                ];
                for (index, bytes) in files.into_iter().enumerate() {
                    if index > 0 && mark.is_empty() {
                        let refused = Puzzle::from_bytes(&bytes, Zero::Infer);
                        assert_eq!(refused, Err(PuzzleError::NotText));
                        continue;
                    }
                    let puzzle = Puzzle::from_bytes(&bytes, Zero::Infer).expect(&text);
                    assert_eq!(*puzzle.board(), board("AB.C/CBAA"), "{text:?}");
                    assert_eq!(puzzle.kinds(), 3);
                }
            }
        }
    }
}

#[test]
fn a_header_is_told_from_a_row() {
    assert_reads("[[3,1,3],[1,1,2]]", "CAC/AAB");
    assert_reads("3 2 2\n1 2 1\n2 1 1\n1 1 1", "CBB/ABA/BAA/AAA");
    assert_reads("2 3 2\n121\n211", "ABA/BAA");
    assert_reads("2 3 2\nA B A\nB A A", "ABA/BAA");
    assert_reads("3\n121\n211\n112", "ABA/BAA/AAB");
    assert_reads("2 3 2\n[[1,2,1],[2,1,1]]", "ABA/BAA");
    assert_reads("12\n21", "AB/BA");
    assert_reads("2\n1\n1", "B/A/A");
    let flat = format!("10 2 2 {}", "0 1 ".repeat(10));
    assert_reads(&flat, "ABABABABAB/ABABABABAB");
    assert_eq!("1 2 7\n12".parse::<Puzzle>().unwrap().kinds(), 7);
}

#[test]
fn a_blank_cell_of_a_spreadsheet_is_a_hole() {
    assert_reads(include_str!("../data/blank-cells.csv"), "A../AB./BBA");
    let top_row = include_str!("../data/blank-cells-top-row.csv");
    assert_reads(top_row, "CD../CDAA/CDBB/CDAB");
    assert_reads(",,1\n,2,1\n2,2,1", "..A/.BA/BBA");
    assert_reads("1,1,\n2,1", "AA/BA");
    assert_reads("RGB\nBGR\n...", "CBA/ABC/...");
    assert_reads(
        &format!("10,1,2,,,,,,,\n{}", ["1,2"; 5].join(",")),
        "ABABABABAB",
    );
}

#[test]
fn a_title_is_told_from_a_row() {
    for title in [
        "Level 3",
        "Board",
        "LEVEL THREE",
        "第三关",
        "Niveau 3 ; facile",
        "col1,col2",
    ] {
        assert_reads(&format!("{title}\n01201\n12012"), "ABCAB/BCABC");
    }
    assert_reads("Level 3\nABCABC\nBCABCA", "ABCABC/BCABCA");
    assert_reads("BEAD\nCCCC", "BEAD/CCCC");
    for slip in ["#DIV/0!,1,1,2", "about 0,1,1,", "about 0 1 1 2"] {
        error(&format!("{slip}\n0,1,2,2\n2,2,0,1"));
    }
}

#[test]
fn zero_is_a_kind_unless_the_text_or_the_caller_says_otherwise() {
    assert_reads("00\n11", "AA/BB");
    assert_reads("[[1,1],[0,0]]", "BB/AA");
    assert_reads("2 4 2\n1000\n2210", "A.../BBA.");
    let read = |zero| Puzzle::from_bytes(b"[[1,0],[2,1]]", zero);
    assert_eq!(*read(Zero::Kind).unwrap().board(), board("BA/CB"));
    assert_eq!(*read(Zero::Empty).unwrap().board(), board("A./BA"));
    assert!(read(Zero::Infer).is_err());
}

#[test]
fn a_file_can_hold_several_boards() {
    for text in [
        "0 1 \n1 0 \n\n1 0 \n0 1 \n",
        "2 2 2\nAB\nBA\n2 2 2\nBA\nAB",
        "2:1,2,2,1\n2:2,1,1,2",
        "Level 1\n12\n21\nLevel 2\n21\n12",
        "1,2,,\n2,1,,\n,,,\n,,2,1\n,,1,2",
        "[[[0,1],[1,0]],[[1,0],[0,1]]]",
    ] {
        let puzzles = Puzzle::all_from_bytes(text.as_bytes(), Zero::Infer).unwrap();
        let boards: Vec<_> = puzzles.iter().map(Puzzle::board).collect();
        assert_eq!(boards, [&board("AB/BA"), &board("BA/AB")]);
        assert!(matches!(error(text), PuzzleError::SeveralBoards { .. }));
    }
    assert_reads("ABAB\nBABA\n\nAABB\nBBAA", "ABAB/BABA/AABB/BBAA");
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (text, message) in [
        ("012\n\n01\n210", "line 3 has 2 cells, where 3"),
        ("01\n012\n210", "line 1 has 2 cells, where 3"),
        ("123\n12 \n123", "line 2 has 2 cells, where 3"),
        ("0 1 2 1\n0 10 2 1", "line 2 has \"10\""),
        ("0,1,2,1\n0,,2,1,1\n0,1,2,1", "line 2 has 5 cells, where 4"),
        ("[[0,1,2],\n[0,,2,1]]", "line 2 has \"\""),
        ("1,2,3,1,\n1,2,3,\n1,2,3,1,", "line 2 has 3 cells, where 4"),
        ("1,,2\n2,,1", "line 1 begins a table with a blank column"),
        ("4,2,3,\n1,2,,3\n3,2,1,1", "line 1 could be a size header"),
        ("3,2,\n1,1,2\n2,1,1", "line 1 could be a size header"),
        ("NaN,1,2\n1,2,1", "line 1 has \"NaN\""),
        ("Rgbyp\nrrggr", "line 1 has 'R'"),
        ("Ol21\n0121", "line 1 has 'O'"),
        ("#N/A,1\n1,2", "line 1 has \"#\""),
        ("012\n0?2", "line 2 has \"?\""),
        ("012\n2O1", "line 2 has 'O'"),
        ("[[0,1],\n[1,0", "line 2 has a bracket"),
        ("01234\n56789", "line 2 has a tile beyond the 9"),
        ("2 4 2\nRGRG\nRGBB", "line 2 has a tile beyond the 2"),
        ("\n3 4 2\n0101\n1010", "line 2 is neither a row"),
        ("2 4 2\n0101\n1010\n1100", "line 1 is neither a row"),
        ("2 3 2\n1 2 1\n2 1 1", "line 1 could be a size header"),
        (
            "111111\n".repeat(5).replacen('1', "0", 1).as_str(),
            "line 1 has a 0",
        ),
        (
            "1,".repeat(225).as_str(),
            "line 1 begins a board of 225 x 1",
        ),
        (
            "1\n".repeat(257).as_str(),
            "line 1 begins a board of 1 x 257",
        ),
        ("40 40 3\n1", "line 1 begins a board of 40 x 40"),
        ("3x2c3s2:1,2,2,1,3", "line 1 has 5 cells, where 6"),
        ("3x2c3s2:1,2,2,1,3,3,", "line 1 is not a game ID"),
        ("3x2c3s2:1,2,2,1,3,4", "line 1 has a tile beyond the 3"),
        ("3x2c3s3:1,2,2,1,3,3", "line 1 is not a game ID"),
        ("5x5c3s2#1", "line 1 is not a game ID"),
        ("999999999x999999999:1", "line 1 begins a board of"),
        (" \n[]\n", "the text holds no board"),
        (
            " ".repeat(Puzzle::MAX_BYTES + 1).as_str(),
            "the text is longer",
        ),
    ] {
        let found = error(text).to_string();
        assert!(found.starts_with(message), "{found}, not {message}");
        let line = message
            .strip_prefix("line ")
            .map(|rest| rest[..1].parse().unwrap());
        assert_eq!(error(text).line(), line);
    }
}

#[test]
fn game_ids_give_their_board_and_parameters() {
    assert_reads("3:1,1,2,3,2,2,3,3,1", "AAB/CBB/CCA");
    for (id, written) in [
        ("3x2:1,2,2,1,3,3", "3x2c3s2:1,2,2,1,3,3"),
        ("3x2c5s1:0,2,2,1,3,3", "3x2c5s1:0,2,2,1,3,3"),
        ("3x2c2s2:1,2,2,1,1,1", "3x2c2s2r:1,2,2,1,1,1"),
    ] {
        assert_eq!(id.parse::<Puzzle>().unwrap().to_game_id(), written);
    }
}

#[test]
fn a_puzzle_is_played_under_rules_that_fit_it() {
    let puzzle: Puzzle = "5x1c7s1:7,7,2,2,7".parse().unwrap();
    assert_eq!(
        puzzle.scoring(),
        Some(Scoring::Square {
            factor: 1,
            offset: 1
        })
    );
    let rules = puzzle.fit_rules(&Rules::samegame()).unwrap();
    let setup = Setup::new().board(puzzle.board().clone());
    let mut game = Game::with_setup(rules, setup, 0).unwrap();
    for x in [2, 0] {
        game.apply(Action::Pop(Cell::new(x, 0))).unwrap();
    }
    assert_eq!(game.status(), Status::Over(Outcome::Cleared));
    assert_eq!(game.score(), 1001);
}

proptest! {
    #![proptest_config(generate::config(300))]

    #[test]
    fn what_is_written_reads_back(grid in generate::size().prop_flat_map(generate::any_grid)) {
        let puzzle = Puzzle::from(grid.to_board());
        for text in [puzzle.to_digits(), puzzle.to_game_id(), puzzle.board().to_string()] {
            let read = Puzzle::from_bytes(text.as_bytes(), Zero::Kind).unwrap();
            prop_assert_eq!((read.board(), read.kinds()), (puzzle.board(), puzzle.kinds()));
        }
    }

    #[test]
    fn a_damaged_text_is_refused_or_reads_back(
        form in prop::sample::select(&FORMS[..]),
        at: prop::sample::Index,
        damage in r#"[0-9 \n]{0,3}|[\[\]"/,x:#é-]{0,3}|.{0,3}"#,
        noise: Vec<u8>,
    ) {
        let (start, end) = form.split_at(at.index(form.len()));
        for bytes in [format!("{start}{damage}{}", &end[1..]).into_bytes(), noise] {
            for puzzle in Puzzle::all_from_bytes(&bytes, Zero::Infer).unwrap_or_default() {
                let read: Puzzle = puzzle.to_string().parse().unwrap();
                prop_assert_eq!(read.board(), puzzle.board());
            }
        }
    }
}
