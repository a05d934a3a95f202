//! Reading and writing game records.

use gomoku_core::notation::RecordFault;
use gomoku_core::{Action, Color, Edit, Game, Record, RecordFormat, Rules, Setup};
use gomoku_core::{RecordError, Status};

pub const FORMATS: [RecordFormat; 4] = [
    RecordFormat::Pos,
    RecordFormat::MoveList,
    RecordFormat::Psq,
    RecordFormat::Sgf,
];

/// The game `h8i9a15` in every form.
pub const FORMS: [&str; 22] = [
    "h8_i9_a15",
    "\"h8\"-\"i9\"|a15",
    "Game 3: Ann v Bob, 2024\n,,\nh8,i9\na15,",
    "Round 2\nPiskvorky 15x15, 0:0, 0\n8,8,0\n,,\n9,7,0\n1,1,0\n",
    "[Black \"(;\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2. a15 white *\n",
    "See <https://www.playok.com/p/?g=gm%2Bh8i9a15#2>",
    "<?xml version=\"1.0\"?>\n<database><game id='1'>\n<move>h8 i9\na15</move></game></database>",
    "(;5A[ff]B2[aa];B[hh];W[ig];B[aa])",
    "h8i9a15",
    "h8 i9\na15\n",
    "H8,I9, A15,",
    "1. h8 i9 2. a15",
    "1.h8 2.i9\n3... a15",
    "h8\u{a0}i9\ta15\x1a",
    "Piskvorky 15x15, 11:11, 1\n8,8,0\n9,7,1532\n1,1,7\n7-engine.zip\nb.zip\n-1\n1,2024\n",
    "Piskvorky 15x15, 0:0, 0\n8,8\n9, 7\n1,1\n-1",
    "(;GM[4]SZ[15:15];B[hh];W[ig];B[aa])",
    "\n( ;GM[1]KM[]PB[ ]\n;B [hh]\n(;W[ig](;B[aa];)(;W[hh];W[zz]))(;))\n",
    "(;B[hh]W[ig]B[aa]RE[W+R]SZ[15])",
    r"(;C[;B[bb\] (x) \\];B[hh]LB[aa:1]LB[bb:2];W[ig];B[aa])",
    "(;AW[ig]AB[hh][aa]PL[W])",
    "From a friend (in Tartu)\n(;B[hh];W[ig];B[aa])\nGood luck :)",
];

fn judge(file: &[u8], rules: &Rules) -> Result<Vec<Game>, RecordError> {
    let play = |record: &Record| record.to_game(record.fit_rules(rules));
    Record::all_from_bytes(file)?.iter().map(play).collect()
}

#[track_caller]
fn moves(file: impl AsRef<[u8]>) -> String {
    let file = file.as_ref();
    let judged = judge(file, &Rules::freestyle());
    judged.unwrap_or_else(|error| panic!("{}: {error}", file.escape_ascii()));
    let games = Record::all_from_bytes(file).unwrap();
    let games: Vec<_> = games.iter().map(Record::to_string).collect();
    games.join(" ")
}

fn refusal(file: impl AsRef<[u8]>) -> RecordError {
    judge(file.as_ref(), &Rules::renju()).unwrap_err()
}

fn winner(file: &str, rules: Rules) -> Option<Color> {
    match judge(file.as_bytes(), &rules).unwrap()[0].status() {
        Status::Over(outcome) => outcome.winner(),
        status => panic!("{file}: {status:?}"),
    }
}

#[test]
fn one_game_is_read_only_from_a_file_of_one() {
    assert_eq!("1. h8 i9".parse::<Record>().unwrap().to_string(), "h8i9");
    let refused = Record::from_bytes(b"(;B[hh])(;B[aa])").unwrap_err();
    assert!(matches!(
        refused.fault(),
        RecordFault::SeveralGames { count: 2, .. }
    ));
}

