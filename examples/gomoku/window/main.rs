//! Gomoku in a window or a browser, against the bot or another person.

mod app;
mod board_view;
mod scene;
mod settings;
mod sidebar;

fn main() {
    examples::window::run(app::Gomoku::new());
}
