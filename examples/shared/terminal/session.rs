//! The loop: events in, frames out, and a question before a game is thrown away.

use std::time::{Duration, Instant};

use ratatui::crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect, Size};
use ratatui::widgets::{Paragraph, Wrap};

use super::app::{App, UserInput};
use super::keyboard::{Keyboard, is_ctrl_c};
use super::screen::Screen;
use super::widgets::{banner, centred};
use crate::Failure;

const FRAME: Duration = Duration::from_millis(16);
const QUIT: KeyCode = KeyCode::Char('q');

/// Plays `app` until the player quits.
pub fn run<A: App>(app: &mut A) -> Result<(), Failure> {
    let mut session = Session::open(app, false)?;
    while session.step(app)? {}
    Ok(())
}

pub struct Session {
    screen: Screen,
    keyboard: Keyboard,
    gate: Gate,
    /// Where the game is drawn, unless the terminal is too small.
    area: Option<Rect>,
    last_frame: Instant,
}

impl Session {
    /// If the game `is_kept` in a file, quitting loses nothing and needs no question.
    pub fn open<A: App>(app: &mut A, is_kept: bool) -> Result<Self, Failure> {
        let screen = Screen::open(A::HELD_KEYS)?;
        let mut session = Self {
            keyboard: Keyboard::new(A::HELD_KEYS && screen.reports_releases()),
            screen,
            gate: Gate {
                is_kept,
                asked: None,
            },
            area: None,
            last_frame: Instant::now(),
        };
        session.frame(app)?;
        Ok(session)
    }

    /// Serves one event or one frame, and says whether to go on.
    pub fn step(&mut self, app: &mut impl App) -> Result<bool, Failure> {
        let event = self.screen.event(self.last_frame + FRAME)?;
        match event {
            _ if self.screen.is_signalled() => Ok(false),
            Some(Event::Key(key)) if is_ctrl_c(key) => Ok(false),
            Some(event) => Ok(self
                .translate(&event, app)
                .is_none_or(|input| self.gate.pass(input, app))),
            None => self.frame(app).map(|()| true),
        }
    }

    fn frame(&mut self, app: &mut impl App) -> Result<(), Failure> {
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut self.last_frame, now);
        let size = app.size();
        let fit = |whole| Some(centred(whole, size)).filter(|area| area.as_size() == size);
        Ok(self.screen.draw(|frame| {
            self.area = fit(frame.area());
            match (self.area, self.gate.asked) {
                (Some(_), None) => app.update(elapsed),
                _ => app.input(UserInput::Interrupted),
            }
            if let Some(area) = self.area {
                app.draw(frame, area);
            } else {
                let Size { width, height } = size;
                let text = format!("too small\nResize to {width} x {height}, or press q to quit.");
                frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), frame.area());
            }
            if let Some((_, question)) = self.gate.asked {
                banner(
                    frame,
                    frame.area(),
                    &["", question, "y: yes    Esc: no", ""],
                );
            }
        })?)
    }

    fn translate(&mut self, event: &Event, app: &impl App) -> Option<UserInput> {
        match *event {
            Event::Key(key) => {
                let input = self.keyboard.translate(key, app.is_typing())?;
                // A game that is out of sight can only be left.
                let is_leaving = self.gate.asked.is_some() || input.pressed() == Some(QUIT);
                (self.area.is_some() || is_leaving).then_some(input)
            }
            Event::Mouse(mouse) => {
                let area = self.area?;
                let at = Position::new(
                    mouse.column.checked_sub(area.x)?,
                    mouse.row.checked_sub(area.y)?,
                );
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => Some(UserInput::Click(at)),
                    MouseEventKind::Moved => Some(UserInput::Hover(at)),
                    _ => None,
                }
            }
            Event::FocusLost => {
                self.keyboard.forget();
                Some(UserInput::Interrupted)
            }
            _ => None,
        }
    }
}

/// Holds back a key that would throw the game away, until the player says yes.
struct Gate {
    is_kept: bool,
    asked: Option<(KeyCode, &'static str)>,
}

impl Gate {
    /// Hands `input` to `app` or keeps it, and says whether to go on.
    fn pass(&mut self, input: UserInput, app: &mut impl App) -> bool {
        let input = match input {
            UserInput::Click(at) if self.asked.is_none() => {
                app.key_at(at).map_or(input, UserInput::Key)
            }
            _ => input,
        };
        let Some(key) = input.pressed() else {
            if self.asked.is_none() {
                app.input(input);
            }
            return true;
        };
        match self.asked {
            Some((held, _)) if key == KeyCode::Char('y') => {
                self.asked = None;
                if held == QUIT {
                    return false;
                }
                app.input(UserInput::Key(held));
            }
            // A key that bounces or repeats is no answer.
            Some((held, _)) if key == held => {}
            Some(_) => self.asked = None,
            None if app.is_typing() => app.input(input),
            None => {
                self.asked = self.question(key, app).map(|question| (key, question));
                match self.asked {
                    Some(_) => app.input(UserInput::Interrupted),
                    None if key == QUIT => return false,
                    None => app.input(input),
                }
            }
        }
        true
    }

    fn question(&self, key: KeyCode, app: &impl App) -> Option<&'static str> {
        match key {
            QUIT => (app.is_at_stake() && !self.is_kept).then_some("Quit and give up this game?"),
            _ => app.question(key),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Keeps the letters that reach it, and has `n` as a button.
    struct Log(String);

    impl App for Log {
        fn size(&self) -> Size {
            Size::ZERO
        }

        fn is_at_stake(&self) -> bool {
            true
        }

        fn key_at(&self, _: Position) -> Option<KeyCode> {
            Some(KeyCode::Char('n'))
        }

        fn input(&mut self, input: UserInput) {
            if let Some(KeyCode::Char(letter)) = input.pressed() {
                self.0.push(letter);
            }
        }

        fn draw(&self, _: &mut ratatui::Frame, _: Rect) {}
    }

    /// What reaches the game of `keys`, in which `*` is a click, and whether it goes on.
    fn passed(keys: &str, is_kept: bool) -> (String, bool) {
        let (mut gate, mut log) = (
            Gate {
                is_kept,
                asked: None,
            },
            Log(String::new()),
        );
        let mut inputs = keys.chars().map(|key| match key {
            '*' => UserInput::Click(Position::ORIGIN),
            key => UserInput::Key(KeyCode::Char(key)),
        });
        let goes_on = inputs.all(|input| gate.pass(input, &mut log));
        (log.0, goes_on)
    }

    #[test]
    fn only_a_yes_throws_a_game_away() {
        for (keys, seen) in [
            ("nnn", ""),
            ("**", ""),
            ("qq", ""),
            ("nxxy", "xy"),
            ("nny", "n"),
            ("**y", "n"),
        ] {
            assert_eq!(passed(keys, false), (seen.into(), true), "{keys}");
        }
        assert_eq!(passed("qy", false), (String::new(), false));
        assert_eq!(passed("q", true), (String::new(), false));
    }
}
