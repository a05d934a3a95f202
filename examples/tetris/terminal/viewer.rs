//! Shows a replay in real time.

use std::time::Duration;

use examples::terminal::{App, UserInput};
use examples::tetris::terminal::callout::Callouts;
use examples::tetris::terminal::keys::Help;
use examples::tetris::terminal::table::Table;
use examples::tetris::terminal::view::{self, Captions};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use tetris_core::{Playback, PlaybackError, Replay, Seat, TickClock};

const HELP: [Help; 4] = [
    ("← →", "back, forward"),
    ("Home End", "start, end"),
    ("Space", "pause"),
    ("q", "quit"),
];
const JUMP_TICKS: u64 = 500;

pub struct Viewer<T: Table> {
    playback: Playback<T>,
    callouts: Callouts,
    clock: TickClock,
    paused: bool,
    outcome: Result<(), PlaybackError>,
}

impl<T: Table> Viewer<T> {
    pub fn new(replay: Replay<T>) -> Self {
        Self {
            clock: TickClock::new(replay.start().seat(0).rules()),
            playback: Playback::new(replay),
            paused: false,
            callouts: Callouts::default(),
            outcome: Ok(()),
        }
    }

    pub fn playback(&self) -> &Playback<T> {
        &self.playback
    }
}

impl<T: Table> App for Viewer<T> {
    fn size(&self) -> Size {
        view::size::<T>(self.playback.game().seat(0).rules())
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
        self.callouts = Callouts::default();
        self.outcome = self.playback.seek(self.playback.replay().at_tick(tick));
    }

    fn update(&mut self, elapsed: Duration) {
        if !self.paused {
            self.callouts.fade(elapsed);
            for _ in 0..self.clock.advance(elapsed) {
                let played = self.playback.tick();
                self.outcome = played.map(|events| self.callouts.notice(T::split(&events)));
            }
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect) {
        let playback = &self.playback;
        let (now, end) = (playback.position().ticks(), playback.replay().end().ticks());
        let banner = match self.outcome {
            Err(_) => vec!["Broken replay"],
            Ok(()) if playback.is_finished() => vec!["End of replay"],
            Ok(()) => vec![],
        };
        let captions = Captions {
            figure: Some(("Tick", format!("{now} / {end}"))),
            help: HELP.into(),
            names: Vec::new(),
            callouts: &self.callouts,
            banner,
            viewpoint: Seat::First,
        };
        view::draw(frame, area, playback.game(), &captions);
    }
}
