//! Turns keys and clicks into actions, and keeps what the game answers.

use std::mem;
use std::rc::Rc;
use std::time::{Duration, Instant};

use examples::stars::{Course, EXTRA_MOVES, can_go_on, stars_won};
use examples::terminal::{self, App, Picture, Record, Recorded, UserInput};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use stars_core::{Action, Cell, FrameClock, Game, Kind, Recorder, Status};

use crate::hint::Hint;
use crate::notice::Notice;
use crate::scene::{Scene, View};

const DOUBLE_CLICK: Duration = Duration::from_millis(500);

pub struct Stars {
    recorder: Recorder,
    /// Not known for a game from a file.
    seed: Option<u64>,
    /// A game on a board from a file as it began, for another try.
    first_try: Option<Game>,
    /// A loaded game stands still until the player is ready, even under rules without a pause.
    waiting: bool,
    /// Whether there is play to lose.
    has_moved: bool,
    /// When the player went on to this level.
    level_began: Option<Instant>,
    replaced: Option<Recorder>,
    /// The levels, and which of them this game is on.
    stage: Option<(Rc<Course>, usize)>,
    cursor: Cell,
    hint: Option<Hint>,
    scene: Scene,
}

impl Stars {
    pub fn new(game: Game, seed: u64) -> Self {
        Self {
            seed: Some(seed),
            waiting: false,
            has_moved: false,
            ..Self::loaded(game)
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
            seed: None,
            first_try: None,
            hint: None,
            waiting: game.status() == Status::Playing,
            has_moved: true,
            level_began: None,
            replaced: None,
            stage: None,
            cursor: Cell::new(game.board().width() / 2, game.board().height() / 2),
            scene: Scene::new(&game),
            recorder: Recorder::new(game),
        }
    }

    /// If the game is on a level of `course`, a win leads on to the next.
    pub fn on(self, course: Course) -> Self {
        let index = course.find(self.recorder.game().rules());
        let stage = index.map(|index| (Rc::new(course), index));
        Self { stage, ..self }
    }

    fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char('p') if self.waiting => self.waiting = false,
            KeyCode::Left => self.move_cursor(-1, 0),
            KeyCode::Right => self.move_cursor(1, 0),
            KeyCode::Down => self.move_cursor(0, -1),
            KeyCode::Up => self.move_cursor(0, 1),
            KeyCode::Char(' ') | KeyCode::Enter => self.pop(),
            KeyCode::Char('h') if !self.waiting && self.hint.is_none() => {
                self.hint = Hint::new(self.recorder.game());
            }
            KeyCode::Char('u') | KeyCode::Backspace => self.act(Action::Undo),
            KeyCode::Char('r') => self.act(Action::Remove(self.cursor)),
            KeyCode::Char('s') => self.act(Action::Shuffle),
            KeyCode::Char(digit @ '1'..='9') => {
                if let Some(kind) = Kind::new(digit as u8 - b'1') {
                    self.act(Action::Paint(self.cursor, kind));
                }
            }
            KeyCode::Char('p') if self.recorder.game().status() == Status::Paused => {
                self.act(Action::Resume)
            }
            KeyCode::Char('p') => self.act(Action::Pause),
            KeyCode::Char('m') if can_go_on(self.recorder.game()) => {
                if let Ok(events) = self.recorder.edit(EXTRA_MOVES) {
                    self.scene.follow(&events, Duration::ZERO);
                }
            }
            KeyCode::Char('n') => self.start_anew(self.stage.clone()),
            _ => {}
        }
    }

    fn start_anew(&mut self, stage: Option<(Rc<Course>, usize)>) {
        let seed = self
            .seed
            .map_or_else(terminal::fresh_seed, |seed| seed.wrapping_add(1));
        let rules = match &stage {
            Some((course, index)) => course.stages()[*index].level.rules(),
            None => self.recorder.game().rules(),
        };
        let new = match (&self.first_try, self.seed) {
            (Some(game), Some(seed)) => Self::from_file(game.clone(), seed),
            _ => Self::new(Game::new(rules.clone(), seed), seed),
        };
        self.replaced = Some(mem::replace(self, Self { stage, ..new }).recorder);
    }

    fn next_stage(&self) -> Option<(Rc<Course>, usize)> {
        let (course, index) = self.stage.as_ref()?;
        Some((course.clone(), course.after(*index)?))
    }

    fn move_cursor(&mut self, right: i8, up: i8) {
        let x = self.cursor.x().saturating_add_signed(right);
        let y = self.cursor.y().saturating_add_signed(up);
        if self.recorder.game().board().contains(Cell::new(x, y)) {
            self.cursor = Cell::new(x, y);
        }
    }

    /// A quick player need not wait for tiles to land, but cannot aim at what is not yet shown.
    fn pop(&mut self) {
        let (game, animation) = (self.recorder.game(), &self.scene.animation);
        let next_stage = stars_won(game).and_then(|_| self.next_stage());
        if game.status() == Status::LevelFinished || next_stage.is_some() {
            if animation.is_at_rest() {
                match next_stage {
                    Some(_) => self.start_anew(next_stage),
                    None => self.act(Action::NextLevel),
                }
                self.level_began = Some(Instant::now());
            }
        } else if !animation.is_behind() {
            self.act(Action::Pop(self.cursor));
        }
    }

    fn act(&mut self, action: Action) {
        if self.waiting {
            return;
        }
        match self.recorder.apply(action) {
            Ok(events) => {
                self.has_moved |= !matches!(action, Action::Pause | Action::Resume);
                self.hint = None;
                self.scene.follow(&events, Duration::ZERO);
            }
            // The banner already says why.
            Err(_) if self.recorder.game().status() != Status::Playing => {}
            Err(cause) => self.scene.notify(vec![Notice::Refused(self.cursor, cause)]),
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
        self.scene.notify(vec![notice]);
    }
}

