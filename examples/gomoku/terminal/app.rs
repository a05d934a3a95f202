//! Turns keys and clicks into actions.

use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use examples::gomoku::{Table, Thought, point_of, words};
use examples::terminal::{App, Record, Recorded, UserInput};
use examples::{Failure, GIVE_UP, files};
use gomoku_core::{Action, ActionError, Game, Point, Recorder};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect, Size};

use crate::board_view::{BoardView, Pointers};
use crate::panel::{self, Panel};
use crate::records::{self, Errand, Prompt, Source, Wishes};
use crate::{choices, screen};

const KEYS: &[(&str, &str)] = &[
    ("arrows hjkl", "move"),
    ("enter click", "place"),
    ("u", "undo"),
    ("i", "hint"),
    ("p", "pass"),
    ("r", "resign"),
    ("s", "save a record"),
    ("o", "open a record"),
    ("n", "new game"),
    ("q ctrl-c", "quit"),
];

const WAIT: &str = "wait for the bot";
const PAUSED: &str = "PAUSED: any key goes on";

pub struct Gomoku {
    table: Table,
    wishes: Wishes,
    source: Option<Source>,
    cursor: Point,
    /// A refusal or a warning, shown until the next key or click.
    notice: String,
    paused: bool,
    replaced: Option<Recorder>,
    prompt: Option<Prompt>,
}

impl Gomoku {
    pub fn new(table: Table, wishes: Wishes, source: Option<Source>) -> Self {
        Self {
            cursor: table.game().board().center(),
            table,
            wishes,
            source,
            notice: String::new(),
            paused: false,
            replaced: None,
            prompt: None,
        }
    }

    fn game(&self) -> &Game {
        self.table.game()
    }

    /// Follows the table to another game.
    fn begin(&mut self, replaced: Recorder, source: Option<Source>) {
        (self.replaced, self.source) = (Some(replaced), source);
        self.cursor = self.game().board().center();
    }

    fn press(&mut self, key: KeyCode) {
        self.notice.clear();
        match key {
            KeyCode::Left | KeyCode::Char('h') => self.step(-1, 0),
            KeyCode::Right | KeyCode::Char('l') => self.step(1, 0),
            KeyCode::Up | KeyCode::Char('k') => self.step(0, 1),
            KeyCode::Down | KeyCode::Char('j') => self.step(0, -1),
            KeyCode::Enter | KeyCode::Char(' ') => self.act_at_cursor(),
            KeyCode::Char('u') => self.act(Action::Undo),
            KeyCode::Char('i') => self.table.ask_for_hint(),
            KeyCode::Char('p') => self.act(Action::Pass),
            KeyCode::Char('r') => self.act(Action::Resign),
            KeyCode::Char('s') => self.prompt = Some(Prompt::new(Errand::Save)),
            KeyCode::Char('o') => {
                self.prompt = Some(Prompt::new(Errand::Open));
                if self.is_at_stake() {
                    self.notice = "it will replace this game".into();
                }
            }
            KeyCode::Char('n') => {
                let replaced = self.table.start_next(&self.wishes.rules);
                self.begin(replaced, None);
            }
            KeyCode::Char(letter) => {
                let mut offered = choices::offered(self.game()).into_iter();
                if let Some(choice) = offered.find(|choice| choice.key == letter) {
                    self.act(choice.action);
                }
            }
            _ => {}
        }
    }

    fn click(&mut self, position: Position) {
        self.notice.clear();
        if let Some(point) = BoardView::new(self.game()).nearest_point(position) {
            self.cursor = point;
            self.act_at_cursor();
        }
    }

    /// The prompt stays open after a failure, so that the name can be put right.
    fn type_name(&mut self, mut prompt: Prompt, key: KeyCode) {
        self.notice.clear();
        let warned = std::mem::take(&mut prompt.warned);
        let path = Path::new(&prompt.name);
        match key {
            KeyCode::Esc => return,
            KeyCode::Char(letter) => prompt.name.push(letter),
            KeyCode::Backspace => drop(prompt.name.pop()),
            KeyCode::Enter => {
                let done = match prompt.errand {
                    Errand::Open => self.open(path).map(|()| true),
                    Errand::Save => self.save(path, warned),
                };
                match done {
                    Ok(true) => return,
                    Ok(false) => prompt.warned = true,
                    Err(failure) => self.notice = failure.to_string(),
                }
            }
            _ => {}
        }
        self.prompt = Some(prompt);
    }

    /// Says whether the file was written, which waits until the player has been `warned`.
    fn save(&mut self, path: &Path, warned: bool) -> Result<bool, Failure> {
        let draft = records::draft(path, self.game(), self.source.as_ref())?;
        if !warned && !draft.harms.is_empty() {
            self.notice = format!("enter again to {}", draft.harms.join(" and "));
            return Ok(false);
        }
        files::write(path, draft.text.as_bytes())?;
        self.notice = format!("saved {}", path.display());
        Ok(true)
    }

