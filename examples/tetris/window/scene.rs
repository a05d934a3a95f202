//! What is seen of a game, in play and in a replay.

use std::time::Duration;

use examples::tetris::name_of_clear;
use examples::window::{Canvas, Controls, Picture, ease_in, palette};
use tetris_core::{Events, Game};

use crate::cards::Layout;
use crate::field::{Field, WELL};

const CALLOUT_SECONDS: f32 = 2.0;

pub struct Scene {
    field: Field,
    /// The name of the last clear, and its age.
    callout: (String, f32),
}

impl Picture<Game> for Scene {
    fn new(game: &Game) -> Self {
        Self {
            field: Field::new(game.board().clone()),
            callout: Default::default(),
        }
    }

    fn follow(&mut self, events: Events, elapsed: Duration) {
        self.field.age(elapsed.as_secs_f32());
        self.callout.1 += elapsed.as_secs_f32();
        for event in events {
            self.field.notice(event);
            let words = name_of_clear(&event);
            if !words.is_empty() {
                self.callout = (words.join("\n"), 0.0);
            }
        }
    }

    fn draw<'a>(&self, canvas: &'a Canvas, game: &Game) -> Controls<'a> {
        let layout = Layout::of(canvas);
        let place = layout.draw(canvas, game);
        canvas.project(WELL, layout.well, || self.field.draw(game));
        let (words, age) = &self.callout;
        let color = palette::ACCENT.with_alpha(1.0 - ease_in(age / CALLOUT_SECONDS));
        canvas.paragraph(words, place, 22.0, color);
        Layout::controls(canvas, 2)
    }
}
