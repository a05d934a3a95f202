//! Pieces of a user's own.

use std::collections::BTreeSet;

use tetris_core::{
    Cell, CustomPiece, Game, KickTable, Move, Orientation, Piece, Placement, Randomizer,
    RotationSystem, Rules, RulesError, Setup, Tile, Turn,
};

use crate::helpers::{corner, deals, guideline, play, stack, start};

fn with(pieces: impl IntoIterator<Item = CustomPiece>) -> tetris_core::RulesBuilder {
    guideline().pieces(pieces)
}

#[test]
fn every_drawing_of_up_to_five_joined_cells_is_one_of_29_pieces() {
    let mut layer = BTreeSet::from([BTreeSet::from([(0, 0)])]);
    // The counts of fixed and of one-sided polyominoes.
    for (fixed, one_sided) in [(1, 1), (2, 1), (6, 2), (19, 7), (63, 18)] {
        assert_eq!(layer.len(), fixed);
        let mut pieces = BTreeSet::new();
        for cells in &layer {
            let row = |y| {
                String::from_iter((0..5).map(|x| if cells.contains(&(x, y)) { '#' } else { '.' }))
            };
            let drawn =
                CustomPiece::new(&Vec::from_iter((0..5).rev().map(row)).join("\n")).unwrap();
            let found = drawn
                .in_box()
                .cells()
                .map(|cell| (i32::from(cell.x()), i32::from(cell.y())));
            assert_eq!(&BTreeSet::from_iter(found), cells);
            pieces.insert(drawn.piece());
        }
        assert_eq!(pieces.len(), one_sided);
        layer = layer.iter().flat_map(grown).collect();
    }
}

