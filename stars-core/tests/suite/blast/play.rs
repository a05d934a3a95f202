//! What holds in every random level.

use proptest::prelude::*;
use stars_core::{
    Action, Board, Booster, Cell, Edit, Event, Events, Game, Outcome, Piece, Recorder, Status, Step,
};

use super::random::Dice;
use super::twin::Twin;
use crate::fixtures::{kind, lenient};
use crate::generate::config;

const TURNS: usize = 14;

fn taps(game: &Game) -> Vec<Cell> {
    let tap = |action| {
        if let Action::Pop(cell) = action {
            Some(cell)
        } else {
            None
        }
    };
    let mut taps: Vec<_> = game.legal_actions().filter_map(tap).collect();
    taps.sort();
    taps
}

/// Mostly a legal tap, and otherwise anything that a player or a host may try.
fn any_step(game: &Game, dice: &mut Dice) -> Step {
    let cell = dice.pick(&game.board().cells().collect::<Vec<_>>());
    let taps = taps(game);
    let tap = Action::Pop(if taps.is_empty() {
        cell
    } else {
        dice.pick(&taps)
    });
    match dice.below(20) {
        0 | 1 => Step::Action(Action::Undo),
        2 => Step::Action(dice.pick(&[
            Action::Shuffle,
            Action::Remove(cell),
            Action::Paint(cell, kind('B')),
        ])),
        3 => Step::Edit(Edit::AddMoves(dice.pick(&[0, 2]))),
        4 => Step::Edit(Edit::RemoveTiles(vec![cell])),
        5 => Step::Edit(Edit::SetCells(vec![(cell, kind('A'))])),
        6 => Step::Edit(Edit::PlaceBooster(cell, Booster::Bomb)),
        7 => Step::ActionWith(tap, vec![Edit::AddMoves(1), Edit::RemoveTiles(vec![cell])]),
        _ => Step::Action(tap),
    }
}

/// Each step that is taken, as the game before it, its events and the game after it.
fn play(seed: u64) -> (Recorder, Vec<(Game, Events, Game)>) {
    let dice = &mut Dice::new(seed);
    let (mut recorder, mut turns) = (Recorder::new(dice.game()), Vec::new());
    for _ in 0..TURNS {
        let before = recorder.game().clone();
        match recorder.play(&any_step(&before, dice)) {
            Ok(events) => turns.push((before, events, recorder.game().clone())),
            Err(_) => assert_eq!(recorder.game(), &before),
        }
    }
    (recorder, turns)
}

/// Judges the twin's settled board, and gives how the game ends.
fn judge(twin: &mut Twin, game: &Game, events: &Events) -> Option<String> {
    let rules = game.rules();
    let (has_goals, is_out) = (!twin.goals_left.is_empty(), game.moves_left() == Some(0));
    let for_tiles = rules.end_points(game.board().tile_count());
    if has_goals && twin.goals_left.iter().all(|&left| left == 0) {
        twin.score += for_tiles + 500 * u64::from(game.moves_left().unwrap_or(0));
        let stars = 1 + u8::from(twin.score >= 500) + u8::from(twin.score >= 3000);
        return Some(format!("Won {{ stars: {stars} }}"));
    } else if has_goals && is_out {
        return Some("OutOfMoves".into());
    }
    if twin.taps().is_empty() && twin.can_shuffle() {
        let shuffled = |event: &Event| match event {
            Event::Shuffled { board, .. } => Some(Board::clone(board)),
            _ => None,
        };
        twin.shuffle_to(&events.iter().find_map(shuffled).expect("a shuffle is due"));
    }
    let outcome = match twin.taps().is_empty() {
        true if !has_goals && game.board().tile_count() == 0 => Outcome::Cleared,
        true => Outcome::NoMoves,
        false => is_out.then_some(Outcome::OutOfMoves)?,
    };
    twin.score += if has_goals { 0 } else { for_tiles };
    Some(format!("{outcome:?}"))
}

/// Does to the counters what the event says, and checks that it takes what is there.
fn follow(event: &Event, board: &Board, (score, moves, goals): &mut (u64, Option<u32>, Vec<u32>)) {
    let is_at = |cell, piece| assert_eq!(board.piece(cell), piece, "{event:?}");
    match *event {
        Event::Popped {
            ref cells,
            kind,
            points,
            ..
        } => {
            cells
                .iter()
                .for_each(|&cell| is_at(cell, Some(Piece::Tile(kind))));
            *score += points;
        }
        Event::Removed {
            cell, kind, points, ..
        }
        | Event::Converted {
            cell, kind, points, ..
        } => {
            is_at(cell, Some(Piece::Tile(kind)));
            *score += points;
        }
        Event::Damaged { points, .. }
        | Event::Collected { points, .. }
        | Event::PowerUpUsed { points, .. }
        | Event::BonusAwarded { points, .. } => *score += points,
        Event::Triggered { cell, booster, .. } => is_at(cell, Some(Piece::Booster(booster))),
        Event::Fell { to: cell, .. }
        | Event::PieceFell { to: cell, .. }
        | Event::Entered { cell, .. }
        | Event::PieceEntered { cell, .. } => {
            assert!(
                board.piece(cell).is_none() && !board.is_gap(cell),
                "{event:?}"
            )
        }
        Event::MoveSpent { moves_left, .. } | Event::MovesAdded { moves_left, .. } => {
            *moves = Some(moves_left)
        }
        Event::GoalChanged { goal, left, .. } => goals[goal] = left,
        Event::ScoreChanged { score: total, .. } => *score = total,
        Event::Undone {
            score: total,
            moves_left,
            ..
        } => (*score, *moves) = (total, moves_left),
        _ => {}
    }
}

