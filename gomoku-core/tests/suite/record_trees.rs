//! Records keep all that their files hold, through edits and back to text.

use gomoku_core::notation::{Loss, Node, RecordFault};
use gomoku_core::{Action, Color, Game, Record, RecordFormat, Rules};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::generate::on_every_size;
use crate::play::{place, point};
use crate::records::{FORMATS, FORMS};

const STUDY: &str = r"(;FF[4]GM[1]CA[UTF-8]SZ[15]PB[Ann]PW[李四]DT[2024-03-01]RE[W+R]AP[a\:b:1]5A[x]
;B[hh]C[a \] b \\ (;c)]
(;W[ig]LB[aa:1][bb:2];C[Alone]
(;B[aa])
(;B[bb]XY[]))
(;W[hg];W[zz]))
";

fn read(file: impl AsRef<[u8]>) -> Record {
    Record::from_bytes(file.as_ref()).unwrap()
}

fn sgf(record: &Record) -> String {
    record.write(RecordFormat::Sgf).unwrap()
}

fn played(record: &Record) -> Game {
    record.to_game(record.fit_rules(&Rules::renju())).unwrap()
}

fn info(record: &Record) -> [String; 4] {
    let [black, white] = Color::ALL.map(|color| record.player(color));
    [black, white, record.date(), record.result()].map(Option::unwrap_or_default)
}

#[test]
fn sgf_is_written_back_as_it_was() {
    let record = read(STUDY);
    assert_eq!(
        sgf(&record).replace("GM[1]", ""),
        STUDY.replace("GM[1]", "")
    );
    assert_eq!(record.root().property("GM").unwrap(), "1");
    assert_eq!(info(&record), ["Ann", "李四", "2024-03-01", "W+R"]);
}

#[test]
fn the_tree_can_be_walked_and_any_line_played() {
    let record = read(STUDY);
    let first = record.root().children().next().unwrap();
    assert_eq!(first.comment().unwrap(), r"a ] b \ (;c)");
    assert_eq!(
        (first.color(), first.action()),
        (Some(Color::Black), Some(place("h8")))
    );
    let replies: Vec<_> = first.children().collect();
    assert_eq!(
        replies[0].values("LB").collect::<Vec<_>>(),
        ["aa:1", "bb:2"]
    );
    assert_eq!(replies[1].parent().map(Node::id), Some(first.id()));
    assert_eq!((record.main_line().count(), record.nodes().count()), (5, 8));

    let side = record.game_at(replies[1].id(), Rules::renju()).unwrap();
    assert!(side.moves_played().eq(["h8", "h9"].map(point)));
    let astray = record.nodes().last().unwrap().id();
    let refused = record.game_at(astray, Rules::renju()).unwrap_err();
    assert_eq!(refused.to_string(), "line 6: zz is off the board");
}

#[test]
fn the_tree_can_be_edited() {
    let mut record = read("(;B[hh](;W[ig];B[aa])(;W[hg]))");
    let [_, first, old, _, side] = record.nodes().map(Node::id).collect::<Vec<_>>()[..] else {
        panic!("{record:?}");
    };
    let known = record
        .node_mut(first)
        .unwrap()
        .add_move(Color::White, point("h9"));
    assert_eq!(known.unwrap().id(), side);
    let mut added = record.node_mut(side).unwrap().add_node();
    added.set_property("AB", ["aa:ba"]).unwrap();
    for (name, value) in [
        ("AW", "aa"),
        ("AW", "zz"),
        ("B", "cc"),
        ("SZ", "9"),
        ("C[", ""),
    ] {
        assert!(added.set_property(name, [value]).is_err(), "{name}");
    }
    added.promote();
    assert!(added.add_move(Color::Black, point("p1")).is_err());
    assert!(sgf(&record).ends_with("\n(;W[hg];AB[aa:ba])\n(;W[ig];B[aa]))\n"));

    record.node_mut(old).unwrap().remove();
    assert_eq!(record, read("(;B[hh];W[hg];AB[aa:ba])"));
    assert!(record.node(old).is_none() && read("h8").node(side).is_none());
    let refused = record.game_at(old, Rules::renju()).unwrap_err();
    assert_eq!(refused.fault(), &RecordFault::NoSuchNode);
    record.root_mut().remove();
    assert_eq!(record, read("(;)"));
}

