//! The file options of the terminal games.

use std::fs;
use std::path::Path;

use clap::{Args, Command, FromArgMatches};
use examples::files::Files;
use stars_core::{Game, Rules};

fn files(options: &[(&str, &Path)]) -> Files {
    let words = options
        .iter()
        .flat_map(|(option, path)| [option.as_ref(), path.as_os_str()]);
    let command = Files::augment_args(Command::new("game").no_binary_name(true));
    Files::from_arg_matches(&command.get_matches_from(words)).unwrap()
}

fn game() -> Game {
    Game::new(Rules::timed(), 7)
}

#[test]
fn a_save_replaces_the_old_one_and_leaves_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    fs::write(&path, "old ".repeat(10_000)).unwrap();
    let files = files(&[("--save", &path), ("--load", &path)]);
    files.check_writable().unwrap();
    files.store(&game(), &()).unwrap();
    assert_eq!(files.loaded().unwrap(), Some(game()));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_save_loads_as_editors_write_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let json = serde_json::to_string_pretty(&game()).unwrap();
    let text = format!("\u{feff}{}\r\n", json.replace('\n', "\r\n"));
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(files(&[("--load", &path)]).loaded().unwrap(), Some(game()));
    }
}

#[test]
fn a_bad_file_is_named_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("broken.json");
    fs::write(&path, "{").unwrap();
    let files = files(&[("--save", &path), ("--load", &path)]);
    files.check_writable().unwrap();
    let error = files.loaded::<Game>().unwrap_err().to_string();
    assert!(error.contains("broken.json"), "{error}");
    assert_eq!(fs::read(&path).unwrap(), b"{");
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("huge.json");
    let file = fs::File::create(&path).unwrap();
    file.set_len(27_000_000).unwrap();
    let error = files(&[("--load", &path)]).loaded::<Game>().unwrap_err();
    assert!(error.to_string().ends_with("larger than 8 MiB"), "{error}");
    file.set_len(1 << 27).unwrap();
    let error = files(&[("--replay", &path)]).watched::<()>().unwrap_err();
    assert!(error.to_string().ends_with("larger than 64 MiB"), "{error}");
}

#[test]
fn options_that_would_lose_a_file_are_refused_before_play() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let alias = folder.path().join(".").join("game.json");
    let nowhere = folder.path().join("missing").join("game.json");
    let refused: [&[(&str, &Path)]; 5] = [
        &[("--save", &path), ("--record", &alias)],
        &[("--save", &path), ("--replay", &alias)],
        &[("--record", &path), ("--load", &alias)],
        &[("--save", &nowhere)],
        &[("--record", folder.path())],
    ];
    for options in refused {
        assert!(files(options).check_writable().is_err(), "{options:?}");
    }
}

#[test]
fn the_replay_is_written_when_the_save_fails() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("replay.json");
    let files = files(&[("--save", folder.path()), ("--record", &path)]);
    assert!(files.store(&game(), &[1, 2]).is_err());
    assert_eq!(fs::read(&path).unwrap(), b"[1,2]");
}
