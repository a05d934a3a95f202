//! Finding groups in `stars-core`, beside an array fill and, with the feature `peers`, beside
//! `pathfinding` and `imageproc`. Each timed call answers for one position.
//!
//! Only sizes are asked of the others, while `ours` also hands over each group's kind and cells.
//! A `Board` keeps nothing but its tiles, so none of its work is done before the timing starts.

#[cfg(feature = "peers")]
mod peers;
mod plain;
mod positions;

use std::fmt::Debug;
use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use stars_core::{Board, Group, Rules};

use plain::Grid;
use positions::Positions;

/// Too many for a branch predictor to learn.
const BOARDS: usize = 2048;
/// One group takes so few branches that each board is asked about several cells.
const CELLS_PER_BOARD: usize = 16;

/// Checks a contender's answers, and then times it on one input after another.
fn contend<Input, Answer: PartialEq + Debug>(
    criterion: &mut Criterion,
    (group, contender): (&str, &str),
    inputs: &[Input],
    expected: &[Answer],
    answer: impl Fn(&Input) -> Answer,
) {
    let answers: Vec<_> = inputs.iter().map(&answer).collect();
    assert_eq!(answers, expected, "{group}/{contender} disagrees");
    let mut inputs = inputs.iter().cycle();
    criterion
        .benchmark_group(group)
        .bench_function(contender, |bencher| {
            bencher.iter(|| black_box(inputs.next()).map(&answer));
        });
}

/// The size of a group, with the whole of it kept from the optimiser.
#[inline(always)]
fn size_of_whole(group: Group) -> usize {
    black_box(&group);
    group.size()
}

/// The count of the groups, their tiles and the sum of their squared sizes, in any order.
#[inline(always)]
fn tally(sizes: impl Iterator<Item = usize>) -> [usize; 3] {
    sizes.fold([0; 3], |[groups, tiles, squares], size| {
        [groups + 1, tiles + size, squares + size * size]
    })
}

/// 15 x 15 with 5 kinds, where pairs pop.
fn large_rules() -> Rules {
    let builder = Rules::timed().to_builder().width(15).height(15);
    builder
        .kinds(5)
        .min_group(2)
        .build()
        .expect("the options are in range")
}

fn one_group(criterion: &mut Criterion) {
    let mut positions = Positions::new(&large_rules());
    let boards: Vec<_> = (0..BOARDS).map(|_| positions.in_play()).collect();
    let grids: Vec<_> = boards.iter().map(Grid::<15, 15>::of).collect();
    let queries: Vec<_> = (0..BOARDS * CELLS_PER_BOARD)
        .map(|query| (query % BOARDS, positions.any_cell()))
        .collect();
    let plain = |&(board, cell): &(usize, _)| grids[board].group_size(cell);
    let sizes: Vec<_> = queries.iter().map(plain).collect();

    contend(
        criterion,
        ("one_group", "ours"),
        &queries,
        &sizes,
        |&(board, cell)| boards[board].group_at(cell).map_or(0, size_of_whole),
    );
    contend(criterion, ("one_group", "plain"), &queries, &sizes, plain);
    #[cfg(feature = "peers")]
    contend(
        criterion,
        ("one_group", "pathfinding"),
        &queries,
        &sizes,
        |&(board, cell)| peers::group_size(&grids[board], cell),
    );
}

fn list_groups<const WIDTH: usize, const HEIGHT: usize>(
    criterion: &mut Criterion,
    name: &str,
    rules: &Rules,
) {
    let min_group = black_box(rules.min_group());
    let mut positions = Positions::new(rules);
    let boards: Vec<_> = (0..BOARDS).map(|_| positions.in_play()).collect();
    let grids: Vec<_> = boards.iter().map(Grid::<WIDTH, HEIGHT>::of).collect();
    let pops = |&size: &usize| size >= min_group;
    let plain = |grid: &Grid<WIDTH, HEIGHT>| tally(grid.group_sizes().filter(pops));
    let tallies: Vec<_> = grids.iter().map(plain).collect();

    contend(criterion, (name, "ours"), &boards, &tallies, |board| {
        tally(board.groups(min_group).map(size_of_whole))
    });
    contend(criterion, (name, "plain"), &grids, &tallies, plain);
    #[cfg(feature = "peers")]
    {
        let images: Vec<_> = boards.iter().map(peers::image_of).collect();
        contend(criterion, (name, "imageproc"), &images, &tallies, |image| {
            tally(peers::group_sizes(image).filter(pops))
        });
    }
}

fn all_groups(criterion: &mut Criterion) {
    list_groups::<15, 15>(criterion, "all_groups", &large_rules());
    list_groups::<10, 11>(criterion, "all_groups_timed", &Rules::timed());
}

fn no_move_left(criterion: &mut Criterion) {
    let rules = Rules::timed();
    let min_group = black_box(rules.min_group());
    let ours = |board: &Board| board.has_group(min_group);
    let plain = |grid: &Grid<10, 11>| grid.group_sizes().any(|size| size >= min_group);

    // Every timed answer is "no", so the two are also compared where there are moves.
    let mut positions = Positions::new(&rules);
    for board in (0..BOARDS).map(|_| positions.in_play()) {
        assert_eq!(ours(&board), plain(&Grid::of(&board)), "{board:?}");
    }

    let boards: Vec<_> = (0..BOARDS).map(|_| positions.stuck()).collect();
    let grids: Vec<_> = boards.iter().map(Grid::of).collect();
    contend(
        criterion,
        ("no_move_left", "ours"),
        &boards,
        &[false; BOARDS],
        ours,
    );
    contend(
        criterion,
        ("no_move_left", "plain"),
        &grids,
        &[false; BOARDS],
        plain,
    );
}

criterion_group!(benches, one_group, all_groups, no_move_left);
criterion_main!(benches);
