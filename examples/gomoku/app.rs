//! Turns keys and clicks into actions.

use examples::terminal::{App, UserInput};
use gomoku_core::{Action, Game, Point, Rules};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect, Size};

use crate::board_view::BoardView;
use crate::panel;

/// Columns between the board and the panel.
const GAP: u16 = 1;

pub struct Gomoku {
    game: Game,
    view: BoardView,
    cursor: Point,
    /// A refusal or a question, shown until the next key or click.
    notice: String,
    /// A key that would throw the game away, and waits to be pressed again.
    unconfirmed: Option<KeyCode>,
}

impl Gomoku {
    pub fn new(rules: Rules) -> Self {
        let game = Game::new(rules);
        Self {
            view: BoardView::new(game.board().size()),
            cursor: game.board().center(),
            game,
            notice: String::new(),
            unconfirmed: None,
        }
    }

    fn press(&mut self, key: KeyCode) {
        let confirmed = self.dismiss_notice() == Some(key) || self.game.is_over();
        let started = !self.game.history().is_empty();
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
            KeyCode::Char('n') => *self = Self::new(self.game.rules().clone()),
            _ => {}
        }
    }

    fn step(&mut self, dx: i8, dy: i8) {
        let x = self.cursor.x().saturating_add_signed(dx);
        let y = self.cursor.y().saturating_add_signed(dy);
        let next = Point::new(x, y);
        if self.game.board().contains(next) {
            self.cursor = next;
        }
    }

    fn act(&mut self, action: Action) {
        if let Err(refusal) = self.game.apply(action) {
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
        let board = self.view.size();
        Size::new(
            board.width + GAP + panel::SIZE.width,
            board.height.max(panel::SIZE.height),
        )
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
        let widths = [self.view.size().width, panel::SIZE.width].map(Constraint::Length);
        let [board, side] = Layout::horizontal(widths).spacing(GAP).areas(area);
        self.view.draw(
            frame.buffer_mut(),
            board.as_position(),
            &self.game,
            self.cursor,
        );
        panel::draw(frame, side, &self.game, self.cursor, &self.notice);
    }
}