/// The shapes with one more cell, each pushed into the corner.
fn grown(cells: &BTreeSet<(i32, i32)>) -> Vec<BTreeSet<(i32, i32)>> {
    let around = cells
        .iter()
        .flat_map(|&(x, y)| [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
    let with = |new: (i32, i32)| {
        let all = cells.iter().copied().chain([new]);
        all.map(|(x, y)| (x - new.0.min(0), y - new.1.min(0)))
            .collect()
    };
    around
        .filter(|new| !cells.contains(new))
        .map(with)
        .collect()
}

#[test]
fn placements_are_equal_exactly_when_their_cells_are() {
    for piece in Piece::all_shapes() {
        let all = Orientation::ALL.map(|way| Placement::new(piece, way, Cell::new(3, 3)));
        for (one, other) in all.iter().flat_map(|one| all.map(|other| (*one, other))) {
            let same = BTreeSet::from_iter(one.cells()) == BTreeSet::from_iter(other.cells());
            assert_eq!(
                (one == other, one.cmp(&other).is_eq()),
                (same, same),
                "{one:?}"
            );
            assert_eq!(
                std::collections::HashSet::from([one, other]).len() == 1,
                same
            );
        }
    }
}

#[test]
fn a_drawn_tetromino_turns_as_the_standard_one() {
    let board = "........../".repeat(20) + "##...#..##/#...##...#/##.####.##";
    let board = board.parse().unwrap();
    for picture in [".#./###", "####", ".##/##.", "#../###"] {
        let drawn = CustomPiece::new(picture).unwrap();
        let (piece, rules) = (drawn.piece(), with([drawn]).build().unwrap());
        let standard = Rules::guideline();
        assert_eq!(rules.moves(&board, piece), standard.moves(&board, piece));
        for from in standard.moves(&board, piece).iter().map(Move::placement) {
            let turns = [Turn::Clockwise, Turn::Anticlockwise];
            let turned = |rules: &Rules| turns.map(|turn| rules.rotate(&board, from, turn));
            assert_eq!(turned(&rules), turned(&standard));
        }
    }
}

#[test]
fn a_piece_appears_as_drawn_and_uses_its_own_kicks() {
    let bar = CustomPiece::new("#/#/#/#/#").unwrap();
    let kicks = KickTable::new().with(
        Orientation::North,
        Turn::Clockwise,
        [(0, 0), (1, 0), (2, 2)],
    );
    let mut game = start(with([bar.with_kicks(kicks)]), Setup::new());
    play(&mut game, "llllD");
    assert!(
        game.check(tetris_core::Action::Rotate(Turn::Anticlockwise))
            .is_err()
    );
    play(&mut game, "c");
    assert_eq!(corner(&game), (0, 4));
    play(&mut game, "hcrrrh");
    assert_eq!((game.lines(), stack(game.board()).as_str()), (1, "-"));
}

#[test]
fn every_randomizer_deals_the_pieces_of_the_rules() {
    let set = [Piece::T, Piece::I1, Piece::X5];
    let bags = Vec::from_iter(deals(Game::new(Rules::pentris(), 1)).take(58));
    assert!(
        bags.chunks(29)
            .all(|bag| BTreeSet::from_iter(bag).len() == 29)
    );
    for randomizer in [
        Randomizer::Weighted([1; 7]),
        Randomizer::Nes,
        Randomizer::History { rolls: 4 },
    ] {
        let game = start(
            with(set.map(Into::into)).randomizer(randomizer),
            Setup::new(),
        );
        assert_eq!(BTreeSet::from_iter(deals(game).take(60)), set.into());
    }
    let weighted = set
        .into_iter()
        .zip([0, 9, 1])
        .map(|(piece, weight)| CustomPiece::from(piece).with_weight(weight));
    let game = start(
        with(weighted).randomizer(Randomizer::Weighted([1; 7])),
        Setup::new(),
    );
    let dealt = Vec::from_iter(deals(game).take(500));
    let [t, _, x] = set.map(|piece| dealt.iter().filter(|&&other| other == piece).count());
    assert!(t == 0 && (30..70).contains(&x), "{t}, {x}");
}

#[test]
fn a_piece_in_a_large_square_has_the_two_half_turn_tests_of_the_i() {
    let rules = with([Piece::Y5.into()]).rotation_system(RotationSystem::SrsPlus);
    let (rules, flat) = (
        rules.build().unwrap(),
        CustomPiece::from(Piece::Y5).in_box(),
    );
    let mut board = rules.empty_board();
    let mut turned = || {
        let (to, _) = rules.rotate(&board, flat, Turn::Half)?;
        let cell = to.cells().find(|cell| !flat.cells().contains(cell));
        board.set(cell.unwrap(), Some(Tile::Garbage)).ok()
    };
    assert_eq!([turned(), turned(), turned()], [Some(()), Some(()), None]);
}

#[test]
fn only_a_named_tetromino_without_kicks_is_standard() {
    let named = CustomPiece::from(Piece::T);
    assert!(named.is_standard());
    let drawn = CustomPiece::new(".#./###").unwrap();
    for other in [named.with_kicks(KickTable::new()), drawn, Piece::T5.into()] {
        assert!(!other.is_standard(), "{other:?}");
    }
}

#[test]
fn a_picture_lies_above_and_left_of_the_middle_of_its_square() {
    for (picture, size, x, y) in [("#/#", 2, 0, 0), ("#/#/#/#", 4, 1, 0), ("####", 4, 0, 2)] {
        let drawn = CustomPiece::new(picture).unwrap();
        assert_eq!(
            (drawn.box_size(), drawn.in_box().corner()),
            (size, Cell::new(x, y))
        );
        assert!(with([drawn]).width(4).build().is_ok());
    }
}

#[test]
fn the_nes_randomizer_rolls_again_after_a_repeat_or_the_spare() {
    let rules = with([Piece::I1, Piece::I2].map(Into::into)).randomizer(Randomizer::Nes);
    let dealt = Vec::from_iter(deals(start(rules, Setup::new())).take(1801));
    let repeats = dealt.windows(2).filter(|pair| pair[0] == pair[1]).count();
    // Two of three first rolls, and then one of two.
    assert!((540..660).contains(&repeats), "{repeats}");
    let dots = dealt.iter().filter(|&&piece| piece == Piece::I1).count();
    assert!((840..960).contains(&dots), "{dots}");
}

#[test]
fn what_is_no_piece_is_refused() {
    for picture in [
        "",
        "...",
        "#.#",
        "#./.#",
        "###/###",
        "######",
        "#x",
        "#/./././././#",
    ] {
        assert!(
            matches!(CustomPiece::new(picture), Err(RulesError::Shape { .. })),
            "{picture}"
        );
    }
    let twice = with([Piece::I2.into(), CustomPiece::new("#/#").unwrap()]).build();
    assert!(matches!(
        twice,
        Err(RulesError::RepeatedPiece {
            piece: Piece::I2,
            ..
        })
    ));
    let narrow = with([Piece::I5.into()]).width(4).build();
    assert!(matches!(narrow, Err(RulesError::PieceTooLarge { .. })));
    let endless =
        CustomPiece::from(Piece::T).with_kicks(KickTable::everywhere(std::iter::repeat((1, 0))));
    assert!(matches!(
        with([endless]).build(),
        Err(RulesError::Kicks { .. })
    ));
    #[cfg(feature = "notation")]
    assert!(tetris_core::FumenPage::from_setup(&Setup::new().queue([Piece::T5])).is_err());
}

#[cfg(feature = "serde")]
#[test]
fn pieces_read_from_a_rules_file() {
    let file = r##"
        preset = "guideline"
        [[pieces]]
        shape = "t"
        [[pieces]]
        shape = "#./##"
        weight = 3
        kicks.clockwise = [[[1, 0]], [], [], []]
    "##;
    let kicks = KickTable::new().with(Orientation::North, Turn::Clockwise, [(1, 0)]);
    let corner = CustomPiece::new("#./##")
        .unwrap()
        .with_weight(3)
        .with_kicks(kicks);
    let rules: Rules = toml::from_str(file).unwrap();
    assert_eq!(rules.pieces(), [Piece::T.into(), corner]);
    let written = toml::to_string(&rules).unwrap();
    assert!(written.contains("\"#./##\""), "{written}");
    assert_eq!(toml::from_str::<Rules>(&written).unwrap(), rules);
    let message = toml::from_str::<Rules>(&file.replace("#./##", "#./.#"))
        .unwrap_err()
        .to_string();
    assert!(message.contains("joined by their sides"), "{message}");
}
