//! Files that pin what came after format 1, and what format 1 played differently.

use serde_json::Value;
use tetris_core::{
    Action, Button, Edit, EndCause, Event, Game, Handling, Initial, Input, Leveling, Match,
    MatchStep, Piece, Replay, Rules, Seat, Step, Targeting,
};

use crate::golden::{assert_format_2, assert_golden, assert_variants};
use crate::helpers::{action, play, position, start};
use crate::stored::{altered, anything, presets, through_postcard};

/// At NES level 29, an I is placed in a well that no keys reach, for the 200th line, and an edit
/// fills a fifth row during the clear.
#[test]
fn a_replay_of_format_1_plays_by_the_rules_of_its_day() {
    let old: Replay = serde_json::from_str(include_str!("../golden/nes-29-replay.json")).unwrap();
    assert_format_2("from-format-1-replay", &old);
    for replay in [through_postcard(&old), old] {
        let end = replay
            .verify_with(replay.start(), anything())
            .unwrap()
            .into_game();
        assert_eq!((end.lines(), end.level()), (203, 29));
        assert_eq!(end.board().column_height(9), 16 - 5);
    }
}

#[test]
fn every_preset_deals_and_plays_the_same_for_good() {
    let buttons = [
        Button::Left,
        Button::RotateClockwise,
        Button::Right,
        Button::SoftDrop,
    ];
    for (name, rules) in presets() {
        let mut versus = Match::with_players(rules, 3, 7).unwrap();
        let mut pieces = String::new();
        for tick in 0..900 {
            if tick % 300 == 0 {
                _ = versus.edit(Seat::Second, Edit::QueueGarbage(3));
            }
            let input = Input::from(buttons[tick / 23 % 4]);
            let input = if tick % 90 == 89 {
                Button::HardDrop.into()
            } else {
                input
            };
            for event in &versus.tick_all(&[input, input, Button::SoftDrop.into()])[0] {
                if let Event::Spawned { piece, .. } = event {
                    pieces += &piece.piece().to_string();
                }
            }
        }
        let line = format!("{pieces} {}\n", versus.checksum());
        assert_golden(&format!("v2/{name}-crowd.txt"), line.as_bytes());
    }
}

#[test]
fn later_actions_steps_and_events() {
    use Targeting::{Attackers, Badges, Even, InTurn, Knockouts, LeastReceived, Payback, Random};
    let last = Targeting::Seat(Seat::new(98).unwrap());
    let ways = [
        InTurn,
        Random,
        Even,
        LeastReceived,
        Knockouts,
        Attackers,
        Payback,
        Badges,
        last,
    ];
    let handling = Handling::new(1, 2)
        .with_das(6.5)
        .with_das_cut(1.5)
        .with_ihs(Initial::Tap);
    let mut actions = vec![Action::ReleaseButtons, Action::SetHandling(handling)];
    actions.extend(ways.map(Action::Target));
    assert_variants("v2/actions.txt", &actions);
    assert_variants("v2/pieces.txt", &Vec::from_iter(Piece::all_shapes()));
    assert_variants("v2/seats.txt", &Vec::from_iter((0..).map_while(Seat::new)));
    let edits = vec![Edit::AddScore(-3)];
    let inputs = vec![Input::NONE, Input::NONE, Button::Hold.into()];
    assert_variants(
        "v2/match-steps.txt",
        &[
            MatchStep::CrowdTicks { inputs, count: 3 },
            MatchStep::ActionWith(Seat::Second, Action::Hold, edits.clone()),
        ],
    );
    assert_variants("v2/steps.txt", &[Step::ActionWith(Action::Hold, edits)]);

    let well = || position(&"#########./".repeat(5), "II");
    let mut royale = Match::with_setups(Rules::league(), [well(), well(), well()], 0).unwrap();
    let mut events = Vec::new();
    for key in "crrrrh".chars() {
        events = Vec::from_iter(
            royale
                .apply(Seat::First, action(key))
                .unwrap()
                .into_iter()
                .flatten(),
        );
    }
    events.extend(
        royale
            .edit(Seat::Second, Edit::End(EndCause::Forfeit))
            .unwrap()
            .into_iter()
            .flatten(),
    );
    let mut graded = start(Rules::guideline().to_builder().grade_scores([1]), well());
    events.extend(play(&mut graded, "h"));
    events.push(Event::ReplayFull);
    assert_variants("v2/events.txt", &events);
}

#[test]
fn a_chosen_target_has_the_same_checksum_for_good() {
    let checksum = |index| {
        let mut game = Game::new(Rules::royale(), 7);
        game.apply(Action::Target(Targeting::Seat(Seat::new(index).unwrap())))
            .unwrap();
        game.checksum()
    };
    let line = format!("{:?}\n", [0, 98].map(checksum));
    assert_golden("v2/target-checksums.txt", line.as_bytes());
}

#[test]
fn nes_rules_of_format_1_are_those_of_today_up_to_level_25() {
    let old: Value = serde_json::from_str(include_str!("../golden/nes-save.json")).unwrap();
    for (level, is_same) in [(25, true), (26, false)] {
        let save = altered(&old, "/rules/start_level", level.into());
        let game: Game = serde_json::from_value(save).unwrap();
        assert_eq!(game.rules().leveling() == Leveling::Nes, is_same);
    }
}
