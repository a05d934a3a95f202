//! Every test of every kick, on boards that have room for the piece in just a few places.

use tetris_core::{Board, Cell, Orientation, Piece, Placement, RotationSystem, Rules, Tile, Turn};

use crate::helpers::basic;

const SIDE: u8 = 14;
const PIVOT: i8 = 6;

type Offset = (i8, i8);

/// SRS in its other form: a piece turns about one cell, and then tries the differences between
/// the offsets of the two orientations.
#[rustfmt::skip]
fn offsets(piece: Piece, facing: Orientation) -> [Offset; 5] {
    match (piece, facing) {
        (Piece::I, Orientation::North) => [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
        (Piece::I, Orientation::East) => [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
        (Piece::I, Orientation::South) => [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
        (Piece::I, Orientation::West) => [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
        (_, Orientation::East) => [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
        (_, Orientation::West) => [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
        _ => [(0, 0); 5],
    }
}

/// Any piece but the O, turned about its pivot cell.
fn about_pivot(piece: Piece, facing: Orientation) -> Placement {
    let north = Placement::new(piece, Orientation::North, Cell::new(0, 0));
    let turned = north.cells().map(|cell| {
        let from_pivot = (cell.x() as i8 - 1, cell.y() as i8);
        let (x, y) = (0..facing as u8).fold(from_pivot, |(x, y), _| (y, -x));
        ((PIVOT + x) as u8, (PIVOT + y) as u8)
    });
    let corner = turned
        .into_iter()
        .reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)));
    corner
        .map(|(x, y)| Placement::new(piece, facing, Cell::new(x, y)))
        .unwrap()
}

fn with_room_for(places: [Placement; 3]) -> Board {
    let mut board = Board::new(SIDE, SIDE).unwrap();
    board.add_garbage(SIDE, 0).unwrap();
    for y in 0..SIDE {
        board.set(Cell::new(0, y), Some(Tile::Garbage)).unwrap();
    }
    for cell in places.into_iter().flat_map(Placement::cells) {
        board.set(cell, None).unwrap();
    }
    board
}

/// A start, and twice each place near it that faces as after `turn`.
fn starts_and_ends(
    piece: Piece,
    facing: Orientation,
    turn: Turn,
) -> impl Iterator<Item = [Placement; 3]> {
    let [from, to] = [facing, facing.turned(turn)].map(|facing| about_pivot(piece, facing));
    let ends = (-3..=3).flat_map(move |dx| (-3..=3).map(move |dy| to.offset(dx, dy).unwrap()));
    ends.map(move |end| [from, end, end])
}

/// A start and any two of `ends`, which shows the order of the tests.
fn rivals(from: Placement, ends: &[Placement]) -> impl Iterator<Item = [Placement; 3]> {
    let with_each = move |&one| ends.iter().map(move |&other| [from, one, other]);
    ends.iter().flat_map(with_each)
}

fn turned(rules: &Rules, places: [Placement; 3], turn: Turn) -> Option<Placement> {
    Some(rules.rotate(&with_room_for(places), places[0], turn)?.0)
}

#[test]
fn srs_equals_its_offset_form() {
    let rules = Rules::guideline();
    for piece in Piece::ALL.into_iter().filter(|&piece| piece != Piece::O) {
        for facing in Orientation::ALL {
            for turn in [Turn::Clockwise, Turn::Anticlockwise] {
                let after = facing.turned(turn);
                let pairs = offsets(piece, facing)
                    .into_iter()
                    .zip(offsets(piece, after));
                let tests: Vec<_> = pairs
                    .filter_map(|(a, b)| about_pivot(piece, after).offset(a.0 - b.0, a.1 - b.1))
                    .collect();
                let contests = rivals(about_pivot(piece, facing), &tests);
                for places in starts_and_ends(piece, facing, turn).chain(contests) {
                    let board = with_room_for(places);
                    let expected = tests.iter().copied().find(|&test| board.fits(test));
                    assert_eq!(turned(&rules, places, turn), expected, "{places:?}");
                }
            }
        }
    }
}

/// An I or a T in a mirror, and with `upside_down` in a second one too.
fn reflected(place: Placement, upside_down: bool) -> Placement {
    let x = SIDE - place.width() - place.corner().x();
    let (facing, y) = match upside_down {
        true => (
            place.orientation().turned(Turn::Half),
            SIDE - place.height() - place.corner().y(),
        ),
        false => (
            Orientation::ALL[(4 - place.orientation() as usize) % 4],
            place.corner().y(),
        ),
    };
    Placement::new(place.piece(), facing, Cell::new(x, y))
}

#[test]
fn srs_plus_is_symmetric() {
    use Orientation::{East, North};
    let rules = basic()
        .rotation_system(RotationSystem::SrsPlus)
        .build()
        .unwrap();
    let quarters =
        Orientation::ALL.map(|facing| (Piece::I, facing, Turn::Clockwise, Turn::Anticlockwise));
    let halves = [Piece::T, Piece::I]
        .map(|piece| [North, East].map(|facing| (piece, facing, Turn::Half, Turn::Half)));
    for &(piece, facing, turn, other_turn) in quarters.iter().chain(halves.as_flattened()) {
        let reflect = |place| reflected(place, (turn, facing) == (Turn::Half, North));
        let arrives = |&places: &[Placement; 3]| turned(&rules, places, turn) == Some(places[1]);
        let ends: Vec<_> = starts_and_ends(piece, facing, turn)
            .filter(arrives)
            .map(|places| places[1])
            .collect();
        let tests = match (piece, turn) {
            (Piece::I, Turn::Half) => 2,
            (_, Turn::Half) => 6,
            _ => 5,
        };
        assert_eq!(ends.len(), tests);
        let contests = rivals(about_pivot(piece, facing), &ends);
        for places in starts_and_ends(piece, facing, turn).chain(contests) {
            assert_eq!(
                turned(&rules, places.map(reflect), other_turn),
                turned(&rules, places, turn).map(reflect)
            );
        }
    }
}

#[test]
fn quarter_turns_of_srs_plus_have_the_tests_of_srs_in_some_order() {
    let [srs, plus] = [RotationSystem::Srs, RotationSystem::SrsPlus]
        .map(|system| basic().rotation_system(system).build().unwrap());
    for facing in Orientation::ALL {
        for turn in [Turn::Clockwise, Turn::Anticlockwise] {
            for places in starts_and_ends(Piece::I, facing, turn) {
                assert_eq!(turned(&plus, places, turn), turned(&srs, places, turn));
            }
        }
    }
}
