//! The tile animation that both frontends of stars draw.

use std::time::Duration;

use examples::stars::Animation;
use stars_core::{Action, Cell, Game, Kind, Rules};

const FRAME: Duration = Duration::from_millis(16);

#[test]
fn comes_to_rest_as_the_real_board_however_fast_the_player_is() {
    for name in Rules::preset_names().filter(|&name| name != "blast") {
        for frames_per_move in [0, 7, 40] {
            play(name, frames_per_move);
        }
    }
}

fn play(name: &str, frames_per_move: u64) {
    let mut game = Game::new(Rules::preset(name).unwrap(), frames_per_move);
    let mut animation = Animation::new(game.board());
    for turn in 0..120 {
        let wanted = match turn % 11 {
            2 => Action::Remove(Cell::new(1, 1)),
            4 => Action::Paint(Cell::new(2, 0), Kind::new(0).unwrap()),
            6 => Action::Shuffle,
            8 => Action::Undo,
            _ => game.hint().map_or(Action::NextLevel, Action::Pop),
        };
        if let Ok(events) = game.apply(wanted) {
            events.iter().for_each(|event| animation.follow(event));
            let popped = matches!(wanted, Action::Pop(_));
            assert!(!(popped && animation.is_at_rest()), "{name}, turn {turn}");
        }
        (0..frames_per_move).for_each(|_| animation.advance(FRAME));
        if turn % 5 == 0 {
            (0..20).for_each(|_| animation.advance(15 * FRAME));
            assert!(animation.is_at_rest(), "{name}, turn {turn}");
            assert_eq!(animation.tiles().count(), game.board().tile_count());
            for (cell, tile) in animation.tiles() {
                let real = (cell, game.board().get(cell));
                assert_eq!(
                    (tile.nearest_cell(), Some(tile.kind)),
                    real,
                    "{name}, turn {turn}"
                );
            }
        }
    }
}
