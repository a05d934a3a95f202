use std::time::{Duration, Instant};

use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy_games::shell::PlayState;
use bevy_games::tetris::{BOT, PLAYER, Tetris, TetrisMessage, TetrisPlugin};
use tetris_core::{Event, Game, Orientation, Placement};

use crate::player::{Control, DOWN, LEFT, PAUSE, Player, RIGHT, on_each_device};

const DROP: Control = (KeyCode::Space, GamepadButton::DPadUp);
const CLOCKWISE: Control = (KeyCode::ArrowUp, GamepadButton::East);
const ANTICLOCKWISE: Control = (KeyCode::KeyZ, GamepadButton::South);
const HOLD: Control = (KeyCode::KeyC, GamepadButton::LeftTrigger);

fn play(test: fn(&mut Player)) {
    on_each_device::<TetrisMessage, _>(|| TetrisPlugin, test);
}

fn own(player: &mut Player) -> &Game {
    player.get::<Tetris>().game(PLAYER)
}

fn piece(player: &mut Player) -> Placement {
    own(player).piece().expect("a piece falls")
}

#[test]
fn each_button_acts() {
    play(|player| {
        let first = piece(player);
        player.tap(LEFT);
        assert_eq!(Some(piece(player)), first.offset(-1, 0));
        player.tap(CLOCKWISE);
        assert_eq!(piece(player).orientation(), Orientation::East);
        player.tap(ANTICLOCKWISE);
        assert_eq!(piece(player).orientation(), Orientation::North);
        player.tap(HOLD);
        assert_eq!(own(player).held(), Some(first.piece()));

        let top = piece(player).corner().y();
        player.send(RIGHT, ButtonState::Pressed);
        player.send(DOWN, ButtonState::Pressed);
        player.wait(25);
        let moved = piece(player);
        assert_eq!(moved.corner().x() + moved.width(), 10);
        assert!(moved.corner().y() < top - 3);

        let landing = own(player).landing();
        player.tap(DROP);
        let own_messages = player.heard::<TetrisMessage>().iter();
        let locks = own_messages.filter_map(|message| match message.event {
            Event::Locked { piece, .. } if message.seat == PLAYER => Some(piece),
            _ => None,
        });
        assert!(locks.eq(landing));
    });
}

#[test]
fn a_tap_counts_once_in_a_frame_of_no_tick_or_of_many() {
    play(|player| {
        player.flick(DROP);
        (0..3).for_each(|_| player.frame(0));
        assert_eq!(own(player).pieces_locked(), 0);
        player.frame(6);
        assert_eq!((own(player).ticks(), own(player).pieces_locked()), (6, 1));
    });
}

#[test]
fn a_pause_stops_time_and_forgets_its_buttons() {
    play(|player| {
        player.tap(PAUSE);
        let before = player.get::<Tetris>().checksum();
        player.send(DROP, ButtonState::Pressed);
        player.wait(5);
        assert_eq!(player.state(), PlayState::Paused);
        assert_eq!(player.get::<Tetris>().checksum(), before);
        player.tap(PAUSE);
        assert_eq!((own(player).ticks(), own(player).pieces_locked()), (2, 0));
        player.leave();
        assert_eq!(player.state(), PlayState::Paused);
    });
}

#[test]
fn the_bot_clears_lines_and_wins_and_a_new_match_begins() {
    play(|player| {
        let (first_deal, start) = (player.get::<Tetris>().checksum(), Instant::now());
        while player.get::<Tetris>().game(BOT).lines() == 0 {
            assert!(start.elapsed() < Duration::from_secs(60), "no line");
            std::thread::sleep(Duration::from_millis(20));
            player.frame(10);
        }
        (0..30).for_each(|_| player.tap(DROP));
        assert!(player.get::<Tetris>().has_won(BOT));
        assert_eq!(player.state(), PlayState::Over);

        player.flick(PAUSE);
        player.frame(0);
        assert_eq!(
            (player.state(), own(player).ticks()),
            (PlayState::Playing, 0)
        );
        assert_ne!(player.get::<Tetris>().checksum(), first_deal);
    });
}
