use bevy::prelude::*;
use bevy_games::cursor::Cursor;
use bevy_games::shell::PlayState;
use bevy_games::stars::{Stars, StarsMessage, StarsPlugin};
use stars_core::{Action, Bot, Cell, Event, Game, Rules, Strength};

use crate::player::{Control, DOWN, LEFT, PAUSE, PICK, Player, on_each_device};

const HINT: Control = (KeyCode::Tab, GamepadButton::North);

fn play(test: fn(&mut Player)) {
    on_each_device::<StarsMessage, _>(|| StarsPlugin, test);
}

fn assert_tiles_are_drawn(player: &mut Player) {
    let tiles = player.get::<Stars>().board().tiles();
    let tiles: Vec<_> = tiles.map(|(at, kind)| (at.x(), at.y(), kind)).collect();
    player.assert_drawn(&tiles);
}

#[test]
fn pops_play_as_in_the_engine_and_the_tiles_follow_through_a_new_deal() {
    play(|player| {
        let (mut twin, mut events) = (Game::new(Rules::timed(), 7), Vec::new());
        while !events
            .iter()
            .any(|event| matches!(event, Event::Dealt { .. }))
        {
            let cell = twin.hint().expect("a game in play has a move");
            events.extend(twin.apply(Action::Pop(cell)).expect("a hint is legal"));
            player.pick(cell.x(), cell.y());
            if events.len() % 4 == 0 {
                (0..4).for_each(|_| player.frame(12));
                assert_tiles_are_drawn(player);
            }
        }
        (0..4).for_each(|_| player.frame(12));
        assert_tiles_are_drawn(player);
        assert_eq!(player.get::<Stars>().score(), twin.score());
        let heard = player.heard().iter().map(|StarsMessage(event)| event);
        assert!(heard.eq(&events));
    });
}

#[test]
fn a_hint_moves_the_cursor_to_the_choice_of_the_bot() {
    play(|player| {
        let plan = Bot::new(player.get::<Stars>(), Strength::Expert).finish();
        for _ in 0..20 {
            player.flick(LEFT);
            player.flick(DOWN);
        }
        player.frame(0);
        assert_eq!(player.get::<Cursor>().xy(), (0, 0));
        player.tap(HINT);
        player.wait_for_bot(|player| player.get::<Cursor>().xy() != (0, 0));
        let (x, y) = player.get::<Cursor>().xy();
        assert_eq!(
            plan.map(|plan| plan.action()),
            Some(Action::Pop(Cell::new(x, y)))
        );
        player.tap(PICK);
        assert!(player.get::<Stars>().score() > 0);
    });
}

#[test]
fn a_pause_stops_the_game_and_a_minute_ends_it() {
    play(|player| {
        let before = player.get::<Stars>().0.clone();
        let cell = before.hint().expect("a game in play has a move");
        player.tap(PAUSE);
        player.pick(cell.x(), cell.y());
        player.wait(5);
        assert_eq!(player.get::<Stars>().0, before);

        player.tap(PAUSE);
        // A minute is 3,840 of Bevy's fixed timesteps, and two have passed.
        (0..319).for_each(|_| player.frame(12));
        assert_eq!(player.state(), PlayState::Playing);
        player.wait(11);
        assert_eq!(player.state(), PlayState::Over);
        player.tap(PAUSE);
        assert_ne!(player.get::<Stars>().board(), before.board());
        assert_tiles_are_drawn(player);
    });
}
