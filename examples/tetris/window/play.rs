//! A game in play: its keys, touches and ticks, and its buttons.

use std::rc::Rc;
use std::time::Duration;

use examples::tetris::gestures::Gestures;
use examples::tetris::result;
use examples::window::{self, CAN_QUIT, Canvas, GIVE_UP, Picture, Stroke, Touch};
use macroquad::prelude::*;
use tetris_core::{Action, Event, Events, Game, Outcome, Recorder, Status, TapLatch, TickClock};

use crate::cards::Layout;
use crate::scene::Scene;
use crate::sounds::Sounds;
use crate::{Exit, keyboard};

pub struct Play {
    pub recorder: Recorder,
    clock: TickClock,
    latch: TapLatch,
    gestures: Gestures,
    scene: Scene,
    sounds: Rc<Sounds>,
}

impl Play {
    pub fn new(recorder: Recorder, sounds: Rc<Sounds>) -> Self {
        Self {
            clock: TickClock::new(recorder.game().rules()),
            latch: TapLatch::new(),
            gestures: Gestures::default(),
            scene: Scene::new(recorder.game()),
            recorder,
            sounds,
        }
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn frame(&mut self, canvas: &Canvas) -> Option<Exit> {
        let elapsed = window::frame_time();
        self.scene.follow(Events::default(), elapsed);
        self.read_keys(canvas);
        self.read_touches(canvas);
        for _ in 0..self.clock.advance(elapsed) {
            let events = self.recorder.tick(self.latch.next_input());
            self.notice(events);
        }
        self.scene.draw(canvas, self.game());
        self.draw_banner(canvas);
        self.buttons(canvas)
    }

    /// Keys count only while the game runs, so that one held through a pause does nothing.
    fn read_keys(&mut self, canvas: &Canvas) {
        if canvas.is_interrupted() {
            self.attempt(Action::Pause);
        }
        for stroke in canvas.strokes() {
            let (Stroke::Down(key) | Stroke::Up(key)) = stroke;
            match (keyboard::button(key), stroke) {
                (Some(button), Stroke::Down(_)) => self.latch.press(button),
                (Some(button), Stroke::Up(_)) => self.latch.release(button),
                (None, _) => {}
            }
        }
        if self.game().status() != Status::Playing {
            self.latch = TapLatch::new();
            self.gestures.forget();
        }
    }

    /// A gesture begins in the well, and can go on anywhere.
    fn read_touches(&mut self, canvas: &Canvas) {
        let well = Layout::of(canvas).well;
        let side = well.w / f32::from(self.game().rules().width());
        for (touch, at) in canvas.touches() {
            if touch != Touch::Down || well.contains(at) {
                let cells = (at - well.center()) / side;
                let piece = self.game().pieces_locked();
                for action in self.gestures.follow(touch, cells, get_time()) {
                    if self.game().pieces_locked() == piece {
                        self.attempt(action);
                    }
                }
            }
        }
    }

    /// A refused action changes nothing, and the player can see why.
    fn attempt(&mut self, action: Action) {
        if let Ok(events) = self.recorder.apply(action) {
            self.notice(events);
        }
    }

    fn notice(&mut self, events: Events) {
        for event in &events {
            self.sounds.play(event);
            if matches!(event, Event::Locked { .. }) {
                self.gestures.forget();
            }
        }
        self.scene.follow(events, Duration::ZERO);
    }

    fn buttons(&mut self, canvas: &Canvas) -> Option<Exit> {
        let mut column = Layout::controls(canvas, 3 + usize::from(CAN_QUIT));
        let paused = self.game().status() == Status::Paused;
        let toggle = if paused {
            Action::Resume
        } else {
            Action::Pause
        };
        if column.pause(paused, self.game().check(toggle).is_ok())
            || canvas.pressed(KeyCode::Escape)
        {
            self.attempt(toggle);
        }
        let at_stake = !self.game().is_over();
        let again = column
            .asking(at_stake, GIVE_UP)
            .button("New game", KeyCode::N, true);
        let leave = column
            .asking(at_stake, GIVE_UP)
            .button("Menu", KeyCode::M, true);
        column.quit(at_stake);
        let again = again.then(|| Exit::NewGame(window::fresh_seed()));
        again.or(leave.then_some(Exit::Title))
    }

    fn draw_banner(&self, canvas: &Canvas) {
        let well = Layout::of(canvas).well;
        let title = match self.game().status() {
            Status::Paused => {
                return canvas.banner(well, "Paused", canvas.either("Press P to go on", ""));
            }
            Status::Over(Outcome::GoalReached) => "Finished",
            Status::Over(_) => "Game over",
            _ => return,
        };
        let advice = canvas.either("\nPress N for a new game", "");
        canvas.banner(well, title, &(result(self.game()) + advice));
    }
}
