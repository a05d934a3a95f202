//! What holds in every game: generated rules and setups, then actions, edits and time.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use stars_core::{Action, Cell, Event, Game, Kind, Status};

use crate::generate::{self, Input, Turn, script};
use crate::mirror::Mirror;
use crate::twin::{Chance, Grid, TwinGame, View, scoring};

/// Every action that names no cell, or a cell on the board or next to it.
fn candidate_actions(game: &Game) -> impl Iterator<Item = Action> {
    let (width, height) = (game.board().width(), game.board().height());
    let cells = (0..=width).flat_map(move |x| (0..=height).map(move |y| Cell::new(x, y)));
    let at = |cell| {
        let paints = (0..Kind::COUNT)
            .filter_map(Kind::new)
            .map(move |kind| Action::Paint(cell, kind));
        paints.chain([Action::Pop(cell), Action::Remove(cell)])
    };
    cells.flat_map(at).chain([
        Action::Pause,
        Action::Resume,
        Action::Undo,
        Action::NextLevel,
        Action::Shuffle,
    ])
}

fn tiles_by_kind(game: &Game) -> [usize; 9] {
    let mut counts = [0; 9];
    for (_, kind) in game.board().tiles() {
        counts[usize::from(kind.index())] += 1;
    }
    counts
}

#[test]
fn generated_games_reach_every_part_of_the_rules() {
    let mut runner = TestRunner::new(generate::config(200));
    let mut log = String::new();
    for _ in 0..200 {
        let script = script().new_tree(&mut runner).unwrap().current();
        for event in script.play().flat_map(|(_, turn)| turn.events).flatten() {
            log += &format!("{event:?}");
        }
    }
    let parts = "Slid Shuffled Paint Undone StockChanged BonusAwarded LevelStarted Cleared NoMoves \
                 OutOfMoves TargetMissed TimeUp";
    for part in parts.split(' ') {
        let count = log.matches(part).count();
        assert!(count >= 3, "{part} came {count} times");
    }
}

