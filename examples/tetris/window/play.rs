//! A game in play: its keys, touches and ticks, and its buttons.

use std::rc::Rc;

use examples::tetris::gestures::Gestures;
use examples::tetris::keys::{Bindings, Command};
use examples::tetris::play::Play;
use examples::tetris::words;
use examples::window::{self, CAN_QUIT, Canvas, GIVE_UP, Stroke, Touch};
use macroquad::prelude::*;
use tetris_core::{Seat, Status};

use crate::cards::Layout;
use crate::scene::Scene;
use crate::sounds::Sounds;
use crate::{keyboard, side};

/// Where the player goes from a game.
pub enum Exit {
    /// With its seed.
    NewGame(u64),
    Title,
    Review,
}

pub struct Screen {
    pub play: Play,
    gestures: Gestures,
    scene: Scene,
    sounds: Rc<Sounds>,
}

impl Screen {
    pub fn new(play: Play, sounds: Rc<Sounds>) -> Self {
        Self {
            gestures: Gestures::default(),
            scene: Scene::of(play.game()),
            play,
            sounds,
        }
    }

    pub fn frame(&mut self, canvas: &Canvas, keys: &Bindings) -> Option<Exit> {
        let (elapsed, pieces) = (
            window::frame_time(),
            self.play.followers()[0].stats().pieces(),
        );
        self.read_keys(canvas, keys);
        self.read_touches(canvas);
        let news = self.play.update(elapsed);
        if news.took_back {
            self.scene = Scene::of(self.play.game());
        } else {
            news.events.iter().for_each(|event| self.sounds.play(event));
            self.scene.animate(news.events, elapsed);
        }
        let has_locked = self.play.followers()[0].stats().pieces() > pieces;
        if has_locked || self.play.game().status() != Status::Playing {
            self.gestures.forget();
        }
        self.draw(canvas, keys);
        self.buttons(canvas)
    }

    fn draw(&mut self, canvas: &Canvas, keys: &Bindings) {
        let (arena, follower) = (self.play.arena(), &self.play.followers()[0]);
        let figures = arena.figures(Seat::First);
        // A phone has room for one rival, in place of three figures.
        let is_cramped = canvas.is_upright() && arena.games().len() > 1;
        let shown = &figures[..if is_cramped { 1 } else { figures.len() }];
        let next = self.scene.show(
            canvas,
            self.play.game(),
            shown,
            follower.callout(),
            self.play.hint(),
        );
        self.draw_banner(canvas);
        if !canvas.is_upright() {
            side::draw(canvas, &self.play, keys);
        } else if is_cramped {
            let place = Rect { h: 180.0, ..next };
            side::draw_target(arena, place);
            if canvas.clicked(place) {
                self.play.strike(Command::Target);
            }
        }
    }

    fn read_keys(&mut self, canvas: &Canvas, keys: &Bindings) {
        if canvas.is_interrupted() {
            self.play.interrupt();
        }
        for stroke in canvas.strokes() {
            let (Stroke::Down(key) | Stroke::Up(key)) = stroke;
            match (keyboard::command(keys, key), stroke) {
                (Some(command), Stroke::Down(_)) => self.play.press(command),
                (Some(command), Stroke::Up(_)) => self.play.release(command),
                (None, _) => {}
            }
        }
    }

    /// A gesture begins in the well, and can go on anywhere.
    fn read_touches(&mut self, canvas: &Canvas) {
        let well = self.scene.well(canvas);
        let side = well.w / f32::from(self.play.game().rules().width());
        let piece = self.play.followers()[0].stats().pieces();
        for (touch, at) in canvas.touches() {
            if touch != Touch::Down || well.contains(at) {
                let cells = (at - well.center()) / side;
                for action in self.gestures.follow(touch, cells, get_time()) {
                    if self.play.followers()[0].stats().pieces() == piece {
                        self.play.act(action);
                    }
                }
            }
        }
    }

    fn buttons(&mut self, canvas: &Canvas) -> Option<Exit> {
        let mut column = Layout::controls(canvas, 3 + usize::from(CAN_QUIT));
        let mut exit = None;
        let paused = self.play.game().status() == Status::Paused;
        let can_toggle = self.play.game().check(self.play.pause_action()).is_ok();
        if self.play.arena().verdict(Seat::First).is_some() {
            if column.button("Review", KeyCode::R, true) {
                exit = Some(Exit::Review);
            }
        } else if column.pause(paused, can_toggle) || canvas.pressed(KeyCode::Escape) {
            self.play.toggle_pause();
        }
        let at_stake = self.play.is_at_stake();
        let again = column
            .asking(at_stake, GIVE_UP)
            .button("New game", KeyCode::N, true);
        let leave = column
            .asking(at_stake, GIVE_UP)
            .button("Menu", KeyCode::M, true);
        column.quit(at_stake);
        let again = again.then(|| Exit::NewGame(window::fresh_seed()));
        again.or(leave.then_some(Exit::Title)).or(exit)
    }

    fn draw_banner(&self, canvas: &Canvas) {
        let well = self.scene.well(canvas);
        if self.play.game().status() == Status::Paused {
            canvas.banner(well, "Paused", canvas.either("Press P to go on", ""));
        } else if let Some((title, result)) = self.play.arena().verdict(Seat::First) {
            // A phone has no room for the statistics until now.
            let rates = words::rates(self.play.followers()[0].stats());
            let rates = rates
                .map(|(label, value)| format!("{label} {value}"))
                .join("\n");
            let detail = format!(
                "{result}\n{}",
                canvas.either("Press N for a new game", &rates)
            );
            canvas.banner(well, title, detail.trim_start());
        }
    }
}
