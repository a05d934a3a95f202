//! Drives one game from keys and elapsed time.

use std::time::Duration;

use examples::terminal::UserInput;
use tetris_core::{Action, Game, Status, TapLatch, TickClock};

use crate::keys;

pub struct Play {
    game: Game,
    seed: u64,
    clock: TickClock,
    latch: TapLatch,
}

impl Play {
    pub fn new(game: Game, seed: u64) -> Self {
        Self {
            clock: TickClock::new(game.rules()),
            latch: TapLatch::new(),
            game,
            seed,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Where the terminal reports releases, keys hold buttons and the game repeats them. Elsewhere
    /// each stroke is one action, and the keyboard does the repeating.
    pub fn input(&mut self, input: UserInput) {
        match input {
            UserInput::Key(key) => {
                if let Some((_, action)) = keys::binding(key) {
                    self.attempt(action);
                }
            }
            UserInput::KeyDown(key) => {
                if let Some((button, _)) = keys::binding(key) {
                    self.latch.press(button);
                }
            }
            UserInput::KeyUp(key) => {
                if let Some((button, _)) = keys::binding(key) {
                    self.latch.release(button);
                }
            }
            UserInput::Interrupted => {
                self.latch = TapLatch::new();
                self.attempt(Action::Pause);
            }
            _ => {}
        }
    }

    pub fn toggle_pause(&mut self) {
        self.attempt(match self.game.status() {
            Status::Paused => Action::Resume,
            _ => Action::Pause,
        });
    }

    pub fn update(&mut self, elapsed: Duration) {
        for _ in 0..self.clock.advance(elapsed) {
            self.game.tick(self.latch.next_input());
        }
    }

    /// A refused action changes nothing, and the player can see why.
    fn attempt(&mut self, action: Action) {
        let _ = self.game.apply(action);
    }
}
