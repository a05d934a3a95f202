//! Scripts, held equal to a plain replay of every pop on a real board.

use alloc::vec::Vec;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::packing::{count, pack, unpack};
use super::script::Change;
use super::tiles::Tiles;
use super::{Climate, Lane, Walk, rarity};
use crate::solver::finds::Finds;
use crate::solver::problem::Problem;
use crate::{Board, Cell, Game, Rules, Solver};

/// The cell of a tile on the first board.
type Name = (usize, u32);

/// A board that knows its tiles by name.
struct Named<'a> {
    rules: &'a Rules,
    board: Board,
    columns: Vec<Vec<Name>>,
    pops: Vec<Vec<Name>>,
}

/// From the left, and then from the top.
fn names<L: Lane, const N: usize>(tiles: Tiles<L, N>) -> Vec<Name> {
    let all = (0..N).flat_map(|x| (0..N as u32).rev().map(move |y| (x, y)));
    all.filter(|&(x, y)| tiles.0[x].into() >> y & 1 == 1)
        .collect()
}

impl<'a> Named<'a> {
    fn of(game: &'a Game) -> Self {
        let board = game.board().clone();
        let column = |x| (0..board.height().into()).map(|y| (x, y)).collect();
        Self {
            rules: game.rules(),
            columns: (0..board.width().into()).map(column).collect(),
            pops: Vec::new(),
            board,
        }
    }

    fn cell_of(&self, name: Name) -> Option<Cell> {
        self.columns.iter().zip(0..).find_map(|(column, x)| {
            let y = column.iter().position(|&other| other == name)?;
            Some(Cell::new(x, y as u8))
        })
    }

    /// Gives the tiles of the group at `cell`, and pops them if the rules allow.
    fn pop(&mut self, cell: Cell) -> Vec<Name> {
        let name = |cell: Cell| self.columns[usize::from(cell.x())][usize::from(cell.y())];
        let mut group: Vec<Name> = self
            .board
            .group_at(cell)
            .unwrap()
            .cells()
            .map(name)
            .collect();
        group.sort_by_key(|&(x, y)| (x, !y));
        if self.rules.pop(&mut self.board, cell).is_some() {
            for column in &mut self.columns {
                column.retain(|name| !group.contains(name));
            }
            (self.columns).retain(|column| !column.is_empty() || !self.rules.collapse());
            self.pops.push(group.clone());
        }
        group
    }

    fn take(&mut self, wanted: &[Name]) {
        let mut tried = Vec::new();
        for name in wanted {
            if let Some(cell) = self.cell_of(*name).filter(|_| !tried.contains(name)) {
                tried.extend(self.pop(cell));
            }
        }
    }
}

/// Makes some changes whatever they cost, and compares each outcome with the plain one.
fn check_changes<L: Lane, const N: usize>(game: &Game) {
    let (problem, mut solver) = (Problem::of(game), Solver::new(game).unwrap());
    let best = solver.best().unwrap();
    let finds = Finds {
        rival: best.clone().into(),
        best,
    };
    let climate = Climate {
        heat: 0,
        leftovers: [0; 2],
    };
    let mut walk = Walk::<L, N>::new(
        &problem,
        game.board(),
        &finds,
        climate,
        0,
        &mut solver.random,
    );
    let pops_of = |walk: &Walk<L, N>| -> Vec<Vec<Name>> {
        let pops = (0..walk.script.pops()).map(|at| walk.script.tiles_of(at));
        pops.map(names).collect()
    };
    let all = names(super::origin::Origin::<L, N>::of(game.board(), false).tiles);
    for round in 0..12 {
        let Some((at, change)) = walk.any_change(&problem) else {
            continue;
        };
        let change = match change {
            Change::Delay(_) if round % 4 == 0 => Change::Omit,
            _ => change,
        };
        let mut wishes = pops_of(&walk);
        match change {
            Change::Hasten(group) => wishes.insert(at, names(group.tiles)),
            Change::Delay(due) => wishes[at..due].rotate_left(1),
            Change::Omit => _ = wishes.remove(at),
        }
        let mut plain = Named::of(game);
        wishes.iter().for_each(|wanted| plain.take(wanted));
        while plain.board.groups(problem.min_group).next().is_some() {
            plain.take(&all);
        }

        assert!((walk.script).draft(&problem, (at, change), i64::MIN, &mut walk.draft));
        walk.script.accept(&walk.draft);
        assert_eq!(pops_of(&walk), plain.pops);
        assert_eq!(walk.script.left, plain.board.tile_count());
        let points = plain.pops.iter().map(|pop| problem.points[pop.len()]);
        assert_eq!(walk.script.value, problem.value_of(points.sum()));
        let mut replayed = Named::of(game);
        for cell in walk.script.line() {
            replayed.pop(cell);
        }
        assert_eq!(replayed.pops, plain.pops);
    }
}

fn games(side: u8) -> impl Strategy<Value = Game> {
    let side = || prop_oneof![1..=side, Just(side)];
    let options = (
        side(),
        side(),
        2..=6_u8,
        1..=3_usize,
        any::<bool>(),
        any::<u64>(),
    );
    options.prop_filter_map(
        "not playable",
        |(width, height, kinds, min_group, collapse, seed)| {
            let rules = Rules::samegame().to_builder().width(width).height(height);
            let rules = rules.kinds(kinds).min_group(min_group).collapse(collapse);
            Some(Game::new(rules.build().ok()?, seed))
        },
    )
}

fn config(cases: u32) -> ProptestConfig {
    let default = ProptestConfig::default();
    ProptestConfig {
        cases: (default.cases * cases).div_ceil(256),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..default
    }
}

proptest! {
    #![proptest_config(config(32))]

    #[test]
    fn a_changed_script_equals_a_plain_replay(game in games(16)) {
        check_changes::<u16, 16>(&game);
    }

    #[test]
    fn bits_are_packed_and_unpacked_in_order(bits: u32, mask: u32) {
        let places = (0..32).filter(|place| mask >> place & 1 == 1).zip(0..);
        let packed = places.clone().map(|(place, rank)| (bits >> place & 1) << rank);
        let unpacked = places.map(|(place, rank)| (bits >> rank & 1) << place);
        prop_assert_eq!(pack(bits, mask), packed.sum::<u32>());
        prop_assert_eq!(unpack(bits, mask), unpacked.sum::<u32>());
        prop_assert_eq!(count(bits), bits.count_ones() as usize);
    }
}

proptest! {
    #![proptest_config(config(2))]

    #[test]
    fn a_changed_script_of_a_large_board_equals_a_plain_replay(game in games(32)) {
        check_changes::<u32, 32>(&game);
    }
}

#[test]
fn rarity_is_near_the_logarithm() {
    for fraction in (0..32).flat_map(|bits| [u32::MAX >> bits, 0xB000_0000 >> bits]) {
        let exact = (32.0 - f64::from(fraction).log2()) * 256.0;
        assert!((rarity(fraction) as f64 - exact).abs() < 24.0, "{fraction}");
    }
}
