//! Shows a replay in real time.

use std::time::Duration;

use examples::terminal::{App, UserInput};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use tetris_core::{Playback, PlaybackError, Replay, TickClock};

use crate::view::{self, Captions};

const HELP: [(&str, &str); 4] = [
    ("← →", "back, forward"),
    ("Home End", "start, end"),
    ("Space", "pause"),
    ("q", "quit"),
];
const JUMP_TICKS: u64 = 500;

pub struct Viewer {
    playback: Playback,
    clock: TickClock,
    paused: bool,
    outcome: Result<(), PlaybackError>,
}

impl Viewer {
    pub fn new(replay: Replay) -> Self {
        Self {
            clock: TickClock::new(replay.start().rules()),
            playback: Playback::new(replay),
            paused: false,
            outcome: Ok(()),
        }
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }
}

impl App for Viewer {
    fn size(&self) -> Size {
        view::size(self.playback.game().rules())
    }

    fn input(&mut self, input: UserInput) {
        let UserInput::Key(key) = input else { return };
        let now = self.playback.position().ticks();
        let tick = match key {
            KeyCode::Left => now.saturating_sub(JUMP_TICKS),
            KeyCode::Right => now + JUMP_TICKS,
            KeyCode::Home => 0,
            KeyCode::End => u64::MAX,
            KeyCode::Esc | KeyCode::Char(' ' | 'p') => return self.paused = !self.paused,
            _ => return,
        };
        self.outcome = self.playback.seek(self.playback.replay().at_tick(tick));
    }

    fn update(&mut self, elapsed: Duration) {
        if !self.paused {
            for _ in 0..self.clock.advance(elapsed) {
                self.outcome = self.playback.tick().map(drop);
            }
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect) {
        let playback = &self.playback;
        let (now, end) = (playback.position().ticks(), playback.replay().end().ticks());
        let banner: &[&str] = match self.outcome {
            Err(_) => &["Broken replay"],
            Ok(()) if playback.is_finished() => &["End of replay"],
            Ok(()) => &[],
        };
        let captions = Captions {
            figure: Some(("Tick", format!("{now} / {end}"))),
            help: &HELP,
            banner,
        };
        view::draw(frame, area, playback.game(), captions);
    }
}
