//! The move generator and its paths, held equal to a breadth-first search.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use tetris_core::{
    Action, ActionError, BlockOutRule, Board, Cell, Event, Game, Move, Moves, Orientation, Piece,
    Placement, RotationSystem, Rules, Setup, Spin, SpinRule, Stack, Streak, Tile, Turn,
};

use crate::generate::{self, HEIGHTS, MAX_ROWS, WIDTHS};
use crate::helpers::{basic, position};
use crate::twin::reach::{Outcome, entry, outcome, reach};

/// A 10 x 40 field.
pub fn modern(system: RotationSystem, spins: SpinRule) -> Rules {
    let field = basic().hidden_rows(20);
    field
        .rotation_system(system)
        .spin_rule(spins)
        .build()
        .unwrap()
}

/// A field with `stack` on its floor (`-` for none).
pub fn board_with(rules: &Rules, stack: &str) -> Board {
    let game = Game::with_setup(rules.clone(), position(stack, ""), 0);
    game.unwrap().board().clone()
}

fn any_rules() -> impl Strategy<Value = Rules> {
    use RotationSystem::{Ars, Basic, Nes, Srs, SrsPlus};
    let system = select(&[Basic, Srs, Srs, SrsPlus, SrsPlus, Nes, Ars]);
    let spins = select(&[
        SpinRule::Off,
        SpinRule::ThreeCorners,
        SpinRule::ThreeCorners,
        SpinRule::AllMini,
        SpinRule::AllMiniPlus,
        SpinRule::All,
    ]);
    let hidden = prop_oneof![0..4_u8, 0..=MAX_ROWS];
    let field = (WIDTHS, HEIGHTS, hidden);
    let block_out = select(&[BlockOutRule::AtSpawn, BlockOutRule::AtLock]);
    let options = (any::<bool>(), block_out, system, spins, field);
    options.prop_map(
        |(drop, block_out, system, spins, (width, height, hidden))| {
            let hidden = hidden.min(MAX_ROWS - height);
            let field = basic().width(width).height(height).hidden_rows(hidden);
            let moves = field.rotation_system(system).spin_rule(spins);
            moves
                .block_out(block_out)
                .allow_hard_drop(drop)
                .build()
                .unwrap()
        },
    )
}

/// Rules, a stack of any height with scattered cells and so many overhangs, and a piece.
fn positions() -> impl Strategy<Value = (Rules, Board, Piece)> {
    let piece = prop_oneof![2 => generate::piece(), 1 => Just(Piece::T), 1 => Just(Piece::I), 1 => select(Vec::from_iter(Piece::all_shapes()))];
    let rows = vec(any::<[u16; 3]>(), usize::from(MAX_ROWS));
    let stack = (rows, any::<Index>(), 0..3);
    (any_rules(), stack, piece).prop_map(|(rules, (rows, height, density), piece)| {
        let mut board = rules.empty_board();
        let height = height.index(usize::from(board.height()) + 1);
        for (&[a, b, c], y) in rows[..height].iter().zip(0..) {
            let filled = [a & b & c, a & b, a & (b | c)][density as usize];
            for x in (0..board.width()).filter(|x| filled >> x & 1 == 1) {
                board.set(Cell::new(x, y), Some(Tile::Garbage)).unwrap();
            }
        }
        let has_room = rules.spawn(&rules.empty_board(), piece).is_some();
        (rules, board, if has_room { piece } else { Piece::L3 })
    })
}

