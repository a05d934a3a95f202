//! The Grand Master.

use tetris_core::{
    Button, Cell, Edit, Event, Game, Grade, Handling, Initial, Input, MasterCheck, Orientation,
    Outcome, Piece, Placement, Ratio, RotationSystem, Rules, RulesBuilder, Turn,
};

use crate::helpers::{corner, deals, hold, locks, play, position, start};

fn tgm() -> RulesBuilder {
    Rules::tgm().to_builder()
}

fn without_delays() -> RulesBuilder {
    tgm()
        .entry_delay(0)
        .line_clear_delay(0)
        .allow_hard_drop(true)
}

#[test]
fn ars_shapes_turn_in_their_boxes() {
    for (letter, states) in [
        ("I", "..../####/..../.... ..#./..#./..#./..#."),
        ("O", ".../.##/.##"),
        ("T", ".../###/.#. .#./##./.#. .../.#./### .#./.##/.#."),
        ("J", ".../###/..# .#./.#./##. .../#../### .##/.#./.#."),
        ("L", ".../###/#.. ##./.#./.#. .../..#/### .#./.#./.##"),
        ("S", ".../.##/##. #../##./.#."),
        ("Z", ".../##./.## ..#/.##/.#."),
    ] {
        let mut game = start(tgm(), position("-", letter));
        for state in states.split(' ').cycle().take(5) {
            let piece = game.piece().unwrap().cells();
            let rows = state.split('/').zip((0..=20).rev()).map(|(row, y)| {
                let is_filled = |x| piece.contains(&Cell::new(x, y));
                String::from_iter(
                    (3..)
                        .take(row.len())
                        .map(|x| if is_filled(x) { '#' } else { '.' }),
                )
            });
            assert_eq!(Vec::from_iter(rows).join("/"), state, "{letter}");
            play(&mut game, "c");
        }
    }
}

#[test]
fn ars_kicks_right_then_left_but_not_the_i_nor_past_the_centre_column() {
    let turned = |stack: &str, piece, facing, (x, y)| {
        let from = Placement::new(piece, facing, Cell::new(x, y));
        let to = Rules::tgm().rotate(&stack.parse().unwrap(), from, Turn::Clockwise);
        to.map(|(to, _)| to.corner().x())
    };
    let flat_l = |stack| turned(stack, Piece::L, Orientation::South, (1, 0));
    assert_eq!(flat_l("...../...../....."), Some(1));
    assert_eq!(flat_l(".#.../...../....."), Some(2));
    assert_eq!(flat_l("..#../...../....."), None);
    assert_eq!(flat_l(".#.../...../..#.."), Some(2));
    assert_eq!(
        turned("..../..../....", Piece::T, Orientation::West, (2, 0)),
        Some(1)
    );
    let well = "........../".repeat(3) + &"#########./".repeat(3);
    assert_eq!(turned(&well, Piece::I, Orientation::North, (6, 3)), None);
}

#[test]
fn ars_never_kicks_up_and_the_centre_column_does_not_stop_an_upright_piece() {
    let turned = |stack: &str, piece, facing| {
        let from = Placement::new(piece, facing, Cell::new(2, 0));
        let to = Rules::tgm().rotate(&stack.parse().unwrap(), from, Turn::Anticlockwise);
        to.map(|(to, _)| to.corner())
    };
    let pit = "....../....../....../##..##/##..##";
    assert_eq!(turned(pit, Piece::T, Orientation::East), None);
    let ledge = "....../...#../......";
    assert_eq!(
        turned(ledge, Piece::L, Orientation::East),
        Some(Cell::new(2, 0))
    );
}

#[test]
fn the_history_makes_repeats_rare_and_the_first_piece_easy() {
    let rules = without_delays()
        .leveling(tetris_core::Leveling::Off)
        .goal(tetris_core::Goal::Off);
    let rules = rules.build().unwrap();
    let mut firsts =
        Vec::from_iter((0..99).map(|seed| Game::new(rules.clone(), seed).piece().unwrap().piece()));
    firsts.sort();
    firsts.dedup();
    assert_eq!(firsts, [Piece::I, Piece::L, Piece::J, Piece::T]);
    let pieces = Vec::from_iter(deals(Game::new(rules, 1)).take(5000));
    let repeats = pieces
        .windows(5)
        .filter(|run| run[..4].contains(&run[4]))
        .count();
    // About (4/7)^4 of them, and a little less as a history may hold one piece twice.
    assert!((400..560).contains(&repeats), "{repeats}");
}

#[test]
fn the_score_follows_the_level_the_combo_and_the_soft_drop() {
    let stack = "#########./".repeat(6) + "#.########";
    let mut game = start(without_delays().start_level(10), position(&stack, "III"));
    let first = locks(&play(&mut game, "crrrrh"))[0];
    let second = locks(&play(&mut game, "crrrrh"))[0];
    assert_eq!(
        [(first.0, first.2), (second.0, second.2)],
        [(4, 112), (2, 90)]
    );

    let mut game = start(tgm(), position("####..####/####..####", "OO"));
    let events = Vec::from_iter(
        hold(&mut game, Button::SoftDrop, 18)
            .into_iter()
            .map(|(_, event)| event),
    );
    // (1 + 18 ticks of soft drop) x 2 lines x a combo of 3 x 4 for the bravo.
    assert_eq!(locks(&events)[0].2, 19 * 2 * 3 * 4);
    assert_eq!(game.grade().unwrap().to_string(), "8");
}

