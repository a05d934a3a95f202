//! A falling-block game in a window or a browser, on `tetris-core`.

mod field;
mod keyboard;
mod play;
mod tiles;
mod title;

use examples::window::{self, Canvas};
use macroquad::prelude::*;

use crate::play::Play;
use crate::title::Title;

const SIZE: Vec2 = vec2(680.0, 670.0);

/// Where a screen sends the player.
enum Exit {
    NewGame,
    Title,
}

struct App {
    title: Title,
    play: Option<Play>,
}

fn main() {
    let app = async {
        App {
            title: Title::new(),
            play: None,
        }
    };
    window::run("Tetris", SIZE, app, frame);
}

fn frame(app: &mut App, canvas: &Canvas) {
    let exit = match &mut app.play {
        Some(play) => play.frame(canvas),
        None => app.title.frame(canvas),
    };
    match exit {
        Some(Exit::NewGame) => {
            app.play = Some(Play::new(app.title.rules().clone(), window::fresh_seed()));
        }
        Some(Exit::Title) => app.play = None,
        None => {}
    }
}
