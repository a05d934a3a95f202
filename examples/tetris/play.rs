//! Drives one game from keys and elapsed time.

use std::mem;
use std::time::Duration;

use examples::terminal::UserInput;
use tetris_core::{Action, Game, Recorder, Status, TapLatch, TickClock};

use crate::keys;
use crate::view::Captions;

pub struct Play {
    recorder: Recorder,
    /// Not known for a loaded game.
    seed: Option<u64>,
    /// A loaded game stands still until a key is pressed.
    waiting: bool,
    clock: TickClock,
    latch: TapLatch,
}

impl Play {
    pub fn new(game: Game, seed: u64) -> Self {
        Self {
            seed: Some(seed),
            waiting: false,
            ..Self::loaded(game)
        }
    }

    pub fn loaded(game: Game) -> Self {
        Self {
            clock: TickClock::new(game.rules()),
            latch: TapLatch::new(),
            seed: None,
            waiting: game.status() == Status::Playing,
            recorder: Recorder::new(game),
        }
    }

    pub fn recorder(&self) -> &Recorder {
        &self.recorder
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn captions(&self) -> Captions {
        Captions {
            figure: self.seed.map(|seed| ("Seed", seed.to_string())),
            help: &keys::HELP,
            banner: match self.game().status() {
                Status::Playing if self.waiting => &["Loaded", "Press a key"],
                Status::Playing => &[],
                Status::Paused => &["Paused", "Esc resumes"],
                Status::Over(_) => &["Game over", "n: new game"],
            },
        }
    }

    /// Where the terminal reports releases, keys hold buttons and the game repeats them. Elsewhere
    /// each stroke is one action, and the keyboard does the repeating.
    pub fn input(&mut self, input: UserInput) {
        match input {
            _ if self.waiting => {
                self.waiting = !matches!(input, UserInput::Key(_) | UserInput::KeyDown(_));
            }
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
        if mem::take(&mut self.waiting) {
            return;
        }
        self.attempt(match self.game().status() {
            Status::Paused => Action::Resume,
            _ => Action::Pause,
        });
    }

    pub fn update(&mut self, elapsed: Duration) {
        if self.waiting {
            return;
        }
        for _ in 0..self.clock.advance(elapsed) {
            self.recorder.tick(self.latch.next_input());
        }
    }

    /// A refused action changes nothing, and the player can see why.
    fn attempt(&mut self, action: Action) {
        let _ = self.recorder.apply(action);
    }
}
