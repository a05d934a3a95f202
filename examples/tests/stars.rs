//! What both frontends of stars share: the animation, and the way through the levels.

use std::time::Duration;

use examples::stars::{Animation, Course, EXTRA_MOVES, can_go_on};
use stars_core::{Action, Cell, Event, Events, Game, Kind, Level, Rules};

const FRAME: Duration = Duration::from_millis(16);

#[test]
fn comes_to_rest_as_the_real_board_however_fast_the_player_is() {
    for name in Rules::preset_names() {
        for frames_per_move in [0, 7, 40] {
            play(name, Rules::preset(name).unwrap(), frames_per_move, 120);
        }
    }
    for (level, frames_per_move) in Level::campaign().iter().zip([0, 7].iter().cycle()) {
        play(level.name(), level.rules().clone(), *frames_per_move, 36);
    }
}

fn play(name: &str, rules: Rules, frames_per_move: u64, turns: u32) {
    let mut game = Game::new(rules, frames_per_move);
    let mut animation = Animation::new(&game);
    for turn in 0..turns {
        let wanted = match turn % 11 {
            2 => Action::Remove(Cell::new(1, 1)),
            4 => Action::Paint(Cell::new(2, 0), Kind::new(0).unwrap()),
            6 => Action::Shuffle,
            8 => Action::Undo,
            _ => game.hint().map_or(Action::NextLevel, Action::Pop),
        };
        if can_go_on(&game) {
            animation.follow(game.edit(EXTRA_MOVES).unwrap(), Duration::ZERO);
        } else if let Ok(events) = game.apply(wanted) {
            animation.follow(events, Duration::ZERO);
            let popped = matches!(wanted, Action::Pop(_));
            assert!(!(popped && animation.is_at_rest()), "{name}, turn {turn}");
        }
        for _ in 0..frames_per_move {
            animation.follow(Events::default(), FRAME);
        }
        if turn % 5 == 0 {
            let mut frames = 0..500;
            while !animation.is_at_rest() || !animation.flights().is_empty() {
                assert!(frames.next().is_some(), "{name}, turn {turn}");
                animation.follow(Events::default(), 15 * FRAME);
            }
            let board = game.board();
            let real = board.cells().filter_map(|at| Some((at, board.piece(at)?)));
            let shown = animation
                .pieces()
                .map(|(_, it)| (it.nearest_cell(), it.piece));
            let mut real = Vec::from_iter(real);
            real.sort_by_key(|&(cell, _)| cell);
            assert_eq!(Vec::from_iter(shown), real, "{name}, turn {turn}");
            assert_eq!(animation.board(), board, "{name}, turn {turn}");
            let goals = (0..game.goals_left().len()).map(|goal| animation.goal_left(goal));
            assert_eq!(
                Vec::from_iter(goals),
                game.goals_left(),
                "{name}, turn {turn}"
            );
        }
    }
}

#[test]
fn a_chain_fires_wave_by_wave_and_a_goal_counts_down_as_its_pieces_arrive() {
    let text = "move_limit = 5\ngoals = { A = 30 }\nboard = '''\nB C B A\n> A A ^\n'''";
    let mut game = Game::new(text.parse::<Level>().unwrap().rules().clone(), 7);
    let mut animation = Animation::new(&game);
    let mut events = Some(game.apply(Action::Pop(Cell::new(0, 0))).unwrap());
    let (mut fired_at, mut counts) = (Vec::new(), Vec::new());
    for frame in 0..200 {
        let shown = animation.follow(events.take().unwrap_or_default(), FRAME);
        let waves = shown.iter().filter(|it| matches!(it, Event::Fired { .. }));
        fired_at.extend(waves.map(|_| frame));
        counts.push(animation.goal_left(0));
    }
    counts.dedup();
    assert!(matches!(fired_at[..], [0, 10..30]), "{fired_at:?}");
    assert_eq!(counts, [30, 29, 28, 27]);
}

#[test]
fn a_win_leads_to_the_next_level_of_the_same_series() {
    let own = |moves| {
        format!("move_limit = {moves}\ngoals = {{ A = 3 }}")
            .parse()
            .unwrap()
    };
    let course = Course::new(vec![own(5), own(6)]);
    let last = course.stages().len() - 1;
    let next = [0, 1, 2, last].map(|index| course.after(index));
    assert_eq!(next, [Some(1), None, Some(3), None]);
    assert_eq!(course.find(Level::campaign()[4].rules()), Some(6));
    assert!(course.stages()[6].title.starts_with("5. "));
}
