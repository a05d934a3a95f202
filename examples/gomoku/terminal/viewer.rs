//! Turns keys into seeks in a replay.

use examples::terminal::{App, UserInput};
use gomoku_core::{Playback, Replay};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};

use crate::board_view::Pointers;
use crate::panel::Panel;
use crate::screen;

const KEYS: &[(&str, &str)] = &[
    ("right l", "forward"),
    ("left h", "back"),
    ("down j", "10 forward"),
    ("up k", "10 back"),
    ("home end", "start, end"),
    ("q", "quit"),
];

pub struct Viewer {
    playback: Playback,
    /// Why the last seek failed, if it did.
    notice: String,
}

impl Viewer {
    pub fn new(replay: Replay) -> Self {
        Self {
            playback: Playback::new(replay),
            notice: String::new(),
        }
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    fn skip(&mut self, inputs: i64) {
        let count = self
            .playback
            .position()
            .inputs()
            .saturating_add_signed(inputs);
        let sought = self
            .playback
            .seek(self.playback.replay().after_inputs(count));
        self.notice = sought
            .err()
            .map(|error| error.to_string())
            .unwrap_or_default();
    }
}

impl App for Viewer {
    fn size(&self) -> Size {
        screen::size(self.playback.game(), KEYS)
    }

    fn input(&mut self, input: UserInput) {
        let UserInput::Key(key) = input else { return };
        match key {
            KeyCode::Right | KeyCode::Enter | KeyCode::Char('l' | ' ') => self.skip(1),
            KeyCode::Left | KeyCode::Char('h') => self.skip(-1),
            KeyCode::Down | KeyCode::Char('j') => self.skip(10),
            KeyCode::Up | KeyCode::Char('k') => self.skip(-10),
            KeyCode::Home => self.skip(i64::MIN),
            KeyCode::End => self.skip(i64::MAX),
            _ => {}
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect) {
        let played = self.playback.position().inputs();
        let length = self.playback.replay().end().inputs();
        let panel = Panel {
            title: format!("REPLAY {played} / {length}"),
            notice: &self.notice,
            keys: KEYS,
            ..Panel::default()
        };
        screen::draw(
            frame,
            area,
            &panel,
            self.playback.game(),
            Pointers::default(),
        );
    }
}
