//! A falling-block game in a window or a browser, on `tetris-core`.

mod cards;
mod field;
mod keyboard;
mod play;
mod review;
mod scene;
mod side;
mod sounds;
mod tiles;
mod title;

use std::process::ExitCode;
use std::rc::Rc;

use examples::Failure;
use examples::tetris::coach::Coach;
use examples::tetris::play::Play;
use examples::tetris::settings::Settings;
use examples::tetris::table::Table;
use examples::window::{self, App, Canvas, DAMAGED, link};
use macroquad::prelude::*;
use tetris_core::{Game, Match, Recorder, Replay};

use crate::play::{Exit, Screen};
use crate::scene::Replayed;
use crate::sounds::Sounds;
use crate::title::Title;

struct Tetris {
    title: Title,
    screen: Option<Screen>,
    /// While there is one, its review hides the rest.
    coach: Option<Coach>,
    settings: Settings,
    sounds: Rc<Sounds>,
}

fn main() -> ExitCode {
    examples::exit(options().map(|(settings, coach)| {
        window::run(async {
            Tetris {
                title: Title::new(),
                screen: None,
                coach,
                settings,
                sounds: Sounds::new().await.into(),
            }
        });
    }))
}

#[cfg(not(target_arch = "wasm32"))]
fn options() -> Result<(Settings, Option<Coach>), Failure> {
    /// Tetris in a window. The title screen offers every mode, and shows the keys.
    #[derive(clap::Parser)]
    #[command(name = "tetris_window")]
    struct Options {
        /// Show the worst placements of the replay in FILE, each beside the bot's
        #[arg(long, value_name = "FILE")]
        review: Option<std::path::PathBuf>,

        #[command(flatten)]
        settings: examples::tetris::settings_file::SettingsFile,
    }
    let options = <Options as clap::Parser>::parse();
    let coach = options.review.as_deref().map(Coach::of_file).transpose()?;
    Ok((options.settings.read()?, coach))
}

/// A page has no files.
#[cfg(target_arch = "wasm32")]
fn options() -> Result<(Settings, Option<Coach>), Failure> {
    Ok((Settings::default(), None))
}

impl Tetris {
    fn start(&mut self, table: Table) {
        let play = Play::new(table, self.title.lineup(), self.title.mode().trains_finesse);
        self.screen = Some(Screen::new(play, self.sounds.clone()));
    }
}

impl App for Tetris {
    type Game = Game;
    type Picture = Replayed;

    const TITLE: &str = "Tetris";
    const SIZE: Vec2 = vec2(1040.0, 670.0);

    fn frame(&mut self, canvas: &Canvas) {
        if let Some(coach) = &mut self.coach {
            if review::frame(coach, canvas) {
                self.coach = None;
            }
            return;
        }
        let keys = &self.settings.keys;
        let exit = match &mut self.screen {
            Some(screen) => screen.frame(canvas, keys),
            None => self.title.frame(canvas, keys).map(Exit::NewGame),
        };
        if let Some(screen) = self.screen.as_ref().filter(|it| it.play.game().is_over()) {
            self.title.keep_best(screen.play.game());
        }
        match exit {
            Some(Exit::NewGame(seed)) => {
                self.start(self.title.mode().deal(seed, self.settings.tuning))
            }
            Some(Exit::Title) => self.screen = None,
            Some(Exit::Review) => {
                self.coach = (self.screen.as_ref()).map(|it| Coach::of_table(it.play.table()));
            }
            None => {}
        }
    }

    fn recording(&self) -> Option<&Replay> {
        match self.screen.as_ref()?.play.table() {
            Table::Solo(recorder) => Some(recorder.replay()),
            Table::Versus(_) => None,
        }
    }

    fn resume(&mut self, replay: Replay) -> Result<(), Failure> {
        self.title.choose(replay.start().rules(), 1);
        self.start(Table::Solo(Recorder::resume(replay)?.into()));
        Ok(())
    }

    /// A match is kept as it stands: a royale's replay would fit neither a link nor a page's storage.
    fn snapshot(&self) -> Option<Result<String, Failure>> {
        match self.screen.as_ref()?.play.table() {
            Table::Solo(_) => None,
            Table::Versus(recorder) => Some(link::encode(recorder.game())),
        }
    }

    fn restore(&mut self, snapshot: &str) -> Result<(), Failure> {
        let versus: Match = link::decode(snapshot).ok_or(DAMAGED)?;
        self.title.choose(versus.rules(), versus.games().len());
        self.start(versus.into());
        Ok(())
    }
}
