//! The features and sums of the network, held equal to their plain definitions.

use alloc::vec::Vec;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::features::{TABLES, describe};
use super::network::{NO_COLUMNS, SHIPPED, Summary};
use super::survey::Survey;
use crate::solver::columns::{Column, Columns, Pops};

fn column(kinds: &[usize]) -> Column<u16> {
    let mut column = Column::EMPTY;
    for (y, &kind) in kinds.iter().enumerate() {
        column.put(y as u32, kind);
    }
    column
}

/// The first answer is the highest bit.
fn byte(answers: impl IntoIterator<Item = bool>) -> u8 {
    let push = |byte: u8, answer| byte << 1 | u8::from(answer);
    answers.into_iter().fold(0, push)
}

/// The rows of the tile in row `y` of the middle column.
fn plain_rows(columns: &[Vec<usize>; 3], y: usize) -> [u8; TABLES] {
    let kind = columns[1][y];
    let at = |x: usize, rise: isize| columns[x].get(y.wrapping_add_signed(rise)).copied();
    let same = |x, rise| at(x, rise) == Some(kind);
    let pops = |rise: isize| {
        let around = [at(0, rise), at(2, rise), at(1, rise - 1), at(1, rise + 1)];
        at(1, rise).is_some() && around.contains(&at(1, rise))
    };
    let along =
        |x| byte([-3, 3, -2, 2, -1, 1, 0].map(|rise| same(x, rise))) << 1 | u8::from(pops(0));
    let classes = |x, rises: [isize; 4]| {
        let answers = |rise| [0, 1].map(|not| at(x, rise).is_some_and(|kind| kind != not));
        byte(rises.into_iter().flat_map(answers))
    };
    let level = |x: usize, y: usize, stay: usize| {
        columns[x][..y].iter().filter(|&&kind| kind < stay).count()
    };
    let fellows = |x: usize| {
        (0..columns[x].len()).filter(move |&row| columns[x][row] == kind && (x, row) != (1, y))
    };
    let resting = |stay| {
        let own = level(1, y, stay);
        let has =
            |x, rise| fellows(x).any(|row| level(x, row, stay) == own.wrapping_add_signed(rise));
        let meets = if kind < stay {
            [has(1, 1), has(1, -1)]
        } else {
            [has(1, 0), has(1, 1) || has(1, -1)]
        };
        let beside = [
            has(2, 1),
            has(2, 0),
            has(2, -1),
            has(0, 1),
            has(0, 0),
            has(0, -1),
        ];
        byte(meets.into_iter().chain(beside))
    };
    let floor = level(1, y, 1);
    let partners: [Vec<usize>; 3] = [0, 2, 1].map(|x| {
        let can_meet = |&row: &usize| match x {
            1 => level(1, row, 1) == floor,
            _ => level(x, row, 1) <= y && row >= floor,
        };
        fellows(x).filter(can_meet).collect()
    });
    let sides = |rows: &Vec<usize>| {
        byte([
            rows.iter().any(|&row| row >= y),
            rows.iter().any(|&row| row < y),
        ])
    };
    let pack = |pairs: [u8; 4]| pairs[0] | pairs[1] << 2 | pairs[2] << 4 | pairs[3] << 6;
    let grade = |rows: usize| [0, 1, 2, 2, 2, 3][rows.min(5)];
    let rise = |x: usize| (columns[x].len() + 1).saturating_sub(y).min(3) as u8;
    let [west, east, within] = &partners;
    let alone = byte([
        fellows(1).count() == 0,
        fellows(0).chain(fellows(2)).count() == 0,
    ]);
    let few = |rows: &Vec<usize>| rows.len().min(3) as u8;
    let touching = [
        (0, -1),
        (0, 0),
        (0, 1),
        (2, -1),
        (2, 0),
        (2, 1),
        (1, -1),
        (1, 1),
    ];
    [
        byte(touching.map(|(x, rise)| same(x, rise))),
        byte([-4, 4, -3, 3, -2, 2, -1, 1].map(|rise| same(1, rise))),
        along(0),
        along(2),
        classes(1, [-2, 2, -1, 1]),
        classes(0, [-2, 1, -1, 0]),
        classes(2, [-2, 1, -1, 0]),
        byte([-4, -3, 3, -2, 2, -1, 1, 0].map(pops)),
        resting(1),
        resting(2),
        pack([sides(west), sides(east), sides(within), alone]),
        pack([few(west), few(east), few(within), grade(y - floor)]),
        pack([grade(y), grade(columns[1].len() - 1 - y), rise(0), rise(2)]),
    ]
}

fn plain_sum(board: &Columns<u16, 16>) -> Summary {
    let at = |x: usize| board.0.get(x).copied().unwrap_or(Column::EMPTY);
    let mut sum = NO_COLUMNS;
    for x in 0..16_usize {
        let part = SHIPPED.summary([at(x.wrapping_sub(1)), at(x), at(x + 1)]);
        sum.iter_mut()
            .zip(part)
            .for_each(|(sum, part)| *sum += part);
    }
    sum
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn each_tile_picks_the_rows_of_its_definition(
        columns in proptest::array::uniform3(vec(prop_oneof![0..3_usize, 0..9_usize], 0..=15)),
    ) {
        let mut described = Vec::new();
        describe(columns.each_ref().map(|kinds| column(kinds)), |class, rows| described.push((class, rows)));
        let plain = (0..columns[1].len()).map(|y| (columns[1][y].min(2), plain_rows(&columns, y)));
        prop_assert_eq!(described, plain.collect::<Vec<_>>());
    }

    #[test]
    fn the_sum_after_a_pop_equals_a_fresh_one(
        columns in prop_oneof![vec(vec(0..3_usize, 1..4), 1..=15), vec(vec(0..4_usize, 1..=15), 1..5)],
    ) {
        let mut board = Columns([Column::EMPTY; 16]);
        board.0.iter_mut().zip(&columns).for_each(|(place, kinds)| *place = column(kinds));
        let mut survey = Survey::new(8, false);
        survey.look_at(&SHIPPED, &board);
        for pop in Pops::of(&board, 2) {
            prop_assert_eq!(survey.after(&SHIPPED, &pop), plain_sum(&board.after(&pop, true)));
        }
    }
}
