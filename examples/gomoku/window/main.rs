//! Gomoku in a window or a browser, against the bot or another person.

mod app;
mod board_view;
mod scene;
mod settings;
mod sidebar;

use macroquad::prelude::vec2;

use crate::app::App;

fn main() {
    let app = async { App::new() };
    examples::window::run("Gomoku", vec2(880.0, 640.0), app, App::frame);
}
