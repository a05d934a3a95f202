//! Turns keys and clicks into actions, and hands the events to the scene.

use std::ops::ControlFlow;

use examples::gomoku::{Table, Thought, words};
use examples::window::{CAN_QUIT, Canvas, frame_time};
use gomoku_core::{Action, ActionError, Event, Point};
use macroquad::prelude::*;

use crate::board_view::{AREA, BoardView};
use crate::scene::Scene;
use crate::settings::Settings;
use crate::sidebar;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Act(Action),
    Hint,
    NewGame,
    Pause,
    Quit,
}

const KEYS: [(KeyCode, Command); 5] = [
    (KeyCode::U, Command::Act(Action::Undo)),
    (KeyCode::I, Command::Hint),
    (KeyCode::N, Command::NewGame),
    (KeyCode::P, Command::Pause),
    (KeyCode::Q, Command::Quit),
];

const ARROWS: [(KeyCode, i8, i8); 4] = [
    (KeyCode::Left, -1, 0),
    (KeyCode::Right, 1, 0),
    (KeyCode::Up, 0, 1),
    (KeyCode::Down, 0, -1),
];

pub struct App {
    settings: Settings,
    table: Table,
    scene: Scene,
    cursor: Option<Point>,
    /// Where the mouse was a frame ago. At rest it leaves the cursor to the keys.
    pointer: Vec2,
    paused: bool,
    /// A refusal, a question or a turn that left no stone, shown until the next command.
    notice: String,
    /// A command that would throw the game away, and waits to be given again.
    unconfirmed: Option<Command>,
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
            pointer: Vec2::ZERO,
            paused: false,
            notice: String::new(),
            unconfirmed: None,
        }
    }

    /// Draws a frame and takes its input. Breaks when the player quits.
    pub fn frame(&mut self, canvas: &Canvas) -> ControlFlow<()> {
        let view = BoardView::new(self.table.game().rules().size());
        self.move_cursor(canvas, &view);
        self.draw(canvas, &view);
        if self.settings.show(canvas, sidebar::SETTINGS) {
            self.change_settings();
        }
        let clicked = sidebar::buttons(canvas, &self.table, self.paused);
        let pressed = KEYS.into_iter().find(|&(key, _)| is_key_pressed(key));
        let on_board = self.chosen_point(canvas, &view);
        let placed = on_board.map(|point| Command::Act(self.table.game().action_at(point)));
        if let Some(command) = clicked.or(placed).or(pressed.map(|(_, command)| command)) {
            self.obey(command)?;
        }
        if !self.paused {
            self.scene.advance(frame_time().as_secs_f32());
            match self.table.think() {
                Ok(Thought::Acted(events)) => self.follow(events),
                Ok(_) => {}
                Err(refusal) => self.notice = refusal.to_string(),
            }
        }
        ControlFlow::Continue(())
    }

    fn draw(&self, canvas: &Canvas, view: &BoardView) {
        view.draw_grid(canvas);
        self.scene.draw(view);
        view.draw_marks(&self.table, self.cursor);
        if self.paused {
            canvas.banner(AREA, "Paused", "Press P to go on");
        }
        let remark = words::remark(&self.table, self.cursor);
        let is_urgent = self.unconfirmed.is_some() || remark.is_empty();
        sidebar::draw_players(canvas, &self.table);
        sidebar::draw_status(
            canvas,
            &self.table,
            if is_urgent { &self.notice } else { &remark },
        );
    }

    fn move_cursor(&mut self, canvas: &Canvas, view: &BoardView) {
        if std::mem::replace(&mut self.pointer, canvas.pointer()) != self.pointer {
            self.cursor = view.nearest_point(self.pointer);
        }
        let board = self.table.game().board();
        for (_, dx, dy) in ARROWS.into_iter().filter(|&(key, ..)| is_key_pressed(key)) {
            let next = self.cursor.map_or(board.center(), |at| {
                Point::new(
                    at.x().saturating_add_signed(dx),
                    at.y().saturating_add_signed(dy),
                )
            });
            self.cursor = board.contains(next).then_some(next).or(self.cursor);
        }
    }

    fn chosen_point(&self, canvas: &Canvas, view: &BoardView) -> Option<Point> {
        let entered = is_key_pressed(KeyCode::Enter) || is_key_pressed(KeyCode::Space);
        let clicked = canvas.click().and_then(|at| view.nearest_point(at));
        clicked.or(self.cursor.filter(|_| entered))
    }

    fn obey(&mut self, command: Command) -> ControlFlow<()> {
        let must_ask = self.unconfirmed.take() != Some(command) && self.is_under_way();
        self.notice.clear();
        match command {
            Command::Quit if CAN_QUIT => return ControlFlow::Break(()),
            Command::Quit => {}
            Command::Pause => self.paused = !self.paused,
            Command::NewGame if must_ask => self.ask(command, "once more to give up this game"),
            Command::NewGame => self.start(),
            _ if self.paused => {}
            Command::Hint => self.table.ask_for_hint(),
            Command::Act(Action::Resign) if must_ask => self.ask(command, "once more to resign"),
            Command::Act(action) => match self.table.act(action) {
                Ok(events) => self.follow(events),
                // The sidebar already says whose turn it is.
                Err(ActionError::WrongSeat { .. }) => {}
                Err(refusal) => self.notice = refusal.to_string(),
            },
        }
        ControlFlow::Continue(())
    }

    fn ask(&mut self, command: Command, question: &str) {
        self.unconfirmed = Some(command);
        self.notice = question.into();
    }

    /// Whether a person has moves to lose.
    fn is_under_way(&self) -> bool {
        !self.table.game().is_over() && self.table.check(Action::Undo).is_ok()
    }

    fn change_settings(&mut self) {
        if self.is_under_way() {
            self.ask(Command::NewGame, "New game starts with this choice");
        } else {
            self.start();
        }
    }

    fn start(&mut self) {
        self.table = self.settings.table();
        self.scene = Scene::new(self.table.game().rules());
        self.paused = false;
        self.notice.clear();
    }

    fn follow(&mut self, events: Vec<Event>) {
        for event in events {
            self.scene.follow(event);
            let (seat, action) = match event {
                Event::Decided { seat, action, .. } => (seat, action),
                Event::Passed { color, .. } => (self.table.game().seat_of(color), Action::Pass),
                _ => continue,
            };
            let player = words::player(seat, self.table.bot_seat());
            self.notice = format!("{player}: {}", words::describe(action));
            self.unconfirmed = None;
        }
    }
}
