//! What holds for every game, whatever is played.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use tetris_core::{
    Action, BlockOutRule, Board, Event, Game, Input, Phase, Piece, Placement, Status,
};

use crate::generate::{self, LISTED_ACTIONS, Step, games, rules};
use crate::twin::Sight;
use crate::twin::grid::{Grid, letter, spot, spots};

/// The properties below would hold idly if generated games never got this far.
#[test]
fn generated_games_reach_the_rare_events() {
    let mut runner = TestRunner::new(generate::config());
    let mut events = Vec::new();
    for _ in 0..256 {
        let (start, steps) = games(rules()).new_tree(&mut runner).unwrap().current();
        let mut game = start.game();
        events.extend(
            steps
                .iter()
                .filter_map(|step| step.run(&mut game))
                .flatten(),
        );
    }
    let count = |wanted: fn(&Event) -> bool| events.iter().filter(|event| wanted(event)).count();
    assert!(count(|event| matches!(event, Event::Locked { lines: 1, .. })) >= 30);
    assert!(count(|event| matches!(event, Event::Locked { lines: 2.., .. })) >= 30);
    assert!(count(|event| matches!(event, Event::LevelChanged { .. })) >= 30);
    assert!(count(|event| matches!(event, Event::Lifted { .. })) >= 3);
    assert!(count(|event| matches!(event, Event::HoldChanged { .. })) >= 30);
    assert!(count(|event| matches!(event, Event::GarbageRose { .. })) >= 30);
    assert!(count(|event| matches!(event, Event::GameOver { .. })) >= 30);
}

/// What a frontend knows that reads the start of a game, and after that only its events.
#[derive(Debug, PartialEq)]
struct Mirror {
    grid: Grid,
    /// Kept by the crate, where `grid` is kept by this file.
    board: Board,
    piece: Option<Placement>,
    held: Option<Piece>,
    incoming: u32,
    score: u64,
    level: u32,
    status: Status,
}

impl Mirror {
    fn of(game: &Game) -> Self {
        Self {
            grid: game.board().into(),
            board: game.board().clone(),
            piece: game.piece(),
            held: game.held(),
            incoming: game.incoming_lines(),
            score: game.score(),
            level: game.level(),
            status: game.status(),
        }
    }

    /// Returns the cells that the event brings, less those that it takes away.
    fn follow(&mut self, event: &Event) -> i64 {
        event.apply_to(&mut self.board).unwrap();
        let mut small = Board::new(4, 4).unwrap();
        let before = small.clone();
        if event.apply_to(&mut small).is_err() {
            assert_eq!(small, before);
        }
        let width = i64::from(self.grid.width());
        let filled_before = self.grid.filled() as i64;
        match *event {
            Event::Spawned { piece, .. } => assert_eq!(self.piece.replace(piece), None),
            Event::Shifted { from, to, .. }
            | Event::Rotated { from, to, .. }
            | Event::Dropped { from, to, .. }
            | Event::Lifted { from, to, .. } => assert_eq!(self.piece.replace(to), Some(from)),
            Event::Locked { piece, .. } => {
                assert_eq!(self.piece.take(), Some(piece));
                self.grid
                    .paint(&spots(piece), piece.piece().color().letter());
                return piece.cells().len() as i64;
            }
            Event::RowsRemoved { rows, .. } => {
                self.grid.remove_rows(&rows.iter().collect::<Vec<_>>());
            }
            Event::CellSet { cell, tile, .. } => self.grid.set(spot(cell), letter(tile)),
            Event::GarbageAdded { rows, hole, .. } => {
                let lost = self.grid.add_garbage(rows, hole);
                return i64::from(rows) * (width - 1) - lost as i64;
            }
            Event::GarbageRose { holes, .. } => {
                let lost: usize = holes
                    .iter()
                    .map(|hole| self.grid.add_garbage(1, hole))
                    .sum();
                return holes.iter().len() as i64 * (width - 1) - lost as i64;
            }
            Event::HoldChanged { held, .. } => {
                assert_eq!(self.piece.take().map(Placement::piece), held);
                self.held = held;
            }
            Event::IncomingChanged { lines, .. } => self.incoming = lines,
            Event::ScoreChanged { score, .. } => self.score = score,
            Event::LevelChanged { level, .. } => self.level = level,
            Event::Paused => self.status = Status::Paused,
            Event::Resumed => self.status = Status::Playing,
            Event::GameOver { outcome, .. } => {
                (self.status, self.piece) = (Status::Over(outcome), None)
            }
            _ => {}
        }
        self.grid.filled() as i64 - filled_before
    }
}