#[test]
fn every_form_reads_the_same_however_it_is_saved() {
    for form in FORMS {
        let texts = [
            form.into(),
            form.to_uppercase(),
            form.to_lowercase(),
            form.replace('\n', "\r\n"),
            form.replace('\n', "\r"),
            format!("\n \n{}\n\n", form.replace('\n', " \t\n\n")),
        ];
        for text in texts
            .iter()
            .flat_map(|text| [text.clone(), format!("\u{feff}{text}")])
        {
            assert_eq!(moves(&text), "h8i9a15", "{text:?}");
            for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
                let wide: Vec<u8> = text.encode_utf16().flat_map(bytes_of).collect();
                if text.starts_with('\u{feff}') {
                    assert_eq!(moves(wide), "h8i9a15", "{text:?}");
                } else {
                    assert_eq!(refusal(wide).fault(), &RecordFault::NotText);
                }
            }
        }
    }
}

#[test]
fn text_in_any_encoding_hides_no_move_whatever_is_declared() {
    let pieces: [&[u8]; 11] = [
        b"\x81]",
        b"\x81\\",
        b"\xb0\xa1",
        "中".as_bytes(),
        "é".as_bytes(),
        b"\\]",
        b"\\\\",
        b" :-) ",
        b";B[aa\\]",
        b"\\\n",
        b"",
    ];
    let is_utf8 = |piece: &[u8]| std::str::from_utf8(piece).is_ok();
    let mut texts = vec![b"Jos\xe9".to_vec(), b"\xff\xfe\x01".to_vec()];
    for first in pieces {
        for second in pieces {
            // One value is in one encoding.
            if first.is_ascii() || second.is_ascii() || is_utf8(first) == is_utf8(second) {
                texts.push([first, second].concat());
            }
        }
    }
    for text in texts {
        for declared in [&b""[..], b"CA[UTF-8]", b"CA[gb2312]"] {
            let parts = [declared, b"PB[", b"]PW[", b"];B[hh]C[", b"];W[ig]C[", b"])"];
            let game = [b"(;", parts[0], &parts[1..].join(&text[..])].concat();
            assert_eq!(
                moves(game.repeat(2)),
                "h8i9 h8i9",
                "{}",
                game.escape_ascii()
            );
        }
    }
}

#[test]
fn each_game_has_its_own_size_and_rules() {
    let file = "(;SZ[20]RU[Soosyrv-8];B[tt])(;RU[1];B[tt];W[aa])(;SZ[19]RU[];B[tt])";
    assert_eq!(moves(file), "t1 passa15 pass");
    let records = Record::all_from_bytes(file.as_bytes()).unwrap();
    let presets: Vec<_> = records.iter().map(Record::preset).collect();
    assert_eq!(
        presets,
        [Some(Rules::renju()), Some(Rules::standard()), None]
    );
    let refused = records[0].to_game(Rules::renju()).unwrap_err();
    assert!(matches!(refused.fault(), RecordFault::Setup(_)));
    assert_eq!(moves(FORMS[14].repeat(2)), "h8i9a15 h8i9a15");
}

#[test]
fn setup_stones_come_first_and_in_turn() {
    assert_eq!(moves("(;AB[aa:bb]AW[hh];AE[ba];W[ig])"), "a15h8a14b14i9");
    assert_eq!(moves("(;W[ig]AddBlack[hh])"), "h8i9");
    assert_eq!(moves("(;PL[W];W[hh])"), "h8");
    assert_eq!(moves("(;B[hh];AE[hh];W[hh])"), "h8h8");
    let overwritten = &judge(b"(;SZ[15]AB[hh];AW[hh])", &Rules::renju()).unwrap()[0];
    assert_eq!(
        overwritten.board().get("h8".parse().unwrap()),
        Some(Color::White)
    );
    assert_eq!(winner("(;AW[aa:ea])", Rules::renju()), Some(Color::White));
}

