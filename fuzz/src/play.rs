//! Playing on for a while, to show that whatever loads is a game.

use std::time::Duration;

use tetris_core::{Action, Button, Input};

const TURNS: usize = 6;
const BUTTONS: [Button; 5] = [
    Button::Left,
    Button::Right,
    Button::SoftDrop,
    Button::RotateClockwise,
    Button::Hold,
];

/// One of `choices`, by a number that differs from game to game.
fn pick<T>(choices: impl Iterator<Item = T>, checksum: u64) -> Option<T> {
    let mut choices: Vec<T> = choices.collect();
    let index = checksum.checked_rem(choices.len() as u64)?;
    Some(choices.swap_remove(index as usize))
}

pub fn buttons(checksum: u64) -> Input {
    let held = BUTTONS.into_iter().enumerate();
    let held = held.filter(|(index, _)| checksum >> (2 * index) & 3 == 0);
    held.map(|(_, button)| button).collect()
}

pub fn tetris(game: &mut tetris_core::Game) {
    for _ in 0..TURNS {
        if let Some(action) = pick(game.legal_actions(), game.checksum()) {
            game.apply(action).expect("it is listed as legal");
        }
        game.tick(buttons(game.checksum()));
        game.apply(Action::HardDrop).ok();
    }
    assert_eq!(game.view().board(), game.board(), "{game}");
}

pub fn gomoku(game: &mut gomoku_core::Game) {
    use gomoku_core::Action::{Pass, Undo};

    // Listing the legal actions would judge every point, which takes seconds on a costly board.
    for _ in 0..TURNS {
        let point = pick(game.board().empty_points().iter(), game.checksum());
        let stone = point.map(|point| game.action_at(point));
        let actions = [stone, stone, Some(Undo), Some(Pass)].into_iter().flatten();
        let action = pick(actions, game.checksum() >> 32).expect("there are some");
        assert_eq!(game.check(action), game.apply(action).map(drop));
    }
    assert!(!game.to_string().is_empty());
}

pub fn stars(game: &mut stars_core::Game) {
    for _ in 0..TURNS {
        if let Some(action) = pick(game.legal_actions(), game.checksum()) {
            game.apply(action).expect("it is listed as legal");
        }
        if let Some(cell) = game.hint() {
            game.apply(stars_core::Action::Pop(cell)).ok();
        }
        game.advance(Duration::from_millis(game.checksum() % 4096));
    }
    assert_eq!(game.view().board(), game.board(), "{game}");
}