    fn open(&mut self, path: &Path) -> Result<(), Failure> {
        // Here `-` is a file's name: standard input is the keyboard.
        let path = if path == Path::new("-") {
            Path::new("./-")
        } else {
            path
        };
        let (game, source) = records::open(path, NonZeroUsize::MIN, &self.wishes)?;
        self.notice = match source.games() {
            1 => format!("opened {}", path.display()),
            count => format!("opened the first of {count} games; --game picks another"),
        };
        let replaced = self.table.start(game);
        self.begin(replaced, Some(source));
        Ok(())
    }

    fn step(&mut self, dx: i8, dy: i8) {
        let x = self.cursor.x().saturating_add_signed(dx);
        let y = self.cursor.y().saturating_add_signed(dy);
        let next = Point::new(x, y);
        if self.game().board().contains(next) {
            self.cursor = next;
        }
    }

    fn act_at_cursor(&mut self) {
        self.act(self.game().action_at(self.cursor));
    }

    fn act(&mut self, action: Action) {
        self.notice = match self.table.act(action) {
            Ok(_) => return,
            Err(ActionError::WrongSeat { .. }) => WAIT.into(),
            Err(ActionError::Forbidden { .. }) => format!("refused: {}", self.remark()),
            Err(refusal) => refusal.to_string(),
        };
    }

    fn remark(&self) -> String {
        words::remark(&self.table, Some(self.cursor))
    }

    fn panel<'a>(&'a self, notice: &'a str) -> Panel<'a> {
        let may_choose = !self.table.waits_for_bot() && self.prompt.is_none();
        Panel {
            title: panel::title(self.game().rules()),
            notice,
            keys: KEYS,
            bot_seat: self.table.bot_seat(),
            choices: if may_choose {
                choices::offered(self.game())
            } else {
                Vec::new()
            },
            prompt: self
                .prompt
                .as_ref()
                .map(|prompt| prompt.lines(panel::WIDTH.into())),
        }
    }
}

impl Recorded for Gomoku {
    fn recording(&self) -> Option<Record<'_>> {
        Some(Record::new(self.game(), self.table.recorder().replay()))
    }

    fn take_replaced(&mut self) -> Option<Record<'static>> {
        let old = self.replaced.take()?;
        Some(Record::new(old.game().clone(), old.into_replay()))
    }
}

impl App for Gomoku {
    fn size(&self) -> Size {
        screen::size(self.game(), KEYS)
    }

    fn is_typing(&self) -> bool {
        self.prompt.is_some()
    }

    fn is_at_stake(&self) -> bool {
        self.table.is_at_stake()
    }

    fn question(&self, key: KeyCode) -> Option<&'static str> {
        match key {
            KeyCode::Char('n') if self.is_at_stake() => Some(GIVE_UP),
            KeyCode::Char('r') if !self.game().is_over() => Some("Resign this game?"),
            _ => None,
        }
    }

    fn key_at(&self, position: Position) -> Option<KeyCode> {
        let side = screen::panel_area(Rect::from((Position::ORIGIN, self.size())));
        self.panel("")
            .key_at(side, position)
            .filter(|_| !self.is_typing())
    }

    fn input(&mut self, input: UserInput) {
        let is_press = matches!(input, UserInput::Key(_) | UserInput::Click(_));
        let resumes = is_press && std::mem::take(&mut self.paused);
        match input {
            // The click that brings the terminal to the front must not play a stone.
            UserInput::Click(_)
            | UserInput::Key(KeyCode::Enter | KeyCode::Esc | KeyCode::Char(' '))
                if resumes => {}
            UserInput::Interrupted | UserInput::Key(KeyCode::Esc) if !self.is_typing() => {
                self.paused = self.table.is_clock_running();
            }
            UserInput::Key(key) => match self.prompt.take() {
                Some(prompt) => self.type_name(prompt, key),
                None => self.press(key),
            },
            _ if self.is_typing() => {}
            UserInput::Hover(position) => {
                let point = BoardView::new(self.game()).nearest_point(position);
                self.cursor = point.unwrap_or(self.cursor);
            }
            UserInput::Click(position) => self.click(position),
            _ => {}
        }
    }

    fn update(&mut self, elapsed: Duration) {
        if self.paused || (self.is_typing() && self.table.is_clock_running()) {
            return;
        }
        self.table.advance(elapsed);
        match self.table.think() {
            Ok(Thought::Advised(hint)) => self.cursor = point_of(hint).unwrap_or(self.cursor),
            Ok(_) => {}
            Err(refusal) => self.notice = refusal.to_string(),
        }
        if !self.table.waits_for_bot() && self.notice == WAIT {
            self.notice.clear();
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect) {
        let remark = self.remark();
        let notice = match &*self.notice {
            _ if self.paused => PAUSED,
            "" => &remark,
            notice => notice,
        };
        let pointers = Pointers {
            cursor: Some(self.cursor),
            hint: self.table.hint().point(),
        };
        screen::draw(frame, area, &self.panel(notice), self.game(), pointers);
    }
}
