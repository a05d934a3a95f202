//! The program, on files.

use std::fs;

use gomoku_core::{Record, Rules};

use super::*;

/// White lets an open three stand at move 6, and black passes up the win at move 7.
const GAME: &str = "(;SZ[15]PB[<b>&\u{1}]XY[kept];B[hh]C[Mine];W[aa];B[ih];W[ac];B[jh];W[oo]TE[1]\
    (;B[oa];W[gh])(;B[ee]C[My idea]))";

fn review(folder: &Path, name: &str, more: &str) -> Result<String, String> {
    let file = folder.join(name).into_os_string();
    let words = ["review".into(), file, "--steps=6".into()].into_iter();
    let options = Options::parse_from(words.chain(more.split_whitespace().map(Into::into)));
    run(&options).map_err(|cause| cause.to_string())
}

#[test]
fn a_missed_win_gets_its_line_and_the_record_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("game.sgf"), GAME).unwrap();
    let summary = review(folder.path(), "game.sgf", "").unwrap();
    assert!(summary.contains("7. black o15: missed win"), "{summary}");

    let sgf = read("game-review.sgf");
    for kept in [
        "XY[kept]",
        "C[Mine\n(review) 1. black h8",
        "C[My idea]",
        "TE[1]",
        "BM[2]",
    ] {
        assert!(sgf.contains(kept), "{kept}: {sgf}");
    }
    let record: Record = sgf.parse().unwrap();
    assert_eq!(
        record.to_string(),
        GAME.parse::<Record>().unwrap().to_string()
    );
    let sixth = record.main_line().nth(6).unwrap();
    assert_eq!(sixth.property("BM"), None, "the author's judgement stands");
    let mut line = sixth.children().last().unwrap();
    while let Some(next) = line.children().next() {
        line = next;
    }
    let end = record.game_at(line.id(), Rules::freestyle()).unwrap();
    assert_eq!(end.status().to_string(), "over: black wins with five");

    let svg = read("game-review.svg");
    assert!(
        svg.contains(">&#60;b&#62;&#38;  (black) against White<"),
        "{svg}"
    );
    assert_eq!(svg.matches("<circle").count(), 8 + Slip::ALL.len());

    review(folder.path(), "game-review.sgf", "").unwrap();
    let again: Record = read("game-review-review.sgf").parse().unwrap();
    let comments = |record: &Record| Vec::from_iter(record.nodes().map(|node| node.comment()));
    assert_eq!(comments(&again), comments(&record));
}

#[test]
fn no_file_is_replaced_unasked_and_the_rules_go_into_the_review() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("a.txt"), "t20 i9").unwrap();
    fs::write(path("a-review.svg"), "mine").unwrap();
    let refused = review(folder.path(), "a.txt", "--size 20").unwrap_err();
    assert!(refused.contains("a-review.svg exists"), "{refused}");
    assert!(!path("a-review.sgf").exists());

    review(folder.path(), "a.txt", "--size 20 --rules caro --force").unwrap();
    let record = Record::from_bytes(&fs::read(path("a-review.sgf")).unwrap()).unwrap();
    assert_eq!(
        (record.size(), record.preset()),
        (Some(20), Some(Rules::caro()))
    );
}
