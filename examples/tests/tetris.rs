//! What the tetris frontends share: the settings file, the modes and the finesse trainer.

use std::time::Duration;

use examples::tetris::keys::Command;
use examples::tetris::lineup::Lineup;
use examples::tetris::modes::Mode;
use examples::tetris::play::Play;
use examples::tetris::settings::{Settings, Tuning};
use examples::tetris::settings_file::parse;
use examples::tetris::table::Table;
use examples::tetris::terminal::view::{self, Captions};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use tetris_core::{Button, Edit, Game, Initial, Recorder, Rules, Seat, Strength, Targeting};

const TICK: Duration = Duration::from_millis(17);

fn mode(name: &str) -> Mode {
    Mode::all()
        .into_iter()
        .find(|mode| mode.name == name)
        .unwrap()
}

fn play(mode: &Mode, lineup: Lineup) -> Play {
    Play::new(mode.deal(7, Tuning::default()), lineup, mode.trains_finesse)
}

fn strike(play: &mut Play, buttons: &[Button]) {
    buttons
        .iter()
        .for_each(|&button| play.strike(Command::Button(button)));
}

/// The rows of a terminal of 80 x 24.
fn screen(play: &Play) -> Vec<String> {
    let captions = Captions {
        hint: None,
        names: Vec::new(),
        followers: play.followers(),
        has_stats: true,
        figure: None,
        help: Vec::new(),
        banner: Vec::new(),
        viewpoint: Seat::First,
    };
    let size = view::size(play.arena().rules(), play.followers().len());
    assert!(size.width <= 80 && size.height <= 24, "{size}");
    let mut terminal = Terminal::new(TestBackend::new(size.width, size.height)).unwrap();
    let frame = terminal
        .draw(|frame| view::draw(frame, frame.area(), play.arena(), &captions))
        .unwrap();
    let rows = frame.buffer.content.chunks(size.width.into());
    rows.map(|row| row.iter().map(|cell| cell.symbol()).collect())
        .collect()
}

#[test]
fn the_sample_settings_are_the_usual_ones_and_its_handling_reads() {
    let sample = include_str!("../tetris/settings.toml");
    assert_eq!(parse(sample), Ok(Settings::default()));
    let (_, handling) = sample.split_once("\n# das").unwrap();
    let tuning = parse(&format!(
        "[handling]\ndas{}",
        handling.replace("\n# ", "\n")
    ))
    .unwrap()
    .tuning;
    let own = tuning.handling(&Rules::guideline());
    assert_eq!(
        (own.das(), own.arr(), own.das_cut(), own.irs()),
        (7.0, 0.0, 1.0, Initial::Tap)
    );
    assert_eq!(own, own.with_instant_soft_drop());
    assert_eq!(
        tuning.handling(&Rules::nes()),
        Rules::nes().suggested_handling()
    );
}

#[test]
fn settings_read_as_people_type_them() {
    let clean = parse(
        "[keys]\nhard_drop = 'Up'\nhold = ['Shift', '1']\n[handling]\ndas = 7.5\nsoft_drop_factor = 20",
    );
    let typed = parse(
        "[Keys]\r\n'Hard drop' = 'ArrowUp'\r\nHOLD = ['shift', 1]\r\n[HANDLING]\r\nDAS = '125 ms'\r\nSDF = '20X'",
    );
    assert_eq!(clean, typed);
    // A tick of these rules is 10 ms.
    assert_eq!(typed.unwrap().tuning.handling(&Rules::basic()).das(), 12.5);
}

#[test]
fn a_key_that_is_given_to_one_command_leaves_its_usual_one() {
    let keys = parse("[keys]\nleft = 'a'").unwrap().keys;
    assert_eq!(
        (keys.command("A"), keys.command("Left")),
        (Some(Command::Button(Button::Left)), None)
    );
    assert!(
        keys.help(&Rules::league(), false)
            .iter()
            .all(|(_, effect)| *effect != "half turn")
    );
}

