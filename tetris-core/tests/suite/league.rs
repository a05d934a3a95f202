//! League play: attacks, all-spins, garbage that travels, and what time does.

use tetris_core::{
    Action, AttackTable, Button, Cell, Edit, Event, Game, Gravity, Input, Match, Orientation,
    Outcome, Piece, Placement, Ramp, Ratio, Rules, RulesBuilder, Seat, Setup, Spin, SpinRule,
    Streak, Turn,
};

use crate::helpers::{corner, hold, locks, play, position, start};

fn league() -> RulesBuilder {
    Rules::league().to_builder()
}

/// An O that is dropped straight clears two rows that are no garbage, and not the whole field.
fn double() -> Setup {
    position("LLLL..LLLL/LLLL..LLLL/LLLLLLLLL.", "OOO")
}

/// The lines before cancelling, and the attacks that are sent.
fn attacks(events: &[Event]) -> Option<(u16, Vec<u16>)> {
    events.iter().find_map(|event| match *event {
        Event::Attacked { lines, sent, .. } => Some((lines, sent.iter().collect())),
        _ => None,
    })
}

#[test]
fn attacks_match_their_table() {
    let rules = Rules::league();
    let rows = Vec::from_iter(include_str!("../data/attack.tsv").lines().skip(1));
    assert!(!rows.is_empty());
    for row in rows {
        let fields = Vec::from_iter(row.split('\t'));
        let number = |column: usize| fields[column].parse::<u16>().unwrap();
        assert_eq!(fields[0], "charging", "{row}");
        let spin = match fields[2] {
            "none" => Spin::None,
            "mini" => Spin::Mini,
            _ => Spin::Full,
        };
        let mut streak = Streak::new(number(4), false).with_chain(number(5));
        let clear = rules.record(&mut streak, number(1).into(), spin, number(6) == 1);
        assert_eq!(u16::from(rules.attack().lines(clear)), number(7), "{row}");
        assert_eq!(rules.attack().surge_lines(clear), number(8), "{row}");
        assert_eq!(
            rules.attack().salvo(clear, 0).total(),
            number(7) + number(8),
            "{row}"
        );
    }
}

#[test]
fn chaining_follows_the_logarithm() {
    let attack = Rules::league()
        .attack()
        .clone()
        .with_chaining(true)
        .with_surge(None);
    for (chain, combo) in (0..300).flat_map(|chain| [0, 1, 7].map(|combo| (chain, combo))) {
        let log = (1.0 + 0.8 * f64::from(chain)).ln();
        let bonus = match chain {
            0 | 1 => chain.into(),
            _ => (1.0 + log).floor() + (1.0 + log.fract()) / 3.0,
        };
        let expected = (4.0 + bonus) * (1.0 + f64::from(combo) / 4.0);
        let clear = Streak::new(combo, false)
            .with_chain(chain)
            .record(4, Spin::None, false);
        assert_eq!(attack.lines(clear), expected as u8, "{chain}, {combo}");
    }
}

#[test]
fn a_surge_comes_first_in_three_parts_and_a_perfect_clear_last() {
    let charged = Streak::default().with_chain(9);
    let mut game = start(league(), double().streak(charged));
    assert_eq!(attacks(&play(&mut game, "h")), Some((9, vec![3, 3, 2, 1])));
    assert_eq!(game.streak().chain(), 0);

    let mut game = start(
        league(),
        position("LLLL..LLLL/LLLL..LLLL", "OO").streak(charged),
    );
    assert_eq!(attacks(&play(&mut game, "h")), Some((7, vec![2, 5])));
    assert_eq!(game.streak().chain(), 10);
}

#[test]
fn four_lines_of_garbage_earn_one_more() {
    for (row, lines) in [("#########./", 5), ("LLLLLLLLL./", 4)] {
        let mut game = start(league(), position(&row.repeat(5), "II"));
        assert_eq!(
            attacks(&play(&mut game, "crrrrh")),
            Some((lines, vec![lines]))
        );
    }
}

#[test]
fn fewer_lines_of_garbage_earn_one_more_only_with_a_spin() {
    let rules = Rules::league();
    for (lines, spin, bonus) in [(2, Spin::Full, 1), (2, Spin::None, 0), (0, Spin::Full, 0)] {
        let clear = Streak::default().record(lines, spin, false);
        let [plain, dug] = [false, true].map(|dug| rules.attack().lines(clear.with_garbage(dug)));
        assert_eq!(dug - plain, bonus, "{lines}, {spin:?}");
    }
}

