//! Turns keys and clicks into actions.

use examples::terminal::{App, UserInput};
use gomoku_core::{Action, Game, Point, Recorder};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};

use crate::board_view::BoardView;
use crate::panel::Panel;
use crate::screen;

const KEYS: &[(&str, &str)] = &[
    ("arrows hjkl", "move"),
    ("enter space", "place"),
    ("click", "place"),
    ("u", "undo"),
    ("r", "resign"),
    ("n", "new game"),
    ("q", "quit"),
];

pub struct Gomoku {
    recorder: Recorder,
    view: BoardView,
    cursor: Point,
    /// A refusal or a question, shown until the next key or click.
    notice: String,
    /// A key that would throw the game away, and waits to be pressed again.
    unconfirmed: Option<KeyCode>,
}

impl Gomoku {
    pub fn new(game: Game) -> Self {
        Self {
            view: BoardView::new(game.board().size()),
            cursor: game.board().center(),
            recorder: Recorder::new(game),
            notice: String::new(),
            unconfirmed: None,
        }
    }

    pub fn recorder(&self) -> &Recorder {
        &self.recorder
    }

    fn game(&self) -> &Game {
        self.recorder.game()
    }

    fn press(&mut self, key: KeyCode) {
        let confirmed = self.dismiss_notice() == Some(key) || self.game().is_over();
        let started = !self.game().history().is_empty();
        match key {
            KeyCode::Left | KeyCode::Char('h') => self.step(-1, 0),
            KeyCode::Right | KeyCode::Char('l') => self.step(1, 0),
            KeyCode::Up | KeyCode::Char('k') => self.step(0, 1),
            KeyCode::Down | KeyCode::Char('j') => self.step(0, -1),
            KeyCode::Enter | KeyCode::Char(' ') => self.act(Action::Place(self.cursor)),
            KeyCode::Char('u') => self.act(Action::Undo),
            KeyCode::Char('r') if !confirmed => self.ask(key, "r again to resign"),
            KeyCode::Char('r') => self.act(Action::Resign),
            KeyCode::Char('n') if started && !confirmed => self.ask(key, "n again for a new game"),
            KeyCode::Char('n') => *self = Self::new(Game::new(self.game().rules().clone())),
            _ => {}
        }
    }

    fn step(&mut self, dx: i8, dy: i8) {
        let x = self.cursor.x().saturating_add_signed(dx);
        let y = self.cursor.y().saturating_add_signed(dy);
        let next = Point::new(x, y);
        if self.game().board().contains(next) {
            self.cursor = next;
        }
    }

    fn act(&mut self, action: Action) {
        if let Err(refusal) = self.recorder.apply(action) {
            self.notice = refusal.to_string();
        }
    }

    fn ask(&mut self, key: KeyCode, question: &str) {
        self.unconfirmed = Some(key);
        self.notice = question.to_owned();
    }

    /// Gives the key that the notice asked for, if it did.
    fn dismiss_notice(&mut self) -> Option<KeyCode> {
        self.notice.clear();
        self.unconfirmed.take()
    }
}

impl App for Gomoku {
    fn size(&self) -> Size {
        screen::size(&self.view, KEYS)
    }

    fn input(&mut self, input: UserInput) {
        match input {
            UserInput::Key(key) => self.press(key),
            UserInput::Hover(position) => {
                self.cursor = self.view.nearest_point(position).unwrap_or(self.cursor);
            }
            UserInput::Click(position) => {
                self.dismiss_notice();
                if let Some(point) = self.view.nearest_point(position) {
                    self.cursor = point;
                    self.act(Action::Place(point));
                }
            }
            _ => {}
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect) {
        let panel = Panel {
            title: "GOMOKU",
            notice: &self.notice,
            keys: KEYS,
        };
        screen::draw(
            frame,
            area,
            &self.view,
            &panel,
            self.game(),
            Some(self.cursor),
        );
    }
}
