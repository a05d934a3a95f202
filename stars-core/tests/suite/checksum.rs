//! The checksum, worked out from its documentation alone.

use std::time::Duration;

use proptest::prelude::*;
use stars_core::{EndCause, Event, Game, Outcome, Scoring, Status};

use crate::generate::{config, script};

fn fold(values: &[u64]) -> u64 {
    values.iter().fold(0, |sum: u64, value| {
        let word = sum.wrapping_add(0x9E37_79B9_7F4A_7C15) ^ value;
        let word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        word ^ (word >> 31)
    })
}

fn time(time: Duration) -> [u64; 2] {
    [time.as_secs(), time.subsec_nanos().into()]
}

fn clock(clock: Option<Duration>) -> Vec<u64> {
    clock.map_or(vec![0], |left| [&[1], &time(left)[..]].concat())
}

fn documented_values(game: &Game, chance: [u64; 3]) -> Vec<u64> {
    let (rules, board) = (game.rules(), game.board());
    let mut values = [rules.width(), rules.height(), rules.kinds()]
        .map(u64::from)
        .to_vec();
    values.push(rules.min_group() as u64);
    match *rules.scoring() {
        Scoring::Square { factor, offset } => values.extend([0, factor.into(), offset.into()]),
        ref other => panic!("{other:?} is not in the list"),
    }
    values.extend(clock(rules.time_limit()));
    values.push(rules.bonus_min_group() as u64);
    values.extend(time(rules.bonus_per_tile()));
    values.push(rules.allow_pause().into());
    let code = |cell| {
        board
            .get(cell)
            .map_or(0, |kind| u64::from(kind.index()) + 1)
    };
    values.extend(board.cells().map(code));
    values.extend([board.cells().count() as u64, game.score()]);
    values.extend(clock(game.time_left()));
    values.push(match game.status() {
        Status::Playing => 0,
        Status::Paused => 1,
        Status::Over(Outcome::TimeUp) => 2,
        Status::Over(Outcome::Ended {
            cause: EndCause::Won,
            ..
        }) => 3,
        Status::Over(Outcome::Ended {
            cause: EndCause::Lost,
            ..
        }) => 4,
        Status::Over(Outcome::Ended {
            cause: EndCause::Abandoned,
            ..
        }) => 5,
        other => panic!("{other:?} is not in the list"),
    });
    values.extend(chance);
    values
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn the_checksum_is_that_of_its_documented_list(script in script(), seed: u64) {
        // Reseeding starts the counts from 0, and the events tell the rest.
        let mut game = script.start().reseed(seed);
        let (mut deals, mut refills) = (0, 0);
        for step in &script.steps {
            let events = step.input(&game).send(&mut game).unwrap_or_default();
            deals += u64::from(events.iter().any(|event| matches!(event, Event::Dealt { .. })));
            refills += u64::from(events.iter().any(|event| matches!(event, Event::Entered { .. })));
            let values = documented_values(&game, [seed, deals, refills]);
            prop_assert_eq!(game.checksum(), fold(&values));
        }
    }
}