#[test]
fn the_four_spin_rules() {
    use Spin::{Full, Mini, None};
    let rules = [
        SpinRule::ThreeCorners,
        SpinRule::AllMini,
        SpinRule::AllMiniPlus,
        SpinRule::All,
    ];
    let best = |stack: &str, piece: &str| {
        rules.map(|rule| {
            let mut game = start(league().spin_rule(rule), position(stack, piece));
            let target = game.moves().iter().max_by_key(|one| one.spin()).unwrap();
            let path = game.path_to(target).unwrap().into_iter();
            let events = Vec::from_iter(path.flat_map(|action| game.apply(action).unwrap()));
            assert_eq!(locks(&events)[0].1, target.spin());
            target.spin()
        })
    };
    assert_eq!(best("####..####/###..#####", "S"), [None, Mini, Mini, Full]);
    assert_eq!(best("###......./##...#####/###.######", "T"), [Full; 4]);
}

#[test]
fn an_immobile_t_with_two_corners_is_a_mini_only_under_all_mini_plus() {
    let board = "..#../...../#...#/#####".parse().unwrap();
    let upright = Placement::new(Piece::T, Orientation::East, Cell::new(2, 0));
    let spin = |rule| {
        let rules = league().spin_rule(rule).build().unwrap();
        let (to, spin) = rules.rotate(&board, upright, Turn::Anticlockwise).unwrap();
        assert_eq!(to.corner(), Cell::new(1, 1));
        spin
    };
    let rules = [SpinRule::AllMini, SpinRule::AllMiniPlus, SpinRule::All];
    assert_eq!(rules.map(spin), [Spin::None, Spin::Mini, Spin::None]);
}

#[test]
fn garbage_travels_for_twenty_ticks_and_rises_eight_rows_with_one_hole() {
    let mut game = start(league(), position("-", "OOOO"));
    game.edit(Edit::QueueGarbage(10)).unwrap();
    hold(&mut game, Input::NONE, 19);
    assert_eq!(
        (game.travelling_lines(), game.travel_left().next()),
        (10, Some(1))
    );
    play(&mut game, "h");
    assert_eq!(game.incoming_lines(), 10);
    game.tick(Input::NONE);
    let holes = play(&mut game, "h")
        .into_iter()
        .find_map(|event| match event {
            Event::GarbageRose { holes, .. } => Some(Vec::from_iter(holes.iter())),
            _ => None,
        });
    let holes = holes.unwrap();
    assert_eq!(holes, [holes[0]; 8]);
    assert_eq!((game.incoming_lines(), game.travelling_lines()), (2, 0));
}

#[test]
fn the_opener_phase_cancels_double_but_sends_no_more() {
    let quad = || position(&"LLLLLLLLL./".repeat(5), "II");
    let without = league().garbage(Rules::league().garbage().clone().with_opener_pieces(0));
    for (rules, waiting, left, sent) in [
        (league(), 10, 2, 0),
        (league(), 3, 0, 1),
        (without, 10, 6, 0),
    ] {
        let mut game = start(rules, quad().incoming([waiting]));
        let (lines, parts) = attacks(&play(&mut game, "crrrrh")).unwrap();
        assert_eq!(
            (lines, game.incoming_lines(), parts.iter().sum()),
            (4, left, sent)
        );
    }
    // Having sent more than waits ends it.
    let mut game = start(league(), position(&"LLLLLLLLL./".repeat(9), "III"));
    play(&mut game, "crrrrh");
    game.edit(Edit::QueueGarbage(3)).unwrap();
    assert_eq!(attacks(&play(&mut game, "crrrrh")), Some((6, vec![3])));
}

#[test]
fn attacks_of_one_tick_cancel_each_other() {
    let stronger = double().streak(Streak::new(8, false));
    let mut duel = Match::with_setups(Rules::league(), [stronger, double()], 0).unwrap();
    duel.tick([Button::HardDrop.into(); 2]);
    assert_eq!(
        Seat::ALL.map(|seat| duel.game(seat).incoming_lines()),
        [0, 3 - 1]
    );
}

#[test]
fn margin_time_and_gravity_grow_with_the_clock() {
    let rules = Rules::league();
    let quad = Streak::default().record(4, Spin::None, false);
    let lines = |ticks| rules.attack().salvo(quad, ticks).total();
    assert_eq!([10_800, 12_674, 12_675, 18_300].map(lines), [4, 4, 5, 8]);
    for (ticks, expected) in [(0, 2400), (7200, 2400), (7201, 2407), (36_000, 204_000)] {
        let speed = rules.speed(1, ticks);
        let [rows, parts] = [speed.numerator(), speed.denominator()].map(u64::from);
        assert_eq!(rows * 120_000, expected * parts);
    }
    let rise = Ramp::new(5, Ratio::new(1, 10));
    let mut game = start(league().gravity_rise(rise), position("-", "O"));
    hold(&mut game, Input::NONE, 10);
    // 10 * 0.02 + 0.1 + 0.2 + 0.3 + 0.4 + 0.5
    assert_eq!(corner(&game).1, 20);
}