/// A narrow board and a start, with the top of the stack, the start and the ceiling near the rows
/// at which the generator changes the size of its planes. Only the top of the stack has caves.
fn borderline() -> impl Strategy<Value = (Board, Placement)> {
    let top = prop_oneof![1 => 0..6_u8, 3 => 9..18_u8, 3 => 19..35_u8];
    let start = (0..7_usize, 0..4_usize, 0..4_u8, 0..16_u8);
    (4..8_u8, top, any::<[u32; 2]>(), start, 0..6_u8).prop_map(
        |(width, top, [a, b], start, spare)| {
            let (piece, facing, x, rise) = start;
            let y = (top + rise).saturating_sub(4);
            let mut board =
                Board::new(width, (y + 1 + spare * spare).clamp(top, MAX_ROWS)).unwrap();
            for cell in (0..width).flat_map(|x| (0..top).map(move |y| Cell::new(x, y))) {
                let depth = top - 1 - cell.y();
                if depth >= 4 || (a & b) >> (depth * 8 + cell.x()) & 1 == 1 {
                    board.set(cell, Some(Tile::Garbage)).unwrap();
                }
            }
            (
                board,
                Placement::new(Piece::ALL[piece], Orientation::ALL[facing], Cell::new(x, y)),
            )
        },
    )
}

/// A tall stack under an open sky, with caves along a shaft that ends near the lowest row of the
/// smallest planes, and a start in it or just above it.
fn shaft() -> impl Strategy<Value = (Board, Placement)> {
    let start = (
        0..7_usize,
        0..4_usize,
        0..4_u8,
        prop_oneof![0..8_u8, 0..22_u8],
    );
    let shaft = (0..3_u8, 1..4_u8, 9..18_u8);
    (5..8_u8, 12..54_u8, any::<[[u8; 18]; 2]>(), shaft, start).prop_map(
        |(width, top, [a, b], (left, across, deep), (piece, facing, x, sunk))| {
            let mut board = Board::new(width, top + 10).unwrap();
            for cell in (0..width).flat_map(|x| (0..top).map(move |y| Cell::new(x, y))) {
                let depth = top - 1 - cell.y();
                let is_shaft = depth < deep && (left..left + across).contains(&cell.x());
                let is_cave = |depth: usize| (a[depth] & b[depth]) >> cell.x() & 1 == 1;
                if !is_shaft && (depth >= 18 || !is_cave(depth.into())) {
                    board.set(cell, Some(Tile::Garbage)).unwrap();
                }
            }
            let corner = Cell::new(x, (top + 4).saturating_sub(sunk));
            (
                board,
                Placement::new(Piece::ALL[piece], Orientation::ALL[facing], corner),
            )
        },
    )
}

fn placements(piece: Piece) -> impl Iterator<Item = Placement> {
    let corners = (0..=16).flat_map(|x| (0..=MAX_ROWS).map(move |y| Cell::new(x, y)));
    corners.flat_map(move |at| Orientation::ALL.map(|facing| Placement::new(piece, facing, at)))
}

fn assert_lists(moves: &Moves, piece: Piece, expected: &BTreeSet<Outcome>) {
    let listed = moves.iter().map(|one| outcome(one.placement(), one.spin()));
    assert_eq!(&listed.collect::<BTreeSet<_>>(), expected);
    assert_eq!(moves.len(), expected.len());
    assert_eq!(moves.is_empty(), expected.is_empty());
    assert!(moves.iter().eq(moves.clone()));
    for placement in placements(piece) {
        for spin in [Spin::None, Spin::Mini, Spin::Full] {
            let listed = expected.contains(&outcome(placement, spin));
            assert_eq!(moves.contains(Move::new(placement, spin)), listed);
        }
    }
}

/// What the first lock among `events` put down.
fn locked(events: impl IntoIterator<Item = Event>) -> Option<Outcome> {
    events.into_iter().find_map(|event| match event {
        Event::Locked { piece, spin, .. } => Some(outcome(piece, spin)),
        _ => None,
    })
}

