//! The checksum, worked out from its documentation alone.

use std::time::Duration;

use proptest::prelude::*;
use stars_core::{Board, EndBonus, Event, Game, Levels, Outcome, PowerUp, Scoring, Status};

use crate::fixtures::CAUSES;
use crate::generate::{Input, config, script};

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

fn list(values: &[u64]) -> Vec<u64> {
    [values, &[values.len() as u64]].concat()
}

fn cells(board: &Board) -> Vec<u64> {
    let code = |cell| {
        board
            .get(cell)
            .map_or(0, |kind| u64::from(kind.index()) + 1)
    };
    list(&board.cells().map(code).collect::<Vec<_>>())
}

fn optional_values(game: &Game, shuffles: u64, moves: &[Vec<u64>]) -> Vec<u64> {
    let rules = game.rules();
    let switches = [
        !rules.refill(),
        rules.collapse(),
        rules.clearable(),
        rules.allow_undo(),
    ];
    let end_bonus = match *rules.end_bonus() {
        EndBonus::Square { base, factor } => vec![1, base.into(), factor.into()],
        EndBonus::Table(ref table) => [&[2], &table[..]].concat(),
        _ => Vec::new(),
    };
    let levels = match *rules.levels() {
        Levels::Linear { first, step } => vec![1, first, step],
        Levels::Table { ref targets, step } => [&[2, step], &targets[..]].concat(),
        _ => Vec::new(),
    };
    let limits = [rules.move_limit(), game.moves_left()].map(|moves| moves.unwrap_or(0).into());
    let stock = PowerUp::all().map(|each| rules.stock(each));
    let stock = stock.chain(PowerUp::all().map(|each| game.stock(each)));
    let parts = [
        switches.map(u64::from).to_vec(),
        end_bonus,
        levels,
        limits.to_vec(),
        stock.map(u64::from).collect(),
        vec![u64::from(game.level()) - 1, shuffles],
        vec![moves.len() as u64, fold(&moves.concat())],
    ];
    let present = parts
        .iter()
        .zip(1..)
        .filter(|(part, _)| part.iter().any(|&value| value != 0));
    present
        .flat_map(|(part, number)| [list(part), vec![number]].concat())
        .collect()
}

fn move_values(before: &Game, after: &Game, drawn: [u64; 3]) -> Vec<u64> {
    let mut values = cells(before.board());
    values.extend([
        before.moves_left().unwrap_or(0).into(),
        after.score() - before.score(),
    ]);
    values.extend(time(
        after.time_left().unwrap_or_default() - before.time_left().unwrap_or_default(),
    ));
    let spent = PowerUp::all().position(|each| after.stock(each) < before.stock(each));
    values.push(spent.map_or(0, |index| index as u64 + 1));
    values.extend(drawn);
    values
}

fn documented_values(game: &Game, chance: [u64; 3]) -> Vec<u64> {
    let (rules, board) = (game.rules(), game.board());
    let mut values = [rules.width(), rules.height(), rules.kinds()]
        .map(u64::from)
        .to_vec();
    values.push(rules.min_group() as u64);
    match *rules.scoring() {
        Scoring::Square { factor, offset } => values.extend([0, factor.into(), offset.into()]),
        Scoring::Table(ref table) => values.extend([vec![1], list(table)].concat()),
        ref other => panic!("{other:?} is not in the list"),
    }
    values.extend(clock(rules.time_limit()));
    values.push(rules.bonus_min_group() as u64);
    values.extend(time(rules.bonus_per_tile()));
    values.push(rules.allow_pause().into());
    values.extend(cells(board));
    values.push(game.score());
    values.extend(clock(game.time_left()));
    values.push(match game.status() {
        Status::Playing => 0,
        Status::Paused => 1,
        Status::Over(Outcome::TimeUp) => 2,
        Status::Over(Outcome::Cleared) => 3,
        Status::Over(Outcome::NoMoves) => 4,
        Status::Over(Outcome::OutOfMoves) => 5,
        Status::Over(Outcome::TargetMissed) => 6,
        Status::LevelFinished => 7,
        Status::Over(Outcome::Ended { cause, .. }) => {
            8 + CAUSES.iter().position(|&listed| listed == cause).unwrap() as u64
        }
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
        let mut counts = [0; 3];
        let mut moves: Vec<Vec<u64>> = Vec::new();
        for step in &script.steps {
            let (before, input) = (game.clone(), step.input(&game));
            let events = input.send(&mut game).unwrap_or_default();
            let has = |test: fn(&Event) -> bool| events.iter().any(test);
            let new_level = has(|event| matches!(event, Event::LevelStarted { .. }));
            let drawn = [
                has(|event| matches!(event, Event::Dealt { .. })) && !new_level,
                has(|event| matches!(event, Event::Entered { .. })),
                has(|event| matches!(event, Event::Shuffled { .. })),
            ].map(u64::from);
            counts = [0, 1, 2].map(|stream| counts[stream] + drawn[stream]);
            let edited = has(|event| matches!(event, Event::Placed { .. } | Event::Removed { .. }));
            if new_level || edited && matches!(input, Input::Edit(_)) {
                moves.clear();
            } else if has(|event| matches!(event, Event::Undone { .. })) {
                let undone = moves.pop().unwrap();
                counts = [0, 1, 2].map(|stream| counts[stream] - undone[undone.len() - 3 + stream]);
            } else if has(|event| matches!(event, Event::Popped { .. } | Event::PowerUpUsed { .. })) {
                moves.extend(script.rules.allow_undo().then(|| move_values(&before, &game, drawn)));
            }
            let mut values = documented_values(&game, [seed, counts[0], counts[1]]);
            values.extend(optional_values(&game, counts[2], &moves));
            prop_assert_eq!(game.checksum(), fold(&values));
        }
    }
}