#[test]
fn random_levels_reach_every_part() {
    let events = (0..200)
        .flat_map(|seed| play(seed).1)
        .map(|(_, events, _)| format!("{events:?}"));
    let log: String = events.collect();
    let parts = "Combined Converted Everything Cross Collected PieceEntered Slid Shuffled Won \
                 OutOfMoves NoMoves MovesAdded TimeAdded Undone";
    for part in parts.split(' ') {
        assert!(log.matches(part).count() >= 3, "{part}");
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_level_equals_its_twin(seed: u64) {
        let dice = &mut Dice::new(seed);
        let mut game = dice.game();
        let mut twin = Twin::of(&game);
        twin.settle(&mut std::iter::empty());
        prop_assert_eq!(&twin, &Twin::of(&game), "the start is at rest");
        for _ in 0..TURNS {
            if game.is_over() {
                break;
            }
            prop_assert_eq!(taps(&game), twin.taps());
            let cell = dice.pick(&twin.taps());
            let events = game.apply(Action::Pop(cell)).unwrap();
            let mut entering = events.iter().filter_map(|event| match *event {
                Event::Entered { kind, .. } => Some(Piece::Tile(kind)),
                Event::PieceEntered { piece, .. } => Some(piece),
                _ => None,
            });
            twin.tap(cell);
            twin.settle(&mut entering);
            prop_assert_eq!(entering.next(), None);
            let outcome = judge(&mut twin, &game, &events);
            prop_assert_eq!(&twin, &Twin::of(&game), "after {}", cell);
            prop_assert_eq!(game.outcome().map(|outcome| format!("{outcome:?}")), outcome);
        }
    }

    #[test]
    fn a_board_and_counters_kept_from_events_equal_the_real_ones(seed: u64) {
        let counters = |game: &Game| (game.score(), game.moves_left(), game.goals_left().to_vec());
        for (before, events, after) in play(seed).1 {
            let (mut board, mut kept) = (before.board().clone(), counters(&before));
            for event in &events {
                follow(event, &board, &mut kept);
                event.apply_to(&mut board).unwrap();
            }
            prop_assert_eq!((&board, kept), (after.board(), counters(&after)));
            prop_assert_eq!(board.to_string().parse::<Board>(), Ok(board));
        }
    }

    #[test]
    fn an_undo_restores_the_whole_game(seed: u64) {
        for (_, _, game) in play(seed).1 {
            prop_assert_eq!(game.hint().is_some(), game.status() == Status::Playing);
            let Some(cell) = game.hint() else { continue };
            let mut undone = game.clone();
            undone.apply(Action::Pop(cell)).unwrap();
            undone.apply(Action::Undo).unwrap();
            prop_assert_eq!(undone.checksum(), game.checksum());
            prop_assert_eq!(undone, game);
        }
    }

    #[test]
    fn a_replay_verifies_and_a_position_starts_again(seed: u64) {
        let (recorder, _) = play(seed);
        let (game, replay) = (recorder.game(), recorder.replay());
        let verified = replay.verify_with(replay.start(), lenient()).unwrap();
        prop_assert_eq!(verified.game(), game);
        let again = Game::with_setup(game.rules().clone(), game.to_setup(), 1).unwrap();
        prop_assert_eq!(again.view(), game.view());
    }
}

#[cfg(feature = "serde")]
proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn all_that_a_level_makes_is_stored_and_loads_equal(seed: u64) {
        use crate::saves::travels;
        let (recorder, turns) = play(seed);
        travels(recorder.replay());
        travels(recorder.game().rules());
        travels(&recorder.game().to_setup());
        travels(&recorder.game().view());
        for (_, events, game) in turns.iter().step_by(3) {
            travels(events);
            travels(game);
        }
    }

    #[test]
    fn a_mutated_level_fails_or_plays_on(seed: u64, mutations in crate::saves::mutations()) {
        let dice = &mut Dice::new(seed);
        for game in crate::saves::mutants(play(seed).0.game(), &mutations) {
            let mut recorder = Recorder::new(game);
            for _ in 0..4 {
                let _ = recorder.play(&any_step(recorder.game(), dice));
            }
            prop_assert_eq!(&crate::saves::through_postcard(recorder.game()), recorder.game());
        }
    }
}