proptest! {
    #![proptest_config(generate::config())]

    #[test]
    fn moves_from_the_spawn_equal_the_twin((rules, board, piece) in positions()) {
        let expected = reach(&rules, &board, entry(&rules, piece)).into_keys().collect();
        assert_lists(&rules.moves(&board, piece), piece, &expected);
        prop_assert_eq!(rules.moves_on(&Stack::from(&board), piece), rules.moves(&board, piece));
    }

    #[test]
    fn a_stack_is_a_board_without_colours((rules, mut board, piece) in positions(), full: [u64; 2], pick: Index) {
        let (width, height) = (board.width(), board.height());
        let cells = || (0..height).flat_map(|y| (0..width).map(move |x| Cell::new(x, y)));
        let top = (0..width).map(|x| board.column_height(x)).max().unwrap();
        for cell in cells().filter(|cell| cell.y() < top && (full[0] & full[1]) >> cell.y() & 1 == 1) {
            board.set(cell, Some(Tile::Garbage)).unwrap();
        }
        let mut stack = Stack::from(&board);
        let rows = Vec::from_iter(stack.row_masks());
        for cell in cells() {
            let (x, y, is_filled) = (cell.x(), cell.y(), board.get(cell).is_some());
            prop_assert_eq!(rows[usize::from(y)] >> x & 1 == 1, is_filled);
            prop_assert_eq!(stack.column_mask(x) >> y & 1 == 1, is_filled);
        }
        for placement in placements(piece) {
            let fits = board.fits(placement);
            prop_assert_eq!((stack.fits(placement), stack.clone().place(placement).is_ok()), (fits, fits));
        }
        let fitting = Vec::from_iter(placements(piece).filter(|&at| board.fits(at)));
        prop_assume!(!fitting.is_empty());
        let target = Move::new(*pick.get(&fitting), Spin::Mini);
        let clear = rules.lock_on(&mut stack, &mut Streak::default(), target);
        prop_assert_eq!(clear, rules.lock(&mut board, &mut Streak::default(), target));
        prop_assert_eq!(&stack, &Stack::from(&board));
        prop_assert_eq!(&stack, &Stack::from(&stack.to_board()));
    }

    #[test]
    fn moves_at_the_edges_of_the_planes_equal_the_twin(
        rules in any_rules(),
        cases in vec(prop_oneof![borderline(), shaft()], 48),
    ) {
        for (board, from) in cases {
            let from = Move::new(from, Spin::None);
            let moves = rules.moves_from(&board, from).into_iter();
            let listed = BTreeSet::from_iter(moves.map(|one| outcome(one.placement(), one.spin())));
            let expected = BTreeSet::from_iter(reach(&rules, &board, from).into_keys());
            prop_assert_eq!(listed, expected, "{:?}\n{}", from, board);
        }
    }

    #[test]
    fn moves_from_anywhere_equal_the_twin((rules, board, piece) in positions(), pick: Index) {
        let turned = placements(piece).filter(|&from| board.fits(from)).map(|from| {
            rules.rotate(&board, from, Turn::Clockwise).unwrap_or((from, Spin::None))
        });
        let (plain, spun): (Vec<_>, Vec<_>) = turned.partition(|&(_, spin)| spin == Spin::None);
        for starts in [plain, spun].iter().filter(|starts| !starts.is_empty()) {
            let &(placement, spin) = pick.get(starts);
            let from = Move::new(placement, spin);
            let expected = reach(&rules, &board, from).into_keys().collect();
            assert_lists(&rules.moves_from(&board, from), piece, &expected);
        }
    }

    #[test]
    fn a_game_arrives_by_the_shortest_path_or_in_one_action((rules, board, piece) in positions()) {
        let fewest = reach(&rules, &board, entry(&rules, piece));
        let game = Game::with_setup(rules, Setup::new().board(board).queue([piece]), 0).unwrap();
        if fewest.is_empty() {
            // The lock inside the stack is all that is left.
            prop_assert_eq!(game.moves().len(), usize::from(!game.is_over()));
            return Ok(());
        }
        prop_assert_eq!(game.moves().len(), fewest.len());
        for target in game.moves() {
            let expected = outcome(target.placement(), target.spin());
            let path = game.path_to(target).unwrap();
            prop_assert_eq!(path.len(), fewest[&expected] + 1);

            let (mut walked, mut placed) = (game.clone(), game.clone());
            let (&last, steps) = path.split_last().unwrap();
            for &step in steps {
                prop_assert_eq!(locked(walked.apply(step).unwrap()), None);
            }
            prop_assert_eq!(locked(walked.apply(last).unwrap()), Some(expected));
            prop_assert_eq!(locked(placed.apply(Action::Place(target)).unwrap()), Some(expected));
            prop_assert_eq!(placed.board(), walked.board());
        }
    }

    #[test]
    fn listing_and_placing_allocate_nothing((rules, board, piece) in positions()) {
        let setup = Setup::new().board(board).queue([piece]);
        let mut game = Game::with_setup(rules, setup, 0).unwrap();
        let heap = allocation_counter::measure(|| {
            if let Some(last) = game.moves().iter().last() {
                game.apply(Action::Place(last)).unwrap();
            }
        });
        prop_assert_eq!(heap.count_total, 0);
    }
}

