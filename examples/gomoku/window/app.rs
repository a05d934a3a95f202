//! Turns keys and clicks into actions, and hands the events to the scene.

use examples::gomoku::{Table, Thought, words};
use examples::window::{Canvas, frame_time};
use gomoku_core::{Action, ActionError, Point};

use crate::board_view::{AREA, BoardView};
use crate::scene::Scene;
use crate::settings::Settings;
use crate::sidebar::{self, Command};

pub struct App {
    settings: Settings,
    table: Table,
    scene: Scene,
    /// The point under the mouse.
    cursor: Option<Point>,
    paused: bool,
    /// A refusal, shown until the player goes on.
    notice: String,
}

impl App {
    pub fn new() -> Self {
        let settings = Settings::new();
        let table = settings.table();
        Self {
            scene: Scene::new(table.game().rules()),
            settings,
            table,
            cursor: None,
            paused: false,
            notice: String::new(),
        }
    }

    /// Draws a frame and takes its input.
    pub fn frame(&mut self, canvas: &Canvas) {
        let view = BoardView::new(self.table.game().rules().size());
        let cursor = view.nearest_point(canvas.pointer());
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            self.notice.clear();
        }
        self.draw(canvas, &view);
        let pickers = sidebar::column(canvas, sidebar::SETTINGS_Y);
        if self.settings.show(pickers, self.table.is_at_stake()) {
            self.start();
        }
        let on_board = canvas.click().and_then(|at| view.nearest_point(at));
        let placed = on_board.map(|point| Command::Act(self.table.game().action_at(point)));
        if let Some(command) = sidebar::buttons(canvas, &self.table, self.paused).or(placed) {
            self.obey(command);
        }
        if !self.paused {
            self.scene.advance(frame_time().as_secs_f32());
            match self.table.think() {
                Ok(Thought::Acted(events)) => self.scene.follow(events),
                Ok(_) => {}
                Err(refusal) => self.notice = refusal.to_string(),
            }
        }
    }

    fn draw(&self, canvas: &Canvas, view: &BoardView) {
        view.draw_grid(canvas);
        self.scene.draw(view);
        view.draw_marks(&self.table, self.cursor);
        if self.paused {
            canvas.banner(AREA, "Paused", "Press P to go on");
        }
        sidebar::draw_players(canvas, &self.table);
        sidebar::draw_status(canvas, &self.table, &self.detail());
    }

    /// The most pressing thing to tell the player.
    fn detail(&self) -> String {
        let game = self.table.game();
        let mut news = Vec::from_iter(words::last_turn(game, self.table.bot_seat()));
        if self.table.check(Action::Defer).is_ok() {
            news.push(words::deferring(game.rules().opening()).into());
        }
        let remark = words::remark(&self.table, self.cursor);
        let mut texts = [self.notice.clone(), remark, news.join("\n")].into_iter();
        texts.find(|text| !text.is_empty()).unwrap_or_default()
    }

    fn obey(&mut self, command: Command) {
        self.notice.clear();
        match command {
            Command::Pause => self.paused = !self.paused,
            Command::NewGame => self.start(),
            _ if self.paused => {}
            Command::Hint => self.table.ask_for_hint(),
            Command::Act(action) => match self.table.act(action) {
                Ok(events) => self.scene.follow(events),
                // The sidebar already says whose turn it is.
                Err(ActionError::WrongSeat { .. }) => {}
                Err(refusal) => self.notice = refusal.to_string(),
            },
        }
    }

    fn start(&mut self) {
        self.table = self.settings.table();
        self.scene = Scene::new(self.table.game().rules());
        self.paused = false;
        self.notice.clear();
    }
}
