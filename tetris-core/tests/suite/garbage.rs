//! Queued garbage: it waits, is cancelled and rises.

use tetris_core::{
    Edit, Event, Game, GarbageRule, Outcome, Ratio, Rules, RulesBuilder, Setup, Status,
};

use crate::helpers::{deals, guideline, play, position, start};

const WELL: &str = "#........./#########./#########./#########./#########.";
const INTO_THE_WELL: &str = "crrrrh";

fn holes(events: &[Event]) -> Vec<u8> {
    let holes = |event: &Event| match *event {
        Event::GarbageRose { holes, .. } => holes.iter().collect(),
        _ => Vec::new(),
    };
    events.iter().flat_map(holes).collect()
}

/// The holes of `attacks`, on a field that is swept after each piece.
fn risen(rules: RulesBuilder, seed: u64, attacks: &[u16]) -> Vec<u8> {
    let setup = Setup::new().incoming(attacks.to_vec());
    let mut game = Game::with_setup(rules.build().unwrap(), setup, seed).unwrap();
    let mut all = Vec::new();
    while game.incoming_lines() > 0 {
        all.extend(holes(&play(&mut game, "h")));
        while !game.board().is_empty() {
            game.edit(Edit::RemoveRow(0)).unwrap();
        }
    }
    all
}

#[test]
fn an_attack_cancels_the_oldest_lines_and_sends_the_rest() {
    for (incoming, sent, left) in [
        (&[][..], 4, &[][..]),
        (&[1, 2], 1, &[]),
        (&[3, 5, 1], 0, &[4, 1]),
    ] {
        let mut game = start(guideline(), position(WELL, "I").incoming(incoming.to_vec()));
        let events = play(&mut game, INTO_THE_WELL);
        assert!(
            events
                .iter()
                .any(|event| matches!(*event, Event::Locked { attack, .. } if attack == sent))
        );
        assert_eq!(game.incoming().collect::<Vec<_>>(), left);
        assert!(holes(&events).is_empty(), "a clear blocks");
    }
}

#[test]
fn the_cap_leaves_the_rest_queued() {
    let mut game = Game::new(Rules::guideline(), 1);
    game.edit(Edit::QueueGarbage(7)).unwrap();
    game.edit(Edit::QueueGarbage(6)).unwrap();
    assert!(game.board().is_empty());
    assert_eq!(holes(&play(&mut game, "h")).len(), 10);
    assert_eq!(game.incoming().collect::<Vec<_>>(), [3]);
}

#[test]
fn no_line_is_lost_from_a_long_queue() {
    let game = start(guideline(), Setup::new().incoming([2; 40]));
    assert_eq!((game.incoming().count(), game.incoming_lines()), (16, 80));
}

#[test]
fn holes_move_by_their_chances() {
    let moves = |holes: Vec<u8>| {
        holes
            .windows(2)
            .map(|pair| pair[0] != pair[1])
            .collect::<Vec<_>>()
    };
    let clean = GarbageRule::default()
        .with_move_within(Ratio::new(0, 1))
        .with_move_between(Ratio::new(1, 1));
    // The cap splits the second attack, whose hole stays all the same.
    let found = moves(risen(guideline().garbage(clean.with_cap(4)), 1, &[3, 3, 1]));
    assert_eq!(found, [false, false, true, false, false, true]);

    let many = risen(guideline(), 1, &[5000]);
    assert!((0..10).all(|x| (350..650).contains(&many.iter().filter(|&&hole| hole == x).count())));
    assert!((1400..1600).contains(&moves(many).iter().filter(|&&moved| moved).count()));
}

#[test]
fn holes_and_pieces_have_streams_of_their_own() {
    let slow = guideline()
        .preview(0)
        .garbage(GarbageRule::default().with_cap(1));
    assert_eq!(risen(slow, 1, &[40]), risen(guideline(), 1, &[40]));
    assert_ne!(risen(guideline(), 2, &[40]), risen(guideline(), 1, &[40]));
    let dealt = |attacks| deals(start(guideline(), Setup::new().incoming(attacks))).take(30);
    assert!(dealt(Some(40)).eq(dealt(None)));
}

#[test]
fn a_stack_pushed_out_of_the_field_tops_out() {
    for (rows, outcome) in [(1, Status::Playing), (2, Status::Over(Outcome::TopOut))] {
        let tower = ["#........."; 39].join("/");
        let mut game = start(guideline(), position(&tower, "O").incoming([rows]));
        play(&mut game, "h");
        assert_eq!(game.status(), outcome);
    }
}