#[test]
fn the_ceiling_of_the_highest_board_fills_the_corners_of_a_spin() {
    let rules = modern(RotationSystem::Srs, SpinRule::ThreeCorners);
    let rows = "..../#.../..#./#.##/".to_owned() + &"###./".repeat(60);
    let board: Board = rows.parse().unwrap();
    let from = Placement::new(Piece::T, Orientation::West, Cell::new(0, 60));
    let from = Move::new(from, Spin::None);
    let expected: BTreeSet<_> = reach(&rules, &board, from).into_keys().collect();
    let kicked_up = Placement::new(Piece::T, Orientation::South, Cell::new(0, 62));
    assert!(expected.contains(&outcome(kicked_up, Spin::Mini)));
    assert_lists(&rules.moves_from(&board, from), Piece::T, &expected);
}

#[test]
fn a_stack_lists_the_moves_of_its_board_however_tight_the_entry() {
    let rules = basic().width(6).height(4).hidden_rows(2);
    let rules = rules
        .rotation_system(RotationSystem::Srs)
        .spin_rule(SpinRule::All)
        .build()
        .unwrap();
    for (width, height) in (4..=6).flat_map(|width| (3..=6).map(move |height| (width, height))) {
        let mut board = Board::new(width, height).unwrap();
        for filled in [0, 3] {
            board.add_garbage(filled, 0).unwrap();
            for piece in Piece::ALL {
                assert_eq!(
                    rules.moves_on(&Stack::from(&board), piece),
                    rules.moves(&board, piece),
                    "{piece}\n{board}"
                );
            }
        }
    }
    let low = Stack::from(&Board::new(10, 10).unwrap());
    assert!(Rules::guideline().moves_on(&low, Piece::T).is_empty());
    // One shift would free the T, but it has no room to appear.
    let buried = board_with(&Rules::guideline(), &"...#....../".repeat(20));
    assert!(
        Rules::guideline()
            .moves_on(&Stack::from(&buried), Piece::T)
            .is_empty()
    );
    let narrow = rules.to_builder().width(4).hidden_rows(0).build().unwrap();
    let board = board_with(&narrow, "###./###./###.");
    assert_eq!(
        narrow.moves_on(&Stack::from(&board), Piece::I),
        narrow.moves(&board, Piece::I)
    );
}

#[test]
fn a_spin_is_not_kept_where_no_turn_could_be_one() {
    let flat = Placement::new(Piece::T, Orientation::North, Cell::new(4, 0));
    for system in [RotationSystem::Srs, RotationSystem::Ars] {
        let rules = modern(system, SpinRule::AllMiniPlus);
        let moves = rules.moves_from(&rules.empty_board(), Move::new(flat, Spin::Full));
        assert!(moves.iter().all(|one| one.spin() == Spin::None));
    }
}

#[test]
fn the_top_of_a_stack_that_just_outgrows_the_smallest_planes_equals_the_twin() {
    let rules = modern(RotationSystem::SrsPlus, SpinRule::ThreeCorners);
    let rows = "...../".repeat(25) + "##..#/.#.#./#...#/#.##./.##.#/" + &"##.##/".repeat(10);
    let board = rows.parse().unwrap();
    for piece in [Piece::I, Piece::T] {
        let from = Placement::new(piece, Orientation::East, Cell::new(2, 16));
        let from = Move::new(from, Spin::None);
        let expected = reach(&rules, &board, from).into_keys().collect();
        assert_lists(&rules.moves_from(&board, from), piece, &expected);
    }
}

