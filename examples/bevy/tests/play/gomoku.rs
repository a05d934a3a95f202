use std::time::Duration;

use bevy::prelude::*;
use bevy_games::gomoku::{BOT, Gomoku, GomokuMessage, GomokuPlugin, PLAYER};
use bevy_games::shell::PlayState;
use gomoku_core::{Color, Event, Game, Point};

use crate::player::{Control, PAUSE, PICK, Player, on_each_device};

const UNDO: Control = (KeyCode::Backspace, GamepadButton::East);

fn play(test: fn(&mut Player)) {
    on_each_device::<GomokuMessage, _>(|| GomokuPlugin, test);
}

fn game(player: &mut Player) -> &Game {
    &player.get::<Gomoku>().game
}

fn place_and_wait(player: &mut Player, point: Point) {
    player.pick(point.x(), point.y());
    assert_eq!(game(player).board().get(point), Some(Color::Black));
    player.wait_for_bot(|player| game(player).seat_to_act() != Some(BOT));
    assert_stones_are_drawn(player);
}

fn assert_stones_are_drawn(player: &mut Player) {
    let board = game(player).board();
    let stones = |color| {
        board
            .stones(color)
            .into_iter()
            .map(move |at| (at.x(), at.y(), color))
    };
    let stones: Vec<_> = Color::ALL.into_iter().flat_map(stones).collect();
    player.assert_drawn(&stones);
}

#[test]
fn the_bot_answers_and_undo_takes_both_stones_back() {
    play(|player| {
        place_and_wait(player, Point::new(6, 9));
        assert_eq!(game(player).moves_played().count(), 2);
        player.tap(PICK);
        assert!(player.get::<Gomoku>().refusal.is_some());
        player.tap(UNDO);
        assert!(game(player).board().is_empty());
        assert_stones_are_drawn(player);

        // An answer to a stone that was taken back is never played.
        player.pick(8, 5);
        player.tap(UNDO);
        assert!(game(player).board().is_empty());
        place_and_wait(player, Point::new(2, 2));
        assert_eq!(game(player).moves_played().count(), 2);
    });
}

#[test]
fn a_pause_stops_the_clock_and_the_stones() {
    play(|player| {
        let left = |player: &mut Player| game(player).clock(PLAYER).map(|clock| clock.left());
        // Bevy's fixed timestep is 64 Hz.
        (0..8).for_each(|_| player.frame(8));
        assert_eq!(left(player), Some(Duration::from_secs(299)));
        player.tap(PAUSE);
        player.tap(PICK);
        assert_eq!(left(player), Some(Duration::from_secs(299)));
        player.tap(PAUSE);
        assert!(left(player) < Some(Duration::from_secs(299)));
        assert!(game(player).board().is_empty());
    });
}

#[test]
fn the_bot_beats_idle_stones_and_a_new_game_begins() {
    play(|player| {
        for step in 0..16 {
            let point = Point::new(step % 8 * 2, step / 8 * 14);
            if !game(player).is_over() && game(player).board().get(point).is_none() {
                place_and_wait(player, point);
            }
        }
        player.wait(1);
        assert_eq!(game(player).winning_seat(), Some(BOT));
        assert_eq!(player.state(), PlayState::Over);
        let last = player.heard().last();
        assert!(matches!(last, Some(GomokuMessage(Event::GameOver { .. }))));

        player.tap(PAUSE);
        assert!(game(player).board().is_empty());
        assert_stones_are_drawn(player);
    });
}
