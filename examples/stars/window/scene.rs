//! What is seen of a game, in play and in a replay.

use std::time::Duration;

use examples::stars::Animation;
use examples::window::{Canvas, Controls, Picture};
use stars_core::{Events, Game};

use crate::board_view::BoardView;
use crate::labels::{LABEL_TIME, Label};
use crate::{layout, scores};

pub struct Scene {
    pub animation: Animation,
    pub labels: Vec<Label>,
}

impl Scene {
    /// Draws the pieces, of which those in `lit` stand out, and what flies over them.
    pub fn draw_pieces(&self, canvas: &Canvas, view: &BoardView, lit: &[stars_core::Cell]) {
        view.draw_pieces(&self.animation, lit, self.labels.last());
        self.labels
            .iter()
            .for_each(|it| view.draw_label(canvas, it));
    }
}

impl Picture<Game> for Scene {
    fn new(game: &Game) -> Self {
        Self {
            animation: Animation::new(game.board()),
            labels: Vec::new(),
        }
    }

    fn follow(&mut self, events: Events, elapsed: Duration) {
        self.animation.advance(elapsed);
        self.labels.retain_mut(|label| {
            label.age += elapsed.as_secs_f32();
            label.age < LABEL_TIME
        });
        self.labels.extend(Label::of(&events));
        events.iter().for_each(|event| self.animation.follow(event));
    }

    fn draw<'a>(&self, canvas: &'a Canvas, game: &Game) -> Controls<'a> {
        let view = BoardView::new(canvas, game.board());
        view.draw_well();
        self.draw_pieces(canvas, &view, &[]);
        scores::draw(canvas, game, None);
        layout::controls(canvas, 92.0, 0, 2)
    }
}