#[test]
fn a_piece_has_no_room_to_turn_on_a_board_of_two_rows() {
    let (rules, board) = (Rules::guideline(), Board::new(5, 2).unwrap());
    let from = Placement::new(Piece::T, Orientation::South, Cell::new(0, 0));
    let from = Move::new(from, Spin::None);
    let expected = reach(&rules, &board, from).into_keys().collect();
    assert_lists(&rules.moves_from(&board, from), Piece::T, &expected);
}

#[test]
fn a_move_that_is_not_listed_is_refused() {
    let rules = modern(RotationSystem::Srs, SpinRule::ThreeCorners);
    let start = Game::with_setup(rules, position("#####...../....#.....", "I"), 0).unwrap();
    let flat = |piece, x, y| Placement::new(piece, Orientation::North, Cell::new(x, y));
    let refused = [
        (flat(Piece::I, 0, 0), Spin::None),
        (flat(Piece::I, 5, 1), Spin::None),
        (flat(Piece::I, 5, 0), Spin::Full),
        (flat(Piece::T, 5, 0), Spin::None),
        (flat(Piece::I, 255, 255), Spin::None),
    ];
    for (placement, spin) in refused {
        let (mut game, target) = (start.clone(), Move::new(placement, spin));
        let verdict = game.apply(Action::Place(target));
        assert_eq!(verdict.err(), Some(ActionError::Unreachable));
        assert_eq!(game.path_to(target), None);
        assert_eq!(game, start);
    }
}

#[test]
fn a_piece_that_does_not_fit_has_no_moves_and_no_path() {
    let rules = modern(RotationSystem::Srs, SpinRule::ThreeCorners);
    let tiny = Board::new(4, 1).unwrap();
    assert!(rules.moves(&tiny, Piece::T).is_empty());
    let far = Placement::new(Piece::T, Orientation::West, Cell::new(255, 255));
    let far = Move::new(far, Spin::Full);
    assert!(rules.moves_from(&tiny, far).is_empty());
    assert_eq!(rules.path(&tiny, far, far), None);
}

#[test]
fn sets_of_moves_are_equal_by_their_members() {
    let rules = modern(RotationSystem::Srs, SpinRule::Off);
    let on = |stack, piece| rules.moves(&board_with(&rules, stack), piece);
    let low = Placement::new(Piece::O, Orientation::North, Cell::new(4, 1));
    let floor = on("-", Piece::O);
    assert_eq!(
        floor,
        rules.moves_from(&rules.empty_board(), Move::new(low, Spin::None))
    );
    assert_ne!(floor, on("#.........", Piece::O));
    assert_ne!(floor, on("-", Piece::T));
    assert_eq!(format!("{floor:?}").matches("Move {").count(), 9);
    let mut rest = floor.into_iter();
    rest.next();
    assert_eq!(rest.len(), 8);
}

#[test]
fn each_move_has_an_index_of_its_own_that_never_changes() {
    let rules = Rules::guideline();
    let at = |piece, facing, x, y| Placement::new(piece, facing, Cell::new(x, y));
    let index = |placement, spin| rules.move_index(Move::new(placement, spin));
    assert_eq!(rules.move_index_count(), 4800);
    assert_eq!(
        index(at(Piece::T, Orientation::South, 2, 1), Spin::Full),
        Some(152)
    );
    assert_eq!(
        index(at(Piece::S, Orientation::West, 0, 0), Spin::None),
        Some(3)
    );
    assert_eq!(
        index(at(Piece::T, Orientation::North, 10, 0), Spin::None),
        None
    );
    for (piece, count) in [(Piece::T, 4800), (Piece::S, 2400), (Piece::O, 1200)] {
        let indices = (0..5000).chain([usize::MAX]);
        let moves = indices.filter_map(|index| rules.move_at_index(piece, index));
        assert_eq!(BTreeSet::from_iter(moves).len(), count);
    }
}
