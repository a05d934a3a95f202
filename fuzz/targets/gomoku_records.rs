//! A file of any gomoku format is refused, or loses nothing when it is played and written back.

#![no_main]

use gomoku_core::{Record, RecordFormat, Rules};

const FORMATS: [RecordFormat; 4] = [
    RecordFormat::Sgf,
    RecordFormat::Psq,
    RecordFormat::Pos,
    RecordFormat::MoveList,
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let files = [
        Record::all_from_bytes(bytes),
        Record::openings_from_bytes(bytes, 15),
    ];
    for file in files {
        match file {
            Ok(records) => records.into_iter().take(2).for_each(check),
            Err(refusal) => assert!(!refusal.to_string().contains(char::is_control)),
        }
    }
});

fn check(mut record: Record) {
    for format in FORMATS {
        let Ok(text) = record.write_lossy(format) else {
            continue;
        };
        let again: Record = text.parse().expect("what is written can be read");
        assert_eq!(again.to_string(), record.to_string(), "{text}");
        assert_eq!(again.write_lossy(format).as_ref(), Ok(&text));
        if format == RecordFormat::Sgf && record.size().is_some() {
            assert_eq!(again, record);
        }
    }
    let rules = record.fit_rules(&record.preset().unwrap_or_else(Rules::renju));
    let last = record.nodes().last().expect("there is a root").id();
    for game in [record.to_game(rules.clone()), record.game_at(last, rules)] {
        let Ok(game) = game else { continue };
        let nodes = record.nodes().count();
        if record.set_main_line(&game).is_ok() {
            assert!(record.nodes().count() >= nodes);
        }
        let written: Record = RecordFormat::Sgf.write(&game).unwrap().parse().unwrap();
        let again = written.to_game(game.rules().clone()).unwrap();
        assert_eq!(again.board(), game.board());
    }
}
