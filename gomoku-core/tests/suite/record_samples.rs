//! Files with the quirks of real ones, each held to its rows of `expected.tsv`.

use std::fs;
use std::path::Path;

use gomoku_core::{Color, Record, RecordError, Rules};

fn read(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/records");
    fs::read(folder.join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// The size, the moves and the result of each game.
fn judge(file: &[u8], rules: &Rules) -> Result<Vec<[String; 3]>, RecordError> {
    let describe = |record: &Record| {
        let game = record.to_game(record.fit_rules(rules))?;
        let result = match game.outcome().map(|outcome| outcome.winner()) {
            None => "unfinished",
            Some(None) => "draw",
            Some(Some(Color::Black)) => "black",
            Some(Some(Color::White)) => "white",
        };
        let size = game.board().size();
        Ok([size.to_string(), record.to_string(), result.into()])
    };
    Record::all_from_bytes(file)?.iter().map(describe).collect()
}

#[test]
fn every_sample_gives_its_rows() {
    let table = String::from_utf8(read("expected.tsv")).unwrap();
    let rows: Vec<Vec<_>> = (table.lines().skip(1))
        .map(|row| row.split('\t').collect())
        .collect();
    assert!(!rows.is_empty());
    for row in &rows {
        let [file, preset, size, number, moves, result] = row[..] else {
            panic!("{row:?} does not have six columns");
        };
        let mut rules = Rules::preset(preset).unwrap().to_builder();
        // The other formats carry their own size.
        if file.ends_with(".txt") {
            rules = rules.size(size.parse().unwrap());
        }
        let judged = judge(&read(file), &rules.build().unwrap());
        if result == "error" {
            assert!(judged.is_err(), "{file} is accepted despite: {moves}");
            continue;
        }
        let games = judged.unwrap_or_else(|error| panic!("{file}: {error}"));
        let listed = rows.iter().filter(|other| other[0] == file).count();
        assert_eq!(games.len(), listed, "games in {file}");
        let index = number.parse::<usize>().unwrap() - 1;
        assert_eq!(games[index], [size, moves, result], "{file}, game {number}");
    }
}
