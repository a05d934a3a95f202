//! The brain, driven through text as a manager drives it.

use std::io::Cursor;
use std::time::Duration;

use crate::settings::Settings;

/// The output for `script`, in which `|` ends a line. With no time to think, each search is one
/// step, so the replies do not depend on the machine's speed.
fn output(script: impl AsRef<[u8]>) -> Vec<String> {
    let lines: Vec<_> = script.as_ref().split(|&byte| byte == b'|').collect();
    let input = [b"INFO timeout_turn 0\r\n", &lines.join(&b"\r\n"[..])[..]].concat();
    let mut output = Vec::new();
    crate::serve(Cursor::new(input), &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    output.lines().map(String::from).collect()
}

/// The output, without what tells of a search.
fn replies(script: impl AsRef<[u8]>) -> Vec<String> {
    let is_reply = |line: &String| !line.contains("Depth") && !line.contains("REALTIME");
    output(script).into_iter().filter(is_reply).collect()
}

fn last_reply(script: &str) -> String {
    replies(script).pop().unwrap()
}

fn first_words(script: impl AsRef<[u8]>) -> String {
    let word = |reply: String| match reply.split(' ').next().unwrap() {
        word if word.contains(',') => "move".to_owned(),
        word => word.to_owned(),
    };
    let words: Vec<_> = replies(script).into_iter().map(word).collect();
    words.join(" ")
}

/// The brain's `XXX.XX` on the top row, against five stones in no line.
const SIX: &str = "0,0,1|1,0,1|2,0,1|4,0,1|5,0,1|0,9,2|2,9,2|4,9,2|6,9,2|8,9,2";

#[test]
fn a_game_runs_from_start_to_end() {
    let script = "START 20|INFO unknown 1|BEGIN|TURN 19,19|RESTART|TURN 19,19|END|BEGIN";
    assert_eq!(first_words(script), "OK move move OK move");
    assert!(last_reply("ABOUT").starts_with("name=\"gomoku-core\", version=\""));
    assert_eq!(first_words("RECTSTART 9,9|BOARD|DONE"), "OK move");
}

#[test]
fn board_comes_on_any_move_and_in_any_order() {
    let four = "3,0,2|9,9,1|1,0,2|0,0,1|2,0,2|4,0,2|9,5,1";
    let script = format!("START 15|BEGIN|BOARD|{four}|DONE|TURN 5,0");
    assert_eq!(replies(script)[2..], ["5,0", "ERROR 5,0 is occupied"]);
}

#[test]
fn the_rule_and_the_colour_decide_whether_six_wins() {
    let plays_six = |start: &str, rule: u8, more: &str| {
        last_reply(&format!("{start}|INFO rule {rule}|BOARD|{more}|{SIX}|DONE")) == "3,0"
    };
    for rule in [0, 2, 8] {
        assert!(plays_six("START 15", rule, ""), "{rule}");
    }
    assert!(!plays_six("START 15", 4, ""));
    assert!(plays_six("START 15", 4, "14,14,2"));
    assert!(plays_six("START 15", 4, "-1,-1,2"));
    assert!(!plays_six("start 15 15", 2, ""));
    assert!(plays_six("start 15 15", 5, ""));
    assert!(plays_six("START 15|SWAP2BOARD|DONE", 6, ""));
    // White's four must be blocked where six does not win.
    for rule in [1, 9, 17] {
        let four = "0,5,2|1,5,2|2,5,2|3,5,2";
        let script = format!("INFO rule {rule}|START 15|BOARD|{SIX}|{four}|DONE");
        assert_eq!(last_reply(&script), "4,5", "{rule}");
    }
}

#[test]
fn a_continuous_game_goes_on_around_dead_stones() {
    let dead = "0,1,3|1,1,3|2,1,3|3,1,3|4,1,3";
    let script = format!("START 15|INFO rule 2|BOARD|{dead}|{SIX}|DONE|TURN 0,1");
    assert_eq!(replies(script)[1..], ["3,0", "ERROR 0,1 is occupied"]);
}

#[test]
fn a_dead_stone_is_part_of_nobodys_line() {
    // Whichever colour a dead stone were given, one of these would make a five of it.
    for (x, y) in [(0, 5), (1, 5), (2, 5), (3, 5)] {
        let row = |owner| (1..=3).map(move |step| format!("{},{y},{owner}|", x + step));
        let (own, dead) = (String::from_iter(row(1)), format!("{x},{y},3"));
        let four = "0,9,2|1,9,2|2,9,2|3,9,2|14,0,1";
        let script = format!("START 15|INFO rule 2|BOARD|{dead}|{own}{four}|DONE");
        assert_eq!(last_reply(&script), "4,9", "{dead}");
    }
}

#[test]
fn yixin_board_is_told_the_depth_value_and_line_and_other_managers_are_not() {
    let told = output(format!("start 15 15|board|{SIX}|done"));
    let [.., summary, best, value, line, reply] = &told[..] else {
        panic!("{told:?}")
    };
    assert!(
        summary.starts_with("MESSAGE Depth ") && summary.contains("| Value +M1 | Win 100.0%"),
        "{summary}"
    );
    assert!(value.starts_with("MESSAGE REALTIME VAL 2"), "{value}");
    // The fourth row from the top, in the first column.
    assert_eq!(
        [best, line, reply],
        [
            "MESSAGE REALTIME BEST 3,0",
            "MESSAGE REALTIME PV A12",
            "3,0"
        ]
    );
    for start in ["START 15", "start 15 15|info show_detail 0"] {
        assert_eq!(output(format!("{start}|BOARD|{SIX}|DONE")), ["OK", "3,0"]);
    }
    let several = output("start 15 15|yxboard|7,7,2|done|yxnbest 3");
    assert!(
        several
            .iter()
            .any(|line| line.starts_with("MESSAGE (3) Depth")),
        "{several:?}"
    );
}

#[test]
fn moves_are_set_and_taken_back() {
    let script =
        format!("START 15|yxboard|{SIX}|done|PLAY 9, 5|TAKEBACK 9,5|TAKEBACK 8,9|TURN 7,7");
    assert_eq!(replies(script), ["OK", "9,5", "OK", "OK", "3,0"]);
}

#[test]
fn swap2_is_answered_at_each_stage() {
    let points = |stones: &str| {
        let reply = last_reply(&format!("START 15|INFO rule 1|SWAP2BOARD|{stones}|DONE"));
        assert!(
            reply == "SWAP" || reply.split(' ').all(|word| word.contains(',')),
            "{reply}"
        );
        reply.matches(',').count()
    };
    assert_eq!(points(""), 3);
    assert!(points("7,7|8,7|10,10") <= 2);
    // Black has an open three, then white has the only stones that work together.
    assert_eq!(points("7,7|0,0|8,7|14,0|9,7"), 0);
    assert_eq!(points("0,0|7,7|14,0|8,7|0,14"), 1);
}

#[test]
fn yixin_board_is_shown_the_forbidden_points() {
    let stones = "7,5,1|0,0,2|7,6,1|0,2,2|6,7,1|0,4,2|5,7,1|0,6,2";
    let shown = |rule, stones: &str| {
        last_reply(&format!(
            "START 15|INFO rule {rule}|yxboard|{stones}|done|yxshowforbid"
        ))
    };
    assert_eq!(shown(4, stones), "FORBID 0707.");
    assert_eq!(shown(0, stones), "FORBID .");
    let aside = "11,1,1|0,0,2|11,2,1|0,2,2|10,3,1|0,4,2|9,3,1|0,6,2";
    assert_eq!(shown(2, aside), "FORBID 1103.");
}

#[test]
fn yixin_boards_swap2_is_answered_at_each_step() {
    let step = |number, stones: &str| {
        let script = format!("start 15 15|INFO rule 1|yxboard|{stones}|done|yxswap2step{number}");
        replies(script).split_off(1)
    };
    let opening = step(1, "7,7,2");
    assert_eq!(opening.len(), 3);
    for (line, number) in opening.iter().zip(1..) {
        let point = line.strip_prefix(&format!("MESSAGE SWAP2 MOVE{number} "));
        assert_eq!(crate::position::numbers(point.unwrap()).unwrap().len(), 2);
    }
    assert_eq!(step(2, "7,7,2|0,0,1|8,7,2"), ["MESSAGE SWAP2 SWAP1 YES"]);
    assert_eq!(step(2, "0,0,2|7,7,1|14,0,2"), ["MESSAGE SWAP2 SWAP1 NO"]);
    assert_eq!(
        step(3, "7,7,2|0,0,1|8,7,2|14,0,1|9,7,2"),
        ["MESSAGE SWAP2 SWAP2 YES"]
    );
    assert_eq!(
        step(3, "0,0,2|7,7,1|14,0,2|8,7,1|0,14,2"),
        ["MESSAGE SWAP2 SWAP2 NO"]
    );
    assert!(step(3, "7,7,2|0,0,1|8,7,2")[0].starts_with("ERROR "));
}

#[test]
fn a_search_without_end_stops_when_the_manager_wants_the_move() {
    for now in ["info TIMEOUT_TURN 0", "yxstop"] {
        let script = format!("START 20|INFO timeout_turn 999999999|TURN 3,3|{now}");
        assert_eq!(first_words(script), "OK move");
    }
}

#[test]
fn the_time_that_was_told_outlasts_start_and_our_own_count_does_not() {
    for (key, is_kept) in [("time_left", true), ("timeout_match", false)] {
        let mut settings = Settings::default();
        settings.set(key, "9000");
        settings.spend(Duration::from_secs(8));
        settings.start_game();
        assert_eq!(settings.thinking_time().as_millis() < 100, is_kept, "{key}");
    }
}

#[test]
fn input_past_a_limit_is_refused_whole() {
    let (blanks, passes) = (" ".repeat(5000), "-1,-1,1|".repeat(3000));
    let scripts = [
        format!("TURN 7,7{blanks}8"),
        format!("BOARD|7,7,2{blanks}8|DONE"),
        format!("BOARD|{passes}DONE"),
    ];
    for script in scripts {
        let replies = replies(format!("START 15|INFO folder {blanks}x|{script}"));
        assert!(
            replies.len() == 2 && replies[1].contains("at most"),
            "{replies:?}"
        );
    }
}

#[test]
fn bad_lines_get_an_error_and_change_nothing() {
    let errors = [
        "START 4",
        "START 300",
        "START x",
        "RECTSTART 15,20",
        "TURN",
        "TURN 15,0",
        "TURN 0,0",
        "TURN 1,2,3",
        "TAKEBACK 7,7",
        "PLAY 0,0",
        "DONE",
        "BOARD|1,1,4|DONE",
        "BOARD|what|DONE",
        "BOARD|1,1,1|1,1,2|DONE",
        "SWAP2BOARD|1,1|DONE",
        "INFO rule 64|BEGIN|INFO rule 0",
        "INFO max_memory 1000|BEGIN|INFO max_memory 0",
        "BOARD|0,0,2|1,0,2|2,0,2|3,0,2|4,0,2|DONE",
    ];
    for error in errors {
        let replies = replies(format!("START 15|yxboard|{SIX}|DONE|{error}|BEGIN"));
        assert!(replies[1].starts_with("ERROR "), "{error}: {replies:?}");
        assert_eq!(replies[2..], ["3,0"], "{error}");
    }
    let noise = [
        &b"BEGIN||INFO|INFO rule x|\xff\xfe|yxhashclear|"[..],
        &[b'x'; 9000],
        b"|START 5",
    ];
    assert_eq!(
        first_words(noise.concat()),
        "ERROR UNKNOWN UNKNOWN ERROR OK"
    );
}

#[test]
fn thinking_takes_most_of_the_time_and_never_all() {
    let millis = |infos: &[(&str, &str)], spent| {
        let mut settings = Settings::default();
        for (key, value) in infos {
            settings.set(key, value);
        }
        settings.spend(Duration::from_millis(spent));
        settings.thinking_time().as_millis()
    };
    let turn = ("timeout_turn", "5000");
    assert_eq!(millis(&[("timeout_turn", "0")], 0), 0);
    assert!((85..=95).contains(&millis(&[("timeout_turn", "100")], 0)));
    let unlimited = [turn, ("timeout_match", "0"), ("time_left", "2147483647")];
    assert!((4500..4900).contains(&millis(&unlimited, 0)));
    assert_eq!(millis(&[turn, ("time_left", "-5")], 0), 0);
    assert!((20..100).contains(&millis(&[turn, ("time_left", "1000")], 0)));
    assert!((20..100).contains(&millis(&[turn, ("timeout_match", "9000")], 8000)));
}