#[test]
fn a_game_goes_back_into_its_record() {
    for file in [
        STUDY,
        "(;AB[hh];PL[W];W[aa];AE[aa];B[bb];PL[B];B[cc]C[x];C[y])",
    ] {
        let mut record = read(file);
        record.set_main_line(&played(&record)).unwrap();
        assert_eq!(record, read(file));
    }

    let mut record = read(STUDY);
    let mut game = played(&record);
    for action in [Action::Undo, place("c13"), Action::Resign] {
        game.apply(action).unwrap();
    }
    let mut with_variation = record.clone();
    with_variation.add_game(&game).unwrap();
    assert!(sgf(&with_variation).contains("(;B[aa])\n(;B[bb]XY[])\n(;B[cc]))"));
    record.set_main_line(&game).unwrap();
    assert!(sgf(&record).contains("(;B[cc])\n(;B[aa]C[Result: W+R])\n(;B[bb]XY[]))"));
    assert_eq!(info(&record), ["Ann", "李四", "2024-03-01", "B+R"]);

    let mut undone = read("(;B[hh];W[ig]C[x])");
    undone.set_main_line(&played(&read("h8"))).unwrap();
    assert_eq!(undone, read("(;B[hh](;)(;W[ig]C[x]))"));

    let refused = read("(;AB[aa])").add_game(&game).unwrap_err();
    assert_eq!(refused.fault(), &RecordFault::OtherGame);
}

#[test]
fn a_format_says_what_it_would_drop() {
    let record = read(STUDY);
    let refused = record.write(RecordFormat::Pos).unwrap_err().to_string();
    let expected = "a pos string would drop the names, date, result, comments, variations, \
        property 5A, property AP, property LB and property XY; SGF drops nothing";
    assert_eq!(refused, expected);
    assert_eq!(record.write_lossy(RecordFormat::Pos).unwrap(), "h8i9a15\n");
    assert!(!record.losses(RecordFormat::Psq).contains(&Loss::Names));
    let large = read("(;SZ[19]RU[Renju];B[aa])");
    assert_eq!(
        large.losses(RecordFormat::MoveList),
        [Loss::Rules, Loss::Size]
    );
    assert_eq!(large.losses(RecordFormat::Psq), [Loss::Rules]);
    assert!(
        read("(;B[hh];PL[B];B[ii])")
            .write_lossy(RecordFormat::Pos)
            .is_err()
    );
    assert!(read("t20").write(RecordFormat::Sgf).is_err());
}

#[test]
fn psq_keeps_its_names_times_and_codes() {
    let file = "Piskvorky 20x20, 11:11, 1\n8,8,0\n9,7,1532\n7-a.zip\nb.zip\n-1\n1,Cup\n";
    let record = read(sgf(&read(file)));
    assert_eq!(info(&record)[..2], ["b.zip", "7-a.zip"]);
    assert_eq!(record.write(RecordFormat::Psq).unwrap(), file);
    for name in ["8,8", "a\n8,8", "Piskvorky 5x5,", "-1"] {
        let mut record = record.clone();
        record.root_mut().set_property("PW", [name]).unwrap();
        assert_eq!(record.losses(RecordFormat::Psq), [Loss::Names]);
        assert_eq!(
            read(record.write_lossy(RecordFormat::Psq).unwrap()).to_string(),
            "h13i14"
        );
    }
}

#[test]
fn playok_names_follow_the_swap() {
    let tags =
        "[Date \"2024.03.01\"]\n[Black \"a\"]\n[White \"b \\\"c\\\"\"]\n[BlackElo \"1200\"]\n";
    let kept = read(format!("{tags}1. h8 a1 2. h9 white 3. -- c1 1-0"));
    assert_eq!(info(&kept), ["a", "b \"c\"", "2024-03-01", "B+"]);
    let notes = kept.root().property("GC").unwrap();
    assert_eq!(notes, "BlackElo: 1200\nChosen after move 3: white");
    let swapped = read(format!("{tags}1. h8 a1 2. h9 black 3. c1 h10 1-0"));
    assert_eq!(info(&swapped), ["b \"c\"", "a", "2024-03-01", "W+"]);
}

