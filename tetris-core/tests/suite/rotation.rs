//! Where pieces appear and how they turn, in what the tables of move counts cannot see.

use tetris_core::{
    Cell, Orientation, Piece, Placement, RotationSystem, Rules, Spin, SpinRule, Turn,
};

use crate::moves::{board_with, modern};

fn rules(system: RotationSystem) -> Rules {
    modern(system, SpinRule::ThreeCorners)
}

/// The cells from `origin`, sorted.
fn cells(placement: Placement, origin: (i8, i8)) -> [(i8, i8); 4] {
    let relative = |cell: Cell| (cell.x() as i8 - origin.0, cell.y() as i8 - origin.1);
    let mut cells = [0, 1, 2, 3].map(|index| relative(placement.cells()[index]));
    cells.sort_unstable();
    cells
}

#[test]
fn srs_pieces_appear_on_the_top_visible_row_left_of_centre() {
    let rules = rules(RotationSystem::Srs);
    for piece in Piece::ALL {
        let corner = Cell::new(if piece == Piece::O { 4 } else { 3 }, 19);
        let expected = Placement::new(piece, Orientation::North, corner);
        assert_eq!(rules.spawn(&rules.empty_board(), piece), Some(expected));
    }
}

#[test]
fn every_piece_has_room_on_the_smallest_field() {
    use RotationSystem::{Basic, Nes, Srs, SrsPlus};
    for system in [Basic, Srs, SrsPlus, Nes] {
        let small = rules(system).to_builder().width(4).height(4).hidden_rows(0);
        let rules = small.build().unwrap();
        for piece in Piece::ALL {
            let spawned = rules.spawn(&rules.empty_board(), piece);
            assert!(spawned.is_some(), "{system:?} {piece}");
        }
    }
}

#[test]
fn nes_pieces_turn_about_their_pivot() {
    let rules = rules(RotationSystem::Nes);
    let board = rules.empty_board();
    let square = [(-1, -1), (-1, 0), (0, -1), (0, 0)];
    #[rustfmt::skip]
    let shapes = [
        (Piece::O, square, square),
        (Piece::S, [(-1, -1), (0, -1), (0, 0), (1, 0)], [(0, 0), (0, 1), (1, -1), (1, 0)]),
        (Piece::Z, [(-1, 0), (0, -1), (0, 0), (1, -1)], [(0, -1), (0, 0), (1, 0), (1, 1)]),
        (Piece::I, [(-2, 0), (-1, 0), (0, 0), (1, 0)], [(0, -1), (0, 0), (0, 1), (0, 2)]),
        (Piece::T, [(-1, 0), (0, -1), (0, 0), (1, 0)], [(-1, 0), (0, -1), (0, 0), (0, 1)]),
        (Piece::J, [(-1, 0), (0, 0), (1, -1), (1, 0)], [(-1, -1), (0, -1), (0, 0), (0, 1)]),
        (Piece::L, [(-1, -1), (-1, 0), (0, 0), (1, 0)], [(-1, 1), (0, -1), (0, 0), (0, 1)]),
    ];
    for (piece, spawned, turned) in shapes {
        let turn = |from, turn| rules.rotate(&board, from, turn).unwrap().0;
        let first = rules.spawn(&board, piece).unwrap();
        let second = turn(first, Turn::Clockwise);
        assert_eq!(cells(first, (5, 19)), spawned, "{piece}");
        assert_eq!(cells(second, (5, 19)), turned, "{piece}");
        assert_eq!(turn(second, Turn::Anticlockwise), first, "{piece}");
        let has_two_states = !matches!(piece, Piece::T | Piece::J | Piece::L);
        assert_eq!(turn(second, Turn::Clockwise) == first, has_two_states);
    }
}

#[test]
fn nes_pieces_do_not_kick_off_a_wall() {
    let rules = rules(RotationSystem::Nes);
    let upright = Placement::new(Piece::T, Orientation::East, Cell::new(0, 5));
    let turned = rules.rotate(&rules.empty_board(), upright, Turn::Clockwise);
    assert_eq!(turned, None);
}

#[test]
fn only_srs_plus_has_half_turns() {
    use RotationSystem::{Basic, Nes, Srs, SrsPlus};
    let from = Placement::new(Piece::T, Orientation::North, Cell::new(4, 8));
    for system in [Basic, Srs, SrsPlus, Nes] {
        let turned = rules(system).rotate(&rules(system).empty_board(), from, Turn::Half);
        assert_eq!(turned.is_some(), system == SrsPlus);
        assert_eq!(system.allows(Turn::Half), system == SrsPlus);
    }
}

#[test]
fn a_hemmed_in_i_makes_its_half_turn_on_the_spot() {
    let rules = rules(RotationSystem::SrsPlus);
    for facing in Orientation::ALL {
        let from = Placement::new(Piece::I, facing, Cell::new(3, 3));
        let mut board = board_with(&rules, &["##########"; 10].join("/"));
        for cell in from.cells() {
            board.set(cell, None).unwrap();
        }
        let to = Placement::new(Piece::I, facing.turned(Turn::Half), from.corner());
        assert_eq!(
            rules.rotate(&board, from, Turn::Half),
            Some((to, Spin::None))
        );
    }
}

#[test]
fn corners_and_the_fifth_test_decide_the_spin() {
    use Orientation::{East, North};
    use Turn::{Anticlockwise, Clockwise, Half};
    #[rustfmt::skip]
    let turns = [
        ("###......./##...#####/###.######", East, (3, 0), Clockwise, Spin::Full),
        ("###......./##...#####/###.######", East, (3, 0), Anticlockwise, Spin::Mini),
        ("##...#####/###.######", East, (3, 0), Clockwise, Spin::None),
        // The wall counts as two corners.
        (".#########", North, (0, 1), Clockwise, Spin::Mini),
        // One front corner is open, but the fifth test lifts the class.
        ("##......../#........./#.########/#..#######/#..#######", North, (1, 3), Clockwise, Spin::Full),
        // The fifth test of a half turn does not.
        ("###..#####/###..#####/####.#####/####..####/####.#####", East, (4, 0), Half, Spin::Mini),
    ];
    for (stack, facing, (x, y), turn, spin) in turns {
        let from = Placement::new(Piece::T, facing, Cell::new(x, y));
        for (rule, spin) in [(SpinRule::ThreeCorners, spin), (SpinRule::Off, Spin::None)] {
            let rules = modern(RotationSystem::SrsPlus, rule);
            let board = board_with(&rules, stack);
            assert!(board.fits(from), "{stack}");
            assert_eq!(rules.rotate(&board, from, turn).unwrap().1, spin, "{stack}");
        }
    }
}

#[test]
fn an_o_keeps_facing_north_where_it_has_one_state() {
    for system in [RotationSystem::Nes, RotationSystem::Ars] {
        let (rules, o) = (
            rules(system),
            Placement::new(Piece::O, Orientation::North, Cell::new(4, 4)),
        );
        let (to, _) = rules
            .rotate(&rules.empty_board(), o, Turn::Clockwise)
            .unwrap();
        assert_eq!(to.orientation(), Orientation::North);
    }
}
