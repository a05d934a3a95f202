//! `Game::checksum`, worked out from its documented list.

use proptest::prelude::*;
use serde_json::{Value, json};
use tetris_core::{Game, Piece, Tile};

use crate::generate::{config, format_1_rules, games};
use crate::helpers::nes;

/// The documented list, as places in a save. `[` marks a list and `?` an option; after `:` come the
/// variants of an enum. `cells` and `stage` are worked out apart.
const LIST: &str = "
    /rules/ width height hidden_rows rotation_system:basic,srs,srs_plus,nes
    randomizer:weighted,bag,nes gravity:off,linear,table lock_rule:on_blocked_drop,delay
    /rules/scoring/ [line_points [mini_points [spin_points back_to_back combo_points
    [perfect_points ?back_to_back_perfect_points multiplier:off,level_before,level_after_plus_one
    soft_drop_points soft_drop_at_lock hard_drop_points ?cap
    /rules/ leveling:off,lines,points,nes,tgm,high_nes start_level tick_length line_clear_delay entry_delay
    allow_pause spin_rule:off,three_corners preview allow_hold allow_hard_drop
    block_out:at_spawn,at_lock lock_out goal:off,lines,ticks,pieces,empty_field
    /rules/attack/ [plain [mini [spin back_to_back [combo perfect perfect_replaces
    /rules/garbage/ cap blocking move_within move_between
    /rules/ line_clear_alignment [entry_delay_by_row first_piece_delay fixed_handling
    shift_rule:standard,nes soft_drop_rule:standard,nes
    / cells stage paused
    /supply/ [queue after_queue:continue,end seed drawn [ahead [memory/bag ?memory/last
    / ?held hold_used streak/combo streak/back_to_back
    /garbage/ [attacks begun ?hole drawn
    /handling/ shift_delay shift_interval soft_drop_delay soft_drop_interval soft_drop_factor
    /controls/ [held ?side shift_charge soft_drop_charge soft_dropping
    / score lines pieces_locked ticks";

/// The fields of variants, in their documented order.
const FIELDS: &str = "piece orientation x y fall hang rested ticks step resets lowest soft_rows \
                      spin waited length entry";

/// Enums whose names mean the same wherever they stand.
const NAMES: [&str; 4] = [
    "left,right,soft_drop,hard_drop,rotate_clockwise,rotate_anticlockwise,rotate_half,hold",
    "north,east,south,west",
    "none,mini,full",
    "block_out,top_out,out_of_pieces,won,lost,time_up,forfeit,lock_out,goal_reached",
];

fn rank(names: &str, name: &str) -> Option<u64> {
    let is_name = |known: &str| {
        known
            .replace('_', "")
            .eq_ignore_ascii_case(&name.replace('_', ""))
    };
    Some(names.split(',').position(is_name)? as u64)
}

fn numbers(value: &Value) -> Vec<u64> {
    match value {
        Value::Null => Vec::new(),
        Value::Bool(flag) => vec![(*flag).into()],
        Value::Number(number) => vec![number.as_u64().unwrap()],
        Value::Array(items) => items.iter().flat_map(numbers).collect(),
        Value::Object(fields) => {
            let names = FIELDS.split(' ').chain(["Ended", "cause"]);
            names
                .filter_map(|name| fields.get(name))
                .flat_map(numbers)
                .collect()
        }
        Value::String(text) => {
            let named = NAMES.iter().find_map(|names| rank(names, text));
            let piece = |letter| Piece::from_letter(letter).unwrap() as u64;
            match named.or(text.parse().ok()) {
                Some(number) => vec![number],
                None => text.chars().map(piece).collect(),
            }
        }
    }
}

fn list(mut values: Vec<u64>) -> Vec<u64> {
    values.push(values.len() as u64);
    values
}

fn variant(names: &str, value: &Value) -> Vec<u64> {
    let Some(object) = value.as_object() else {
        return vec![rank(names, value.as_str().unwrap()).unwrap()];
    };
    let (name, fields) = object.iter().next().unwrap();
    let fields = if fields.is_array() && name != "clearing" {
        list(numbers(fields))
    } else {
        numbers(fields)
    };
    [vec![rank(names, name).unwrap()], fields].concat()
}

fn cells(game: &Game) -> Vec<u64> {
    let cells = game.board().tiles().map(|(cell, tile)| {
        let tile = if let Tile::Piece(piece) = tile {
            piece as u64
        } else {
            7
        };
        u64::from(cell.x()) + 256 * u64::from(cell.y()) + 65536 * tile
    });
    list(cells.collect())
}

/// Gives each of `tables` the fields of `changes`, and replaces all else whole.
fn merge(old: &mut Value, changes: &Value) {
    const TABLES: &str = "attack garbage scoring supply memory handling controls streak";
    for (key, value) in changes.as_object().into_iter().flatten() {
        match value {
            _ if TABLES.split(' ').any(|table| table == key) => merge(&mut old[key], value),
            _ if value == "off" && !"gravity spin_rule goal leveling multiplier".contains(key) => {
                old[key] = Value::Null
            }
            _ => old[key] = value.clone(),
        }
    }
}

/// A save with the fields that have their old values too, and in one level.
fn in_full(game: &Game) -> Value {
    let old: Value = serde_json::from_str(include_str!("../golden/basic-save.json")).unwrap();
    let mut full = json!({
        "rules": old["tetris-save-1"]["rules"], "paused": false, "held": null, "hold_used": false,
        "supply": {
            "queue": "", "after_queue": "continue", "seed": 0, "drawn": 0, "ahead": "",
            "memory": {"bag": "", "last": null},
        },
        "streak": {"combo": 0, "back_to_back": false},
        "garbage": {"attacks": [], "begun": false, "hole": null, "drawn": 0},
        "handling": old["tetris-save-1"]["rules"]["suggested_handling"],
        "controls": {
            "held": [], "side": null, "shift_charge": 0, "soft_drop_charge": 0, "soft_dropping": false,
        },
        "stage": {"entering": {"waited": 0, "length": 1}},
        "score": 0, "lines": 0, "pieces_locked": 0, "ticks": 0,
    });
    let save = &json!(game)["tetris-save-2"];
    merge(&mut full["rules"], &save["rules"]);
    merge(&mut full, &save["state"]);
    if full["rules"]["leveling"] == "nes" && game.rules().start_level() > 25 {
        full["rules"]["leveling"] = json!("high_nes");
    }
    if let Some(piece) = game.piece() {
        let mut active = json!({
            "piece": piece.piece(), "orientation": piece.orientation(), "x": piece.corner().x(),
            "y": piece.corner().y(), "fall": 0, "hang": 0, "rested": 0, "resets": 0, "lowest": 0,
            "soft_rows": 0, "spin": "none",
        });
        merge(&mut active, &full["stage"]["active"]);
        full["stage"]["active"] = active;
    }
    full
}

fn values(game: &Game) -> Vec<u64> {
    let save = &in_full(game);
    let (mut folder, mut values) = ("", Vec::new());
    for word in LIST.split_whitespace() {
        let at = |name: &str| save.pointer(&format!("{folder}{name}")).expect(name);
        match (word.split_at(1), word.split_once(':')) {
            (("/", _), _) => folder = word,
            (("[", name), _) => values.extend(list(numbers(at(name)))),
            (("?", name), _) => {
                values.push((!at(name).is_null()).into());
                values.extend(numbers(at(name)));
            }
            (_, Some((name, variants))) => values.extend(variant(variants, at(name))),
            _ if word == "cells" => values.extend(cells(game)),
            _ if word == "stage" => {
                values.extend(variant("active,clearing,entering,over", at(word)))
            }
            _ => values.extend(numbers(at(word))),
        }
    }
    values
}

fn fold(sum: u64, value: u64) -> u64 {
    let word = sum.wrapping_add(0x9E37_79B9_7F4A_7C15) ^ value;
    let word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ (word >> 31)
}

#[test]
fn nes_leveling_counts_apart_from_above_level_25() {
    for level in [25, 26] {
        let game = Game::new(nes().start_level(level).build().unwrap(), 0);
        assert_eq!(game.checksum(), values(&game).into_iter().fold(0, fold));
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_checksum_is_the_fold_of_its_documented_list((start, steps) in games(format_1_rules())) {
        let mut game = start.game();
        for steps in steps.chunks(9) {
            steps.iter().for_each(|step| drop(step.run(&mut game)));
            prop_assert_eq!(game.checksum(), values(&game).into_iter().fold(0, fold));
        }
    }
}
