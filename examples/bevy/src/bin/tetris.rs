use bevy::prelude::*;
use bevy_games::{shell, tetris::TetrisPlugin};

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins.set(shell::window("Tetris")), TetrisPlugin))
        .run()
}