#[test]
fn pieces_raise_the_level_up_to_a_stop_that_only_a_clear_passes() {
    let mut game = start(
        without_delays().start_level(97),
        position("####..####/#########.", "IIIO"),
    );
    let mut levels = Vec::new();
    for keys in ["lllh", "rrrh", "lllh", "h"] {
        play(&mut game, keys);
        levels.push((game.level(), game.shows_ghost()));
    }
    assert_eq!(levels, [(98, true), (99, true), (99, true), (102, false)]);
}

#[test]
fn delays_are_30_and_71_ticks_and_at_20g_a_piece_appears_on_the_stack() {
    for (stack, gap) in [("-", 30), ("####..####", 71)] {
        let mut game = start(tgm().start_level(500), position(stack, "OO"));
        assert_eq!(corner(&game), (4, 0));
        let events = hold(&mut game, Input::NONE, 30 + gap);
        let tick_of =
            |is: fn(&Event) -> bool| events.iter().find(|(_, event)| is(event)).unwrap().0;
        assert_eq!(tick_of(|event| matches!(event, Event::Locked { .. })), 30);
        assert_eq!(
            tick_of(|event| matches!(event, Event::Spawned { .. })),
            30 + gap
        );
        assert_eq!(game.landing(), game.piece());
    }
}

#[test]
fn a_piece_that_appears_on_the_ground_has_its_whole_lock_delay() {
    let mut game = start(without_delays().start_level(500), position("-", "OOO"));
    play(&mut game, "llll");
    game.tick(Button::SoftDrop.into());
    assert_eq!(
        (game.pieces_locked(), game.phase_progress()),
        (1, Ratio::new(0, 30))
    );
}

#[test]
fn irs_saves_a_piece_that_would_block_out() {
    let tower = "...#....../".repeat(20);
    for (input, outcome) in [
        (Input::NONE, Some(Outcome::BlockOut)),
        (Button::RotateAnticlockwise.into(), None),
    ] {
        let mut game = start(tgm().allow_hard_drop(true), position(&tower, "OT"));
        play(&mut game, "h");
        hold(&mut game, input, 30);
        assert_eq!(game.outcome(), outcome);
    }
}

#[test]
fn grand_master_takes_every_check() {
    assert_eq!(
        Rules::tgm().master_checks()[0],
        MasterCheck::new(300, 12_000, 15_300)
    );
    for (score, ticks, grade) in [
        (126_000, 9, "GM"),
        (120_000, 9, "S9"),
        (126_000, 11, "S9"),
        (11_000, 9, "1"),
    ] {
        let checks = [
            MasterCheck::new(998, 100, 10),
            MasterCheck::new(999, 126_000, 99),
        ];
        let rules = without_delays().start_level(997).master_checks(checks);
        let setup = position("####..####/####..####/#########.", "OO").score(score);
        let mut game = start(rules, setup);
        hold(&mut game, Input::NONE, ticks);
        let events = play(&mut game, "h");
        assert_eq!(
            (game.level(), game.outcome()),
            (999, Some(Outcome::GoalReached))
        );
        assert_eq!(game.grade().unwrap().to_string(), grade);
        let is_master = |event: &Event| {
            matches!(
                event,
                Event::GradeChanged {
                    grade: Grade::GRAND_MASTER,
                    ..
                }
            )
        };
        assert_eq!(events.iter().any(is_master), grade == "GM");
    }
}

#[test]
fn no_piece_raises_level_998_and_the_ghost_goes_at_100() {
    let mut game = start(without_delays().start_level(997), position("-", "OOO"));
    play(&mut game, "hh");
    assert_eq!(game.level(), 998);
    assert!(!start(tgm().start_level(100), position("-", "O")).shows_ghost());
}

#[test]
fn a_check_that_has_failed_is_not_made_again() {
    let rules = without_delays().master_checks([MasterCheck::new(1, 100, 99)]);
    let mut game = start(rules, position("-", "OO"));
    play(&mut game, "h");
    game.edit(Edit::AddScore(100)).unwrap();
    assert_eq!(
        (game.level(), game.grade().unwrap().to_string()),
        (1, "9".into())
    );
}

#[test]
fn das_charges_in_the_entry_delay_but_not_in_the_line_clear() {
    for (entry_delay, first_shift) in [(0, 41 + 14), (30, 41 + 30 + 1)] {
        let rules = tgm().allow_hard_drop(true).entry_delay(entry_delay);
        let mut game = start(rules, position("####..####", "OO"));
        play(&mut game, "h");
        let events = hold(&mut game, Button::Left, 80);
        let shift = events
            .iter()
            .find(|(_, event)| matches!(event, Event::Shifted { .. }));
        assert_eq!(shift.unwrap().0, first_shift);
    }
}

#[test]
fn irs_makes_no_half_turn() {
    let rules = tgm()
        .rotation_system(RotationSystem::SrsPlus)
        .allow_hard_drop(true);
    let taps = Handling::new(14, 1).with_irs(Initial::Tap);
    let mut game = start(rules.suggested_handling(taps), position("-", "OT"));
    play(&mut game, "h");
    hold(&mut game, Button::RotateHalf, 30);
    assert_eq!(game.piece().unwrap().orientation(), Orientation::North);
}
