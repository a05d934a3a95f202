//! The first program that a user writes.

use tetris_core::{Action, Game, Rules};

#[cfg(feature = "serde")]
#[test]
fn drops_a_piece_and_survives_json() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(Rules::basic(), 7);
    for event in game.apply(Action::HardDrop)? {
        println!("{event:?}");
    }
    let loaded: Game = serde_json::from_str(&serde_json::to_string(&game)?)?;
    assert_eq!(loaded.checksum(), game.checksum());
    Ok(())
}

#[test]
fn plays_on_another_thread() {
    let mut game = Game::new(Rules::basic(), 7);
    let elsewhere = std::sync::Arc::new(game.clone());
    let thread = std::thread::spawn(move || Game::clone(&elsewhere).apply(Action::HardDrop));
    assert_eq!(thread.join().unwrap(), game.apply(Action::HardDrop));
}