impl Recorded for Stars {
    fn recording(&self) -> Option<Record<'_>> {
        Some(Record::new(self.recorder.game(), self.recorder.replay()))
    }

    fn take_replaced(&mut self) -> Option<Record<'static>> {
        let old = self.replaced.take()?;
        Some(Record::new(old.game().clone(), old.into_replay()))
    }
}

impl App for Stars {
    fn size(&self) -> Size {
        self.scene.layout.size()
    }

    fn is_at_stake(&self) -> bool {
        self.has_moved && !self.recorder.game().is_over()
    }

    fn input(&mut self, input: UserInput) {
        match input {
            UserInput::Key(key) => self.press(key),
            UserInput::Hover(position) => {
                self.cursor = self
                    .scene
                    .layout
                    .nearest_cell(position)
                    .unwrap_or(self.cursor);
            }
            UserInput::Click(_)
                if self
                    .level_began
                    .is_some_and(|at| at.elapsed() < DOUBLE_CLICK) => {}
            UserInput::Click(position) => {
                if let Some(cell) = self.scene.layout.nearest_cell(position) {
                    self.cursor = cell;
                    self.pop();
                }
            }
            UserInput::Interrupted if self.recorder.game().time_left().is_some() => {
                self.act(Action::Pause);
            }
            UserInput::Interrupted | UserInput::KeyDown(_) | UserInput::KeyUp(_) => {}
        }
    }

    fn update(&mut self, elapsed: Duration) {
        if !self.waiting {
            let events = self.recorder.advance(FrameClock::new().advance(elapsed));
            self.scene.follow(&events, elapsed);
        }
        self.think();
    }

    fn draw(&self, frame: &mut Frame, area: Rect) {
        let view = View {
            game: self.recorder.game(),
            scene: &self.scene,
            replay: None,
            waiting: self.waiting,
            seed: self.seed,
            stage: self
                .stage
                .as_ref()
                .map(|(course, index)| &course.stages()[*index]),
            has_next_stage: self.next_stage().is_some(),
            cursor: self.cursor,
        };
        view.draw(frame, area);
    }
}