fn filled(game: &Game) -> i64 {
    game.board().tiles().count() as i64
}

proptest! {
    #![proptest_config(generate::config())]

    #[test]
    fn a_refused_step_changes_nothing((start, steps) in games(rules())) {
        let mut game = start.game();
        for step in steps {
            let before = game.clone();
            if step.run(&mut game).is_none() || matches!(before.status(), Status::Over(_)) {
                prop_assert_eq!(&game, &before, "{:?}", step);
            }
        }
    }

    #[test]
    fn check_apply_and_legal_actions_agree((start, steps) in games(rules())) {
        let mut game = start.game();
        for step in steps {
            let legal: Vec<Action> = game.legal_actions().collect();
            prop_assert!(legal.iter().all(|action| LISTED_ACTIONS.contains(action)));
            for action in LISTED_ACTIONS {
                let verdict = game.clone().apply(action).map(drop);
                prop_assert_eq!(&game.check(action), &verdict);
                let listed = legal.iter().filter(|&&listed| listed == action).count();
                prop_assert_eq!(listed, usize::from(verdict.is_ok()), "{:?}", action);
            }
            step.run(&mut game);
        }
    }

    #[test]
    fn a_game_kept_from_events_equals_the_real_one((start, steps) in games(rules())) {
        let mut game = start.game();
        let (mut mirror, mut cells) = (Mirror::of(&game), filled(&game));
        for step in steps {
            for event in step.run(&mut game).unwrap_or_default() {
                cells += mirror.follow(&event);
            }
            prop_assert_eq!(&mirror, &Mirror::of(&game), "{:?}", step);
            prop_assert_eq!(cells, filled(&game), "{:?}", step);
        }
    }

    #[test]
    fn play_conserves_cells((mut start, steps) in games(rules())) {
        start.lines = 0;
        let mut game = start.game();
        let (mut added, width) = (filled(&game), i64::from(start.rules.width()));
        for step in steps.iter().filter(|step| !matches!(step, Step::Edit(_))) {
            for event in step.run(&mut game).unwrap_or_default() {
                added += match event {
                    Event::Locked { piece, .. } => piece.cells().len() as i64,
                    Event::GarbageRose { holes, .. } => holes.iter().len() as i64 * (width - 1),
                    _ => 0,
                };
            }
            if game.outcome() == Some(tetris_core::Outcome::TopOut) {
                break;
            }
            // Rows count as lines from the lock, but stand through the delay.
            let clearing = game.phase() == Some(Phase::Clearing);
            let standing = if clearing { game.board().full_rows().len() } else { 0 };
            let gone = width * (i64::from(game.lines()) - standing as i64);
            prop_assert_eq!(filled(&game), added - gone);
        }
    }

    #[test]
    fn one_seed_gives_one_game_however_much_is_looked_at((start, steps) in games(rules())) {
        let (mut game, mut watched) = (start.game(), start.game());
        for step in steps {
            let _ = (watched.legal_actions().count(), watched.landing(), watched.to_setup());
            prop_assert_eq!(step.run(&mut game), step.run(&mut watched));
            prop_assert_eq!(&game, &watched);
            prop_assert_eq!(game.checksum(), watched.checksum());
        }
    }

    #[test]
    fn no_mix_stalls((start, steps) in games(rules())) {
        let mut game = start.game();
        steps.iter().for_each(|step| drop(step.run(&mut game)));
        let _ = game.apply(Action::Resume);
        let before = game.pieces_locked();
        // Enough for the longest delays, the highest field and the longest lock delay.
        for _ in 0..200 {
            let _ = game.apply(Action::SoftDrop);
            game.tick(Input::NONE);
        }
        prop_assert!(game.pieces_locked() > before || game.status() != Status::Playing);
    }

    #[test]
    fn no_steps_panic_or_leave_a_game_unreadable((start, steps) in games(rules())) {
        let mut game = start.game();
        for step in steps {
            step.run(&mut game);
            let progress = game.phase_progress();
            prop_assert!(progress.numerator() < progress.denominator());
            prop_assert!(start.rules.block_out() == BlockOutRule::AtLock
                || game.piece().is_none_or(|piece| game.board().fits(piece)));
        }
        prop_assert!(game.to_string().lines().count() >= start.rules.height().into());
        prop_assert!(Game::with_setup(start.rules, game.to_setup(), 0).is_ok());
        prop_assert_eq!(Sight::from(&game.reseed(1)), Sight::from(&game));
    }
}