#[test]
fn a_wrong_setting_is_named() {
    for (text, complaint) in [
        ("das = 7", "\"das\" is not in [keys] or [handling]"),
        (
            "[handling]\ndas = 117",
            "das cannot be 117; give 0 to 60 frames",
        ),
        ("[handling]\narr = -1", "arr cannot be -1"),
        ("[handling]\narr = nan", "arr cannot be nan"),
        ("[handling]\nsdf = 0", "sdf cannot be 0"),
        ("[handling]\ndas = 1\nDAS = 2", "\"das\" is set twice"),
        ("[handling]\nspeed = 1", "has no \"speed\""),
        ("[keys]\njump = 'J'", "has no \"jump\""),
        ("[keys]\nhold = 'Ctrl'", "hold: \"Ctrl\" is not a key"),
        ("[keys]\nhold = 'q'", "hold: Q is taken"),
        (
            "[keys]\nhold = 'x'\nleft = 'X'",
            "the key X is given to both hold and left",
        ),
        ("[keys]\nleft = Left", "line 2"),
    ] {
        let said = parse(text).unwrap_err();
        assert!(said.contains(complaint), "{said}");
    }
}

#[test]
fn every_preset_is_a_mode_that_a_bot_plays_on_80_by_24() {
    let modes = Mode::all();
    for name in Rules::preset_names() {
        assert!(
            modes
                .iter()
                .any(|mode| mode.rules == Rules::preset(name).unwrap()),
            "{name}"
        );
    }
    let few = Mode {
        players: 4,
        ..mode("Versus")
    };
    for mode in modes.iter().chain([&few]) {
        let easy = Strength::Easy;
        let mut play = play(
            mode,
            Lineup {
                own_bot: Some(easy),
                opponents: easy,
                presses_per_second: 30,
            },
        );
        (0..200).for_each(|_| _ = play.update(TICK));
        assert!(
            play.followers().iter().all(|it| it.stats().pieces() > 0),
            "{}",
            mode.name
        );
        assert!(
            screen(&play).iter().any(|row| row.contains("PPS")),
            "{}",
            mode.name
        );
    }
}

#[test]
fn the_meter_tells_garbage_that_travels_from_garbage_that_can_rise() {
    let mut game = Game::new(Rules::league(), 7);
    game.edit(Edit::QueueGarbage(2)).unwrap();
    (0..20).for_each(|_| _ = game.tick(Default::default()));
    game.edit(Edit::QueueGarbage(3)).unwrap();
    let rows = screen(&Play::new(game.into(), Lineup::default(), false));
    let wall = String::from_iter(
        rows.iter()
            .rev()
            .take(7)
            .map(|row| row.chars().nth(8).unwrap()),
    );
    assert_eq!(wall, "└██▒▒▒│");
}

#[test]
fn the_trainer_has_a_faulty_piece_played_again_with_no_key_down() {
    let mut play = play(&mode("Finesse"), Lineup::default());
    let tap = |play: &mut Play, button, lets_go: bool| {
        play.press(Command::Button(button));
        let took_back = play.update(TICK).took_back;
        if lets_go {
            play.release(Command::Button(button));
            play.update(TICK);
        }
        took_back
    };
    assert!(!tap(&mut play, Button::HardDrop, true));
    tap(&mut play, Button::Hold, true);
    let (second, board) = (play.game().piece(), play.game().board().clone());
    tap(&mut play, Button::Left, true);
    tap(&mut play, Button::Right, true);
    assert!(tap(&mut play, Button::HardDrop, false));
    // The key is still down, and the keyboard repeats it.
    assert!(!tap(&mut play, Button::HardDrop, true));
    assert_eq!((play.game().piece(), play.game().board()), (second, &board));

    assert!(!tap(&mut play, Button::HardDrop, true));
    assert_eq!(
        (
            play.game().pieces_locked(),
            play.followers()[0].stats().faults()
        ),
        (2, 2)
    );
    let Table::Solo(recorder) = play.table() else {
        panic!("a trainer is for one")
    };
    assert_eq!(
        Recorder::resume(recorder.replay().clone()).unwrap().game(),
        play.game()
    );
}

#[test]
fn strokes_that_end_at_the_wall_count_as_one_held_key() {
    use Button::{HardDrop, Left, Right};
    let mut play = play(&mode("Sprint"), Lineup::default());
    let presses = |play: &Play| play.followers()[0].stats().last_piece().unwrap().presses();
    strike(
        &mut play,
        &[Left, Left, Left, Left, Left, Left, Right, HardDrop],
    );
    assert_eq!(presses(&play), 2);
    strike(&mut play, &[Right, Right, Left, HardDrop]);
    assert_eq!(presses(&play), 3);
}

#[test]
fn one_key_goes_through_the_ways_of_targeting() {
    let mut play = play(&mode("Royale"), Lineup::default());
    let ways = [(); 5].map(|()| {
        play.strike(Command::Target);
        play.game().targeting()
    });
    assert_eq!(
        (ways[0], ways[4]),
        (Targeting::Knockouts, Targeting::Random)
    );
}
