//! Stars in a window or a browser: tap-to-blast levels, the timed game, PopStar and SameGame.

mod app;
mod banner;
mod board_view;
mod labels;
mod layout;
mod menu;
mod panel;
mod pen;
mod pieces;
mod scene;
mod scores;
mod sounds;
mod tile;

use std::process::ExitCode;

use examples::Failure;
use examples::window::{self, App, Canvas};
use macroquad::prelude::*;
use stars_core::{Game, Level, Recorder, Replay};

use crate::app::Stars;
use crate::board_view::BoardView;
use crate::menu::Menu;
use crate::scene::Scene;

fn main() -> ExitCode {
    let run = |own| window::run(async { Stars::new(Menu::new(own)).await });
    examples::exit(own_levels().map(run))
}

#[cfg(not(target_arch = "wasm32"))]
fn own_levels() -> Result<Vec<Level>, Failure> {
    /// Pop groups of touching tiles, in a window.
    #[derive(clap::Parser)]
    #[command(name = "stars_window")]
    struct Options {
        /// Play the levels in these TOML or JSON files, one after the other
        #[arg(long, value_name = "FILE", num_args = 1..)]
        level: Vec<std::path::PathBuf>,
    }

    let paths = <Options as clap::Parser>::parse().level;
    paths
        .iter()
        .map(|path| examples::stars::board_file::read_level(path))
        .collect()
}

/// The page has a button for them.
#[cfg(target_arch = "wasm32")]
fn own_levels() -> Result<Vec<Level>, Failure> {
    Ok(Vec::new())
}

impl App for Stars {
    type Game = Game;
    type Picture = Scene;

    const TITLE: &str = "Stars";
    const SIZE: Vec2 = vec2(776.0, 660.0);

    fn frame(&mut self, canvas: &Canvas) {
        if let Some(menu) = Menu::with_opened_level() {
            self.menu = menu;
            self.prepare();
        }
        if canvas.is_interrupted() {
            self.stop_the_clock();
        }
        self.advance(window::frame_time());
        let view = BoardView::new(canvas, self.game().rules());
        if let Some(cell) = canvas.click_in(view.well).and_then(|at| view.cell_at(at)) {
            self.touch(cell);
        }
        let aim = canvas.pointer().and_then(|at| view.cell_at(at));
        self.draw_board(&view, aim);
        scores::draw(&view, self.game(), &self.scene.animation, self.best());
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