#[test]
fn a_database_gives_each_game_its_names_and_rules() {
    let file = r#"<database>
        <rules><rule id="1" name="RIF"><info>…</info></rule><rule id="2" name="Gomoku - Swap2"/></rules>
        <players><player id="7" name="J&#252;ri" surname="A &amp; B"/></players>
        <tournaments><tournament id="3" name="Cup" start="2024-03-01"/></tournaments>
        <games>
        <game id="1" rule="1" tournament="3" black="7" white="8" bresult="0.5" swap="R-">
        <move>h8 i9</move><info><![CDATA[a < b]]></info></game>
        <game rule="2" bresult="0"><move/></game>
        </games></database>"#;
    let records = Record::all_from_bytes(file.as_bytes()).unwrap();
    assert_eq!(info(&records[0]), ["Jüri A & B", "", "2024-03-01", "0"]);
    let notes = records[0].root().property("GC").unwrap();
    assert_eq!(notes, "id: 1\nwhite: 8\nswap: R-\ninfo: a < b");
    let presets: Vec<_> = records.iter().map(Record::preset).collect();
    assert_eq!(presets, [Some(Rules::renju()), Some(Rules::standard())]);
    assert_eq!(records[1].result().unwrap(), "W+");
}

#[test]
fn names_are_decoded_whatever_is_declared() {
    let gbk = b"\xba\xda\xc6\xe5\xcf\xc8\xd0\xd0\xa3\xac\xb0\xd7\xc6\xe5\xc8\xcf\xca\xe4";
    let chinese = "黑棋先行，白棋认输";
    for (declared, bytes, name) in [
        ("gb2312", &gbk[..], chinese),
        ("UTF-8", gbk, chinese),
        ("gb2312", chinese.as_bytes(), chinese),
        ("GBK", b"\x81]\x81\\", "乚乗"),
        ("", b"Jos\xe9", "José"),
    ] {
        let file = [b"(;PB[", bytes, b"]CA[", declared.as_bytes(), b"];B[hh])"].concat();
        assert_eq!(read(sgf(&read(file))).player(Color::Black).unwrap(), name);
    }
}

#[test]
fn any_text_stays_text_in_any_tree() {
    let text = r"([\]\[\\();:\n 注é]|;B\[aa\]|\PC){1,6}";
    let edits = |_| vec((any::<Index>(), 0..6u8, text), 0..24);
    on_every_size(edits, |edits| {
        let mut record = read("(;)");
        for (index, kind, text) in edits {
            let ids: Vec<_> = record.nodes().map(Node::id).collect();
            let mut node = record.node_mut(*index.get(&ids)).unwrap();
            match kind {
                0 => node.remove(),
                1 => node.promote(),
                2 => node.add_node().set_property("PB", [&text, &text]).unwrap(),
                _ => {
                    let at = gomoku_core::Point::new(kind, 0);
                    let mut child = node.add_move(Color::White, at).unwrap();
                    child.set_comment(&text);
                    assert_eq!(child.as_node().comment(), Some(text));
                }
            }
        }
        assert_eq!(read(sgf(&record)), record);
    });
}

#[test]
fn a_damaged_file_is_refused_or_reads_back() {
    let damage = r#"[\]\[\\();<>/&",\n-]{0,2}|[a-z][0-9]|[A-Z]{1,2}\[[a-p]{2}\]|\PC"#;
    let files = [&FORMS[..], &[STUDY; 4]].concat();
    let cases = |_| vec((select(files.clone()), any::<Index>(), damage), 8);
    on_every_size(cases, |cases| {
        for (file, index, damage) in cases {
            let mut bytes = file.as_bytes().to_vec();
            let at = index.index(bytes.len());
            bytes.splice(at..=at, damage.bytes());
            for record in Record::all_from_bytes(&bytes).unwrap_or_default() {
                for format in FORMATS {
                    let Ok(text) = record.write_lossy(format) else {
                        continue;
                    };
                    let again = read(&text);
                    assert_eq!(again.to_string(), record.to_string(), "{text}");
                    assert!(format != RecordFormat::Sgf || sgf(&again) == text, "{text}");
                }
            }
        }
    });
}

#[test]
fn blocked_points_are_kept_by_sgf_and_refused_by_the_other_formats() {
    let setup = gomoku_core::Setup::new().block(point("a15"));
    let mut game = Game::with_setup(Rules::freestyle(), setup).unwrap();
    game.apply(place("h8")).unwrap();
    let mut record = read(RecordFormat::Sgf.write(&game).unwrap());
    assert_eq!(record.to_game(Rules::freestyle()).as_ref(), Ok(&game));
    assert!(record.add_game(&game).is_ok() && read("h8").add_game(&game).is_err());
    let refused = RecordFormat::Psq.write(&game).unwrap_err().to_string();
    assert_eq!(refused, "a .psq file cannot hold blocked points; SGF can");
}
