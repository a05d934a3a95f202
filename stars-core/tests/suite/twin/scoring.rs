//! Points and targets, worked out from the options in wide numbers.

use stars_core::{EndBonus, Levels, Rules, Scoring};

pub fn group(rules: &Rules, size: usize) -> u64 {
    match *rules.scoring() {
        Scoring::Square { factor, offset } => {
            u64::from(factor) * (size as u64).saturating_sub(offset.into()).pow(2)
        }
        Scoring::Table(ref table) => *table.get(size - 1).or(table.last()).unwrap(),
        ref scoring => panic!("the twin does not know {scoring:?}"),
    }
}

pub fn end(rules: &Rules, tiles: usize) -> u64 {
    match *rules.end_bonus() {
        EndBonus::Square { base, factor } => {
            (i64::from(base) - i64::from(factor) * (tiles as i64).pow(2)).max(0) as u64
        }
        EndBonus::Table(ref table) if tiles < table.len() => table[tiles],
        EndBonus::Table(_) | EndBonus::Off => 0,
        ref bonus => panic!("the twin does not know {bonus:?}"),
    }
}

pub fn target(rules: &Rules, level: u32) -> Option<u64> {
    let after = |last: u64, step: u64, levels: usize| {
        u64::try_from(u128::from(last) + u128::from(step) * levels as u128).unwrap_or(u64::MAX)
    };
    let level = level as usize;
    match *rules.levels() {
        Levels::Off => None,
        Levels::Linear { first, step } => Some(after(first, step, level - 1)),
        Levels::Table { ref targets, .. } if level <= targets.len() => Some(targets[level - 1]),
        Levels::Table { ref targets, step } => {
            Some(after(*targets.last().unwrap(), step, level - targets.len()))
        }
        ref levels => panic!("the twin does not know {levels:?}"),
    }
}