#[test]
fn the_first_move_says_who_begins_and_pl_may_stand_in_any_node() {
    for (file, black, white) in [
        ("(;B[hh];PL[B];B[ii])", "{i7, h8}", "{}"),
        ("(;GM[4];W[hh];B[ig])", "{i9}", "{h8}"),
        (
            "(;B[hh];W[ig];PL[W]W[aa];PL[B];B[ii])",
            "{i7, h8}",
            "{i9, a15}",
        ),
    ] {
        let game = &judge(file.as_bytes(), &Rules::renju()).unwrap()[0];
        let stones = Color::ALL.map(|color| format!("{:?}", game.board().stones(color)));
        assert_eq!(stones, [black, white]);
    }
}

#[test]
fn a_bracket_after_a_wide_character_is_escaped_as_any_other() {
    let game = r"(;CA[UTF-8];B[hh]C[[注\] (see[1\])];W[ii]LB[aa:注][bb:\]])";
    assert_eq!(moves(game), "h8i7");
    let beside_gbk = [game.as_bytes(), b"(;PB[\xb0\xa1];B[aa])"].concat();
    assert_eq!(moves(beside_gbk), "h8i7 a15");
}

#[test]
fn lines_are_one_game_or_a_game_each_or_refused_with_both_readings() {
    for (file, games) in [
        ("h8i9j8\nh8h9h10\nh8", "h8i9j8 h8h9h10 h8"),
        ("h8i9\nh8h9\n", "h8i9 h8h9"),
        ("h8i9j8\nf6g7h8", "h8i9j8 f6g7h8"),
        ("h8 i9 j8\nh8 g7 f8 e9", "h8i9j8 h8g7f8e9"),
        ("1. h8i9j8\n1. f6g7f8", "h8i9j8 f6g7f8"),
        ("1. h8 i9\n2. j8\n\n1. f6 g7", "h8i9j8 f6g7"),
        ("h8 i9 j8 k9\nf6 g7", "h8i9j8k9f6g7"),
        ("h8\ni9\nj8", "h8i9j8"),
        (
            "a1b1a3b3a5b5a7b7a9b9a11b11a13b13\nc1d1",
            "a1b1a3b3a5b5a7b7a9b9a11b11a13b13c1d1",
        ),
    ] {
        assert_eq!(moves(file), games);
    }
    for file in [
        include_str!("../data/two-openings.txt"),
        "h8 i9 j8\nf6 g7 f8",
    ] {
        let message = refusal(file).to_string();
        assert!(
            message.contains("one game of 6 moves, or 2 games"),
            "{message}"
        );
        assert_eq!(
            Record::openings_from_bytes(file.as_bytes(), 15)
                .unwrap()
                .len(),
            2
        );
    }
}

#[test]
fn the_files_of_other_programs_and_sites_are_read() {
    let won = "h8a1h9c1h10e1h11g1h12";
    for file in [
        include_str!("../data/playok.txt"),
        include_str!("../data/renjunet.rif"),
    ] {
        assert_eq!(moves(file), won);
        assert_eq!(winner(file, Rules::renju()), Some(Color::Black));
    }
    assert_eq!(
        moves(include_str!("../data/playok.txt").repeat(2)),
        [won; 2].join(" ")
    );
    assert_eq!(
        moves(include_str!("../data/playok-link.txt").repeat(2)),
        "h8i9j8 h8i9j8"
    );
    assert_eq!(
        moves(include_str!("../data/digit-property.sgf")),
        "h8h9i7g9i9"
    );
}

#[test]
fn results_come_from_the_moves() {
    let foul = "f8a1g8c1h9e1h10g1h8";
    assert_eq!(winner(foul, Rules::renju()), Some(Color::White));
    assert_eq!(winner("h8passpass", Rules::standard()), None);
    let strictly = Record::all_from_bytes(foul.as_bytes()).unwrap()[0].to_game(Rules::renju());
    assert_eq!(strictly.unwrap_err().move_number(), Some(9));
}

