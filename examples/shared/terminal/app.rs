//! What the loop asks of a game.

use std::time::Duration;

use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect, Size};

/// What the player did. Letters arrive in lower case, and positions count from the corner of the
/// area that the game draws in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UserInput {
    /// A key went down or repeated, and no release will follow.
    Key(KeyCode),
    /// A key went down, and [`UserInput::KeyUp`] will follow. Only for games that ask for held
    /// keys, in terminals that report them.
    KeyDown(KeyCode),
    /// A held key came up.
    KeyUp(KeyCode),
    /// The mouse moved here.
    Hover(Position),
    /// The left button went down here.
    Click(Position),
    /// Input stops reaching the game for now, so releases may be missed.
    Interrupted,
}

impl UserInput {
    /// The key that went down, whether or not its release will follow.
    pub fn pressed(self) -> Option<KeyCode> {
        match self {
            Self::Key(key) | Self::KeyDown(key) => Some(key),
            _ => None,
        }
    }
}

/// A game on the screen. `q` and Ctrl-C quit, and never reach it.
pub trait App {
    /// Whether to report keys going down and up, where the terminal can.
    const HELD_KEYS: bool = false;

    /// The columns and rows that [`App::draw`] needs.
    fn size(&self) -> Size;

    /// Whether the player is typing text. Letters then keep their case, and `q` is one of them.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether leaving this game would cost the player anything.
    fn is_at_stake(&self) -> bool {
        false
    }

    /// What the player must say yes to before `key` reaches the game. By default that guards `n`.
    fn question(&self, key: KeyCode) -> Option<&'static str> {
        (key == KeyCode::Char('n') && self.is_at_stake()).then_some(crate::GIVE_UP)
    }

    /// The key that a click stands for, if it is on a button.
    fn key_at(&self, _position: Position) -> Option<KeyCode> {
        None
    }

    /// Reacts to the player.
    fn input(&mut self, input: UserInput);

    /// Lets time pass. Called once a frame, except while the terminal is too small or a question
    /// is open.
    fn update(&mut self, _elapsed: Duration) {}

    /// Draws into `area`, which is as large as [`App::size`] asked.
    fn draw(&self, frame: &mut Frame, area: Rect);
}
