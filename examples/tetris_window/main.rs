//! A falling-block game in a window or a browser, on `tetris-core`.

mod field;
mod keyboard;
mod modes;
mod play;
mod tiles;
mod title;

use examples::window::{self, CAN_QUIT, Canvas};
use macroquad::prelude::*;

use crate::keyboard::Keyboard;
use crate::play::Play;
use crate::title::Title;

const SIZE: Vec2 = vec2(680.0, 670.0);

/// Where a screen sends the player.
enum Exit {
    NewGame,
    Title,
    Quit,
}

fn conf() -> Conf {
    window::conf("Tetris", SIZE)
}

#[macroquad::main(conf)]
async fn main() {
    let mut canvas = Canvas::new(SIZE);
    let mut keyboard = Keyboard::new();
    let mut title = Title::new();
    let mut play: Option<Play> = None;
    while !(CAN_QUIT && is_key_pressed(KeyCode::Q)) {
        canvas.begin();
        keyboard.read();
        let exit = match &mut play {
            Some(play) => play.frame(&canvas, &mut keyboard),
            None => title.frame(&canvas),
        };
        match exit {
            Some(Exit::NewGame) => {
                keyboard.forget();
                play = Some(Play::new(title.rules().clone(), window::fresh_seed()));
            }
            Some(Exit::Title) => play = None,
            Some(Exit::Quit) => break,
            None => {}
        }
        next_frame().await;
    }
}
