//! Boards built to make the judge of double threes work, and files that play on them.

use gomoku_core::notation::RecordFault;
use gomoku_core::replay::VerifyError;
use gomoku_core::{
    Action, ActionError, Board, Color, Edit, Foul, Game, LoadError, Record, Recorder, Replay,
    Rules, RulesBuilder, Save, Setup, Symmetry, WinRule,
};
use serde_json::{Value, json};

use crate::play::{place, point};
use crate::verify::lenient;

/// Under [`endless`], this point uses up the trials of one judgement.
const ENDLESS: &str = "c2";
/// Under [`costly`], this point is shown to be legal by some 58,000 trials.
const COSTLY: &str = "v17";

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
    let board = striped(2, 5, 0);
    let rules = Rules::renju().to_builder().foul_loses(foul_loses);
    let rules = rules.black_fouls([Foul::DoubleThree]);
    game_on(board, rules.black_win(WinRule::FiveOrMore))
}

fn costly() -> Game {
    game_on(striped(5, 6, 0), Rules::renju().to_builder())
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
fn a_move_that_cannot_be_judged_is_refused_and_the_limit_named() {
    for foul_loses in [false, true] {
        let mut game = endless(foul_loses);
        let verdict = game
            .rules()
            .foul(game.board(), point(ENDLESS), Color::Black);
        assert_eq!(verdict, Some(Foul::Undecided));
        let refused = game.apply(place(ENDLESS)).unwrap_err().to_string();
        assert_eq!(
            refused,
            "c2 cannot be judged within the limit of 250000 trial stones"
        );
        assert_eq!(game, endless(foul_loses));
    }
}

/// Release 0.1.0 wrote these files, of `endless(false)` and a move at [`ENDLESS`].
#[test]
fn an_undecided_move_of_format_1_plays_as_recorded_and_can_be_saved_again() {
    let save = include_str!("../golden/undecided/save.json");
    let replay = include_str!("../golden/undecided/replay.json");
    let game: Game = serde_json::from_str(save).unwrap();
    assert_eq!(game.last_move(), Some(point(ENDLESS)));
    assert_eq!(serde_json::from_value::<Game>(json!(game)).unwrap(), game);

    let replay: Replay = serde_json::from_str(replay).unwrap();
    let replay: Replay = serde_json::from_value(json!(replay)).unwrap();
    let played = replay.verify_with(replay.start(), lenient()).unwrap();
    assert_eq!(played.game(), &game);
    assert!(replay.verify_with(&endless(false), lenient()).is_err());
}

/// Another order would need another number of trials, and so could change a verdict at the limit.
#[test]
fn the_order_of_the_trials_is_fixed() {
    assert_work(&costly(), COSTLY, 1 + 581);
}

#[test]
fn a_replay_that_repeats_a_costly_move_stops_at_the_work_limit() {
    let mut recorder = Recorder::new(costly());
    recorder.apply(place(COSTLY)).unwrap();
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
            work: 7_578,
            limit: 7_000,
            ..
        })
    ));
}

fn repeated(items: &[Value], times: usize) -> Vec<Value> {
    (0..times).flat_map(|_| items.iter().cloned()).collect()
}

/// Loads a save that goes on from `start` by `history`, and ends with a black stone more at `last`.
fn load(start: &Game, mut history: Vec<Value>, last: &str) -> Result<Game, LoadError> {
    history.push(json!({"Place": last}));
    let mut board = start.board().clone();
    board.place(point(last), Color::Black).unwrap();
    let mut save = json!(start);
    save["gomoku-save-2"]["history"] = history.into();
    save["gomoku-save-2"]["board"] = json!(board);
    Game::try_from(serde_json::from_value::<Save>(save).unwrap())
}

/// The costly move is made and wiped `times` over.
fn rounds(times: usize) -> Vec<Value> {
    let wipe = Edit::SetStone {
        point: point(COSTLY),
        stone: None,
    };
    let round = [
        json!({"Place": COSTLY}),
        json!({"Edit": wipe}),
        json!("Pass"),
    ];
    repeated(&round, times)
}

#[test]
fn no_move_of_a_save_is_taken_on_trust() {
    let cause = |loaded| match loaded {
        Err(LoadError::Action { cause, .. }) => cause,
        other => panic!("{other:?}"),
    };
    let undecided = cause(load(&endless(false), Vec::new(), ENDLESS));
    assert!(matches!(undecided, ActionError::Undecided { .. }));

    let start = costly();
    let is_foul =
        |&at: &_| start.rules().foul(start.board(), at, Color::Black) == Some(Foul::DoubleThree);
    let foul = start.board().empty_points().iter().find(is_foul).unwrap();
    let forbidden = cause(load(&start, rounds(20), &foul.to_string()));
    assert!(matches!(forbidden, ActionError::Forbidden { .. }));
}

#[test]
fn a_save_of_thousands_of_costly_moves_is_refused_with_the_limit() {
    let refused = load(&costly(), rounds(5_000), COSTLY).unwrap_err();
    assert!(matches!(
        refused,
        LoadError::TooMuchWork {
            limit: 25_000_000,
            ..
        }
    ));
}

#[test]
fn a_costly_record_is_judged_alone_and_refused_among_thousands() {
    let rounds = ";B[vj];AE[vj];W[]".repeat(16) + ")";
    let game = include_str!("../data/costly-to-judge.sgf").replace(')', &rounds);
    let judge = |record: &Record| record.to_game(record.fit_rules(&Rules::renju()));
    assert_eq!(judge(&game.parse().unwrap()).unwrap().history().len(), 48);

    let records = Record::all_from_bytes(game.repeat(2_000).as_bytes()).unwrap();
    for record in records.iter().step_by(100) {
        let refused = judge(record).unwrap_err();
        assert!(matches!(refused.fault(), RecordFault::TooMuchWork { .. }));
    }
}

/// Stripes give every completing point new threes, so the tree of trials is at its largest.
#[test]
fn striped_boards_are_judged_alike_from_every_side_and_without_allocating() {
    let (rules, board) = (Rules::renju(), striped(5, 6, 0));
    let hardest = point(COSTLY);
    let foul = rules.foul(&board, hardest, Color::Black);
    for symmetry in [Symmetry::HalfTurn, Symmetry::MirrorLeftRight] {
        let at = symmetry.apply(hardest, board.size()).unwrap();
        let image = board.transformed(symmetry);
        let judge = || assert_eq!(rules.foul(&image, at, Color::Black), foul);
        assert_eq!(allocation_counter::measure(judge).count_total, 0);
    }
}
