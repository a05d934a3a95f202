//! Shows the replay of any game, with the controls of a video.

use std::time::Duration;

use game_support::replay::{Playback, PlaybackError, Position, Recordable, Replay};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use serde::Serialize;

use super::app::{App, UserInput};
use super::session;
use crate::Failure;
use crate::files::Files;

const SKIP: Duration = Duration::from_secs(5);

/// How a game looks in a replay. A new one is made after each jump.
pub trait Picture<G: Recordable> {
    fn new(game: &G) -> Self;

    /// The columns and rows that [`Picture::draw`] needs.
    fn size(&self, game: &G) -> Size;

    /// Animates what happened in the last frame.
    fn follow(&mut self, _events: &G::Events, _elapsed: Duration) {}

    fn draw(&self, frame: &mut Frame, area: Rect, game: &G, caption: &Caption);
}

/// What the viewer has to say beside the game.
#[derive(Debug)]
pub struct Caption {
    pub progress: String,
    pub keys: &'static [(&'static str, &'static str)],
    /// Empty unless the replay can go no further.
    pub banner: &'static [&'static str],
}

impl Caption {
    /// The most that `keys` holds. The last is for replays with time in them.
    pub const KEYS: &[(&str, &str)] = &[
        ("← →", "back, forward"),
        ("↑ ↓", "ten times as far"),
        ("Home End", "start, end"),
        ("q", "quit"),
        ("Space", "pause"),
    ];
}

/// Shows `replay` until the player quits, and saves the game as it then stands.
pub fn watch<G, P: Picture<G>>(replay: Replay<G>, files: &Files) -> Result<(), Failure>
where
    G: Recordable + Serialize + 'static,
    Replay<G>: Serialize,
{
    let mut viewer = Viewer {
        picture: P::new(replay.start()),
        playback: Playback::new(replay),
        paused: false,
        fault: None,
    };
    session::run(&mut viewer)?;
    if let Some(fault) = viewer.fault {
        return Err(fault.into());
    }
    files.store(viewer.playback.game(), viewer.playback.replay())
}

struct Viewer<G: Recordable, P> {
    playback: Playback<G>,
    picture: P,
    paused: bool,
    fault: Option<PlaybackError<G::Time, G::StepError>>,
}

impl<G: Recordable, P> Viewer<G, P> {
    /// A replay with time in it plays by itself, and any other goes a move at a time.
    fn is_timed(&self) -> bool {
        !self.playback.replay().duration().is_zero()
    }

    fn skipped(&self, by: i32) -> Position<G::Time> {
        let (replay, now) = (self.playback.replay(), self.playback.position());
        let (time, span) = (self.playback.time(), SKIP * by.unsigned_abs());
        match self.is_timed() {
            false => replay.after_inputs(now.inputs().saturating_add_signed(by.into())),
            true if by < 0 => replay.at_time(time.saturating_sub(span)).min(now),
            true => replay.at_time(time.saturating_add(span)),
        }
    }
}

impl<G: Recordable, P: Picture<G>> App for Viewer<G, P> {
    fn size(&self) -> Size {
        self.picture.size(self.playback.game())
    }

    fn input(&mut self, input: UserInput) {
        let UserInput::Key(key) = input else { return };
        let position = match key {
            KeyCode::Esc | KeyCode::Char(' ' | 'p') if self.is_timed() => {
                return self.paused = !self.paused;
            }
            KeyCode::Right | KeyCode::Enter | KeyCode::Char('l' | ' ') => self.skipped(1),
            KeyCode::Left | KeyCode::Char('h') => self.skipped(-1),
            KeyCode::Down | KeyCode::Char('j') => self.skipped(10),
            KeyCode::Up | KeyCode::Char('k') => self.skipped(-10),
            KeyCode::Home => Position::default(),
            KeyCode::End => self.playback.replay().end(),
            _ => return,
        };
        // A seek that runs out of work has got part of the way, and the key goes on from there.
        let stop = self.playback.seek(position).err();
        self.fault = stop.filter(|stop| !matches!(stop, PlaybackError::TooMuchWork { .. }));
        self.picture = P::new(self.playback.game());
    }

    fn update(&mut self, elapsed: Duration) {
        if self.paused || !self.is_timed() {
            return;
        }
        match self.playback.advance(elapsed) {
            Ok(events) => self.picture.follow(&events, elapsed),
            // The events before the fault are lost.
            Err(fault) => (self.fault, self.picture) = (Some(fault), P::new(self.playback.game())),
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect) {
        let (playback, replay) = (&self.playback, self.playback.replay());
        let (now, end) = (playback.time().as_secs(), replay.duration().as_secs());
        let caption = Caption {
            progress: match (self.is_timed(), self.paused) {
                (false, _) => format!(
                    "{} / {}",
                    playback.position().inputs(),
                    replay.end().inputs()
                ),
                (true, false) => format!("{now} / {end} s"),
                (true, true) => format!("{now} / {end} s, paused"),
            },
            keys: &Caption::KEYS[..Caption::KEYS.len() - usize::from(!self.is_timed())],
            banner: match self.fault {
                Some(_) => &["Broken replay", "q tells why"],
                None if playback.is_finished() => &["End of replay"],
                None => &[],
            },
        };
        self.picture.draw(frame, area, playback.game(), &caption);
    }
}
