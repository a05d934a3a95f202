//! Gomoku in a window or a browser, against the bot or another person.

mod app;
mod board_view;
mod scene;
mod settings;
mod sidebar;

use examples::window::{self, Canvas};
use macroquad::prelude::*;

use app::App;

const SIZE: Vec2 = vec2(880.0, 640.0);

fn conf() -> Conf {
    window::conf("Gomoku", SIZE)
}

#[macroquad::main(conf)]
async fn main() {
    let mut canvas = Canvas::new(SIZE);
    let mut app = App::new();
    loop {
        canvas.begin();
        if app.frame(&canvas).is_break() {
            return;
        }
        next_frame().await;
    }
}
