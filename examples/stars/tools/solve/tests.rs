use std::fs;

use serde_json::Value;
use stars_core::{Action, Cell, Game, Puzzle, Rules};

use super::*;

/// What is printed for a file that holds `board`.
fn output(board: &str, flags: &str) -> Result<String, Failure> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, board)?;
    let path = file.path().to_str().unwrap();
    let arguments = ["stars_solve", path].into_iter();
    let options = Options::try_parse_from(arguments.chain(flags.split_whitespace()))?;
    let mut out = Vec::new();
    run(Instant::now(), &options, &AtomicBool::new(false), &mut out)?;
    Ok(String::from_utf8(out)?)
}

#[test]
fn a_small_board_is_solved_with_a_proof() {
    for (board, flags, score, moves) in [
        ("AABBA", "", 1001, "2,0 0,0"),
        ("AABBA", "--threads 3 --seed 9", 1001, "2,0 0,0"),
        ("AABBA", "--rules popstar", 2065, "2,0 0,0"),
        ("5x1c2s1:1,1,2,2,1", "", 1005, "2,0 0,0"),
        ("5x1c2s1:1,1,2,2,1", "--rules samegame", 1001, "2,0 0,0"),
        ("[[1,1,1,0]]", "--zero kind", 1, "0,0"),
        ("[[1,1,1,0]]", "--zero empty", 1001, "0,0"),
        ("AB/BA", "--rules popstar", 1680, ""),
    ] {
        // The proof ends the run, not the limit.
        let printed = output(board, &format!("--seconds 86400 {flags}")).unwrap();
        let expected = format!("score: {score} (proven best)\nmoves: {moves}\n");
        assert_eq!(printed, expected, "{board} {flags}");
    }
}

#[test]
fn json_is_a_whole_game_with_its_score_however_short_the_time() {
    for (name, seconds) in [("samegame", 0.0), ("samegame", 0.1), ("popstar", 0.1)] {
        let mut game = Game::new(Rules::preset(name).unwrap(), 7);
        let board = Puzzle::from(game.board().clone()).to_digits();
        let flags = format!("--json --rules {name} --seconds {seconds}");
        let answer: Value = output(&board, &flags).unwrap().parse().unwrap();
        let moves: Vec<[u8; 2]> = serde_json::from_value(answer["moves"].clone()).unwrap();
        for [x, y] in moves {
            game.apply(Action::Pop(Cell::new(x, y))).unwrap();
        }
        assert_eq!(game.hint(), None);
        assert_eq!(answer["score"], game.score());
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (board, flags, cause) in [
        ("ABC\nAB\nABC", "", "line 2 has 2 cells"),
        ("[[1,1,1,0]]", "", "a tile or an empty cell"),
        ("AA/.A", "", "in mid-air"),
        ("AA", "--rules timed", "popstar"),
        ("AA", "--seconds nan", "a number of seconds"),
        ("AA", "--threads 0", "--threads"),
    ] {
        let error = output(board, flags).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

/// What is printed for these arguments, where `@` stands for `folder`.
fn output_in(
    folder: &tempfile::TempDir,
    arguments: &str,
    is_interrupted: bool,
) -> Result<String, Failure> {
    let folder = folder.path().to_str().unwrap();
    let arguments = arguments.split(' ').map(|word| word.replace('@', folder));
    let options = Options::try_parse_from(["stars_solve".into()].into_iter().chain(arguments))?;
    let mut out = Vec::new();
    run(
        Instant::now(),
        &options,
        &AtomicBool::new(is_interrupted),
        &mut out,
    )?;
    Ok(String::from_utf8(out)?)
}

#[test]
fn an_interrupted_run_keeps_the_game_that_it_was_given_and_never_saves_a_worse_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::new(Rules::samegame(), 7);
    fs::write(
        folder.path().join("b.txt"),
        Puzzle::from(game.board().clone()).to_digits(),
    )
    .unwrap();
    let mut moves = String::new();
    while let Some(cell) = game.hint() {
        game.apply(Action::Pop(cell)).unwrap();
        moves += &format!("{cell} ");
    }
    fs::write(folder.path().join("given"), moves).unwrap();
    let printed = |flags: &str| {
        output_in(
            &folder,
            &format!("@/b.txt --json --seconds 86400{flags}"),
            true,
        )
    };
    let score = |flags| {
        printed(flags).unwrap().parse::<Value>().unwrap()["score"]
            .as_u64()
            .unwrap()
    };

    assert!(score("") < game.score());
    assert_eq!(score(" --from @/given --save @/best.json"), game.score());
    let saved = fs::read_to_string(folder.path().join("best.json")).unwrap();
    assert_eq!(printed(" --save @/best.json").unwrap(), saved);

    for flags in [
        " --save @/best.json --rules popstar",
        " --save @/b.txt",
        " --svg @/b.txt",
    ] {
        assert!(printed(flags).is_err(), "{flags}");
    }
    assert_eq!(
        fs::read_to_string(folder.path().join("best.json")).unwrap(),
        saved
    );
}

#[test]
fn a_folder_gives_each_board_its_files_and_a_total() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("10.txt", "AAA"), ("9.txt", "AABBA"), ("notes.md", "?")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let printed = output_in(
        &folder,
        "@ --json --seconds 86400 --save @/games --svg @/games",
        false,
    );
    let answer: Value = printed.unwrap().parse().unwrap();
    assert_eq!(
        (&answer["total"], &answer["boards"][0]["file"]),
        (&2002.into(), &"9.txt".into())
    );
    let read = |name| fs::read_to_string(folder.path().join("games").join(name)).unwrap();
    assert_eq!(
        read("10.txt.json"),
        "{\"score\": 1001, \"moves\": [[0, 0]]}\n"
    );
    let picture = read("9.txt.svg");
    assert!(
        ["1. at 2,0: +0", "2. at 0,0: +1", "Score 1001"]
            .iter()
            .all(|text| picture.contains(text))
    );
}
