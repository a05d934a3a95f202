//! Stars in a window or a browser: pop groups against the clock, or as PopStar or SameGame.

mod app;
mod banner;
mod board_view;
mod labels;
mod layout;
mod panel;
mod scene;
mod scores;
mod sounds;
mod tile;

use examples::Failure;
use examples::window::{self, App, Canvas};
use macroquad::prelude::*;
use stars_core::{Game, Recorder, Replay};

use crate::app::Stars;
use crate::board_view::BoardView;
use crate::scene::Scene;

fn main() {
    window::run(Stars::new());
}

impl App for Stars {
    type Game = Game;
    type Picture = Scene;

    const TITLE: &str = "Stars";
    const SIZE: Vec2 = vec2(776.0, 660.0);

    fn frame(&mut self, canvas: &Canvas) {
        if canvas.is_interrupted() {
            self.stop_the_clock();
        }
        self.advance(window::frame_time());
        let view = BoardView::new(canvas, self.game().board());
        if let Some(cell) = canvas.click_in(view.well).and_then(|at| view.cell_at(at)) {
            self.touch(cell);
        }
        let aim = canvas.pointer().and_then(|at| view.cell_at(at));
        self.draw_board(canvas, &view, aim);
        scores::draw(canvas, self.game(), self.best());
        banner::show(canvas, self);
        panel::controls(canvas, self);
    }

    fn recording(&self) -> Option<&Replay> {
        (!self.waiting).then(|| self.recorder.replay())
    }

    fn resume(&mut self, replay: Replay) -> Result<(), Failure> {
        self.go_on_with(Recorder::resume(replay)?);
        Ok(())
    }
}
