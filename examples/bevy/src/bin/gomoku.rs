use bevy::prelude::*;
use bevy_games::{gomoku::GomokuPlugin, shell};

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins.set(shell::window("Gomoku")), GomokuPlugin))
        .run()
}