#[test]
fn a_refusal_names_the_move_and_the_line() {
    let psq = |moves| format!("Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n\r\n{moves}");
    let cases = [
        ("h8\ni9 h8", "line 2, move 3: h8 is occupied"),
        ("h8p1", "line 1, move 2: p1 is off the board"),
        ("h8a0", "line 1, move 2: a0 is off the board"),
        ("a99999999999999999999", "line 1, move 1: a9999"),
        ("h8 i", "line 1, move 2: expected a point"),
        ("h8 2", "line 1, move 2: expected a point"),
        ("h8h9i8i9j8j9k8k9l8l9", "line 1, move 10: the game is over"),
        (&psq("8,8,0\n-1\n"), "line 4, move 2: h8 is occupied"),
        (&psq("0,5,0\n-1\n"), "line 4, move 2: 0,5,0 is off the"),
        (&psq("5,16\n"), "line 4, move 2: 5,16 is off the board"),
        (&psq("9,"), "line 4: the file is cut short"),
        (&psq("9"), "line 4: the file is cut short"),
        ("Piskvorky 15x", "line 1: expected a header"),
        ("Piskvorky 15x20, 0:0, 0", "line 1: the board is 15 x 20"),
        ("(;SZ[27])", "line 1: the size is 27"),
        ("(;B[hh]C[\n]\n;B[ig])", "line 3, move 2: black moves out"),
        ("hh8 i9\nj10 k11", "line 1, move 1: expected a point"),
        ("h8 -- i9", "line 1, move 2: expected a point"),
        ("white h8", "line 1, move 1: expected a point"),
        ("h8 1-0 i9", "line 1, move 2: expected nothing after"),
        (&psq("9;7;0\n1,1,0\n"), "line 4, move 2: expected a move"),
        ("[GameType \"20,8\"]\n1. f5 d6", "line 1: expected gomoku's"),
        ("[Site \"PlayOK\"]\n", "line 1: the file is cut short"),
        (
            "playok.com/p/?g=gm148862421",
            "line 1: expected a link that lists",
        ),
        (
            "<game>\n<move>h8 h8</move></game>",
            "line 2, move 2: h8 is occupied",
        ),
        ("<game>\n<move>h8</move>", "line 2: the file is cut short"),
        ("<game><move>h8</game>", "line 1: expected the end tag"),
        ("<game>h8 i9</game>", "line 1: expected moves in a <move>"),
        ("<game id=1>", "the XML is damaged"),
        ("<database/>", "the record is empty"),
        ("h\08\0", "the file is not text"),
        ("(;AB[hh]PL[W];B[ig])", "line 1, move 1: black moves out"),
        ("(;AB[hh]AW[hh])", "line 1: h8 is occupied"),
        ("(;B[pa])", "line 1, move 1: pa is off the board"),
        ("(;B[hh]);W[ig])", "line 1: expected `(;`"),
        ("(;)\n(;B[hh];W[hh])", "game 2, line 2, move 2: h8 is"),
        ("\u{feff} \r\n", "the record is empty"),
    ];
    for (file, expected) in cases {
        let message = refusal(file).to_string();
        assert!(message.starts_with(expected), "{file}: {message}");
    }
}

#[test]
fn sgf_that_is_cut_anywhere_is_refused() {
    let file = r"(;SZ[15]C[a\]b];B[hh](;W[ig])(;W[aa]))";
    for length in 1..file.len() {
        for before in ["", "(;)"] {
            let refused = refusal(format!("{before}{}", &file[..length]));
            let is_cut = matches!(refused.fault(), RecordFault::CutShort { .. });
            assert!(is_cut, "{length}: {refused}");
        }
    }
}

#[test]
fn limits_hold_exactly() {
    let nested = |depth| "(;".repeat(depth) + "B[hh]" + &")".repeat(depth);
    assert_eq!(moves(nested(Record::MAX_DEPTH)), "h8");
    let games = Record::all_from_bytes("(;)".repeat(Record::MAX_GAMES).as_bytes());
    assert_eq!(games.unwrap().len(), Record::MAX_GAMES);
    let rectangles = "[aa:zz]".repeat(Record::MAX_MOVES / (26 * 26) + 1);
    let cases = [
        (nested(Record::MAX_DEPTH + 1), RecordFault::TooDeep),
        (
            "<games>".repeat(Record::MAX_DEPTH + 1),
            RecordFault::TooDeep,
        ),
        (
            "(;)".repeat(Record::MAX_GAMES + 1),
            RecordFault::TooManyGames,
        ),
        (
            format!("(;SZ[26]AE{rectangles})"),
            RecordFault::TooManyMoves,
        ),
        (" ".repeat(Record::MAX_BYTES + 1), RecordFault::TooLong),
    ];
    for (file, fault) in cases {
        assert_eq!(refusal(file).fault(), &fault);
    }
}

