//! Boards built to make the judge of double threes work, and files that play on them.

use gomoku_core::notation::RecordFault;
use gomoku_core::replay::VerifyError;
use gomoku_core::{
    Action, ActionError, Board, Color, Edit, Foul, Game, LoadError, Outcome, Record, RecordFormat,
    Recorder, Replay, Rules, RulesBuilder, Save, Setup, Symmetry, WinRule,
};
use serde_json::{Value, json};

use crate::play::{place, point, points};
use crate::verify::lenient;

/// Under [`endless`], this point uses up the trials of one judgement.
const ENDLESS: &str = "c2";
/// And this one is soon shown to be a double three.
const FOUL: &str = "w23";

/// The largest board, with pairs of black stones in slanting stripes.
fn striped(slant: u8, period: u8, phase: u8) -> Board {
    let mut board = Board::new(Board::MAX_SIZE).unwrap();
    for at in board.empty_points() {
        if (at.x() + slant * at.y() + phase) % period < 2 {
            board.place(at, Color::Black).unwrap();
        }
    }
    board
}

fn game_on(board: Board, rules: RulesBuilder) -> Game {
    let rules = rules.size(board.size()).build().unwrap();
    Game::with_setup(rules, Setup::new().board(board)).unwrap()
}

fn endless(foul_loses: bool) -> Game {
    let mut board = striped(2, 5, 0);
    for at in board.stones(Color::Black) {
        if at.x().min(at.y()) >= 18 {
            board.remove(at);
        }
    }
    for at in points("v23x23w22w24") {
        board.place(at, Color::Black).unwrap();
    }
    let rules = Rules::renju().to_builder().foul_loses(foul_loses);
    let rules = rules.black_fouls([Foul::DoubleThree]);
    game_on(board, rules.black_win(WinRule::FiveOrMore))
}

fn assert_work(start: &Game, name: &str, expected: u64) {
    let mut recorder = Recorder::new(start.clone());
    recorder.apply(place(name)).unwrap();
    let verified = recorder
        .replay()
        .verify_with(start, lenient().work_limit(expected));
    assert_eq!(verified.unwrap().game(), recorder.game());
    let refused = recorder
        .replay()
        .verify_with(start, lenient().work_limit(expected - 1));
    assert!(matches!(refused, Err(VerifyError::TooMuchWork { work, .. }) if work == expected));
}

#[test]
fn a_double_three_that_is_not_proved_in_250_000_trials_is_allowed() {
    assert_work(&endless(false), ENDLESS, 1 + 2_500);
}

/// Another order would need another number of trials, and so could change a verdict at the limit.
#[test]
fn the_order_of_the_trials_is_fixed() {
    assert_work(
        &game_on(striped(5, 6, 0), Rules::renju().to_builder()),
        "v17",
        1 + 581,
    );
}

#[test]
fn a_replay_that_repeats_a_costly_move_stops_at_the_work_limit() {
    let mut recorder = Recorder::new(endless(false));
    recorder.apply(place(ENDLESS)).unwrap();
    recorder.apply(Action::Undo).unwrap();
    let mut stored = json!(recorder.replay());
    for list in ["inputs", "checksums"] {
        let list = &mut stored["gomoku-replay-2"][list];
        *list = repeated(list.as_array().unwrap(), 2_000).into();
    }
    let replay: Replay = serde_json::from_value(stored).unwrap();
    assert!(matches!(
        replay.verify_with(replay.start(), lenient().work_limit(7_000)),
        Err(VerifyError::TooMuchWork {
            work: 7_505,
            limit: 7_000,
            ..
        })
    ));
}

fn repeated(items: &[Value], times: usize) -> Vec<Value> {
    (0..times).flat_map(|_| items.iter().cloned()).collect()
}

/// A save in which the costly move is made and wiped `times` over, and black then plays a foul.
fn load_foul_after(start: &Game, times: usize) -> Result<Game, LoadError> {
    let wipe = Edit::SetStone {
        point: point(ENDLESS),
        stone: None,
    };
    let round = [
        json!({"Place": ENDLESS}),
        json!({"Edit": wipe}),
        json!("Pass"),
    ];
    let mut history = repeated(&round, times);
    history.push(json!({"Place": FOUL}));
    let mut board = start.board().clone();
    board.place(point(FOUL), Color::Black).unwrap();

    let mut save = json!(start);
    save["gomoku-save-2"]["history"] = history.into();
    save["gomoku-save-2"]["board"] = json!(board);
    Game::try_from(serde_json::from_value::<Save>(save).unwrap())
}

#[test]
fn a_save_is_judged_for_a_million_trials_and_then_trusted() {
    assert!(matches!(
        load_foul_after(&endless(false), 3),
        Err(LoadError::Action {
            index: 9,
            cause: ActionError::Forbidden { .. },
            ..
        })
    ));
    let trusted = load_foul_after(&endless(false), 4).unwrap();
    assert_eq!(trusted.last_move(), Some(point(FOUL)));
}

#[test]
fn a_foul_that_lost_is_found_however_costly_the_history() {
    let lost = load_foul_after(&endless(true), 2_000).unwrap();
    assert!(matches!(lost.outcome(), Some(Outcome::Foul { .. })));
}

#[test]
fn a_record_is_refused_after_a_million_trials() {
    let start = endless(false);
    let rounds = ";B[cy];AE[cy];W[]".repeat(2_000);
    let sgf = RecordFormat::Sgf.write(&start).unwrap();
    let record: Record = sgf.replace(')', &(rounds + ")")).parse().unwrap();
    let refused = record.to_game(start.rules().clone()).unwrap_err();
    assert!(matches!(refused.fault(), RecordFault::TooMuchWork { .. }));
    assert_eq!(refused.move_number(), Some(7));
}

/// Stripes give every completing point new threes, so the tree of trials is at its largest.
#[test]
fn striped_boards_are_judged_alike_from_every_side_and_without_allocating() {
    let (rules, board) = (Rules::renju(), striped(5, 6, 0));
    let hardest = point("v17");
    let foul = rules.foul(&board, hardest, Color::Black);
    for symmetry in [Symmetry::HalfTurn, Symmetry::MirrorLeftRight] {
        let at = symmetry.apply(hardest, board.size()).unwrap();
        let image = board.transformed(symmetry);
        let judge = || assert_eq!(rules.foul(&image, at, Color::Black), foul);
        assert_eq!(allocation_counter::measure(judge).count_total, 0);
    }
}
