//! A falling-block game in a window or a browser, on `tetris-core`.

mod cards;
mod field;
mod keyboard;
mod play;
mod scene;
mod sounds;
mod tiles;
mod title;

use std::rc::Rc;

use examples::Failure;
use examples::window::{self, App, Canvas};
use macroquad::prelude::*;
use tetris_core::{Game, Recorder, Replay};

use crate::play::Play;
use crate::scene::Scene;
use crate::sounds::Sounds;
use crate::title::Title;

/// Where a screen sends the player.
enum Exit {
    /// With its seed.
    NewGame(u64),
    Title,
}

struct Tetris {
    title: Title,
    play: Option<Play>,
    sounds: Rc<Sounds>,
}

fn main() {
    window::run(async {
        Tetris {
            title: Title::new(),
            play: None,
            sounds: Sounds::new().await.into(),
        }
    });
}

impl App for Tetris {
    type Game = Game;
    type Picture = Scene;

    const TITLE: &str = "Tetris";
    const SIZE: Vec2 = vec2(680.0, 670.0);

    fn frame(&mut self, canvas: &Canvas) {
        let exit = match &mut self.play {
            Some(play) => play.frame(canvas),
            None => self.title.frame(canvas),
        };
        if let Some(play) = self.play.as_ref().filter(|play| play.game().is_over()) {
            self.title.keep_best(play.game());
        }
        match exit {
            Some(Exit::NewGame(seed)) => {
                let game = Game::new(self.title.rules().clone(), seed);
                self.play = Some(Play::new(Recorder::new(game), self.sounds.clone()));
            }
            Some(Exit::Title) => self.play = None,
            None => {}
        }
    }

    fn recording(&self) -> Option<&Replay> {
        self.play.as_ref().map(|play| play.recorder.replay())
    }

    fn resume(&mut self, replay: Replay) -> Result<(), Failure> {
        self.title.choose(replay.start().rules());
        self.play = Some(Play::new(Recorder::resume(replay)?, self.sounds.clone()));
        Ok(())
    }
}