#[test]
fn each_part_of_an_attack_table_works_without_the_others() {
    let plain = || {
        AttackTable::default()
            .with_plain([1, 2, 3, 4])
            .with_perfect(5)
    };
    for (table, lines, expected) in [
        (plain(), 4, vec![9]),
        (plain().with_back_to_back(3), 4, vec![12]),
        (plain().with_perfect_separate(true), 4, vec![4, 5]),
        (
            plain().with_margin(Ramp::new(0, Ratio::new(1, 10))),
            4,
            vec![18],
        ),
        (plain().with_surge(2), 1, vec![1, 1, 1, 6]),
    ] {
        let clear = Streak::default()
            .with_chain(4)
            .record(lines, Spin::None, true);
        assert_eq!(Vec::from_iter(table.salvo(clear, 10).iter()), expected);
    }
}

#[test]
fn a_spin_without_lines_earns_its_points_but_no_attack() {
    let mut game = start(league(), position("###......./##...####./###.#####.", "TT"));
    let spin = game.moves().iter().max_by_key(|one| one.spin()).unwrap();
    let events = Vec::from_iter(game.apply(Action::Place(spin)).unwrap());
    assert_eq!(
        (locks(&events), attacks(&events)),
        (vec![(0, Spin::Full, 400)], None)
    );
    let clear = Streak::default().record(0, Spin::Full, false);
    assert_eq!(game.rules().attack().lines(clear.with_garbage(true)), 0);
}

#[test]
fn a_piece_that_can_move_one_way_is_not_immobile() {
    let o = Placement::new(Piece::O, Orientation::North, Cell::new(1, 1));
    for (rows, spin) in [
        ("####/#..#/#..#/####", Spin::Mini),
        ("####/#..#/#..#/#..#", Spin::None),
        ("#..#/#..#/#..#/####", Spin::None),
        ("####/...#/...#/####", Spin::None),
        ("####/#.../#.../####", Spin::None),
    ] {
        let board = rows.parse().unwrap();
        assert_eq!(
            Rules::league()
                .rotate(&board, o, Turn::Clockwise)
                .unwrap()
                .1,
            spin
        );
    }
}

#[test]
fn gravity_rises_by_less_than_its_own_steps() {
    let rules = league().gravity(Gravity::Linear { ticks: 4, step: 0 });
    let rules = rules.gravity_rise(Ramp::new(0, Ratio::new(1, 1024)));
    assert_eq!(
        rules.build().unwrap().speed(0, 1).to_f32(),
        0.25 + 1.0 / 1024.0
    );
}

#[test]
fn a_piece_appears_only_as_much_higher_as_the_hidden_rows_allow() {
    let game = start(league().hidden_rows(2), position("-", "O"));
    assert_eq!(corner(&game), (4, 20));
}

fn tower(rows: usize, top: &str) -> Setup {
    position(&("....##..../".repeat(rows) + top), "OOO")
}

#[test]
fn a_blocked_piece_is_tried_a_row_higher_and_after_a_clear_any_higher() {
    assert_eq!(corner(&Game::new(Rules::league(), 0)).1, 21);
    assert_eq!(corner(&start(league(), tower(22, ""))), (4, 22));
    let blocked = |rules, setup| start(rules, setup).outcome() == Some(Outcome::BlockOut);
    assert!(blocked(league().spawn_retry(false), tower(22, "")));
    assert!(blocked(league(), tower(23, "")));
    let after_a_clear = || tower(25, "").streak(Streak::new(1, false));
    assert!(blocked(league().clutch_clears(false), after_a_clear()));
    let mut game = start(league(), after_a_clear());
    assert_eq!(corner(&game), (4, 25));
    assert!(
        game.apply(Action::Place(game.moves().iter().next().unwrap()))
            .is_ok()
    );
}

#[test]
fn an_attack_that_joins_the_sixteenth_still_travels() {
    let mut game = start(league(), Setup::new().incoming([1; 16]));
    game.edit(Edit::QueueGarbage(4)).unwrap();
    assert_eq!(game.travelling_lines(), 1 + 4);
}
