//! What is seen and heard of a game, in play and in a replay.

use std::time::Duration;

use examples::stars::Animation;
use examples::window::{Canvas, Controls, Picture};
use stars_core::{Cell, Event, Events, Game};

use crate::board_view::BoardView;
use crate::labels::{LABEL_TIME, Label};
use crate::{layout, scores};

pub struct Scene {
    pub animation: Animation,
    pub labels: Vec<Label>,
}

impl Scene {
    /// Lets time pass and takes the game's next events. Gives those that are now seen.
    pub fn advance(&mut self, events: Events, elapsed: Duration) -> Vec<Event> {
        self.labels.retain_mut(|label| {
            label.age += elapsed.as_secs_f32();
            label.age < LABEL_TIME
        });
        let shown = self.animation.follow(events, elapsed);
        self.labels.extend(Label::of(&shown));
        shown
    }

    /// Draws the pieces, of which those in `lit` stand out, and the words over them.
    pub fn draw_pieces(&self, view: &BoardView, lit: &[Cell]) {
        view.draw_pieces(&self.animation, lit, self.labels.last());
        self.labels.iter().for_each(|it| view.draw_label(it));
    }
}

impl Picture<Game> for Scene {
    fn new(game: &Game) -> Self {
        Self {
            animation: Animation::new(game),
            labels: Vec::new(),
        }
    }

    fn follow(&mut self, events: Events, elapsed: Duration) {
        self.advance(events, elapsed);
    }

    fn draw<'a>(&self, canvas: &'a Canvas, game: &Game) -> Controls<'a> {
        let view = BoardView::new(canvas, game.rules());
        view.draw_well();
        self.draw_pieces(&view, &[]);
        scores::draw(&view, game, &self.animation, None);
        layout::controls(canvas, 92.0, (0, 1), 2)
    }
}
