//! What is seen of a game, in play and in a replay.

use std::time::Duration;

use examples::tetris::follower::Follower;
use examples::tetris::words::{self, Figure};
use examples::window::{Canvas, Controls, Picture, ease_in, palette};
use macroquad::prelude::*;
use tetris_core::{Event, Events, Game, Placement};

use crate::cards::Layout;
use crate::field::Field;

pub struct Scene(Field);

impl Scene {
    pub fn of(game: &Game) -> Self {
        Self(Field::new(game))
    }

    /// Where the well is on the canvas.
    pub fn well(&self, canvas: &Canvas) -> Rect {
        Layout::of(canvas).fit(self.0.well())
    }

    pub fn animate(&mut self, events: impl IntoIterator<Item = Event>, elapsed: Duration) {
        self.0.age(elapsed.as_secs_f32());
        events.into_iter().for_each(|event| self.0.notice(event));
    }

    /// Draws the well, its cards and a callout with its age. Gives the place of the next card.
    pub fn show(
        &self,
        canvas: &Canvas,
        game: &Game,
        figures: &[Figure],
        (words, age): (&[String], f32),
        hint: Option<Placement>,
    ) -> Rect {
        let (next, well) = (
            Layout::of(canvas).draw(canvas, game, figures),
            self.well(canvas),
        );
        canvas.project(self.0.well(), well, || self.0.draw(game, hint));
        let color = palette::ACCENT.with_alpha(1.0 - ease_in(age));
        let place = canvas.either(next, well.offset(vec2(0.0, 120.0)));
        canvas.paragraph(&words.join("\n"), place, 22.0, color);
        next
    }
}

/// The game of a link.
pub struct Replayed(Scene, Follower);

impl Picture<Game> for Replayed {
    fn new(game: &Game) -> Self {
        Self(Scene::of(game), Follower::new(game))
    }

    fn follow(&mut self, events: Events, elapsed: Duration) {
        self.1.fade(elapsed);
        self.1.edit(&events);
        self.0.animate(events, elapsed);
    }

    fn draw<'a>(&self, canvas: &'a Canvas, game: &Game) -> Controls<'a> {
        self.0
            .show(canvas, game, &words::figures(game), self.1.callout(), None);
        Layout::controls(canvas, 2)
    }
}
