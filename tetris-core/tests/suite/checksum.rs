//! `Game::checksum`, worked out from its documented list.

use proptest::prelude::*;
use serde_json::Value;
use tetris_core::{Game, Gravity, Leveling, Piece, Randomizer, Ratio, Rules, Tile};

use crate::generate::{config, games, rules};

fn list(items: impl IntoIterator<Item: Into<u64>>) -> Vec<u64> {
    let mut values: Vec<u64> = items.into_iter().map(Into::into).collect();
    values.push(values.len() as u64);
    values
}

fn option(value: Option<u64>) -> Vec<u64> {
    value.map_or(vec![0], |value| vec![1, value])
}

fn ratio(ratio: Ratio) -> [u64; 2] {
    [ratio.numerator().into(), ratio.denominator().into()]
}

fn rank(names: &str, name: &Value) -> u64 {
    names.split(' ').position(|known| name == known).unwrap() as u64
}

fn rules_values(rules: &Rules) -> Vec<u64> {
    let Randomizer::Weighted(weights) = rules.randomizer() else {
        panic!("{rules:?}")
    };
    let gravity = match rules.gravity() {
        Gravity::Off => vec![0],
        &Gravity::Linear { ticks, step } => vec![1, ticks.into(), step.into()],
        Gravity::Table(speeds) => [vec![2], list(speeds.iter().copied().flat_map(ratio))].concat(),
        other => panic!("{other:?}"),
    };
    let leveling = match rules.leveling() {
        Leveling::Fixed => vec![0],
        Leveling::Lines(lines) => vec![1, lines.into()],
        Leveling::Points(points) => vec![2, points.into()],
        other => panic!("{other:?}"),
    };
    [
        vec![
            rules.width().into(),
            rules.height().into(),
            rules.hidden_rows().into(),
            0,
            0,
        ],
        list(*weights),
        gravity,
        vec![0],
        list(rules.scoring().line_points()),
        option(rules.scoring().cap()),
        leveling,
        vec![rules.start_level().into()],
        ratio(rules.tick_length()).into(),
        vec![
            rules.line_clear_delay().into(),
            rules.entry_delay().into(),
            rules.allow_pause().into(),
        ],
    ]
    .concat()
}

fn stage_values(game: &Game, stage: &Value) -> Vec<u64> {
    let progress = game.phase_progress().numerator().into();
    match (game.piece(), &stage["over"]) {
        (Some(piece), _) => {
            let (x, y) = (piece.corner().x().into(), piece.corner().y().into());
            vec![
                0,
                piece.piece() as u64,
                piece.orientation() as u64,
                x,
                y,
                progress,
            ]
        }
        (None, Value::Null) => vec![if stage["clearing"].is_null() { 2 } else { 1 }, progress],
        (None, outcome) => {
            let names = "block_out top_out out_of_pieces won lost time_up forfeit";
            vec![3, rank(names, outcome.get("ended").unwrap_or(outcome))]
        }
    }
}

/// What no getter tells is read from the save.
fn values(game: &Game) -> Vec<u64> {
    let save = &serde_json::to_value(game).unwrap()["tetris-save-1"];
    let (supply, controls, handling) = (&save["supply"], &save["controls"], game.handling());
    let number = |value: &Value| value.as_u64().unwrap();
    let cells = game.board().tiles().map(|(cell, tile)| {
        let tile = if let Tile::Piece(piece) = tile {
            piece as u64
        } else {
            7
        };
        u64::from(cell.x()) + 256 * u64::from(cell.y()) + 65536 * tile
    });
    let queue = supply["queue"].as_str().unwrap().chars();
    let seed = supply["seed"].as_str().unwrap().parse().unwrap();
    let buttons = "left right soft_drop hard_drop rotate_clockwise rotate_anticlockwise";
    let side = Some(&controls["side"]).filter(|side| !side.is_null());
    [
        rules_values(game.rules()),
        list(cells),
        stage_values(game, &save["stage"]),
        vec![(save["paused"] == true).into()],
        list(queue.map(|letter| Piece::from_letter(letter).unwrap() as u64)),
        vec![
            (supply["after_queue"] == "end").into(),
            seed,
            number(&supply["drawn"]),
        ],
        vec![
            handling.shift_delay().into(),
            handling.shift_interval().into(),
        ],
        vec![
            handling.soft_drop_delay().into(),
            handling.soft_drop_interval().into(),
        ],
        list(
            controls["held"]
                .as_array()
                .unwrap()
                .iter()
                .map(|name| rank(buttons, name)),
        ),
        option(side.map(|side| rank(buttons, side))),
        vec![
            number(&controls["shift_charge"]),
            number(&controls["soft_drop_charge"]),
        ],
        vec![
            game.score(),
            game.lines().into(),
            game.pieces_locked(),
            game.ticks(),
        ],
    ]
    .concat()
}

fn fold(sum: u64, value: u64) -> u64 {
    let word = sum.wrapping_add(0x9E37_79B9_7F4A_7C15) ^ value;
    let word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ (word >> 31)
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_checksum_is_the_fold_of_its_documented_list((start, steps) in games(rules())) {
        let mut game = start.game();
        for steps in steps.chunks(9) {
            steps.iter().for_each(|step| drop(step.run(&mut game)));
            prop_assert_eq!(game.checksum(), values(&game).into_iter().fold(0, fold));
        }
    }
}
