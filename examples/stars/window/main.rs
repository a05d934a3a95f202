//! Stars in a window or a browser: pop groups against the clock, or as PopStar or SameGame.

mod app;
mod board_view;
mod labels;
mod panel;
mod sounds;
mod tile;

use examples::window::{self, Canvas};
use macroquad::prelude::*;

use crate::app::App;
use crate::board_view::BoardView;

const SIZE: Vec2 = vec2(776.0, 660.0);

fn main() {
    window::run("Stars", SIZE, App::new(), frame);
}

fn frame(app: &mut App, canvas: &Canvas) {
    if canvas.is_interrupted() {
        app.stop_the_clock();
    }
    app.advance(window::frame_time());
    let view = BoardView::new(app.game.board());
    if let Some(cell) = canvas.click().and_then(|at| view.cell_at(at)) {
        app.touch(cell);
    }
    view.draw(canvas, app);
    panel::scores(canvas, &app.game);
    panel::banner(canvas, app);
    panel::controls(canvas, app);
}