proptest! {
    #![proptest_config(generate::config(200))]

    #[test]
    fn a_game_equals_its_twin(script in script()) {
        let mut twin = TwinGame::of(&script.start());
        for (input, turn) in script.play() {
            let mut chance = turn.events.as_ref().map(Chance::of).unwrap_or_default();
            let accepted = match &input {
                Input::Action(action) => twin.apply(*action, &mut chance),
                Input::Edit(edit) => twin.edit(edit, &mut chance),
                Input::Time(elapsed) => {
                    twin.advance(*elapsed);
                    true
                }
            };
            prop_assert_eq!(turn.events.is_some(), accepted, "{:?}", input);
            prop_assert_eq!(&View::of(&turn.after), &twin.now, "{:?}", input);
            prop_assert_eq!(turn.after.target(), scoring::target(&script.rules, turn.after.level()));
            let outcome = turn.after.outcome();
            prop_assert!(outcome.is_none_or(|outcome| turn.after.status() == Status::Over(outcome)));
            prop_assert_eq!(turn.after.is_over(), matches!(turn.after.status(), Status::Over(_)));
            prop_assert_eq!(chance, Chance::default(), "the rules called for no more tiles");
        }
        let legal: HashSet<Action> = script.record().game().legal_actions().collect();
        prop_assert_eq!(legal, twin.legal_actions().into_iter().collect());
    }

    #[test]
    fn groups_points_and_hints_equal_the_twin(script in script()) {
        for (_, Turn { after: game, .. }) in script.play().step_by(4) {
            let twin = TwinGame::of(&game);
            let expected = twin.groups();
            let mut groups: Vec<Vec<Cell>> = game.groups().map(|g| g.cells().collect()).collect();
            groups.sort();
            prop_assert_eq!(&groups, &expected);

            let size_at = |cell| {
                let group = expected.iter().find(|group| group.binary_search(&cell).is_ok());
                group.map(Vec::len)
            };
            for cell in game.board().cells() {
                let size = size_at(cell);
                prop_assert_eq!(game.group_at(cell).map(|group| group.size()), size);
                prop_assert_eq!(game.points_at(cell), size.map(|size| scoring::group(&script.rules, size)));
            }
            match game.status() {
                Status::Playing if !game.rules().refill() && game.time_left().is_none() && game.moves_left().is_none() => {
                    prop_assert!(game.hint().and_then(size_at).is_some());
                }
                Status::Playing => {
                    let largest = expected.iter().map(Vec::len).max();
                    prop_assert_eq!(game.hint().and_then(size_at), largest);
                }
                _ => prop_assert_eq!(game.hint(), None),
            }
        }
    }

    #[test]
    fn check_agrees_with_apply_and_legal_actions(script in script()) {
        for (input, Turn { before: game, .. }) in script.play() {
            if let Input::Action(action) = input {
                prop_assert_eq!(game.check(action), game.clone().apply(action).map(drop));
            }
        }
        for (_, Turn { before: game, .. }) in script.play().step_by(5) {
            let legal: HashSet<Action> = game.legal_actions().collect();
            prop_assert_eq!(legal.len(), game.legal_actions().count(), "listed twice");
            let checked = candidate_actions(&game).filter(|&each| game.check(each).is_ok());
            prop_assert_eq!(&legal, &checked.collect());
        }
    }

    #[test]
    fn a_refused_action_or_edit_changes_nothing(script in script()) {
        for (input, turn) in script.play().filter(|(_, turn)| turn.events.is_none()) {
            prop_assert_eq!(turn.after.checksum(), turn.before.checksum(), "{:?}", input);
            prop_assert_eq!(turn.after, turn.before, "{:?}", input);
        }
    }

    #[test]
    fn a_game_kept_from_events_equals_the_real_one(script in script()) {
        let mut mirror = Mirror::of(&script.start());
        for (input, turn) in script.play() {
            if let Input::Time(elapsed) = input {
                mirror.wait(elapsed);
            }
            for event in turn.events.iter().flatten() {
                mirror.follow(event);
            }
            prop_assert_eq!(&mirror, &Mirror::of(&turn.after), "{:?}", input);
        }
    }

    #[test]
    fn tiles_of_each_kind_are_conserved(script in script()) {
        for (_, turn) in script.play() {
            let mut counts = tiles_by_kind(&turn.before);
            let mut replaced = false;
            for event in turn.events.iter().flatten() {
                match event {
                    Event::Popped { kind, cells, .. } => counts[usize::from(kind.index())] -= cells.len(),
                    Event::Removed { kind, .. } => counts[usize::from(kind.index())] -= 1,
                    Event::Entered { kind, .. } => counts[usize::from(kind.index())] += 1,
                    Event::Placed { .. } | Event::Dealt { .. } | Event::Undone { .. } => replaced = true,
                    _ => {}
                }
            }
            prop_assert!(replaced || counts == tiles_by_kind(&turn.after));
        }
    }

    #[test]
    fn the_board_has_known_kinds_and_is_full_under_refills_and_has_a_move_in_play(script in script()) {
        let rules = &script.rules;
        for game in script.play().map(|(_, turn)| turn.after).chain([script.start()]) {
            let grid = Grid::of(game.board());
            prop_assert_eq!((grid.width(), grid.height()), (rules.width(), rules.height()));
            let known = |cell| grid.get(cell).map_or(!rules.refill(), |kind| kind.index() < rules.kinds());
            prop_assert!(grid.cells().all(known));
            let needs_move = rules.refill() || matches!(game.status(), Status::Playing | Status::Paused);
            prop_assert!(!needs_move || !grid.groups(rules.min_group()).is_empty());
        }
    }

    #[test]
    fn one_seed_gives_one_game_whatever_is_refused_on_the_way(script in script()) {
        let mut second = script.start();
        for (input, turn) in script.play().filter(|(_, turn)| turn.events.is_some()) {
            prop_assert_eq!(input.send(&mut second), turn.events);
            prop_assert_eq!(second.checksum(), turn.after.checksum());
            prop_assert_eq!(&second, &turn.after);
        }
    }

    #[test]
    fn the_checksum_changes_with_the_game(script in script()) {
        for (input, Turn { before, after, .. }) in script.play() {
            prop_assert_eq!(before.checksum() == after.checksum(), before == after, "{:?}", input);
        }
    }

    #[test]
    fn reseeding_keeps_all_that_a_player_sees(script in script(), seed: u64) {
        for (_, Turn { after: game, .. }) in script.play() {
            let reseeded = game.reseed(seed);
            prop_assert_eq!(View::of(&reseeded), View::of(&game));
            prop_assert_eq!(reseeded.check(Action::Undo), game.check(Action::Undo));
            prop_assert_eq!(reseeded.to_string(), game.to_string());
        }
    }

    #[test]
    fn any_position_can_start_another_game(script in script(), seed: u64) {
        for (_, Turn { after: game, .. }) in script.play() {
            let copy = Game::with_setup(script.rules.clone(), game.to_setup(), seed).unwrap();
            prop_assert_eq!(copy.to_setup(), game.to_setup());
        }
    }

    #[test]
    fn an_undo_restores_the_whole_game(script in script()) {
        for (input, Turn { before, events, mut after }) in script.play() {
            let is_move = matches!(
                input,
                Input::Action(Action::Pop(_) | Action::Remove(_) | Action::Paint(..) | Action::Shuffle)
            );
            if is_move && events.is_some() && script.rules.allow_undo() {
                after.apply(Action::Undo).unwrap();
                prop_assert_eq!(after.checksum(), before.checksum());
                prop_assert_eq!(after, before);
            }
        }
    }

    #[test]
    fn rules_and_a_board_alone_play_a_level(rules in generate::rules(), seed: u64) {
        let rules = rules.to_builder().refill(false).move_limit(None).build().unwrap();
        let mut game = Game::new(rules.clone(), seed);
        let (mut board, mut score) = (game.board().clone(), 0_u64);
        while let Some(cell) = board.groups(rules.min_group()).map(|group| group.cell()).max() {
            score = score.saturating_add(rules.points(rules.pop(&mut board, cell).unwrap().size()));
            game.apply(Action::Pop(cell)).unwrap();
            prop_assert_eq!(game.board(), &board);
        }
        prop_assert_eq!(game.score(), score.saturating_add(rules.end_points(board.tile_count())));
        prop_assert_ne!(game.status(), Status::Playing);
    }
}
