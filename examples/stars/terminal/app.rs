//! Turns keys and clicks into actions, and keeps what the game answers.

use std::time::Duration;

use examples::stars::Animation;
use examples::terminal::{self, App, UserInput};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use stars_core::{Action, Cell, Events, Game, Kind, Recorder, Replay, Status};

use crate::hint::Hint;
use crate::layout::Layout;
use crate::notice::Notice;
use crate::source::{Source, Viewer};
use crate::view::View;

const NOTICE_TIME: Duration = Duration::from_secs(2);
const SKIP: Duration = Duration::from_secs(5);

pub struct Stars {
    source: Source,
    /// Not known for a game from a file.
    seed: Option<u64>,
    /// A game on a board from a file as it began, for another try.
    first_try: Option<Game>,
    /// A loaded game stands still until the player is ready, even under rules without a pause.
    waiting: bool,
    has_run: bool,
    layout: Layout,
    cursor: Cell,
    hint: Option<Hint>,
    animation: Animation,
    notices: Vec<Notice>,
    notice_age: Duration,
}

impl Stars {
    pub fn new(game: Game, seed: u64) -> Self {
        Self {
            seed: Some(seed),
            ..Self::showing(Source::Play(Recorder::new(game)))
        }
    }

    pub fn from_file(game: Game, seed: u64) -> Self {
        Self {
            first_try: Some(game.clone()),
            ..Self::new(game, seed)
        }
    }

    pub fn loaded(game: Game) -> Self {
        Self {
            waiting: game.status() == Status::Playing,
            ..Self::showing(Source::Play(Recorder::new(game)))
        }
    }

    pub fn watching(replay: Replay) -> Self {
        Self::showing(Source::Watch(Viewer::new(replay)))
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Whether the game was on the screen for a frame.
    pub fn has_run(&self) -> bool {
        self.has_run
    }

    fn showing(source: Source) -> Self {
        let board = source.game().board();
        Self {
            seed: None,
            first_try: None,
            hint: None,
            waiting: false,
            has_run: false,
            layout: Layout::new(board),
            cursor: Cell::new(board.width() / 2, board.height() / 2),
            animation: Animation::new(board),
            notices: Vec::new(),
            notice_age: Duration::ZERO,
            source,
        }
    }

    fn press(&mut self, key: KeyCode) {
        if let Source::Watch(viewer) = &mut self.source {
            match key {
                KeyCode::Char('p' | ' ') => viewer.held = !viewer.held,
                KeyCode::Left => viewer.back(SKIP),
                KeyCode::Right => drop(viewer.forward(SKIP)),
                _ => return,
            }
            self.animation = Animation::new(viewer.playback.game().board());
            self.notices.clear();
            return;
        }
        match key {
            KeyCode::Char('p') if self.waiting => self.waiting = false,
            KeyCode::Left => self.move_cursor(-1, 0),
            KeyCode::Right => self.move_cursor(1, 0),
            KeyCode::Down => self.move_cursor(0, -1),
            KeyCode::Up => self.move_cursor(0, 1),
            KeyCode::Char(' ') | KeyCode::Enter => self.pop(),
            KeyCode::Char('h') if !self.waiting && self.hint.is_none() => {
                self.hint = Hint::new(self.source.game());
            }
            KeyCode::Char('u') | KeyCode::Backspace => self.act(Action::Undo),
            KeyCode::Char('r') => self.act(Action::Remove(self.cursor)),
            KeyCode::Char('s') => self.act(Action::Shuffle),
            KeyCode::Char(digit @ '1'..='9') => {
                if let Some(kind) = Kind::new(digit as u8 - b'1') {
                    self.act(Action::Paint(self.cursor, kind));
                }
            }
            KeyCode::Char('p') if self.source.game().status() == Status::Paused => {
                self.act(Action::Resume)
            }
            KeyCode::Char('p') => self.act(Action::Pause),
            KeyCode::Char('n') => *self = self.next_game(),
            _ => {}
        }
    }

    fn next_game(&self) -> Self {
        let seed = match (&self.first_try, self.seed) {
            (Some(game), Some(seed)) => return Self::from_file(game.clone(), seed),
            (_, Some(seed)) => seed.wrapping_add(1),
            (_, None) => terminal::fresh_seed(),
        };
        Self::new(Game::new(self.source.game().rules().clone(), seed), seed)
    }

    fn move_cursor(&mut self, right: i8, up: i8) {
        let x = self.cursor.x().saturating_add_signed(right);
        let y = self.cursor.y().saturating_add_signed(up);
        if self.source.game().board().contains(Cell::new(x, y)) {
            self.cursor = Cell::new(x, y);
        }
    }

    /// A quick player need not wait for tiles to land, but cannot aim at a deal not yet shown.
    fn pop(&mut self) {
        if self.source.game().status() == Status::LevelFinished {
            if self.animation.is_at_rest() {
                self.act(Action::NextLevel);
            }
        } else if !self.animation.hides_a_deal() {
            self.act(Action::Pop(self.cursor));
        }
    }

    fn act(&mut self, action: Action) {
        let (Source::Play(recorder), false) = (&mut self.source, self.waiting) else {
            return;
        };
        match recorder.apply(action) {
            Ok(events) => {
                self.hint = None;
                self.show(&events);
            }
            // The banner already says why.
            Err(_) if recorder.game().status() != Status::Playing => {}
            Err(cause) => self.notify(vec![Notice::Refused(self.cursor, cause)]),
        }
    }

    fn think(&mut self) {
        let Some(hint) = &mut self.hint else {
            return;
        };
        let notice = match hint.think() {
            Some(advice) => {
                self.hint = None;
                self.cursor = advice.cell;
                Notice::Advice(advice)
            }
            None => Notice::Thinking,
        };
        self.notify(vec![notice]);
    }

    fn show(&mut self, events: &Events) {
        events.iter().for_each(|event| self.animation.follow(event));
        self.notify(events.iter().filter_map(Notice::of).collect());
    }

    fn notify(&mut self, notices: Vec<Notice>) {
        self.notices = notices;
        self.notice_age = Duration::ZERO;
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
            UserInput::Interrupted if self.source.game().time_left().is_some() => {
                self.act(Action::Pause);
            }
            UserInput::Interrupted | UserInput::KeyDown(_) | UserInput::KeyUp(_) => {}
        }
    }

    fn update(&mut self, elapsed: Duration) {
        self.has_run = true;
        match &mut self.source {
            Source::Play(recorder) if !self.waiting => drop(recorder.advance(elapsed)),
            Source::Watch(viewer) if !viewer.held => {
                let events = viewer.forward(elapsed);
                if viewer.fault.is_some() {
                    // The events before the fault are lost.
                    self.animation = Animation::new(viewer.playback.game().board());
                } else if !events.is_empty() {
                    self.show(&events);
                }
            }
            _ => {}
        }
        self.think();
        self.animation.advance(elapsed);
        self.notice_age += elapsed;
        if self.notice_age > NOTICE_TIME {
            self.notices.clear();
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect) {
        let view = View {
            game: self.source.game(),
            viewer: match &self.source {
                Source::Watch(viewer) => Some(viewer),
                Source::Play(_) => None,
            },
            waiting: self.waiting,
            seed: self.seed,
            layout: self.layout,
            cursor: self.cursor,
            animation: &self.animation,
            notices: &self.notices,
        };
        view.draw(frame, area);
    }
}
