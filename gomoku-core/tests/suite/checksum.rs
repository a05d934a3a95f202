//! The checksum is the documented list of values, and nothing else.

use gomoku_core::{Action, Color, Edit, Game, Seat, Setup};

use crate::play::{place, played, point, sized};

/// SplitMix64, with each value mixed in before the finaliser.
fn fold(lists: &[&[u64]]) -> u64 {
    lists.concat().into_iter().fold(0, |sum: u64, value| {
        let word = sum.wrapping_add(0x9E37_79B9_7F4A_7C15) ^ value;
        let word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        word ^ (word >> 31)
    })
}

#[test]
fn it_covers_the_rules_the_start_the_history_and_the_position() {
    let setup = Setup::new()
        .stone(point("c2"), Color::Black)
        .to_move(Color::White);
    let mut game = Game::with_setup(sized(9), setup).unwrap();
    game.apply(place("b1")).unwrap();
    game.edit(Edit::Set {
        point: point("a3"),
        stone: Some(Color::Black),
    })
    .unwrap();
    game.apply_as(Seat::Second, Action::Resign).unwrap();

    let rules = [9, 1, 0, 0, 0, 0, 1, 0, 0, 0];
    let start = [258, 1, 0, 1, 0];
    let history = [0, 1, 1, 1, 2, 512, 1, 0, 1, 1, 3];
    let position = [258, 512, 2, 1, 1, 0, 0];
    let end = [1, 2, 1, 0];
    assert_eq!(
        game.checksum(),
        fold(&[&rules, &start, &history, &position, &end])
    );
}

#[test]
fn each_ending_by_the_host_has_its_numbers() {
    let loser = Seat::First;
    let endings: [(Edit, &[u64], &[u64]); 3] = [
        (Edit::Timeout { loser }, &[3, 0, 1], &[1, 3, 1, 1]),
        (Edit::Forfeit { loser }, &[4, 0, 1], &[1, 4, 1, 1]),
        (Edit::AgreeDraw, &[5, 1], &[1, 5, 0]),
    ];
    for (edit, history, end) in endings {
        let mut game = played("");
        game.edit(edit).unwrap();
        assert_eq!(
            game.checksum(),
            fold(&[
                &[15, 1, 0, 0, 0, 0, 1, 0, 0, 0],
                &[0; 4],
                history,
                &[0; 4],
                end
            ])
        );
    }
}
