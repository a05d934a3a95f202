use bevy::prelude::*;
use bevy_games::{shell, stars::StarsPlugin};

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins.set(shell::window("Stars")), StarsPlugin))
        .run()
}