#[test]
fn openings_are_one_position_a_line() {
    let read = |file: &str, size| Record::openings_from_bytes(file.as_bytes(), size);
    let openings = read("0,0, 1,0, 1,3\r\n\r\nH8i9\r\n", 20).unwrap();
    let openings: Vec<_> = openings.iter().map(Record::to_string).collect();
    assert_eq!(openings, ["k10l10l7", "h8i9"]);
    assert_eq!(read("0,0\n0,0, 8,0", 15).unwrap_err().line(), Some(2));
    assert_eq!(read("0,0, 1", 15).unwrap_err().move_number(), Some(2));
    assert!(read("0,0", 4).is_err());
    assert_eq!(read("NaN,0, 1,0\n0,0", 15).unwrap_err().line(), Some(1));
    assert_eq!(
        read("Openings, 2024\n```\n0,0\n```\n", 15).unwrap().len(),
        1
    );
}

#[test]
fn each_format_writes_its_own_coordinates() {
    let mut game = judge(b"h8i9a15", &Rules::renju()).unwrap().remove(0);
    game.apply(Action::Resign).unwrap();
    let expected = [
        "h8i9a15\n",
        "1. h8 i9\n2. a15\n",
        "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n1,1,0\n-1\n",
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]RE[B+R]\n;B[hh];W[ig];B[aa])\n",
    ];
    assert_eq!(FORMATS.map(|format| format.write(&game).unwrap()), expected);
    let named = ["pos", "TXT", "psq", "Sgf"].map(RecordFormat::from_extension);
    assert_eq!(named, FORMATS.map(Some));
}

#[test]
fn games_on_every_size_read_back_as_written() {
    for size in 5..=26 {
        let rules = Rules::standard().to_builder().size(size).build().unwrap();
        let mut game = Game::new(rules.clone());
        while !game.is_over() {
            let empty: Vec<_> = game.board().empty_points().into_iter().collect();
            game.apply(Action::Place(empty[7919 % empty.len()]))
                .unwrap();
        }
        for format in FORMATS {
            let records = Record::all_from_bytes(format.write(&game).unwrap().as_bytes()).unwrap();
            assert_eq!(records[0].to_game(rules.clone()).as_ref(), Ok(&game));
        }
    }
}

#[test]
fn only_sgf_holds_setups_and_edits() {
    let point = "h8".parse().unwrap();
    let setup = Setup::new()
        .stone(point, Color::White)
        .to_move(Color::White);
    let mut game = Game::with_setup(Rules::freestyle(), setup).unwrap();
    for (stone, name) in [
        (Some(Color::Black), "a1"),
        (Some(Color::White), "b1"),
        (None, "c1"),
    ] {
        game.edit(Edit::SetStone { point, stone }).unwrap();
        let text = RecordFormat::Sgf.write(&game).unwrap();
        let read = &judge(text.as_bytes(), game.rules()).unwrap()[0];
        assert_eq!(read.to_setup(), game.to_setup(), "{text}");
        game.apply(Action::Place(name.parse().unwrap())).unwrap();
    }
    let refused = RecordFormat::Pos.write(&game).unwrap_err().to_string();
    assert_eq!(refused, "a pos string cannot hold setup stones; SGF can");
    let passed = &judge(
        b"h8 pass p1",
        &Rules::freestyle().to_builder().size(16).build().unwrap(),
    );
    let passed = &passed.as_ref().unwrap()[0];
    assert_eq!(RecordFormat::Pos.write(passed).unwrap(), "h8passp1\n");
    assert!(RecordFormat::Psq.write(passed).is_err());
}
