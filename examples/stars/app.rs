//! Turns keys and clicks into actions, and keeps what the game answers.

use std::time::Duration;

use examples::terminal::{App, UserInput};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use stars_core::{Action, ActionError, Cell, Event, Game, Rules, Status};

use crate::animation::Animation;
use crate::layout::Layout;
use crate::view::{Notice, View};

const NOTICE_TIME: Duration = Duration::from_millis(1500);

pub struct Stars {
    game: Game,
    seed: u64,
    layout: Layout,
    cursor: Cell,
    animation: Animation,
    notices: Vec<Notice>,
    notice_age: Duration,
}

impl Stars {
    pub fn new(rules: Rules, seed: u64) -> Self {
        let game = Game::new(rules, seed);
        let board = game.board();
        Self {
            seed,
            layout: Layout::new(board),
            cursor: Cell::new(board.width() / 2, board.height() / 2),
            animation: Animation::default(),
            notices: Vec::new(),
            notice_age: Duration::ZERO,
            game,
        }
    }

    fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Left => self.move_cursor(-1, 0),
            KeyCode::Right => self.move_cursor(1, 0),
            KeyCode::Down => self.move_cursor(0, -1),
            KeyCode::Up => self.move_cursor(0, 1),
            KeyCode::Char(' ') | KeyCode::Enter => self.pop(),
            KeyCode::Char('h') => self.cursor = self.game.hint().unwrap_or(self.cursor),
            KeyCode::Char('p') if self.game.status() == Status::Paused => self.act(Action::Resume),
            KeyCode::Char('p') => self.act(Action::Pause),
            KeyCode::Char('n') => {
                *self = Self::new(self.game.rules().clone(), self.seed.wrapping_add(1));
            }
            _ => {}
        }
    }

    fn move_cursor(&mut self, right: i8, up: i8) {
        let x = self.cursor.x().saturating_add_signed(right);
        let y = self.cursor.y().saturating_add_signed(up);
        if self.game.board().contains(Cell::new(x, y)) {
            self.cursor = Cell::new(x, y);
        }
    }

    /// A quick player need not wait for tiles to land, but cannot aim at a deal not yet shown.
    fn pop(&mut self) {
        if !self.animation.hides_a_deal() {
            self.act(Action::Pop(self.cursor));
        }
    }

    fn act(&mut self, action: Action) {
        let before = self.game.board().clone();
        match self.game.apply(action) {
            Ok(events) => {
                self.animation.show(before, &events);
                self.notify(events.iter().filter_map(notice_of).collect());
            }
            Err(ActionError::GroupTooSmall { min_group, .. }) => {
                let cell = self.cursor;
                self.notify(vec![Notice::Refused { cell, min_group }]);
            }
            // The banner already says that the game is paused or over.
            Err(_) => {}
        }
    }

    fn notify(&mut self, notices: Vec<Notice>) {
        self.notices = notices;
        self.notice_age = Duration::ZERO;
    }
}

fn notice_of(event: &Event) -> Option<Notice> {
    match *event {
        Event::Popped {
            ref cells, points, ..
        } => Some(Notice::Popped {
            size: cells.len(),
            points,
        }),
        Event::TimeAdded { time, .. } => Some(Notice::Bonus(time)),
        Event::Dealt { .. } => Some(Notice::Dealt),
        _ => None,
    }
}

impl App for Stars {
    fn size(&self) -> Size {
        self.layout.size()
    }

    fn input(&mut self, input: UserInput) {
        match input {
            UserInput::Key(key) => self.press(key),
            UserInput::Hover(position) => {
                self.cursor = self.layout.nearest_cell(position).unwrap_or(self.cursor);
            }
            UserInput::Click(position) => {
                if let Some(cell) = self.layout.nearest_cell(position) {
                    self.cursor = cell;
                    self.pop();
                }
            }
            UserInput::Interrupted => self.act(Action::Pause),
            UserInput::KeyDown(_) | UserInput::KeyUp(_) => {}
        }
    }

    fn update(&mut self, elapsed: Duration) {
        self.game.advance(elapsed);
        self.animation.advance(elapsed);
        self.notice_age += elapsed;
        if self.notice_age > NOTICE_TIME {
            self.notices.clear();
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect) {
        let view = View {
            game: &self.game,
            seed: self.seed,
            layout: self.layout,
            cursor: self.cursor,
            sprites: self.animation.sprites(),
            notices: &self.notices,
        };
        view.draw(frame, area);
    }
}
