//! The checksum is the documented list of values, and nothing else.

use gomoku_core::{Action, Color, Edit, EndCause, Game, Opening, Seat, Setup};

use crate::openings::{renju_with, turns};
use crate::passes_and_fouls::strict_renju;
use crate::play::{place, played, played_under, point, sized};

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
    game.edit(Edit::SetStone {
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
        (
            Edit::End(EndCause::TimeUp { loser }),
            &[3, 0, 1],
            &[1, 3, 1, 1],
        ),
        (
            Edit::End(EndCause::Forfeit { loser }),
            &[4, 0, 1],
            &[1, 4, 1, 1],
        ),
        (Edit::End(EndCause::AgreedDraw), &[5, 1], &[1, 5, 0]),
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

/// Renju's options, up to whether a foul loses.
const RENJU: &[u64] = &[15, 1, 1, 0, 1, 2, 3, 0, 0, 1];

#[test]
fn an_opening_and_its_decisions_have_their_numbers() {
    let first_three = [0, 0, 0, 1799, 0, 0, 1, 2055, 0, 0, 0, 2311];
    let cases: [(_, _, &[u64], &[u64]); 2] = [
        (
            Opening::Swap2,
            "2defer",
            &[7, 1, 1, 4],
            &[1799, 2311, 2, 2055, 1, 1, 0],
        ),
        (
            Opening::Soosyrv8,
            "2white 2a1 2=5 1white 2+b1",
            &[
                7, 1, 0, 1, 0, 1, 1, 0, 7, 1, 2, 5, 7, 0, 0, 1, 7, 1, 3, 1, 8,
            ],
            &[1799, 2311, 2, 0, 2055, 2, 0, 1],
        ),
    ];
    for ((opening, script, history, position), number) in cases.into_iter().zip([4, 6]) {
        let mut game = played_under(renju_with(opening), "h8h9h10");
        for (seat, action) in turns(script) {
            game.apply_as(seat, action).unwrap();
        }
        let start = [0, 1, 3, 0, 0, 0, 0, number, 0];
        assert_eq!(
            game.checksum(),
            fold(&[RENJU, &start, &first_three, history, position, &[0, 0]])
        );
    }
}

#[test]
fn passes_and_fouls_have_their_numbers() {
    let row = ["a1", "b1", "c1", "e1", "f1"].into_iter();
    let setup = row.fold(Setup::new(), |setup, name| {
        setup.stone(point(name), Color::Black)
    });
    let start = [1, 1, 3, 0, 1, 2, 4, 5, 5, 0, 0, 0];
    let endings: [(&[Action], &[u64], &[u64]); 2] = [
        (
            &[Action::Pass; 2],
            &[6, 0, 0, 6, 1, 1, 2],
            &[0, 1, 2, 4, 5, 5, 0, 0, 0, 1, 7, 0],
        ),
        (
            &[place("d1")],
            &[0, 0, 0, 3, 1],
            &[0, 1, 2, 3, 4, 5, 6, 0, 1, 0, 1, 6, 1, 1],
        ),
    ];
    for (actions, history, end) in endings {
        let mut game = Game::with_setup(strict_renju(), setup.clone()).unwrap();
        for &action in actions {
            game.apply(action).unwrap();
        }
        assert_eq!(game.checksum(), fold(&[RENJU, &start, history, end]));
    }
}
