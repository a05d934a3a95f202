//! Turns keys and clicks into actions, and hands the events to the scene.

use examples::Failure;
use examples::gomoku::{Table, Thought, words};
use examples::window::{App, Canvas, Picture, Tune, frame_time};
use gomoku_core::{Action, ActionError, Event, Game, Point, Recorder, Replay};
use macroquad::prelude::{Vec2, vec2};

use crate::board_view::BoardView;
use crate::reviewer::Reviewer;
use crate::scene::Scene;
use crate::settings::Settings;
use crate::sidebar::{self, Command};

pub struct Gomoku {
    settings: Settings,
    table: Table,
    scene: Scene,
    /// While it is open, the game waits behind it.
    reviewer: Option<Reviewer>,
    /// The point under the mouse.
    cursor: Option<Point>,
    paused: bool,
    /// A refusal, shown until the player goes on.
    notice: String,
    clack: Tune,
    finale: Tune,
}

impl App for Gomoku {
    type Game = Game;
    type Picture = Scene;

    const TITLE: &str = "Gomoku";
    const SIZE: Vec2 = vec2(880.0, 640.0);

    fn frame(&mut self, canvas: &Canvas) {
        if let Some(reviewer) = &mut self.reviewer {
            if !reviewer.frame(canvas) {
                self.reviewer = None;
            }
            return;
        }
        let view = BoardView::new(canvas, self.table.game().rules().size());
        let cursor = canvas.pointer().and_then(|at| view.nearest_point(at));
        // A finger that lifts leaves the refusal of its tap to be read.
        if std::mem::replace(&mut self.cursor, cursor) != cursor && cursor.is_some() {
            self.notice.clear();
        }
        self.draw(canvas, &view);
        if self
            .settings
            .show(sidebar::pickers(canvas), self.table.is_at_stake())
        {
            self.start();
        }
        let on_board = canvas
            .click_in(view.area)
            .and_then(|at| view.nearest_point(at));
        let placed = on_board.map(|point| Command::Act(self.table.game().action_at(point)));
        if let Some(command) = sidebar::buttons(canvas, &self.table, self.paused).or(placed) {
            self.obey(command);
        }
        let is_timed = self.table.is_clock_running();
        self.paused |= is_timed && canvas.lost_focus();
        // Under an open question, neither the clock nor the bot that it would time goes on.
        if !(self.paused || is_timed && canvas.is_interrupted()) {
            self.scene.advance(frame_time().as_secs_f32());
            let events = self.table.advance(frame_time());
            self.follow(events);
            match self.table.think() {
                Ok(Thought::Acted(events)) => self.follow(events),
                Ok(Thought::Posed) => self.scene = Scene::new(self.table.game()),
                Ok(_) => {}
                Err(refusal) => self.notice = refusal.to_string(),
            }
        }
    }

    fn recording(&self) -> Option<&Replay> {
        Some(self.table.recorder().replay())
    }

    fn resume(&mut self, replay: Replay) -> Result<(), Failure> {
        let recorder = Recorder::resume(replay)?;
        self.settings.choose(recorder.game().rules());
        self.table = self.settings.table();
        self.scene = Scene::new(recorder.game());
        self.table.resume(recorder);
        self.paused = self.table.is_clock_running();
        Ok(())
    }
}

impl Gomoku {
    pub async fn new(reviewer: Option<Reviewer>) -> Self {
        let settings = Settings::new();
        let table = settings.table();
        Self {
            scene: Scene::new(table.game()),
            reviewer,
            settings,
            table,
            cursor: None,
            paused: false,
            notice: String::new(),
            clack: Tune::new(&[(880.0, 0.035)]).await,
            finale: Tune::new(&[(523.0, 0.1), (659.0, 0.1), (784.0, 0.35)]).await,
        }
    }

    fn draw(&self, canvas: &Canvas, view: &BoardView) {
        view.draw_grid(canvas, self.table.game().board());
        self.scene.draw_stones(view);
        view.draw_marks(&self.table, self.cursor);
        if self.paused {
            canvas.banner(view.area, "Paused", canvas.either("Press P to go on", ""));
        }
        sidebar::draw_players(canvas, self.table.game(), self.table.bot_seat());
        sidebar::draw_status(
            canvas,
            self.table.game(),
            self.table.bot_seat(),
            &self.detail(),
        );
    }

    fn follow(&mut self, events: Vec<Event>) {
        for event in &events {
            match event {
                Event::Placed { .. } => self.clack.play(),
                Event::GameOver { .. } => self.finale.play(),
                _ => {}
            }
        }
        self.scene.notice(events);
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
            Command::Review => self.reviewer = Reviewer::new(self.table.game()),
            Command::Hint => self.table.ask_for_hint(),
            Command::Act(action) => match self.table.act(action) {
                Ok(events) => self.follow(events),
                // The sidebar already says whose turn it is.
                Err(ActionError::WrongSeat { .. }) => {}
                Err(refusal) => self.notice = refusal.to_string(),
            },
        }
    }

    fn start(&mut self) {
        self.table = self.settings.table();
        self.scene = Scene::new(self.table.game());
        self.paused = false;
        self.notice.clear();
    }
}
