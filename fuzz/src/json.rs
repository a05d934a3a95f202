//! Changing one value of a JSON file. Changing bytes would seldom get past the syntax.

use libfuzzer_sys::fuzzer_mutate;
use serde_json::Value;

/// Around the limits of the integer types, and of the boards.
const NUMBERS: [u64; 16] = [
    0,
    1,
    2,
    4,
    9,
    16,
    26,
    32,
    64,
    255,
    65_535,
    (1 << 31) - 1,
    u32::MAX as u64,
    1 << 53,
    u64::MAX - 1,
    u64::MAX,
];

/// A mutator for `fuzz_mutator!`. What is not JSON, and one file in four, is left to libFuzzer.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut count = 0;
    let mut below = |bound: usize| {
        count += 1;
        let mut sum = game_support::Checksum::default();
        (sum.add(seed).add(count as u32).finish() % bound as u64) as usize
    };
    let parsed = serde_json::from_slice::<Value>(&data[..size]).ok();
    let Some(mut file) = parsed.filter(|_| below(4) > 0) else {
        return fuzzer_mutate(data, size, max_size);
    };
    let donor = descend(&mut file, &mut below).clone();
    change(descend(&mut file, &mut below), donor, &mut below);
    let text = file.to_string();
    if text.len() > max_size {
        return fuzzer_mutate(data, size, max_size);
    }
    data[..text.len()].copy_from_slice(text.as_bytes());
    text.len()
}

/// Some value within `value`, and most often a leaf.
fn descend<'a>(value: &'a mut Value, below: &mut impl FnMut(usize) -> usize) -> &'a mut Value {
    let length = match value {
        Value::Array(items) => items.len(),
        Value::Object(fields) => fields.len(),
        _ => 0,
    };
    if length == 0 || below(12) == 0 {
        return value;
    }
    let child = match value {
        Value::Object(fields) => fields.values_mut().nth(below(length)),
        list => list.get_mut(below(length)),
    };
    descend(child.expect("the index is below the length"), below)
}

fn change(value: &mut Value, donor: Value, below: &mut impl FnMut(usize) -> usize) {
    let number = NUMBERS[below(NUMBERS.len())];
    match (below(8), &mut *value) {
        (0, _) => *value = donor,
        (_, Value::Bool(flag)) => *flag = !*flag,
        (1..4, Value::Number(_)) => *value = below(64).into(),
        (1, Value::String(text)) => *text = number.to_string(),
        (_, Value::String(text)) => {
            let mut bytes = [text.as_bytes(), b"    "].concat();
            let length = fuzzer_mutate(&mut bytes, text.len(), text.len() + 4);
            *text = String::from_utf8_lossy(&bytes[..length]).into();
        }
        (choice, Value::Array(items)) if !items.is_empty() => {
            let index = below(items.len());
            match choice {
                1..4 => items.insert(below(items.len()), items[index].clone()),
                4 => items.truncate(index),
                _ => drop(items.remove(index)),
            }
        }
        (_, Value::Object(fields)) if !fields.is_empty() => {
            let name = fields.keys().nth(below(fields.len())).cloned();
            fields.remove(&name.unwrap_or_default());
        }
        _ => *value = number.into(),
    }
}
