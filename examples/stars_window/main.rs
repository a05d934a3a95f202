//! Stars in a window or a browser: pop groups against the clock, or as PopStar or SameGame.

mod app;
mod board_view;
mod panel;
mod scene;
mod sound;
mod tile;

use examples::window::{self, CAN_QUIT, Canvas};
use macroquad::prelude::*;
use stars_core::{Action, Kind};

use crate::app::{App, Command, Tool};
use crate::board_view::BoardView;
use crate::sound::Speaker;

const SIZE: Vec2 = vec2(776.0, 660.0);
const BOARD: Rect = Rect::new(16.0, 92.0, 552.0, 552.0);

fn main() {
    sound::tolerate_missing_device();
    macroquad::Window::from_config(window::conf("Stars", SIZE), play());
}

async fn play() {
    let mut canvas = Canvas::new(SIZE);
    let mut app = App::new(Speaker::new().await);
    let mut pointer = Vec2::ZERO;
    while !app.has_quit {
        canvas.begin();
        app.advance(window::frame_time());

        let view = BoardView::new(BOARD, app.game.board());
        // A mouse at rest leaves the cursor to the keys.
        if canvas.pointer() != pointer || canvas.click().is_some() {
            pointer = canvas.pointer();
            app.cursor = view.cell_at(pointer);
        }
        let clicked = canvas.click().and_then(|at| view.cell_at(at));
        for command in clicked.map(Command::Touch).into_iter().chain(keys()) {
            app.obey(command);
        }

        view.draw(&canvas, &app);
        panel::scores(&canvas, &app);
        let on_banner = panel::banner(&canvas, &app, BOARD);
        if let Some(command) = panel::controls(&canvas, &app).or(on_banner) {
            app.obey(command);
        }
        next_frame().await;
    }
}

fn keys() -> impl Iterator<Item = Command> {
    get_keys_pressed().into_iter().filter_map(|key| {
        Some(match key {
            KeyCode::Left => Command::Move(-1, 0),
            KeyCode::Right => Command::Move(1, 0),
            KeyCode::Down => Command::Move(0, -1),
            KeyCode::Up => Command::Move(0, 1),
            KeyCode::Space | KeyCode::Enter => Command::Confirm,
            KeyCode::H => Command::Hint,
            KeyCode::U | KeyCode::Backspace => Command::Act(Action::Undo),
            KeyCode::S => Command::Act(Action::Shuffle),
            KeyCode::R => Command::Take(Tool::Remove),
            KeyCode::Escape => Command::Take(Tool::Pop),
            KeyCode::P => Command::TogglePause,
            KeyCode::M => Command::ToggleSound,
            KeyCode::N => Command::NewGame,
            KeyCode::Q if CAN_QUIT => Command::Quit,
            _ => Command::Take(Tool::Paint(kind_of_digit(key)?)),
        })
    })
}

fn kind_of_digit(key: KeyCode) -> Option<Kind> {
    let index = (key as u16).checked_sub(KeyCode::Key1 as u16)?;
    Kind::new(index.try_into().ok()?)
}
